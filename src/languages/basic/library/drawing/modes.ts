// SCREEN's numbers, and the modes of the BIOS that they stand for.

import type { Basic } from '../../runtime/basic.ts';
import { fail } from '../../values/errors.ts';
import { colourCount, resetPalette } from './colours.ts';

interface ScreenMode {
  readonly bios: number;
  /** The mode that WIDTH leads to, if it asks for the other number of columns. */
  readonly twin?: number;
  /** The numbers of rows that WIDTH may ask for. The second has glyphs of 8×8. */
  readonly rows: readonly number[];
}

export const SCREEN_MODES: ReadonlyMap<number, ScreenMode> = new Map([
  [1, { bios: 0x04, twin: 2, rows: [25] }],
  [2, { bios: 0x06, twin: 1, rows: [25] }],
  [7, { bios: 0x0d, twin: 8, rows: [25] }],
  [8, { bios: 0x0e, twin: 7, rows: [25] }],
  [9, { bios: 0x10, twin: 7, rows: [25, 43] }],
  [10, { bios: 0x0f, rows: [25, 43] }],
  [11, { bios: 0x11, rows: [30, 60] }],
  [12, { bios: 0x12, rows: [30, 60] }],
  [13, { bios: 0x13, rows: [25] }],
]);

function failMode(number: number): never {
  const screen = `SCREEN ${number}`;
  if (number < 3 || number > 6) fail('illegalCall', screen);
  fail(
    'illegalCall',
    `${screen} is for a Tandy, a PCjr or a Hercules card, and this PC has a VGA`,
    `${screen} est pour un Tandy, un PCjr ou une carte Hercules, et ce PC a une VGA`,
  );
}

export function setGraphicsMode(basic: Basic, number: number, rows?: number): void {
  const { video } = basic.pc;
  const mode = SCREEN_MODES.get(number) ?? failMode(number);
  video.setMode(mode.bios);
  if (rows !== undefined && rows !== mode.rows[0]) video.text.setGlyphHeight(8);
  basic.screen.startMode(number, Math.min(colourCount(basic) - 1, 15));
  basic.pen.reset();
  resetPalette(basic);
  basic.spendOnDevice(40_000);
}
