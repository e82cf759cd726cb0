// A source file in CodeMirror, with lines that can be marked. `writingAids` adds the rest.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  highlightSpecialChars,
  type KeyBinding,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import mitt, { type Emitter } from 'mitt';
import { clamp } from '../../console/clamp.ts';
import { element } from '../page/dom.ts';
import { highlighting, type Syntax } from './syntax.ts';
import './code.css';

/**
 * Each is a class in code.css. `part` is the picked routine, and `cause` a line behind a
 * difference.
 */
export type Mark = 'part' | 'waiting' | 'cause' | 'picked' | 'difference' | 'error';

export interface Text {
  readonly name: string;
  readonly source: string;
  readonly syntax: Syntax;
  readonly isEditable?: boolean;
  /** They take precedence over the editor's own. */
  readonly extensions?: Extension;
}

/** Ctrl+Alt is AltGr on Windows, with which a French keyboard types its backslash. */
const KEYS = defaultKeymap.filter(({ key }) => key !== 'Mod-Alt-\\');

const setMarks = StateEffect.define<DecorationSet>();

const marking = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class CodeEditor {
  /**
   * The user has moved to a line, typed, pressed Ctrl+Enter or Borland's Ctrl+F9, or pressed
   * Escape.
   */
  readonly events: Emitter<{ cursor: number; edit: undefined; run: undefined; leave: undefined }> =
    mitt();
  readonly element = element('div', { class: 'co40-editor', 'data-own-keys': '' });
  readonly view: EditorView = new EditorView({ parent: this.element });
  /** Each has the text that it was set on, since an edit moves a mark off its line number. */
  readonly #marks = new Map<Mark, { lines: readonly number[]; doc: EditorState['doc'] }>();

  get source(): string {
    return this.view.state.doc.toString();
  }

  get hasFocus(): boolean {
    return this.view.hasFocus;
  }

  open(text: Text): void {
    this.#marks.clear();
    this.view.setState(EditorState.create({ doc: text.source, extensions: this.#setUp(text) }));
  }

  /** Adds to the text that is open, until another is opened. */
  extend(extension: Extension): void {
    this.view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  }

  /** The cursor's line and column, from 1. */
  get cursor(): { line: number; column: number } {
    const { doc, selection } = this.view.state;
    const { number, from } = doc.lineAt(selection.main.head);
    return { line: number, column: selection.main.head - from + 1 };
  }

  /** Replaces the whole text, as an edit that can be undone. */
  replace(source: string): void {
    const { scrollDOM, state } = this.view;
    const { scrollTop } = scrollDOM;
    this.view.dispatch({ changes: { from: 0, to: state.doc.length, insert: source } });
    this.#scroll(() => scrollTop);
  }

  mark(mark: Mark, lines: readonly number[]): void {
    const [{ doc }, last] = [this.view.state, this.#marks.get(mark)];
    const mayHaveMoved = lines.length > 0 && last?.doc !== doc;
    if (!mayHaveMoved && String(lines) === String(last?.lines ?? [])) return;
    this.#marks.set(mark, { lines, doc });
    const decorations = [...this.#marks].flatMap(([name, marked]) => {
      const decoration = Decoration.line({ class: `co40-line-${name}` });
      return marked.lines.map((line) => decoration.range(this.#startOf(line)));
    });
    this.view.dispatch({ effects: setMarks.of(Decoration.set(decorations, true)) });
  }

  /** Scrolls the editor alone, never the page. `above` is the share of it left above the line. */
  reveal(line: number, above: number): void {
    this.#scroll(
      (view) => view.lineBlockAt(this.#startOf(line)).top - above * view.scrollDOM.clientHeight,
    );
  }

  /** Puts the cursor on a line, ready for when the editor gets the focus. */
  goTo(line: number, column = 1): void {
    const { from, to } = this.view.state.doc.lineAt(this.#startOf(line));
    this.view.dispatch({ selection: { anchor: clamp(from + column - 1, from, to) } });
  }

  focus(): void {
    this.element.scrollIntoView({ block: 'nearest' });
    this.view.focus();
  }

  dispose(): void {
    this.view.destroy();
  }

  #startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(clamp(line, 1, doc.lines)).from;
  }

  #scroll(read: (view: EditorView) => number): void {
    const write = (top: number, { scrollDOM }: EditorView): void => scrollDOM.scrollTo(0, top);
    this.view.requestMeasure({ key: this, read, write });
  }

  #setUp({ name, syntax, isEditable = false, extensions = [] }: Text): Extension {
    const binding = (key: string, event: 'run' | 'leave'): KeyBinding => ({
      key,
      run: () => {
        this.events.emit(event);
        return true;
      },
    });
    return [
      extensions,
      lineNumbers(),
      drawSelection(),
      highlightSpecialChars(),
      history(),
      highlighting(syntax),
      marking,
      EditorState.readOnly.of(!isEditable),
      EditorView.contentAttributes.of({
        'aria-label': name,
        tabindex: '0',
        inputmode: isEditable ? 'text' : 'none',
      }),
      keymap.of([
        binding('Mod-Enter', 'run'),
        binding('Ctrl-F9', 'run'),
        binding('Escape', 'leave'),
        ...KEYS,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of((update) => this.#report(update)),
    ];
  }

  #report({ docChanged, transactions, state }: ViewUpdate): void {
    if (docChanged) this.events.emit('edit');
    if (transactions.some((transaction) => transaction.isUserEvent('select')))
      this.events.emit('cursor', state.doc.lineAt(state.selection.main.head).number);
  }
}
