// The graphics modes of a VGA's BIOS.

/**
 * How a program finds the pixels:
 * - `cga`: packed into the bytes at $B800, with the odd rows 8 KiB after the even ones.
 * - `planes`: at $A000, a bit in each of four planes.
 * - `bytes`: at $A000, a byte each.
 */
export type Layout = 'cga' | 'planes' | 'bytes';

export type GlyphHeight = 8 | 14 | 16;

export interface GraphicsMode {
  readonly number: number;
  readonly width: number;
  readonly height: number;
  readonly colours: number;
  readonly pages: number;
  readonly glyphHeight: GlyphHeight;
  readonly layout: Layout;
}

const TABLE = [
  [0x04, 320, 200, 4, 1, 8, 'cga'],
  [0x05, 320, 200, 4, 1, 8, 'cga'],
  [0x06, 640, 200, 2, 1, 8, 'cga'],
  [0x0d, 320, 200, 16, 8, 8, 'planes'],
  [0x0e, 640, 200, 16, 4, 8, 'planes'],
  [0x0f, 640, 350, 4, 2, 14, 'planes'],
  [0x10, 640, 350, 16, 2, 14, 'planes'],
  [0x11, 640, 480, 2, 1, 16, 'planes'],
  [0x12, 640, 480, 16, 1, 16, 'planes'],
  [0x13, 320, 200, 256, 1, 8, 'bytes'],
] as const;

export const GRAPHICS_MODES: ReadonlyMap<number, GraphicsMode> = new Map(
  TABLE.map(([number, width, height, colours, pages, glyphHeight, layout]) => [
    number,
    { number, width, height, colours, pages, glyphHeight, layout },
  ]),
);
