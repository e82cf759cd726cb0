// Shows what xterm.js cannot: a graphics mode, or a program's own glyphs over the text.

import type { Machine } from '../../console/machine.ts';
import type { Bitmap } from '../../render/bitmap.ts';
import type { Picture } from '../../render/picture.ts';
import { pictureOf } from '../../render/view.ts';
import { element } from '../page/dom.ts';

const GLYPH_WIDTH = 8;
const LONGEST_SIDE = 2560;

/** A colour as the four bytes of an `ImageData` pixel. */
const opaque = (colour: number): number =>
  0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);

function imageOfBitmap({ width, height, pixels, palette }: Bitmap): ImageData {
  const image = new ImageData(width, height);
  const [dots, colours] = [new Int32Array(image.data.buffer), Int32Array.from(palette, opaque)];
  for (let index = 0; index < dots.length; index++) dots[index] = colours[pixels[index]];
  return image;
}

/** Transparent but for the cells that have dots of their own. */
function imageOfGlyphs({ columns, rows, cells }: Picture): ImageData | undefined {
  const height = cells.find(({ dots }) => dots)?.dots?.length;
  if (!height) return undefined;
  const image = new ImageData(columns * GLYPH_WIDTH, rows * height);
  const pixels = new Int32Array(image.data.buffer);
  for (const [index, { dots, ink, paper }] of cells.entries()) {
    const corner =
      Math.floor(index / columns) * height * image.width + (index % columns) * GLYPH_WIDTH;
    dots?.forEach((bits, y) => {
      for (let x = 0; x < GLYPH_WIDTH; x++)
        pixels[corner + y * image.width + x] = opaque((bits << x) & 0x80 ? ink : paper);
    });
  }
  return image;
}

export class DotsLayer {
  readonly element = element('canvas', {
    class: 'co40-pixels co40-dots',
    style: 'object-fit: fill',
    'aria-hidden': 'true',
    hidden: '',
  });
  /** The image at its own size. */
  readonly #source = element('canvas');
  /** What is drawn at the browser's next frame. A program may draw far more often than that. */
  #next: (() => ImageData | undefined) | undefined;
  #shown: readonly unknown[] = [];

  showBitmap({ display, alertMessage, screen: { mouseCursor } }: Machine): void {
    const shown = [display, mouseCursor, this.element.clientWidth];
    if (shown.every((part, index) => part === this.#shown[index])) return;
    this.#shown = shown;
    this.#request(() => {
      const { bitmap } = pictureOf({ display, alertMessage, screen: { mouseCursor } });
      return bitmap && imageOfBitmap(bitmap);
    });
  }

  /** Returns the picture for xterm.js, which must leave blank the cells that are drawn here. */
  showGlyphs(picture: Picture): Picture {
    this.#shown = [];
    const hasDots = picture.cells.some(({ dots }) => dots);
    if (hasDots || this.#next || !this.element.hidden) this.#request(() => imageOfGlyphs(picture));
    if (!hasDots) return picture;
    const cells = picture.cells.map((cell) => (cell.dots ? { ...cell, glyph: ' ' } : cell));
    return { ...picture, cells };
  }

  #request(image: () => ImageData | undefined): void {
    if (!this.#next) requestAnimationFrame(() => this.#draw());
    this.#next = image;
  }

  /**
   * Enlarges by whole factors to just beyond the screen's size, and lets the browser shrink that.
   * So all pixels look the same size, and their edges stay sharp.
   */
  #draw(): void {
    const [image, canvas, source] = [this.#next?.(), this.element, this.#source];
    this.#next = undefined;
    canvas.hidden = !image;
    if (!image) return;
    const enlarged = (side: number, room: number): number =>
      side * Math.max(1, Math.ceil(Math.min(room * devicePixelRatio, LONGEST_SIDE) / side));
    resize(source, image.width, image.height);
    resize(
      canvas,
      enlarged(image.width, canvas.clientWidth),
      enlarged(image.height, canvas.clientHeight),
    );
    source.getContext('2d')?.putImageData(image, 0, 0);
    const pen = canvas.getContext('2d');
    if (!pen) return;
    pen.imageSmoothingEnabled = false;
    pen.globalCompositeOperation = 'copy';
    pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  }
}

/** Setting a size allocates afresh, even if it is the same. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
