// The statements that set the screen's mode, and those of its text.

import { setGraphicsColours } from './drawing/colours.ts';
import { drawing } from './drawing/durations.ts';
import { SCREEN_MODES, setGraphicsMode } from './drawing/modes.ts';
import { clearScreen, clearView } from './drawing/views.ts';
import type { Basic } from '../runtime/basic.ts';
import { fail, within } from '../values/errors.ts';
import type { Scalar, Type } from '../values/types.ts';
import { type Builtin, func, pure, statement } from './builtin.ts';

const TEXT_ROWS = [25, 43, 50];
const LIGHT_GREY = 7;
const KEY_WIDTH = 8;
const LONGEST_KEY_TEXT = 15;

/** The last row lists the function keys, after KEY ON. */
function drawKeys({ screen, keyboard, console }: Basic): void {
  if (!screen.state.showsKeys) return;
  const row = console.screen.rows - 1;
  const { attribute } = screen;
  const inverse = attribute & 0x70 ? LIGHT_GREY : 0x70;
  screen.blank(row);
  for (let key = 1; key <= screen.width / KEY_WIDTH; key++) {
    const text = (keyboard.state.definitions[key] ?? '').replaceAll('\r', '\x1b');
    const label = String(key % 10) + text.slice(0, KEY_WIDTH - 2).padEnd(KEY_WIDTH - 2);
    for (let at = 0; at < label.length; at++)
      screen.put(
        (key - 1) * KEY_WIDTH + at,
        row,
        label.charCodeAt(at),
        at > 0 ? inverse : attribute,
      );
  }
}

function cls(basic: Basic, part?: number): void {
  const { screen, console, dialect } = basic;
  const { top, bottom, hasView } = screen.state;
  const last = console.screen.rows - 1;
  const isGraphics = basic.pc.video.mode !== undefined;
  if (within(part ?? 0, 0, 2) === 1 || (isGraphics && part === undefined && basic.pen.state.view)) {
    if (isGraphics) drawing(clearView)(basic);
    return;
  }
  if (part === 2 || (hasView && part === undefined)) screen.clear(top, bottom);
  else if (isGraphics) drawing(clearScreen)(basic);
  else screen.clear(0, last);
  if (part === undefined && dialect === 'qbasic') screen.blank(last);
  drawKeys(basic);
}

function locate(
  { screen, console }: Basic,
  row?: number,
  column?: number,
  visible?: number,
  start?: number,
  stop?: number,
): void {
  const { top, bottom, hasView } = screen.state;
  const { rows, cursorX, cursor } = console.screen;
  if (row !== undefined && row !== rows)
    within(row, hasView ? top + 1 : 1, hasView ? bottom + 1 : rows);
  if (row !== undefined || column !== undefined)
    screen.moveTo(within(column ?? cursorX + 1, 1, screen.width) - 1, (row ?? screen.row + 1) - 1);
  if (visible === undefined ? cursor === 'hidden' : visible === 0) console.screen.cursor = 'hidden';
  else console.screen.cursor = (stop ?? 0) - (start ?? Infinity) > 3 ? 'block' : 'underline';
}

function setTextColours(
  { screen: { state }, dialect }: Basic,
  foreground = state.foreground,
  background = state.background,
): void {
  // QBasic lets a background pass that GW-BASIC refuses.
  within(background, 0, dialect === 'gwbasic' ? 15 : 255);
  state.foreground = within(foreground, 0, 31);
  state.background = background;
}

function color(basic: Basic, foreground?: number, background?: number, border?: number): void {
  if (basic.pc.video.mode) setGraphicsColours(basic, foreground, background, border);
  else setTextColours(basic, foreground, background);
}

function setTextMode(basic: Basic, columns: number, rows: number): void {
  const { screen, pc, dialect } = basic;
  const { mode, foreground, background } = screen.state;
  pc.video.setTextMode(columns, rows);
  screen.startMode(0, LIGHT_GREY);
  if (dialect === 'qbasic' && mode === 0) setTextColours(basic, foreground, background);
  screen.blank(rows - 1);
  basic.spend(20_000);
  drawKeys(basic);
}

function setMode(basic: Basic, mode: number, rows?: number): void {
  if (mode === 0) return setTextMode(basic, basic.screen.width, TEXT_ROWS[0]);
  setGraphicsMode(basic, mode, rows);
  drawKeys(basic);
}

/** A size that no graphics mode of the kind has leads back to text. */
function width(basic: Basic, columns = basic.screen.width, rows?: number): void {
  const { screen } = basic.console;
  if (columns === screen.columns && (rows ?? screen.rows) === screen.rows) return;
  const { mode } = basic.screen.state;
  const wanted = columns === screen.columns ? mode : (SCREEN_MODES.get(mode)?.twin ?? 0);
  const sizes = SCREEN_MODES.get(wanted)?.rows;
  const isWidth = columns === 40 || columns === 80;
  if (isWidth && sizes?.includes(rows ?? sizes[0])) return setMode(basic, wanted, rows);
  rows ??= mode === 0 ? screen.rows : TEXT_ROWS[0];
  if (!isWidth || !TEXT_ROWS.includes(rows)) fail('illegalCall', `WIDTH ${columns}, ${rows}`);
  setTextMode(basic, columns, rows);
}

function selectPages(
  { pc: { video }, screen, dialect }: Basic,
  active?: number,
  visible = active,
): void {
  for (const page of [active, visible]) within(page ?? 0, 0, video.pageCount - 1);
  if (active !== undefined && active !== video.activePage) {
    const here = [Math.min(screen.column, screen.width - 1), screen.row] as const;
    const cursors = Object.assign([...screen.state.cursors], { [video.activePage]: here });
    video.activePage = active;
    screen.state.cursors = cursors;
    const [column, row] = dialect === 'qbasic' ? (cursors[active] ?? [0, 0]) : here;
    screen.moveTo(column, row);
  }
  video.visiblePage = visible ?? video.visiblePage;
}

function setScreen(
  basic: Basic,
  mode = basic.screen.state.mode,
  _burst?: number,
  active?: number,
  visible?: number,
): void {
  if (mode !== basic.screen.state.mode) setMode(basic, mode);
  selectPages(basic, active, visible);
}

function cellAt(
  { console: { screen }, pc: { video } }: Basic,
  row: number,
  column: number,
  wantsColour = 0,
): number {
  const [x, y] = [within(column, 1, screen.columns) - 1, within(row, 1, screen.rows) - 1];
  if (video.mode) return wantsColour ? 0 : video.text.codeAt(x, y);
  const cell = screen.cells[y * screen.columns + x];
  return wantsColour ? cell >> 8 : cell & 0xff;
}

function defineKey(basic: Basic, key: number, text: string): void {
  const { state } = basic.keyboard;
  const definition = { [within(key, 1, 31)]: text.slice(0, LONGEST_KEY_TEXT) };
  state.definitions = Object.assign([...state.definitions], definition);
  drawKeys(basic);
}

export const TEXT_SCREEN: readonly Builtin[] = [
  statement('CLS integer?', cls),
  statement('LOCATE integer?, integer?, integer?, integer?, integer?', locate, { cost: 400 }),
  statement('COLOR integer?, integer?, integer?', color),
  statement('WIDTH any?, integer?', (basic, columns?: Scalar, _?: Type, rows?: number) => {
    if (typeof columns !== 'string') width(basic, columns, rows);
    else if (/^SCRN/i.test(columns)) width(basic, rows);
    else if (/^LPT/i.test(columns)) basic.files.printer.setWidth(rows ?? 0);
  }),
  statement('SCREEN integer?, integer?, integer?, integer?, integer?', setScreen),
  statement('PCOPY integer, integer', (basic, from: number, to: number) => {
    const { video } = basic.pc;
    video.copyPage(within(from, 0, video.pageCount - 1), within(to, 0, video.pageCount - 1));
    basic.spendOnDevice(video.mode ? (video.mode.width * video.mode.height) / 8 : 2000);
  }),
  statement(
    'VIEW PRINT [integer TO integer]',
    ({ screen, console }, top?: number, bottom?: number) => {
      if (top === undefined || bottom === undefined) screen.setView();
      else screen.setView(within(top, 1, bottom) - 1, within(bottom, 1, console.screen.rows) - 1);
      screen.moveTo(0, screen.state.top);
    },
  ),
  statement('KEY {ON|OFF}', (basic, mode: string) => {
    const { screen, console, dialect } = basic;
    if (screen.state.showsKeys || dialect === 'gwbasic') screen.blank(console.screen.rows - 1);
    screen.state.showsKeys = mode === 'ON';
    drawKeys(basic);
  }),
  statement('KEY LIST', ({ screen, keyboard }) => {
    for (let key = 1; key <= 10; key++)
      screen.write(`F${key} ${(keyboard.state.definitions[key] ?? '').replaceAll('\r', '\x1b')}\r`);
  }),
  statement('KEY integer, string', defineKey),
  ...pure([
    func('SCREEN(integer, integer, integer?): integer', cellAt),
    func('POS(any): integer', ({ screen }) => (screen.column % screen.width) + 1),
    func(
      'CSRLIN: integer',
      ({ screen }) =>
        screen.row + (screen.state.isRowFull && screen.row < screen.state.bottom ? 2 : 1),
    ),
  ]),
];
