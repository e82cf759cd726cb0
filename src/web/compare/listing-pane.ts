// The pane that shows the original listing, which can be edited and run again.

import { outlineOfListing } from '../../compare/outline.ts';
import { explain } from '../../console/text/locale.ts';
import { type Listing, ListingError } from '../../languages/shared/listing.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { writingAids } from '../code/writing-aids.ts';
import { bindWords, type LocaleSetting, type Words } from '../page/locale.ts';
import { CodePane } from './code-pane.ts';
import type { Original } from './originals.ts';

export interface ListingActions {
  run(): unknown;
  choose(): unknown;
  forget(): unknown;
  openAlone(): unknown;
  chooseEncoding(): unknown;
  showStatusLine(): unknown;
}

const CHANGED = { en: 'Changed: Ctrl+Enter runs it', fr: 'Modifié : Ctrl+Entrée le relance' };

function wordsFor(error: unknown): Words {
  if (!(error instanceof ListingError))
    return { en: explain(error, 'en'), fr: explain(error, 'fr') };
  const { place, reason } = error;
  const line = place.file === undefined ? place.line : `${place.line} (${place.file})`;
  return { en: `Line ${line}: ${reason.en}`, fr: `Ligne ${line} : ${reason.fr}` };
}

export class ListingPane {
  readonly pane: CodePane;
  readonly #name = element('h2', { class: 'co40-file-name' });
  readonly #status = element('button', { type: 'button', class: 'co40-pane-status' });
  readonly #error = element('p', { class: 'co40-pane-error', role: 'alert', hidden: '' });
  readonly #run: HTMLButtonElement;
  readonly #revert: HTMLButtonElement;
  readonly #forget: HTMLButtonElement;
  readonly #encoding: HTMLButtonElement;
  readonly #locale: LocaleSetting;
  #unedited: Listing = { name: '', source: '' };
  #dialect = '';
  /** The text that the left screen runs. */
  #running: string | undefined;
  #isRunning = false;

  constructor(actions: ListingActions, locale: LocaleSetting) {
    this.#locale = locale;
    this.#run = button({ icon: 'play', words: { en: 'Run', fr: 'Relancer' } }, () => actions.run());
    this.#revert = button({ icon: 'restart', words: { en: 'Undo edits', fr: 'Rétablir' } }, () => {
      this.#run.focus();
      this.pane.editor.replace(this.#unedited.source);
      actions.run();
    });
    const choose = button(
      { icon: 'open', iconOnly: true, words: { en: 'Another file…', fr: 'Un autre fichier…' } },
      () => actions.choose(),
    );
    this.#forget = button(
      { icon: 'bin', iconOnly: true, words: { en: 'Forget this file', fr: 'Oublier ce fichier' } },
      () => actions.forget(),
    );
    this.#encoding = button({ words: { en: 'Encoding…', fr: 'Encodage…' } }, () =>
      actions.chooseEncoding(),
    );
    const alone = button({ words: { en: 'Open alone', fr: 'Ouvrir seul' } }, () =>
      actions.openAlone(),
    );
    this.pane = new CodePane(
      { en: 'Original listing', fr: 'Programme original' },
      { en: 'Routines of the listing', fr: 'Routines du programme' },
      this.#name,
      this.#error,
      box(
        'pane-footer',
        this.#status,
        this.#revert,
        this.#run,
        alone,
        this.#encoding,
        choose,
        this.#forget,
      ),
    );
    this.#status.addEventListener('click', () =>
      this.#isRunning ? actions.showStatusLine() : actions.run(),
    );
    this.pane.editor.events.on('run', () => actions.run());
    this.pane.editor.events.on('edit', () => this.#updateOutline());
  }

  get listing(): Listing {
    return { ...this.#unedited, source: this.pane.editor.source };
  }

  /** Whether the editor holds the very text that is running. */
  get isRunning(): boolean {
    return this.#isRunning;
  }

  open({ listing, support, edited, isKept }: Original): void {
    const { language, syntax } = support;
    const source = edited ?? listing.source;
    this.#unedited = listing;
    this.#dialect = language.id;
    this.#running = undefined;
    this.#error.hidden = true;
    this.#encoding.hidden = !listing.eightBitFile;
    this.#forget.hidden = !isKept;
    this.pane.editor.open({
      name: listing.name,
      source,
      syntax,
      isEditable: true,
      extensions: writingAids(support, this.#locale),
    });
    this.#updateOutline();
    this.pane.editor.reveal(this.pane.parts[0]?.first ?? 1, 0);
  }

  noteRunning(source: string): void {
    this.#running = source;
    this.markError(undefined);
    this.#updateControls();
  }

  /** Why the text does not compile, if it does not. Returns the line at fault. */
  markError(error: unknown): number | undefined {
    const line =
      error instanceof ListingError && error.place.file === undefined
        ? error.place.line
        : undefined;
    if (error) bindWords(this.#error, wordsFor(error));
    this.#error.hidden = !error;
    this.pane.editor.mark('error', line ? [line] : []);
    return line;
  }

  showError(error: unknown): void {
    const line = this.markError(error);
    if (line) this.pane.editor.reveal(line, 0.45);
  }

  showStatus(words: Words): void {
    if (this.#isRunning) bindWords(this.#status, words);
  }

  #updateOutline(): void {
    this.pane.setParts(outlineOfListing(this.listing.source, this.#dialect));
    this.#updateControls();
  }

  #updateControls(): void {
    const { name, source } = this.listing;
    const isEdited = source !== this.#unedited.source;
    this.#isRunning = source === this.#running;
    this.#name.textContent = isEdited ? `${name} *` : name;
    this.#revert.hidden = !isEdited;
    if (!this.#isRunning) bindWords(this.#status, CHANGED);
  }
}
