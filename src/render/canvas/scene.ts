// Turns a list of calls into a scene: a tree in which a shape's children were drawn inside it.
// What cannot be seen on cells is left out: covered nodes, shadows, halos and thin borders.

import { clamp } from '../../console/clamp.ts';
import { MAX_GLYPHS, toGlyphs } from '../../console/text/wrap.ts';
import {
  bottom,
  type Box,
  centre,
  contains,
  containsPoint,
  intersection,
  right,
  SCREEN,
  shareColumns,
} from './box.ts';
import type { CanvasState } from '../../console/display/canvas.ts';
import type {
  CanvasCall,
  ImageCall,
  RectCall,
  TextCall,
} from '../../console/display/canvas-call.ts';
import { parseColour, WHITE } from './colour-maths.ts';
import type { Image, Images } from '../../console/display/image.ts';
import { SpatialIndex } from './spatial-index.ts';

interface Drawn {
  /** Later nodes are drawn over earlier ones. */
  readonly order: number;
  /** In the canvas's pixels. */
  readonly box: Box;
}

export interface Shape extends Drawn {
  readonly kind: 'shape';
  readonly colour: number;
  readonly radius: number;
  readonly children: SceneNode[];
  /** It had a border or a shadow, so it must stay visible on a background of its own colour. */
  hadBorder: boolean;
}

export interface Caption extends Drawn {
  readonly kind: 'caption';
  readonly text: string;
  readonly colour: number;
  readonly centred: boolean;
}

export interface Sprite extends Drawn {
  readonly kind: 'sprite';
  readonly image: Image;
}

export type SceneNode = Shape | Caption | Sprite;

/** Only the latest calls are shown. */
export const MAX_SHOWN_CALLS = 10_000;
/** Building the tree takes quadratic time, so a drawing with more nodes is left flat. */
export const MAX_NESTED_NODES = 2000;
/** Only the latest text is shown, up to ten screens of it. */
const MAX_CHARACTERS = 10_000;
const MAX_DEPTH = 16;
/** The average width of a letter, and the height of a capital, for a font of size 1. */
const LETTER = { width: 0.48, height: 0.7 };
/** In dots: a border thinner than this is not drawn. */
const MIN_BORDER = 0.6;

export const isShape = (node: SceneNode): node is Shape => node.kind === 'shape';
export const isCaption = (node: SceneNode): node is Caption => node.kind === 'caption';

function shapeOf([, x, y, w, h, radius, colour]: RectCall, order: number, page: Box): Shape[] {
  const whole = { x: Math.min(x, x + w), y: Math.min(y, y + h) };
  const box = intersection({ ...whole, width: Math.abs(w), height: Math.abs(h) }, page);
  if (!box) return [];
  const round = Math.max(0, Math.min(radius, box.width / 2, box.height / 2));
  const style = { colour: parseColour(colour), radius: round, hadBorder: false };
  return [{ kind: 'shape', order, box, children: [], ...style }];
}

function captionOf(call: TextCall, order: number, page: Box): Caption[] {
  const [, x, y, words, colour, size, align] = call;
  const text = toGlyphs(words).trim();
  const [width, height] = [text.length * size * LETTER.width, size * LETTER.height];
  const centred = align === 'center';
  const whole = { x: centred ? x - width / 2 : x, y: y - height, width, height };
  const box = intersection(whole, page);
  return box ? [{ kind: 'caption', order, box, text, centred, colour: parseColour(colour) }] : [];
}

function spriteOf([, name, x, y]: ImageCall, order: number, page: Box, images?: Images): Sprite[] {
  const image = images?.get(name);
  if (!image) return [];
  const box = { x, y, width: image.width, height: image.height };
  return intersection(box, page) ? [{ kind: 'sprite', order, box, image }] : [];
}

/** What a call counts towards MAX_CHARACTERS. Even a short label takes some work. */
const costOf = (call: CanvasCall): number =>
  call[0] === 'text' ? clamp(call[3].length, 10, MAX_GLYPHS) : 0;

function nodesOf(calls: readonly CanvasCall[], page: Box, images?: Images): SceneNode[] {
  let charactersLeft = calls.reduce((sum, call) => sum + costOf(call), 0);
  return calls.flatMap((call, order): SceneNode[] => {
    charactersLeft -= costOf(call);
    if (call.some((value) => typeof value === 'number' && !Number.isFinite(value))) return [];
    if (call[0] === 'rect') return shapeOf(call, order, page);
    if (call[0] === 'image') return spriteOf(call, order, page, images);
    return charactersLeft >= MAX_CHARACTERS ? [] : captionOf(call, order, page);
  });
}

/** Whether two boxes would fall on the same dots, and are not merely both tiny. */
function coincide(a: Box, b: Box, page: Box): boolean {
  const across = Math.min((MIN_BORDER * page.width) / SCREEN.width, b.width / 4);
  const down = Math.min((MIN_BORDER * page.height) / SCREEN.height, b.height / 4);
  return (
    Math.abs(a.x - b.x) <= across &&
    Math.abs(right(a) - right(b)) <= across &&
    Math.abs(a.y - b.y) <= down &&
    Math.abs(bottom(a) - bottom(b)) <= down
  );
}

function withoutHidden(nodes: readonly SceneNode[], page: Box): SceneNode[] {
  const kept: SceneNode[] = [];
  const later = new SpatialIndex<Shape>(page);
  for (const node of nodes.toReversed()) {
    const above = later.candidatesFor(node.box).filter(({ box }) => shareColumns(box, node.box));
    if (above.some(({ box }) => contains(box, node.box))) continue;
    const cover = isShape(node) && above.find(({ box }) => coincide(node.box, box, page));
    if (cover) cover.hadBorder = true;
    else kept.push(node);
    if (!cover && isShape(node)) later.add(node, node.box);
  }
  return kept.reverse();
}

/** A caption's width is a guess, so it belongs to the shape in which it starts. */
function isInside(node: SceneNode, { box }: Shape): boolean {
  if (!isCaption(node)) return contains(box, node.box);
  const middle = centre(node.box);
  const start = { x: node.centred ? middle.x : node.box.x, y: middle.y };
  return (
    containsPoint(box, start) && box.height >= node.box.height && box.width >= node.box.width / 2
  );
}

/** The root of the tree stands for the canvas itself. */
export function sceneOf({ width, height, calls }: CanvasState, images?: Images): Shape {
  const page = { x: 0, y: 0, width: Math.min(width, 2 ** 30), height: Math.min(height, 2 ** 30) };
  const nodes = nodesOf(calls.slice(-MAX_SHOWN_CALLS), page, images);
  const coversPage = (node: SceneNode): node is Shape => isShape(node) && contains(node.box, page);
  // The first call may be too old to be shown, yet still give the page its colour.
  const filling = [...nodesOf(calls.slice(0, 1), page), ...nodes].findLast(coversPage);
  const drawn = nodes.slice(nodes.findLastIndex(coversPage) + 1);
  const style = { colour: filling?.colour ?? WHITE, radius: 0, hadBorder: false };
  const root: Shape = { kind: 'shape', order: -1, box: page, children: [], ...style };
  if (drawn.length > MAX_NESTED_NODES) return { ...root, children: drawn };

  const parents = new SpatialIndex<{ shape: Shape; depth: number }>(page);
  for (const node of withoutHidden(drawn, page)) {
    const parent = parents.candidatesFor(node.box).findLast(({ shape }) => isInside(node, shape));
    const { shape, depth } = parent ?? { shape: root, depth: 0 };
    shape.children.push(node);
    if (isShape(node) && depth < MAX_DEPTH)
      parents.add({ shape: node, depth: depth + 1 }, node.box);
  }
  return root;
}
