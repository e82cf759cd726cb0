// Paints an arranged scene, in the order in which it was drawn. Without their shadows,
// dark shapes would be invisible on a dark page, so colours are adjusted until they stand out.

import type { Picture } from '../picture.ts';
import { bottom, SCREEN } from './box.ts';
import { CellBuffer, MIN_TEXT_CONTRAST } from './cell-buffer.ts';
import {
  areDistinct,
  blackOrWhiteOn,
  contrast,
  mix,
  parseColour,
  shiftLike,
  withContrast,
} from './colour-maths.ts';
import type { Image } from '../../console/display/image.ts';
import { isSmallDisc, nodeOf, type Placed, type PlacedShape } from './plan.ts';
import { isCaption } from './scene.ts';

/**
 * The minimum contrast with the background: for a shape on the page, and for one inside another.
 */
const CONTRAST = { shape: 1.55, detail: 1.15 };

export interface PaintedScene {
  readonly picture: Picture;
  /** For each cell, what it shows, and so what a click on it hits. */
  readonly owners: readonly Placed[];
}

interface Layer {
  readonly placed: Placed;
  readonly parent: PlacedShape;
  /** The colour in which the parent is shown. */
  readonly paper: number;
  readonly isOnPage: boolean;
}

function colourOf({ shape, tile }: PlacedShape, { parent, paper, isOnPage }: Layer): number {
  if (shape.colour === parent.shape.colour && !shape.hadBorder) return paper;
  if (areDistinct(shape.colour, paper)) return shape.colour;
  const colour = shiftLike(shape.colour, parent.shape.colour, paper);
  return withContrast(colour, paper, isOnPage || tile ? CONTRAST.shape : CONTRAST.detail);
}

function layersOf(parent: PlacedShape, paper: number, isOnPage: boolean): Layer[] {
  return parent.contents.flatMap((placed) => {
    const layer = { placed, parent, paper, isOnPage };
    return placed.kind === 'shape'
      ? [layer, ...layersOf(placed, colourOf(placed, layer), false)]
      : [layer];
  });
}

/** Fills row by row, leaving out the dots whose centres lie outside a round corner. */
function paintShape(buffer: CellBuffer<Placed>, placed: PlacedShape, colour: number): void {
  const { dots, shape, isDialog } = placed;
  // With its corners cut, a narrow disc would be a cross.
  const radius = isDialog || dots.width < 4 ? 0 : shape.radius;
  const across = (radius * dots.width) / shape.box.width;
  const down = (radius * dots.height) / shape.box.height;
  for (let y = Math.max(0, dots.y); y < Math.min(bottom(dots), SCREEN.height); y++) {
    const depth = down - Math.min(y + 0.5 - dots.y, bottom(dots) - y - 0.5);
    const rise = depth > 0 ? depth / down : 0;
    const inset = Math.round(across * (1 - Math.sqrt(1 - rise * rise)));
    buffer.fill({ x: dots.x + inset, y, width: dots.width - 2 * inset, height: 1 }, colour, placed);
  }
}

function paintBorder(buffer: CellBuffer<Placed>, dialog: PlacedShape): void {
  const { dots, shape } = dialog;
  const pen = { ink: shape.children.find(isCaption)?.colour ?? blackOrWhiteOn(shape.colour) };
  for (let y = dots.y; y < Math.min(bottom(dots), SCREEN.height); y += 2) {
    const [first, middle, last] = y === dots.y ? '╔═╗' : y === bottom(dots) - 2 ? '╚═╝' : '║ ║';
    buffer.write(
      { x: dots.x, y },
      first + middle.repeat(Math.max(0, dots.width - 2)) + last,
      pen,
      dialog,
    );
  }
}

/** A disc keeps its own colour. If it lacks contrast, its cell's background changes instead. */
function paintSmallDisc(buffer: CellBuffer<Placed>, disc: PlacedShape, behind: number): void {
  const ink = disc.shape.colour;
  const paper =
    contrast(ink, behind) >= MIN_TEXT_CONTRAST ? behind : mix(behind, blackOrWhiteOn(ink), 0.75);
  buffer.write(disc.dots, '●', { ink, paper }, disc);
}

function paintImage(
  buffer: CellBuffer<Placed>,
  { dots, palette, details }: Image,
  owner: Placed,
): void {
  const { x, y } = owner.dots;
  for (const [down, row] of dots.entries()) {
    for (const [across, key] of [...row].entries()) {
      const dot = { x: x + across, y: y + down, width: 1, height: 1 };
      if (palette[key]) buffer.fill(dot, parseColour(palette[key]), owner);
    }
  }
  for (const [column, row, glyphs, colour] of details) {
    buffer.write({ x: x + column, y: y + 2 * row }, glyphs, { ink: parseColour(colour) }, owner);
  }
}

function paintLayer(buffer: CellBuffer<Placed>, layer: Layer): void {
  const { placed, parent, paper, isOnPage } = layer;
  if (placed.kind === 'sprite') {
    paintImage(buffer, placed.sprite.image, placed);
  } else if (placed.kind === 'run') {
    const { glyphs, caption } = placed.run;
    const pen = { ink: caption.colour, paper: isOnPage ? undefined : paper };
    buffer.write(placed.dots, glyphs, pen, isOnPage ? placed : parent);
  } else if (isSmallDisc(placed)) {
    paintSmallDisc(buffer, placed, paper);
  } else {
    paintShape(buffer, placed, colourOf(placed, layer));
    if (placed.isDialog) paintBorder(buffer, placed);
  }
}

export function paint(page: PlacedShape): PaintedScene {
  const buffer = new CellBuffer<Placed>(page.shape.colour, page);
  const layers = layersOf(page, page.shape.colour, true);
  layers.sort((a, b) => nodeOf(a.placed).order - nodeOf(b.placed).order);
  for (const layer of layers) paintLayer(buffer, layer);
  return { picture: buffer.picture, owners: buffer.owners };
}
