// A source file in an editor, with the list of its parts above it.

import mitt, { type Emitter } from 'mitt';
import { type Part, partAt } from '../../compare/outline.ts';
import { box, type Child, element } from '../page/dom.ts';
import type { Words } from '../page/locale.ts';
import { Dropdown } from '../page/dropdown.ts';
import { CodeEditor } from '../code/code-editor.ts';

const UNNAMED = {
  declarations: { en: '(declarations)', fr: '(déclarations)' },
  main: { en: '(main program)', fr: '(programme principal)' },
};
const NO_PART = { en: 'Routines…', fr: 'Routines…' };

/** The share of the editor's height that is left above a part when scrolling to it. */
const ABOVE_A_PART = 0.08;

const nameOf = ({ kind, name }: Part): Words => (kind === 'routine' ? name : UNNAMED[kind]);

export class CodePane {
  /** The user has picked a part, or a place outside any. */
  readonly events: Emitter<{ pick: Part | undefined }> = mitt();
  readonly editor = new CodeEditor();
  readonly element: HTMLElement;
  parts: readonly Part[] = [];
  readonly #list: Dropdown;

  constructor(name: Words, listName: Words, title: Child, ...footer: Child[]) {
    this.#list = new Dropdown(listName);
    this.element = element(
      'section',
      { class: 'co40-pane', 'aria-label': name },
      box('pane-title', title, this.#list.element),
      this.editor.element,
      ...footer,
    );
    this.editor.events.on('cursor', (line) => this.#pick(partAt(this.parts, line)));
  }

  setParts(parts: readonly Part[]): void {
    const items = parts.map((part) => ({
      words: nameOf(part),
      act: () => {
        this.show(part);
        this.#pick(part);
      },
    }));
    const none = { words: NO_PART, act: () => this.#pick(undefined) };
    this.parts = parts;
    this.#list.offer(parts.length > 0 ? [none, ...items] : []);
    this.editor.mark('part', []);
  }

  highlight(part: Part | undefined): void {
    const { first, last } = part ?? { first: 1, last: 0 };
    this.editor.mark(
      'part',
      Array.from({ length: last - first + 1 }, (_, index) => first + index),
    );
    this.#list.choose(part ? this.parts.indexOf(part) + 1 : 0);
  }

  /**
   * Highlights a part and scrolls to it. `depth` picks a line in it, from 0 (first) to 1 (last).
   */
  show(part: Part | undefined, depth?: number): void {
    this.highlight(part);
    if (!part) return;
    const line = part.first + Math.round((depth ?? 0) * (part.last - part.first));
    this.editor.goTo(line);
    this.editor.reveal(line, depth === undefined ? ABOVE_A_PART : 0.45);
  }

  #pick(part: Part | undefined): void {
    this.highlight(part);
    this.events.emit('pick', part);
  }
}
