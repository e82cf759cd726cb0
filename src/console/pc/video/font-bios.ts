// Interrupt $10, function $11: the fonts of text mode and of the graphics modes.

import type { Screen } from '../../display/screen.ts';
import type { Ram } from '../ram.ts';
import type { Registers } from '../registers.ts';
import { biosFont } from './fonts.ts';
import type { GlyphHeight } from './modes.ts';
import { NO_GLYPHS } from './text-glyphs.ts';
import type { Video } from './video.ts';

const SCAN_LINES = 400;
const MAX_HEIGHT = 32;

/** The card's ROM. Each font is put there, in 4 KiB of its own, when a program asks where it is. */
const ROM_SEGMENT = 0xc000;
const ROM_OFFSETS = { 8: 0x1000, 14: 0x2000, 16: 0x3000 } as const;

/** The font that the low digit of AL names, in text mode and in graphics. */
const TEXT_FONTS: Partial<Record<number, GlyphHeight>> = { 1: 14, 2: 8, 4: 16 };
const GRAPHICS_FONTS: Partial<Record<number, GlyphHeight>> = { 2: 14, 3: 8, 4: 16 };

function tellWhere(video: Video, { rows }: Screen, ram: Ram, registers: Registers): void {
  const which = registers.get('bh');
  const height = which === 2 || which === 5 ? 14 : which === 6 || which === 7 ? 16 : 8;
  const upperHalf = which === 0 || which === 4 ? 128 * height : 0;
  const cx = video.mode ? video.text.glyphHeight : SCAN_LINES / rows;
  ram.bytes.set(biosFont(height), 16 * ROM_SEGMENT + ROM_OFFSETS[height]);
  registers.set({ cx, dl: rows - 1, es: ROM_SEGMENT, bp: ROM_OFFSETS[height] + upperHalf });
}

function loadTextFont(video: Video, table: Uint8Array, registers: Registers): void {
  const [al, bh] = [registers.get('al'), registers.get('bh')];
  const height = TEXT_FONTS[al & 15];
  const { textMode } = video;
  if ((al & 15) === 0 && bh > 0 && bh <= MAX_HEIGHT)
    textMode.loadGlyphs(registers.get('dx'), bh, table.subarray(0, bh * registers.get('cx')));
  if (!height) return;
  if (al & 0x10) video.setTextRows(Math.floor(SCAN_LINES / height));
  textMode.glyphs = NO_GLYPHS;
  if (!(al & 0x10)) textMode.loadGlyphs(0, height, biosFont(height));
}

function loadGraphicsFont({ text }: Video, table: Uint8Array, registers: Registers): void {
  const [service, cx] = [registers.get('al') & 15, registers.get('cx')];
  const height = GRAPHICS_FONTS[service];
  if (height) text.setGlyphHeight(height);
  else if (service === 1 && cx > 0 && cx <= MAX_HEIGHT) text.setFont(table.slice(0, 256 * cx));
  else if (service === 0 && text.glyphHeight === 8) {
    const font = text.font.slice();
    font.set(table.subarray(0, 128 * 8), 128 * 8);
    text.setFont(font);
  }
}

/** Returns false if the requested function is not implemented. */
export function serveFonts(video: Video, screen: Screen, ram: Ram, registers: Registers): boolean {
  const al = registers.get('al');
  const table = ram.bytes.subarray(registers.addressIn('es', 'bp'));
  if (al === 0x30) tellWhere(video, screen, ram, registers);
  else if (al < 0x20 && !video.mode) loadTextFont(video, table, registers);
  else if (al >> 4 === 2 && video.mode) loadGraphicsFont(video, table, registers);
  return al <= 0x30;
}
