// The project's files, each with a tab and an editor of its own, made when it is first shown.

import { EditorView } from '@codemirror/view';
import mitt, { type Emitter } from 'mitt';
import type { Place } from '../../languages/shared/listing.ts';
import { CodeEditor } from '../code/code-editor.ts';
import type { Syntax } from '../code/syntax.ts';
import { type LanguageSupport, searchAndTabs, writingAids } from '../code/writing-aids.ts';
import { box, element } from '../page/dom.ts';
import type { LocaleSetting } from '../page/locale.ts';
import type { Draft } from './draft.ts';
import { Tabs } from './tabs.ts';

/** Text files that are surely not code. An include file may have any other extension. */
const DATA_FILE = /\.(txt|dat|doc|csv|cfg|ini|md|me|diz|nfo|hlp|lev|map)$/i;
const NARROW = '(width < 600px)';
const PLAIN: Syntax = { token: (stream) => (stream.skipToEnd(), null) };

/** A file's name as a `Place` has it: the entry has none. */
export type FileName = Place['file'];
type Visitor = (editor: CodeEditor, file: FileName) => void;

export class Sources {
  /** Another file is shown, or the cursor has moved. */
  readonly events: Emitter<{ move: undefined }> = mitt();
  readonly tabs = new Tabs({ en: 'Files', fr: 'Fichiers' }, (name) => this.show(name || undefined));
  readonly element = box('source-body');
  /** The file that is shown. */
  file: FileName;
  readonly #editors = new Map<FileName, CodeEditor>();
  readonly #visitors: Visitor[] = [];
  readonly #draft: Draft;
  readonly #support: LanguageSupport;
  readonly #locale: LocaleSetting;
  readonly #binary = element(
    'p',
    { class: 'co40-binary', hidden: '' },
    {
      en: 'This file is not text. The program finds it on its disk.',
      fr: 'Ce fichier n’est pas du texte. Le programme le trouve sur son disque.',
    },
  );

  constructor(draft: Draft, support: LanguageSupport, locale: LocaleSetting) {
    this.#draft = draft;
    this.#support = support;
    this.#locale = locale;
    this.element.append(this.#binary);
    draft.events.on('files', () => this.#listFiles());
    draft.events.on('filed', () => this.#listFiles());
    this.#listFiles();
  }

  /** The editor that is shown, unless the file is not text. */
  get editor(): CodeEditor | undefined {
    return this.#editors.get(this.file);
  }

  /** The editors that exist so far. */
  get editors(): ReadonlyMap<FileName, CodeEditor> {
    return this.#editors;
  }

  /** Calls `visit` for each editor, now and whenever one is made. */
  onEach(visit: Visitor): void {
    this.#visitors.push(visit);
    for (const [file, editor] of this.#editors) visit(editor, file);
  }

  show(file: FileName): void {
    const text = this.#textOf(file);
    this.file = file;
    if (text !== undefined && !this.editor) this.#open(file, text);
    for (const [each, editor] of this.#editors) editor.element.hidden = each !== file;
    this.#binary.hidden = text !== undefined;
    this.tabs.mark(file ?? '');
    this.events.emit('move');
  }

  /** Shows a place and puts the cursor there, without taking the focus. */
  goTo({ file, line, column }: Pick<Place, 'file' | 'line'> & { column?: number }): void {
    this.show(file === this.#draft.project.name ? undefined : file);
    const { editor } = this;
    if (!editor) return;
    editor.goTo(line, column);
    const { head } = editor.view.state.selection.main;
    editor.view.dispatch({ effects: EditorView.scrollIntoView(head, { yMargin: 90 }) });
  }

  dispose(): void {
    for (const editor of this.#editors.values()) editor.dispose();
  }

  #textOf(name: FileName): string | undefined {
    const { source, files } = this.#draft.project;
    const file = files?.find((each) => each.name === name);
    return name === undefined ? source : file && 'text' in file ? file.text : undefined;
  }

  #open(file: FileName, source: string): void {
    const [draft, editor] = [this.#draft, new CodeEditor()];
    const nameNow = (): string => file ?? draft.project.name;
    const isData = file !== undefined && DATA_FILE.test(file);
    const otherTexts = (): string[] =>
      draft.files.flatMap((each) =>
        'text' in each && each.name !== nameNow() && !DATA_FILE.test(each.name) ? each.text : [],
      );
    const extensions = [
      isData ? searchAndTabs(this.#locale) : writingAids(this.#support, this.#locale, otherTexts),
      matchMedia(NARROW).matches ? EditorView.lineWrapping : [],
      EditorView.updateListener.of(({ selectionSet, docChanged }) => {
        if (docChanged) draft.write(nameNow(), editor.source);
        if (selectionSet || docChanged) this.events.emit('move');
      }),
    ];
    const syntax = isData ? PLAIN : this.#support.syntax;
    editor.open({ name: nameNow(), source, syntax, isEditable: true, extensions });
    this.#editors.set(file, editor);
    this.element.append(editor.element);
    for (const visit of this.#visitors) visit(editor, file);
  }

  #listFiles(): void {
    const { name, files = [] } = this.#draft.project;
    for (const [file, editor] of this.#editors) {
      // A file that was removed or replaced loses its editor.
      if (file === undefined || this.#textOf(file) === editor.source) continue;
      this.#editors.delete(file);
      editor.element.remove();
      editor.dispose();
    }
    this.tabs.clear();
    this.tabs.add('', name);
    for (const file of files) this.tabs.add(file.name, file.name);
    this.show(files.some((file) => file.name === this.file) ? this.file : undefined);
  }
}
