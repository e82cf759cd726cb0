// The language's reference, with a search field, and help on the word under the cursor.

import { folded, type Topic, topicsFor } from '../../languages/shared/reference.ts';
import { box, element } from '../page/dom.ts';
import { KEYS_CHAPTER } from './keys-chapter.ts';
import type { Workbench } from './workbench.ts';

const WORD = /[\p{L}\d_]+\$?/gu;
const MOST_FOUND = 40;

const NOTHING = {
  en: 'The reference has nothing on this.',
  fr: 'La référence n’a rien à ce sujet.',
};

const topicElement = ({ syntax, text }: Topic): HTMLElement =>
  box('topic', element('pre', {}, syntax), element('p', {}, text));

export class HelpPanel {
  readonly #bench: Workbench;
  readonly #field = element('input', {
    type: 'text',
    autocapitalize: 'off',
    spellcheck: 'false',
    'aria-label': { en: 'Search the reference', fr: 'Chercher dans la référence' },
    placeholder: { en: 'Search the reference', fr: 'Chercher dans la référence' },
  });
  readonly #found = element('div', { role: 'status' });
  readonly #contents = box('chapters');

  constructor(bench: Workbench) {
    this.#bench = bench;
    for (const { title, topics } of [...bench.support.reference, KEYS_CHAPTER]) {
      const chapter = element('details', {}, element('summary', {}, title));
      chapter.addEventListener('toggle', () => chapter.append(...topics.map(topicElement)), {
        once: true,
      });
      this.#contents.append(chapter);
    }
    this.#field.addEventListener('input', () => this.#show(this.#search(this.#field.value.trim())));
    bench.dock.add(
      'help',
      { en: 'Help', fr: 'Aide' },
      box('help', this.#field, this.#found, this.#contents),
    );
    // The panel follows the cursor, unless something else is being read there.
    bench.sources.events.on('move', () => {
      if (this.#field.value || this.#contents.querySelector('[open]')) return;
      const topics = this.#topicsOn(this.#wordAtCursor());
      if (topics.length > 0) this.#show(topics);
    });
  }

  explainWord(): void {
    const word = this.#wordAtCursor();
    const topics = this.#topicsOn(word);
    this.#field.value = '';
    this.#bench.dock.show('help');
    this.#show(topics.length > 0 ? topics : this.#search(word));
    this.#field.closest('[role=tabpanel]')?.scrollTo(0, 0);
  }

  /** With undefined, only the contents are left. */
  #show(topics: readonly Topic[] | undefined): void {
    const isEmpty = topics?.length === 0;
    const shown = isEmpty ? [element('p', {}, NOTHING)] : (topics ?? []).map(topicElement);
    this.#found.replaceChildren(...shown);
  }

  #wordAtCursor(): string {
    const state = this.#bench.sources.editor?.view.state;
    if (!state) return '';
    const { head } = state.selection.main;
    const { from, text } = state.doc.lineAt(head);
    const isAround = ({ 0: word, index }: RegExpExecArray): boolean =>
      from + index <= head && head <= from + index + word.length;
    return [...text.matchAll(WORD)].find(isAround)?.[0] ?? '';
  }

  /** A routine of the file hides the language's word of that name. */
  #topicsOn(word: string): Topic[] {
    const { sources, support } = this.#bench;
    const source = word && (sources.editor?.source ?? '');
    const routine = support.language
      .outline(source)
      .find(({ name }) => folded(name) === folded(word));
    if (!routine) return topicsFor(support.reference, word);
    const { first, last } = routine;
    const text = {
      en: `A routine of this program, on lines ${first} to ${last}.`,
      fr: `Une routine de ce programme, aux lignes ${first} à ${last}.`,
    };
    return [{ words: [], syntax: source.split('\n', first)[first - 1].trim(), text }];
  }

  #search(query: string): Topic[] | undefined {
    if (!query) return undefined;
    const { support, services } = this.#bench;
    const terms = folded(query).split(/\s+/);
    const mentions = ({ words, syntax, text }: Topic): boolean => {
      const all = folded(`${words.join(' ')} ${syntax} ${services.locale.say(text)}`);
      return terms.every((term) => all.includes(term));
    };
    const others = [...support.reference, KEYS_CHAPTER].flatMap(({ topics }) =>
      topics.filter(mentions),
    );
    return [...new Set([...topicsFor(support.reference, query), ...others])].slice(0, MOST_FOUND);
  }
}
