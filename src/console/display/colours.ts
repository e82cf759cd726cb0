// Crt's colour constants, and what a CGA monitor made of them.

export const Black = 0;
export const Blue = 1;
export const Green = 2;
export const Cyan = 3;
export const Red = 4;
export const Magenta = 5;
export const Brown = 6;
export const LightGray = 7;
export const DarkGray = 8;
export const LightBlue = 9;
export const LightGreen = 10;
export const LightCyan = 11;
export const LightRed = 12;
export const LightMagenta = 13;
export const Yellow = 14;
export const White = 15;
export const Blink = 128;

/** 0xRRGGBB for each of the 16 colours. */
export const PALETTE: readonly number[] = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555,
  0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

/** A cell's attribute byte. Only the first eight colours can be paper. */
export function attribute(ink: number, paper: number = Black): number {
  return ink | ((paper & 7) << 4);
}
