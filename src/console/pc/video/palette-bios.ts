// Interrupt $10, functions $0B and $10: the CGA's palettes, the attribute registers and the DAC.

import type { Ram } from '../ram.ts';
import type { Registers } from '../registers.ts';
import {
  BLINKING,
  BORDER,
  COLOUR_SELECT,
  MODE_CONTROL,
  PAGES_OF_16,
  type Palette,
} from './palette.ts';
import type { Video } from './video.ts';

/** The registers in the BIOS's table of 17 bytes. */
const TABLE_ORDER = [...Array.from({ length: 16 }, (_, index) => index), BORDER];

function setControl(palette: Palette, bit: number, isOn: boolean): void {
  palette.setAttribute(MODE_CONTROL, (palette.attribute(MODE_CONTROL) & ~bit) | (isOn ? bit : 0));
}

function serveAttributes(palette: Palette, table: Uint8Array, registers: Registers): boolean {
  const [al, bl, bh] = (['al', 'bl', 'bh'] as const).map((name) => registers.get(name));
  const isPaged = (palette.attribute(MODE_CONTROL) & PAGES_OF_16) !== 0;
  if (al === 0x00) palette.setAttribute(bl, bh);
  else if (al === 0x01) palette.setAttribute(BORDER, bh);
  else if (al === 0x02) TABLE_ORDER.forEach((index, at) => palette.setAttribute(index, table[at]));
  else if (al === 0x03) setControl(palette, BLINKING, bl !== 0);
  else if (al === 0x07) registers.set({ bh: palette.attribute(bl) });
  else if (al === 0x08) registers.set({ bh: palette.attribute(BORDER) });
  else if (al === 0x09) table.set(TABLE_ORDER.map((index) => palette.attribute(index)));
  else if (al === 0x13 && bl === 0) setControl(palette, PAGES_OF_16, bh !== 0);
  else if (al === 0x13) palette.setAttribute(COLOUR_SELECT, isPaged ? bh : bh << 2);
  else if (al === 0x1a)
    registers.set({ bl: +isPaged, bh: palette.attribute(COLOUR_SELECT) >> (isPaged ? 0 : 2) });
  else return false;
  return true;
}

function serveDac(palette: Palette, table: Uint8Array, registers: Registers): boolean {
  const [al, first] = [registers.get('al'), registers.get('bl')];
  const block = Array.from({ length: Math.min(registers.get('cx'), 256) }, (_, at) => at);
  if (al === 0x10)
    palette.setDac(first, registers.get('dh'), registers.get('ch'), registers.get('cl'));
  else if (al === 0x12)
    for (const at of block)
      palette.setDac(first + at, table[3 * at], table[3 * at + 1], table[3 * at + 2]);
  else if (al === 0x15) {
    const [dh, ch, cl] = palette.dac(first);
    registers.set({ dh, ch, cl });
  } else if (al === 0x17) for (const at of block) table.set(palette.dac(first + at), 3 * at);
  else if (al === 0x18) palette.mask = first;
  else if (al === 0x19) registers.set({ bl: palette.mask });
  else if (al === 0x1b)
    for (const at of block) {
      const [red, green, blue] = palette.dac(first + at);
      const grey = Math.round((30 * red + 59 * green + 11 * blue) / 100);
      palette.setDac(first + at, grey, grey, grey);
    }
  else return false;
  return true;
}

/** Returns false if the requested function is not implemented. */
export function servePalette({ palette, mode }: Video, ram: Ram, registers: Registers): boolean {
  if (registers.get('ah') === 0x10) {
    const table = ram.bytes.subarray(registers.addressIn('es', 'dx'));
    return serveAttributes(palette, table, registers) || serveDac(palette, table, registers);
  }
  // In text mode this function colours the border, which is not shown.
  if (registers.get('bh') === 0 && mode) palette.setCgaBackground(registers.get('bl'));
  else if (mode?.colours === 4) palette.setCgaPalette(registers.get('bl'));
  return true;
}
