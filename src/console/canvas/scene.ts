// From a list of calls to what they show: a tree of shapes, each holding what was drawn inside it.
// What cannot be seen on cells is left out: things covered, shadows, halos and thin borders.

import { clamp } from '../clamp.ts';
import { MOST_GLYPHS, toGlyphs } from '../words.ts';
import {
  bottom,
  type Box,
  centre,
  contains,
  holds,
  intersection,
  right,
  SCREEN,
  shareColumns,
} from './box.ts';
import type { CanvasCall, CanvasState, ImageCall, RectCall, TextCall } from './canvas.ts';
import type { Image, Images } from './image.ts';
import { Pile } from './pile.ts';
import { parseColour, WHITE } from './tint.ts';

interface Drawn {
  /** Later things are drawn over earlier ones. */
  readonly order: number;
  /** In the canvas's pixels. */
  readonly box: Box;
}

export interface Shape extends Drawn {
  readonly kind: 'shape';
  readonly colour: number;
  readonly radius: number;
  readonly children: Thing[];
  /** It had a border or a shadow, so it must show even on its own colour. */
  hadRim: boolean;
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

export type Thing = Shape | Caption | Sprite;

/** Only the latest calls are shown. */
export const MOST_CALLS = 10_000;
/** Finding what holds what takes quadratic time: a busier drawing is only scaled. */
export const MOST_NESTED = 2000;
/** Of their text, only the latest is shown: ten screens full. */
const MOST_CHARACTERS = 10_000;
const DEEPEST = 16;
/** The average width of a letter, and the height of a capital, for a font of size 1. */
const LETTER = { width: 0.48, height: 0.7 };
/** In dots: a rim thinner than this is not drawn. */
const THINNEST_RIM = 0.6;

export const isShape = (thing: Thing): thing is Shape => thing.kind === 'shape';
export const isCaption = (thing: Thing): thing is Caption => thing.kind === 'caption';

function shapeOf([, x, y, w, h, radius, colour]: RectCall, order: number, page: Box): Shape[] {
  const whole = { x: Math.min(x, x + w), y: Math.min(y, y + h) };
  const box = intersection({ ...whole, width: Math.abs(w), height: Math.abs(h) }, page);
  if (!box) return [];
  const round = Math.max(0, Math.min(radius, box.width / 2, box.height / 2));
  const looks = { colour: parseColour(colour), radius: round, hadRim: false };
  return [{ kind: 'shape', order, box, children: [], ...looks }];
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

/** Even the shortest label takes some work. */
const costOf = (call: CanvasCall): number =>
  call[0] === 'text' ? clamp(call[3].length, 10, MOST_GLYPHS) : 0;

function thingsOf(calls: readonly CanvasCall[], page: Box, images?: Images): Thing[] {
  let charactersLeft = calls.reduce((sum, call) => sum + costOf(call), 0);
  return calls.flatMap((call, order): Thing[] => {
    charactersLeft -= costOf(call);
    if (call.some((value) => typeof value === 'number' && !Number.isFinite(value))) return [];
    if (call[0] === 'rect') return shapeOf(call, order, page);
    if (call[0] === 'image') return spriteOf(call, order, page, images);
    return charactersLeft >= MOST_CHARACTERS ? [] : captionOf(call, order, page);
  });
}

/** Whether two boxes would fall on the same dots, and are not merely both tiny. */
function areTwins(a: Box, b: Box, page: Box): boolean {
  const across = Math.min((THINNEST_RIM * page.width) / SCREEN.width, b.width / 4);
  const down = Math.min((THINNEST_RIM * page.height) / SCREEN.height, b.height / 4);
  return (
    Math.abs(a.x - b.x) <= across &&
    Math.abs(right(a) - right(b)) <= across &&
    Math.abs(a.y - b.y) <= down &&
    Math.abs(bottom(a) - bottom(b)) <= down
  );
}

function withoutHidden(things: readonly Thing[], page: Box): Thing[] {
  const kept: Thing[] = [];
  const later = new Pile<Shape>(page);
  for (const thing of things.toReversed()) {
    const above = later.levelWith(thing.box).filter(({ box }) => shareColumns(box, thing.box));
    if (above.some(({ box }) => contains(box, thing.box))) continue;
    const twin = isShape(thing) && above.find(({ box }) => areTwins(thing.box, box, page));
    if (twin) twin.hadRim = true;
    else kept.push(thing);
    if (!twin && isShape(thing)) later.add(thing, thing.box);
  }
  return kept.reverse();
}

/** A caption's width is a guess, so it belongs to the shape in which it starts. */
function isInside(thing: Thing, { box }: Shape): boolean {
  if (!isCaption(thing)) return contains(box, thing.box);
  const middle = centre(thing.box);
  const start = { x: thing.centred ? middle.x : thing.box.x, y: middle.y };
  return holds(box, start) && box.height >= thing.box.height && box.width >= thing.box.width / 2;
}

/** The canvas itself, as the shape that holds all others. */
export function sceneOf({ width, height, calls }: CanvasState, images?: Images): Shape {
  const page = { x: 0, y: 0, width: Math.min(width, 2 ** 30), height: Math.min(height, 2 ** 30) };
  const things = thingsOf(calls.slice(-MOST_CALLS), page, images);
  const coversPage = (thing: Thing): thing is Shape => isShape(thing) && contains(thing.box, page);
  // The first call may be too old to be shown, yet still give the page its colour.
  const filling = [...thingsOf(calls.slice(0, 1), page), ...things].findLast(coversPage);
  const drawn = things.slice(things.findLastIndex(coversPage) + 1);
  const looks = { colour: filling?.colour ?? WHITE, radius: 0, hadRim: false };
  const root: Shape = { kind: 'shape', order: -1, box: page, children: [], ...looks };
  if (drawn.length > MOST_NESTED) return { ...root, children: drawn };

  const holders = new Pile<{ shape: Shape; depth: number }>(page);
  for (const thing of withoutHidden(drawn, page)) {
    const holder = holders.levelWith(thing.box).findLast(({ shape }) => isInside(thing, shape));
    const { shape, depth } = holder ?? { shape: root, depth: 0 };
    shape.children.push(thing);
    if (isShape(thing) && depth < DEEPEST)
      holders.add({ shape: thing, depth: depth + 1 }, thing.box);
  }
  return root;
}
