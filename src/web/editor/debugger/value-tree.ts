// Values as rows that unfold: a record into its fields, an array into cells, and one of two
// dimensions into a grid. What the last move changed is marked.

import type { DebugValue, NamedValue, Parts } from '../../../console/debugging.ts';
import { printable } from '../../../console/text/locale.ts';
import { button } from '../../page/button.ts';
import { box, type Child, element } from '../../page/dom.ts';
import { ICONS } from './commands.ts';
import { firstOf, gridOf, indexIn, isSimple, isSmallArray, joined } from './value-parts.ts';

export interface ValueActions {
  findChange(name: string, value: DebugValue): void;
  isTraced(name: string): boolean;
  toggleTrace(name: string): void;
}

/** How many more parts each press of "more" shows, and how many columns of a grid. */
const PAGE = 100;
const GRID_PAGE = 30;
const LONGEST_OLD_VALUE = 12;

export class ValueTree {
  /** Set before each drawing. */
  hasChanged: (value: DebugValue) => boolean = () => false;
  readonly #actions: ValueActions;
  readonly #redraw: () => void;
  /** By expression: how many pages of parts the user has asked for, or 0 if they folded it. */
  readonly #pages = new Map<string, number>();
  #texts = new Map<string, string>();
  #oldTexts = new Map<string, string>();

  constructor(actions: ValueActions, redraw: () => void) {
    this.#actions = actions;
    this.#redraw = redraw;
  }

  /** The values drawn so far become the old ones, unless they belong to the future. */
  moveOn(isForwards: boolean): void {
    [this.#oldTexts, this.#texts] = [isForwards ? this.#texts : new Map(), new Map()];
  }

  /** `path` is the whole expression, and `name` its last part. */
  row(name: string, value: DebugValue, path = name, extra?: HTMLElement): HTMLElement {
    const { parts, type } = value;
    const pages = parts ? (this.#pages.get(path) ?? Number(isSmallArray(parts))) : 0;
    const label = [element('b', {}, printable(name)), element('i', { title: type }, type)];
    const head = box(
      'variable',
      parts ? this.#unfolder(path, pages, label) : box('variable-name', ...label),
      pages > 0 && parts?.isArray ? box('value') : this.#value(path, value),
      this.#historyButton(path, value),
      this.#traceButton(path),
      extra,
    );
    head.dataset.name = path;
    head.classList.toggle('co40-changed', this.hasChanged(value));
    return element(
      'li',
      {},
      head,
      parts && pages > 0 ? this.#parts(path, parts, pages) : undefined,
    );
  }

  #value(path: string, value: DebugValue): HTMLElement {
    const [text, old] = [printable(value.text), this.#oldTexts.get(path)];
    this.#texts.set(path, text);
    const showsOld =
      old !== undefined &&
      old !== text &&
      old.length <= LONGEST_OLD_VALUE &&
      this.hasChanged(value);
    return box(
      'value',
      showsOld ? element('i', {}, `${old} →`) : undefined,
      element('span', { title: text }, text),
    );
  }

  #unfolder(path: string, pages: number, label: Child[]): HTMLElement {
    const made = element(
      'button',
      {
        type: 'button',
        class: 'co40-variable-name',
        'aria-expanded': String(pages > 0),
        'data-key': `unfold ${path}`,
      },
      ...label,
    );
    made.addEventListener('click', () => this.#setPages(path, Number(pages === 0)));
    return made;
  }

  #setPages(path: string, pages: number): void {
    this.#pages.set(path, pages);
    this.#redraw();
  }

  #historyButton(path: string, value: DebugValue): HTMLElement | undefined {
    if (!value.reread) return undefined;
    const words = { en: `When did ${path} last change?`, fr: `Quand ${path} a-t-il changé ?` };
    const made = button({ icon: ICONS.history, iconOnly: true, words }, () =>
      this.#actions.findChange(path, value),
    );
    made.dataset.key = `history ${path}`;
    return made;
  }

  #traceButton(path: string): HTMLElement {
    const words = { en: `${path} in the trace table`, fr: `${path} dans le tableau de trace` };
    const made = button({ icon: ICONS.table, iconOnly: true, words }, () =>
      this.#actions.toggleTrace(path),
    );
    made.setAttribute('aria-pressed', String(this.#actions.isTraced(path)));
    made.dataset.key = `trace ${path}`;
    return made;
  }

  #parts(path: string, parts: Parts, pages: number): HTMLElement {
    const items = firstOf(parts, pages * PAGE);
    const rows =
      parts.isArray && items.length > 0
        ? gridOf(items.slice(0, pages * GRID_PAGE), pages * GRID_PAGE)
        : undefined;
    const isCut = rows
      ? rows.length < parts.count ||
        rows.some((row, index) => row.length < (items[index].value.parts?.count ?? 0))
      : items.length < parts.count;
    const more = button({ words: { en: 'Show more', fr: 'Voir la suite' } }, () =>
      this.#setPages(path, pages + 1),
    );
    more.dataset.key = `more ${path}`;
    const body = rows
      ? this.#grid(path, items, rows)
      : parts.isArray && items.every(({ value }) => isSimple(value))
        ? box(
            'cells',
            ...items.map((item) =>
              element('div', {}, element('i', {}, indexIn(item.name)), this.#cell(path, item)),
            ),
          )
        : element(
            'ul',
            {},
            ...items.map(({ name, value }) => this.row(name, value, joined(path, name))),
          );
    return box('parts', body, isCut ? more : undefined);
  }

  #grid(path: string, items: readonly NamedValue[], rows: readonly NamedValue[][]): HTMLElement {
    const heading = (scope: string, { name }: NamedValue): HTMLElement =>
      element('th', { scope }, indexIn(name));
    const widest = rows.reduce((most, row) => (row.length > most.length ? row : most));
    const table = element(
      'table',
      {},
      element('tr', {}, element('td'), ...widest.map((cell) => heading('col', cell))),
      ...rows.map((row, index) =>
        element(
          'tr',
          {},
          heading('row', items[index]),
          ...row.map((cell) =>
            element('td', {}, this.#cell(joined(path, items[index].name), cell)),
          ),
        ),
      ),
    );
    return element(
      'div',
      { class: 'co40-grid', role: 'group', tabindex: 0, 'aria-label': path },
      table,
    );
  }

  /** Cells stay out of the order of tabbing, which they would swamp. A watch reaches any of them. */
  #cell(whole: string, { name, value }: NamedValue): HTMLElement {
    const path = joined(whole, name);
    const title = { en: `When did ${path} last change?`, fr: `Quand ${path} a-t-il changé ?` };
    const made = element(
      'button',
      { type: 'button', class: 'co40-cell', tabindex: -1, title },
      printable(value.text),
    );
    made.classList.toggle('co40-changed', this.hasChanged(value));
    made.classList.toggle('co40-blank', /^(0|False|faux|''|"")$/.test(value.text));
    made.addEventListener('click', () => this.#actions.findChange(path, value));
    return made;
  }
}
