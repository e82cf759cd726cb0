// French or English, for each console. Words that are bound to an element are shown in the locale
// of the console that the element is in, so the code that builds elements needs no locale.

import mitt, { type Emitter } from 'mitt';
import { type Locale, LOCALES, type Localized } from '../../console/text/locale.ts';
import { preference, setPreference } from '../storage/preferences.ts';

export type Words = Localized | string;
export type Say = (words: Words) => string;

/** For each element, the words of its attributes by name, and of its text under ''. */
const bound = new WeakMap<Element, Map<string, Words>>();
/** Each console's setting, by its outermost element. */
const settings = new WeakMap<Element, LocaleSetting>();

function textIn(locale: Locale, words: Words): string {
  return typeof words === 'string' ? words : words[locale];
}

/** An element that is in no console yet is translated when it enters one. */
function localeOf(element: Element | null): Locale {
  return element ? (settings.get(element)?.current ?? localeOf(element.parentElement)) : 'en';
}

function write(element: Element, attribute: string, text: string): void {
  if (!attribute) {
    if (element.textContent !== text) element.textContent = text;
  } else if (element.getAttribute(attribute) !== text) element.setAttribute(attribute, text);
}

/** Sets an element's text, or else one of its attributes, and keeps it in its console's locale. */
export function bindWords(element: Element, words: Words, attribute = ''): void {
  write(element, attribute, typeof words === 'string' ? words : words[localeOf(element)]);
  if (!bound.has(element)) {
    if (typeof words === 'string') return;
    bound.set(element, new Map());
    element.setAttribute('data-words', '');
  }
  bound.get(element)?.set(attribute, words);
}

/** The locale last chosen, or else the browser's. */
function preferredLocale(): Locale {
  return (
    [preference('language'), ...navigator.languages]
      .map((tag) => LOCALES.find((known) => tag?.toLowerCase().split('-')[0] === known))
      .find(Boolean) ?? 'en'
  );
}

/** Writes a date as the user's country does, if the browser names one for this locale. */
export function formatDate(moment: number, locale: Locale, timeStyle: 'short' | 'medium'): string {
  const tag = navigator.languages.find((known) => known.startsWith(locale)) ?? locale;
  return new Date(moment).toLocaleString(tag, { dateStyle: 'short', timeStyle });
}

export class LocaleSetting {
  readonly events: Emitter<{ change: Locale }> = mitt();
  readonly #root: HTMLElement;
  #current: Locale;

  constructor(root: HTMLElement, locale = preferredLocale()) {
    this.#root = root;
    this.#current = locale;
    root.lang = locale;
    settings.set(root, this);
    // It is told of new elements before they are painted or read out.
    new MutationObserver((changes) => {
      for (const { target } of changes) this.translate(target as Element);
    }).observe(root, { childList: true, subtree: true });
  }

  get current(): Locale {
    return this.#current;
  }

  readonly say: Say = (words) => textIn(this.#current, words);

  /** Switches to the other locale, which consoles that are mounted later start in. */
  toggle(): void {
    this.#current = this.#current === 'fr' ? 'en' : 'fr';
    this.#root.lang = this.#current;
    this.translate(this.#root);
    setPreference('language', this.#current);
    this.events.emit('change', this.#current);
  }

  /** Translates all that is inside an element now. Only code that measures new text needs it. */
  translate(area: Element): void {
    for (const element of area.querySelectorAll('[data-words]')) {
      for (const [attribute, words] of bound.get(element) ?? [])
        write(element, attribute, this.say(words));
    }
  }
}
