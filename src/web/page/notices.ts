// Notices for the player, and announcements for a screen reader. Only the latest notice shows; a
// button cycles through the others.

import { InputError, printable } from '../../console/text/locale.ts';
import { ListingError } from '../../languages/shared/listing.ts';
import { button } from './button.ts';
import { box, element } from './dom.ts';
import { bindWords, type LocaleSetting, type Words } from './locale.ts';

export interface Action {
  readonly words: Words;
  readonly act: () => unknown;
}

interface Options {
  /** It stays until it is closed or the view changes. */
  readonly lasting?: boolean;
  readonly actions?: readonly Action[];
}

interface Notice extends Options {
  readonly words: Words;
  readonly element: HTMLElement;
}

const SHOWN_FOR = 8000;
const EXCERPT_REACH = 60;
const CLOSE = { words: { en: 'Close', fr: 'Fermer' }, icon: 'close', iconOnly: true } as const;

/** The line at fault, with a caret under the column. */
function excerptOf({ excerpt, place }: ListingError): HTMLElement {
  const start = Math.max(0, place.column - EXCERPT_REACH);
  const line = printable(excerpt.slice(start, place.column + EXCERPT_REACH).replaceAll('\t', ' '));
  return element('pre', { tabindex: 0 }, `${line}\n${' '.repeat(place.column - 1 - start)}^`);
}

export class Notices {
  /** What a screen reader alone is told. */
  readonly spoken = element('div', { class: 'co40-unseen co40-spoken', role: 'status' });
  readonly #frame = element('div', { class: 'co40-notices', 'aria-live': 'polite' });
  readonly #turn = button({ words: '' }, () => this.#showNext());
  readonly #locale: LocaleSetting;
  /** The first is shown. */
  #notices: Notice[] = [];
  #shown: Notice | undefined;
  #timer: number | undefined;
  #unspoken: string[] = [];

  constructor(locale: LocaleSetting) {
    this.#locale = locale;
    this.#turn.classList.add('co40-more-notices');
  }

  /** The notice that shows, if any. */
  get shown(): Element | undefined {
    return this.#shown?.element;
  }

  /** A view lays the notices out among its own parts, in its side column if it has one. */
  showIn(view: HTMLElement): void {
    const slot = view.querySelector('.co40-side') ?? view;
    if (this.#frame.parentElement !== slot) slot.prepend(this.#frame);
  }

  /** Returns a function to withdraw the notice. */
  tell(words: Words, options: Options = {}): () => void {
    const notice = this.#make(words, options);
    this.#add(notice);
    return () => this.#remove(notice);
  }

  /** Shows anything that was thrown. */
  fail(error: unknown): void {
    const words = error instanceof InputError ? error.words : String(error);
    const excerpt = error instanceof ListingError ? excerptOf(error) : undefined;
    const notice = this.#make(words, { lasting: true }, excerpt);
    notice.element.setAttribute('role', 'alert');
    this.#add(notice);
  }

  /** What a program says within one step is read out together. */
  announce(words: Words): void {
    if (this.#unspoken.push(this.#locale.say(words)) > 1) return;
    queueMicrotask(() => {
      this.spoken.replaceChildren(element('p', {}, this.#unspoken.slice(-5).join(' ')));
      this.#unspoken = [];
    });
  }

  clear(): void {
    this.#show([]);
  }

  #make(words: Words, options: Options, detail?: HTMLElement): Notice {
    const notice = { ...options, words, element: box('notice') };
    const closing = (act?: () => unknown) => (): unknown => {
      this.#remove(notice);
      return act?.();
    };
    const buttons = (options.actions ?? []).map((action) => button(action, closing(action.act)));
    notice.element.append(
      // In a small window the text scrolls, which the keyboard must be able to do.
      element('div', { class: 'co40-notice-text', tabindex: 0 }, element('p', {}, words), detail),
      box('row', ...buttons),
      box('notice-keys', button(CLOSE, closing())),
    );
    return notice;
  }

  /** The same words are not kept twice, unless they come with something to do. */
  #add(notice: Notice): void {
    const { say } = this.#locale;
    const isRepeated = ({ words, actions }: Notice): boolean =>
      !actions?.length && say(words) === say(notice.words);
    this.#show([notice, ...this.#notices.filter((earlier) => !isRepeated(earlier))]);
    this.#scrollIntoView();
  }

  #remove(notice: Notice): void {
    this.#show(this.#notices.filter((other) => other !== notice));
  }

  #showNext(): void {
    this.#show([...this.#notices.slice(1), ...this.#notices.slice(0, 1)]);
    this.#turn.focus({ preventScroll: true });
  }

  #show(notices: Notice[]): void {
    const [first] = notices;
    const waiting = notices.length - 1;
    this.#notices = notices;
    this.#turn.hidden = waiting < 1;
    this.#turn.textContent = `+${waiting}`;
    const more = { en: `+${waiting}: next notice`, fr: `+${waiting} : message suivant` };
    for (const name of ['aria-label', 'title']) bindWords(this.#turn, more, name);
    if (first === this.#shown) return;
    this.#shown = first;
    first?.element.lastElementChild?.prepend(this.#turn);
    this.#frame.replaceChildren(...(first ? [first.element] : []));
    this.#countDown();
  }

  /** A notice's countdown runs only while it shows, and restarts if it is being read. */
  #countDown(): void {
    const notice = this.#shown;
    clearTimeout(this.#timer);
    if (!notice || notice.lasting) return;
    this.#timer = window.setTimeout(() => {
      if (document.hidden || notice.element.matches(':hover, :focus-within')) this.#countDown();
      else this.#remove(notice);
    }, SHOWN_FOR);
  }

  /** Only the view scrolls: `scrollIntoView` would also move a page that the console sits in. */
  #scrollIntoView(): void {
    const view = this.#frame.closest('main');
    if (!view) return;
    this.#locale.translate(this.#frame);
    const [inner, outer] = [this.#frame.getBoundingClientRect(), view.getBoundingClientRect()];
    view.scrollBy(0, Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom)));
  }
}
