// The shapes that the keyboard's marker can stop on, and their descriptions for a screen reader.

import type { Locale } from '../../console/text/locale.ts';
import { isBright } from './colour-maths.ts';
import type { Layout } from './layout.ts';
import { isSmallDisc, type PlacedShape, shapesIn } from './plan.ts';
import { isCaption } from './scene.ts';

const hasText = ({ shape }: PlacedShape): boolean => shape.children.some(isCaption);

/** A line of a grid or a wall, rather than something to click. */
function isThinLine({ shape: { box }, dots }: PlacedShape): boolean {
  const [short, long] = [box.width, box.height].sort((a, b) => a - b);
  return long > 10 * short && Math.min(dots.width, dots.height) === 1;
}

/** What is drawn on a tile or a button is part of it, unless it is a tile or a button too. */
function targetsIn(parent: PlacedShape, isDecorated: boolean): PlacedShape[] {
  return parent.contents.flatMap((placed) => {
    if (placed.kind !== 'shape') return [];
    const isControl = placed.tile !== undefined || hasText(placed);
    const inner = targetsIn(placed, isControl);
    const isTarget =
      hasText(placed) ||
      (inner.length === 0 && (isControl || !(isDecorated || isThinLine(placed))));
    return isTarget ? [placed, ...inner] : inner;
  });
}

/** The targets that can be seen. */
export function targetsOf({ page, owners }: Layout): PlacedShape[] {
  const seen = new Set(owners);
  const isSeen = (placed: PlacedShape): boolean =>
    [placed, ...shapesIn(placed)].some((part) => seen.has(part));
  return targetsIn(page, false).filter(isSeen);
}

const WORDS = {
  en: { row: 'row', column: 'column', bright: 'bright', dark: 'dark', marked: 'marked' },
  fr: { row: 'ligne', column: 'colonne', bright: 'claire', dark: 'sombre', marked: 'marquée' },
};

export function describePlace(row: number, column: number, language: Locale): string {
  const words = WORDS[language];
  return `${words.row} ${row + 1}, ${words.column} ${column + 1}`;
}

export function describeTarget(target: PlacedShape, language: Locale): string {
  const { tile, dots, shape } = target;
  const parts = [target, ...shapesIn(target)];
  const texts = parts
    .flatMap((part) => part.shape.children.filter(isCaption))
    .map(({ text }) => text);
  if (!tile && texts.length > 0) return texts.join(', ');
  const words = WORDS[language];
  return [
    describePlace(tile?.row ?? dots.y >> 1, tile?.column ?? dots.x, language),
    ...texts,
    isBright(shape.colour) ? words.bright : words.dark,
    ...(parts.slice(1).some(isSmallDisc) ? [words.marked] : []),
  ].join(', ');
}
