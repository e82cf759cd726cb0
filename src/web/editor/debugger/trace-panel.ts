// The trace table, in the dock. It fills as the program is stepped, and each row leads to its moment.

import { printable } from '../../../console/text/locale.ts';
import type { DebugSession } from '../../../playback/debugger/session.ts';
import { TaskRunner } from '../../../playback/debugger/task-runner.ts';
import { type TraceRow, TraceTable } from '../../../playback/debugger/trace-table.ts';
import { button } from '../../page/button.ts';
import { box, element } from '../../page/dom.ts';
import { download } from '../../page/files.ts';
import { bindWords, type Words } from '../../page/locale.ts';
import { PAGE_CLOCK } from '../../player/page-player.ts';
import type { Workbench } from '../workbench.ts';
import { lineOf } from './words.ts';

const ID = 'trace';
const LINE = { en: 'Line', fr: 'Ligne' };
const START = { en: 'start', fr: 'début' };
const WORKING = { en: 'Filling in…', fr: 'Calcul en cours…' };
const EMPTY = {
  en: 'Choose variables with the small table beside each. The table gains a row each time that one of them changes.',
  fr: 'Choisissez des variables avec le petit tableau à côté de chacune. Le tableau gagne une ligne chaque fois que l’une d’elles change.',
};

const noteOn = (skipped: number): Words =>
  skipped > 0
    ? {
        en: `The first ${skipped} rows are left out.`,
        fr: `Les ${skipped} premières lignes sont omises.`,
      }
    : '';

/** A spreadsheet would run a cell that starts like a formula. */
const quoted = (text: string): string =>
  `"${(/^[=+@-]/.test(text) && Number.isNaN(Number(text)) ? ` ${text}` : text).replaceAll('"', '""')}"`;

export class TracePanel {
  readonly #bench: Workbench;
  readonly #goTo: (count: number) => void;
  readonly #onColumns: () => void;
  readonly #tasks = new TaskRunner(PAGE_CLOCK);
  readonly #note = element('p', {}, EMPTY);
  readonly #grid = element('table');
  readonly #tools: HTMLElement;
  readonly #tab: HTMLElement;
  #columns: readonly string[] = [];
  #session: DebugSession | undefined;
  #table: TraceTable | undefined;
  #rows: readonly TraceRow[] = [];

  constructor(bench: Workbench, goTo: (count: number) => void, onColumns: () => void) {
    this.#bench = bench;
    this.#goTo = goTo;
    this.#onColumns = onColumns;
    this.#tools = box(
      'row',
      button({ words: { en: 'Copy', fr: 'Copier' } }, () => this.#copy()),
      button({ icon: 'download', words: { en: 'Download', fr: 'Télécharger' } }, () =>
        this.#download(),
      ),
    );
    this.#tools.hidden = true;
    this.#tab = bench.dock.add(
      ID,
      { en: 'Trace', fr: 'Trace' },
      box('trace', this.#note, this.#grid, this.#tools),
    );
    this.#grid.addEventListener('click', (event) => event.stopPropagation());
    bench.dock.events.on('show', () => this.update());
  }

  setOpen(isOpen: boolean): void {
    this.#tab.hidden = !isOpen && this.#bench.dock.shown !== ID;
  }

  follow(session: DebugSession | undefined): void {
    this.#session = session;
    this.#reset();
    session?.events.on('past', () => this.#reset());
  }

  has(column: string): boolean {
    return this.#columns.includes(column);
  }

  toggle(column: string): void {
    const others = this.#columns.filter((one) => one !== column);
    this.#columns = this.has(column) ? others : [...others, column];
    this.#reset();
    this.#onColumns();
    // Where the table would take the variables' place, they stay, so that more can be chosen.
    if (this.#bench.element.clientWidth >= 700) this.#bench.dock.show(ID);
    this.update();
  }

  update(): void {
    const tool = this.#session?.debugger;
    if (!tool?.moment || this.#bench.dock.shown !== ID) return;
    if (this.#columns.length === 0) return this.#draw([], EMPTY);
    this.#table ??= new TraceTable(tool.history, this.#columns);
    this.#tasks.start(this.#table.rowsAt(tool.moment), ({ rows, skipped }) =>
      this.#draw(rows, noteOn(skipped)),
    );
    if (this.#tasks.isBusy) bindWords(this.#note, WORKING);
  }

  #reset(): void {
    this.#tasks.cancel();
    this.#table = undefined;
  }

  #draw(rows: readonly TraceRow[], note: Words): void {
    bindWords(this.#note, note);
    if (rows.length === this.#rows.length && rows.at(-1) === this.#rows.at(-1)) return;
    const headings = [LINE, ...this.#columns].map((words) =>
      element('th', { scope: 'col' }, words),
    );
    this.#rows = rows;
    this.#tools.hidden = this.#grid.hidden = rows.length === 0;
    this.#grid.replaceChildren(
      element('thead', {}, element('tr', {}, ...headings)),
      element('tbody', {}, ...rows.map((row) => this.#row(row))),
    );
    const panel = this.#grid.closest('[role=tabpanel]');
    panel?.scrollTo(0, panel.scrollHeight);
  }

  #row({ count, site, values, changed }: TraceRow): HTMLElement {
    const title = { en: 'Go to just after this', fr: 'Aller juste après' };
    const line = element('button', { type: 'button', title }, site ? lineOf(site) : START);
    line.addEventListener('click', () => this.#goTo(count));
    const cells = values.map((text, index) =>
      element(
        'td',
        { class: site && changed[index] ? 'co40-changed' : undefined },
        printable(text ?? ''),
      ),
    );
    return element('tr', {}, element('th', { scope: 'row' }, line), ...cells);
  }

  #text(separator: string): string {
    const { say } = this.#bench.services.locale;
    const rows = this.#rows.map(({ site, values }) => [
      site ? lineOf(site) : say(START),
      ...values.map((text) => text ?? ''),
    ]);
    return [[say(LINE), ...this.#columns], ...rows]
      .map((row) => `${row.map(quoted).join(separator)}\r\n`)
      .join('');
  }

  async #copy(): Promise<void> {
    const { notices } = this.#bench.services;
    try {
      await navigator.clipboard.writeText(this.#text('\t'));
      notices.tell({ en: 'The table is copied.', fr: 'Le tableau est copié.' });
    } catch {
      notices.tell({
        en: 'The browser refused to copy the table. Download it instead.',
        fr: 'Le navigateur refuse de copier le tableau. Téléchargez-le.',
      });
    }
  }

  /** French spreadsheets expect semicolons, and all of them a byte order mark. */
  #download(): void {
    const separator = this.#bench.services.locale.current === 'fr' ? ';' : ',';
    download('trace.csv', `\ufeff${this.#text(separator)}`, 'text/csv');
  }
}
