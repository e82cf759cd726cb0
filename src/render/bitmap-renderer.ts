// A graphics mode as its own pixels, and as half blocks where only cells can be shown.

import type { BitmapDisplay } from '../console/display/bitmap-display.ts';
import type { MouseCursor } from '../console/display/mouse-cursor.ts';
import { type Bitmap, drawMouseCursor } from './bitmap.ts';
import type { Point } from './canvas/box.ts';
import { type Cell, channelsOf, type Picture } from './picture.ts';
import type { Renderer } from './renderer.ts';

const COLUMNS = 80;
const ROWS = 25;

type Size = Pick<Bitmap, 'width' | 'height'>;

/** The index of the cell that shows a pixel. */
export function cellOfPixel({ width, height }: Size, x: number, y: number): number {
  return Math.floor((y * ROWS) / height) * COLUMNS + Math.floor((x * COLUMNS) / width);
}

/** The first pixel of a part of a side, when that side is cut into so many parts. */
const edge = (part: number, parts: number, side: number): number =>
  Math.min(Math.ceil((part * side) / parts), side);

function pixelsOfCell({ width, height }: Size, index: number): Point[] {
  const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  const points: Point[] = [];
  for (let y = edge(row, ROWS, height); y < edge(row + 1, ROWS, height); y++)
    for (let x = edge(column, COLUMNS, width); x < edge(column + 1, COLUMNS, width); x++)
      points.push({ x, y });
  return points;
}

/** Averages light, the square of each level, so that a thin bright line stays in sight. */
function halfBlocks({ width, height, pixels, palette }: Bitmap): Cell[] {
  const light = Int32Array.from(palette.flatMap(channelsOf), (level) => level * level);
  const colourOf = (column: number, half: number): number => {
    const left = Math.min(edge(column, COLUMNS, width), width - 1);
    const top = Math.min(edge(half, 2 * ROWS, height), height - 1);
    const right = Math.max(edge(column + 1, COLUMNS, width), left + 1);
    const bottom = Math.max(edge(half + 1, 2 * ROWS, height), top + 1);
    let [red, green, blue] = [0, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const at = 3 * pixels[y * width + x];
        red += light[at];
        green += light[at + 1];
        blue += light[at + 2];
      }
    }
    const level = (sum: number): number =>
      Math.round(Math.sqrt(sum / ((right - left) * (bottom - top))));
    return (level(red) << 16) | (level(green) << 8) | level(blue);
  };
  return Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    const [ink, paper] = [colourOf(column, 2 * row), colourOf(column, 2 * row + 1)];
    return { glyph: ink === paper ? ' ' : '▀', ink, paper };
  });
}

function pictureOfBitmap(display: BitmapDisplay, mouse: MouseCursor | undefined): Picture {
  const { width, height, palette } = display;
  const bitmap = { width, height, palette, pixels: display.pixels() };
  if (mouse) drawMouseCursor(bitmap, mouse);
  let cells: Cell[] | undefined;
  return {
    columns: COLUMNS,
    rows: ROWS,
    bitmap,
    // Most hosts show the pixels, and never ask for these.
    get cells() {
      return (cells ??= halfBlocks(bitmap));
    },
  };
}

/** A pixel of the cell's rarest colour: what stands out there, rather than its background. */
export function salientPixel(display: BitmapDisplay, index: number): Point {
  const points = pixelsOfCell(display, index);
  const colours = points.map(({ x, y }) => display.pixelAt(x, y));
  const uses = colours.map((colour) => colours.filter((other) => other === colour).length);
  return points[uses.indexOf(Math.min(...uses))] ?? { x: 0, y: 0 };
}

export function bitmapRenderer(display: BitmapDisplay): Renderer {
  return {
    columns: COLUMNS,
    rows: ROWS,
    picture: (mouse) => pictureOfBitmap(display, mouse),
    pointAt: (column, row) => ({
      x: Math.floor(((column + 0.5) * display.width) / COLUMNS),
      y: Math.floor(((row + 0.5) * display.height) / ROWS),
    }),
    authorAt(index, tracer, pixel = salientPixel(display, index)) {
      return tracer.authorOfPixel(display, pixel.x, pixel.y);
    },
  };
}
