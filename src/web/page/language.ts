// The page's language. Elements whose words are bound here follow it when it changes.

import mitt, { type Emitter } from 'mitt';
import { type Locale, LOCALES, type Localized } from '../../console/text/locale.ts';
import { preference, setPreference } from '../storage/preferences.ts';

export type Words = Localized | string;

export const languageEvents: Emitter<{ change: Locale }> = mitt();

const refreshers = new WeakMap<Element, Map<string, () => void>>();

let current: Locale =
  [preference('language'), ...navigator.languages]
    .map((tag) => LOCALES.find((known) => tag?.toLowerCase().split('-')[0] === known))
    .find(Boolean) ?? 'en';

export function language(): Locale {
  return current;
}

export function say(words: Words): string {
  return typeof words === 'string' ? words : words[current];
}

/** Sets an element's text, or else one of its attributes, now and after each change of language. */
export function bindWords(element: Element, words: Words, attribute = ''): void {
  const refresh = (): void => {
    const text = say(words);
    if (!attribute) {
      if (element.textContent !== text) element.textContent = text;
    } else if (element.getAttribute(attribute) !== text) element.setAttribute(attribute, text);
  };
  refresh();
  if (!refreshers.has(element)) {
    if (typeof words === 'string') return;
    refreshers.set(element, new Map());
    element.setAttribute('data-words', '');
  }
  refreshers.get(element)?.set(attribute, refresh);
}

export function setLanguage(chosen: Locale): void {
  current = chosen;
  for (const element of document.querySelectorAll('[data-words]')) {
    for (const refresh of refreshers.get(element)?.values() ?? []) refresh();
  }
  languageEvents.emit('change', chosen);
}

export function switchLanguage(): void {
  setLanguage(current === 'fr' ? 'en' : 'fr');
  setPreference('language', current);
}
