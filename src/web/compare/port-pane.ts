// The pane that shows a cartridge's own TypeScript, file by file.

import { type SourceFile, sourcesOf, transcriptionOf } from '../../cartridge-sources.ts';
import { typescript } from '@codemirror/legacy-modes/mode/javascript';
import {
  counterpartOf,
  outlineOfPort,
  type Part,
  routinesInTypeScript,
} from '../../compare/outline.ts';
import { CodePane } from './code-pane.ts';
import { Dropdown } from '../page/dropdown.ts';

/** The file to open first for a game that is not a port. */
const RULES = /^rules(?:\/game)?\.ts$/;

export class PortPane {
  readonly pane: CodePane;
  readonly #files: readonly SourceFile[];
  readonly #transcription: SourceFile | undefined;
  readonly #list = new Dropdown({ en: 'File', fr: 'Fichier' });
  #opened: SourceFile | undefined;

  constructor(id: string) {
    this.#files = sourcesOf(id);
    this.#transcription = this.#files.find(({ name }) => name === transcriptionOf(id)?.name);
    this.pane = new CodePane(
      { en: 'TypeScript source', fr: 'Source TypeScript' },
      { en: 'Routines of the source', fr: 'Routines de la source' },
      this.#list.element,
    );
    this.#list.offer(
      this.#files.map((file) => ({ words: file.name, act: () => this.#open(file) })),
    );
    this.#open(
      this.#transcription ?? this.#files.find(({ name }) => RULES.test(name)) ?? this.#files[0],
    );
  }

  get showsTranscription(): boolean {
    return this.#opened === this.#transcription;
  }

  /** Shows the counterpart of a part of the listing, if it has one. */
  showCounterpartOf(part: Part | undefined, depth?: number): void {
    if (part && this.#transcription) this.#open(this.#transcription);
    this.pane.show(part && counterpartOf(part, this.pane.parts), depth);
  }

  #open(file: SourceFile): void {
    if (file === this.#opened) return;
    const { editor } = this.pane;
    this.#opened = file;
    this.#list.choose(this.#files.indexOf(file));
    editor.open({ ...file, syntax: typescript });
    editor.reveal(1, 0);
    this.pane.setParts(
      this.showsTranscription ? outlineOfPort(file.source) : routinesInTypeScript(file.source),
    );
  }
}
