// From a pixel's number to its colour. In all modes but 13h the number picks an attribute register,
// which picks an entry of the DAC.

import { cgaPick, defaultAttributes, defaultDac, type Rgb } from './default-palettes.ts';
import type { GraphicsMode } from './modes.ts';

/** The attribute controller's registers that follow the sixteen picks. */
export const MODE_CONTROL = 0x10;
export const BORDER = 0x11;
export const PLANE_ENABLE = 0x12;
export const PANNING = 0x13;
export const COLOUR_SELECT = 0x14;

/** Bits of the mode control. With the second, the colour select gives bits 4 and 5 of each pick. */
export const BLINKING = 0x08;
export const PAGES_OF_16 = 0x80;

export interface PaletteSnapshot {
  readonly attributes: Uint8Array;
  readonly dac: Uint8Array;
  readonly mask: number;
}

const widened = (level: number): number => (level << 2) | (level >> 4);

export class Palette {
  readonly #attributes = new Uint8Array(32);
  readonly #dac = new Uint8Array(3 * 256);
  #mask = 0xff;
  #mode: GraphicsMode | undefined;
  #colours: readonly number[] | undefined;

  /** 0xRRGGBB for each colour number. It is the same array until something is set. */
  get colours(): readonly number[] {
    return (this.#colours ??= Array.from({ length: this.#mode?.colours ?? 16 }, (_, number) => {
      const [red, green, blue] = this.dac(this.#entryOf(number) & this.#mask);
      return (widened(red) << 16) | (widened(green) << 8) | widened(blue);
    }));
  }

  /** Every entry's number is ANDed with this. */
  get mask(): number {
    return this.#mask;
  }

  set mask(mask: number) {
    this.#mask = mask;
    this.#colours = undefined;
  }

  /** No mode means text. */
  setMode(mode: GraphicsMode | undefined): void {
    this.#mode = mode;
    this.reset();
  }

  /** Brings back the mode's own colours. */
  reset(): void {
    this.#attributes.fill(0).set(defaultAttributes(this.#mode));
    this.#attributes[MODE_CONTROL] = this.#mode ? 1 : BLINKING;
    this.#attributes[PLANE_ENABLE] = 15;
    this.#dac.fill(0).set(defaultDac(this.#mode));
    this.mask = 0xff;
  }

  attribute(index: number): number {
    return this.#attributes[index & 31];
  }

  setAttribute(index: number, value: number): void {
    this.#attributes[index & 31] = index < 16 ? value & 63 : value;
    this.#colours = undefined;
  }

  dac(entry: number): Rgb {
    const at = 3 * (entry & 0xff);
    return [this.#dac[at], this.#dac[at + 1], this.#dac[at + 2]];
  }

  /** Keeps the low six bits of each level. */
  setDac(entry: number, red: number, green: number, blue: number): void {
    const at = 3 * (entry & 0xff);
    this.#dac[at] = red & 63;
    this.#dac[at + 1] = green & 63;
    this.#dac[at + 2] = blue & 63;
    this.#colours = undefined;
  }

  /** In four colours: green, red and brown for 0, or else cyan, magenta and white. */
  setCgaPalette(palette: number): void {
    for (const index of [1, 2, 3])
      this.setAttribute(index, (this.attribute(index) & ~1) | (palette & 1));
  }

  /** The low four bits give colour 0. The next makes colours 1 to 3 bright. */
  setCgaBackground(value: number): void {
    this.setAttribute(0, cgaPick(value));
    for (const index of this.#mode?.colours === 4 ? [1, 2, 3] : [])
      this.setAttribute(index, (this.attribute(index) & ~0x10) | (value & 0x10));
  }

  snapshot(): PaletteSnapshot {
    return { attributes: this.#attributes.slice(), dac: this.#dac.slice(), mask: this.#mask };
  }

  restore({ attributes, dac, mask }: PaletteSnapshot): void {
    this.#attributes.set(attributes);
    this.#dac.set(dac);
    this.mask = mask;
  }

  #entryOf(number: number): number {
    if (this.#mode?.colours === 256) return number;
    const pick = this.#attributes[number & this.#attributes[PLANE_ENABLE]];
    const select = this.#attributes[COLOUR_SELECT] << 4;
    const isPaged = this.#attributes[MODE_CONTROL] & PAGES_OF_16;
    return isPaged ? (select & 0xf0) | (pick & 15) : (select & 0xc0) | pick;
  }
}
