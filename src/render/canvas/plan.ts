// The types of the layout. Widths are decided going down the scene's tree and heights coming back
// up, so each node first becomes a `Plan`, which has a size and is placed once its top is known.
// Positions on the screen are in dots: a dot is one column wide and half a row high.

import type { Box } from './box.ts';
import type { Tile } from './grid-detector.ts';
import type { SceneNode, Shape, Sprite } from './scene.ts';
import type { TextRun } from './text-layout.ts';
import { type Block, layOutVertically } from './vertical-layout.ts';

/** A shape with its position on the screen. */
export interface PlacedShape {
  readonly kind: 'shape';
  readonly shape: Shape;
  readonly dots: Box;
  readonly contents: readonly Placed[];
  readonly tile?: Tile;
  /** It has text and covers other shapes, so it is drawn with a border. */
  readonly isDialog?: boolean;
}

export type Placed =
  | PlacedShape
  | { readonly kind: 'run'; readonly run: TextRun; readonly dots: Box }
  | { readonly kind: 'sprite'; readonly sprite: Sprite; readonly dots: Box };

export interface Plan extends Block {
  place(top: number): Placed[];
}

/** Maps pixels (`from`) onto dots (`to`). The top of `to` is not known yet; its height may grow. */
export interface Viewport {
  readonly from: Box;
  readonly to: Box;
  /** The columns that text may use. */
  readonly inner: Box;
  /** The tiles that lie under these pixels, if they belong to a grid. */
  readonly beneath?: readonly Shape[];
}

export type Planner = (nodes: readonly SceneNode[], viewport: Viewport) => Plan[];

export const scaleX = ({ from, to }: Viewport): number => to.width / from.width;
export const scaleY = ({ from, to }: Viewport): number => to.height / from.height;

export function viewportOf({ box }: Shape, to: Box, margin: number): Viewport {
  return { from: box, to, inner: { ...to, x: to.x + margin, width: to.width - 2 * margin } };
}

export function placeAll(plans: readonly Plan[], from: Box, room: Box): Placed[] {
  return layOutVertically(plans, from, room).flatMap((top, index) => plans[index].place(top));
}

export function nodeOf(placed: Placed): SceneNode {
  if (placed.kind === 'shape') return placed.shape;
  return placed.kind === 'run' ? placed.run.caption : placed.sprite;
}

/** The shapes inside a shape, at any depth. */
export function shapesIn({ contents }: PlacedShape): PlacedShape[] {
  return contents.flatMap((part) => (part.kind === 'shape' ? [part, ...shapesIn(part)] : []));
}

/** A small disc would look like a dash in half blocks, so it is drawn as a character. */
export function isSmallDisc({
  shape: { box, radius },
  dots,
  contents,
  tile,
}: PlacedShape): boolean {
  const isDisc = radius >= 0.4 * Math.max(box.width, box.height);
  return isDisc && !tile && dots.width <= 2 && dots.height <= 2 && contents.length === 0;
}
