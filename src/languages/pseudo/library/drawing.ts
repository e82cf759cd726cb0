// The library's calls to the canvas.

import type { Canvas } from '../../../console/display/canvas.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { SourceError } from '../../shared/source-error.ts';
import { MAX_CANVAS_CALLS, MAX_CANVAS_SIDE, MAX_CAPTION, MAX_COORDINATE } from '../limits.ts';
import { procedure, type Builtins } from './builtin.ts';

const DEFAULT_SIDE = 400;
const DEFAULT_FONT_SIZE = 16;

export const COLOURS: Readonly<Record<string, string>> = {
  noir: '#000000',
  blanc: '#FFFFFF',
  gris: '#888888',
  rouge: '#E53935',
  orange: '#FB8C00',
  jaune: '#FDD835',
  vert: '#43A047',
  bleu: '#1E88E5',
  violet: '#8E24AA',
  rose: '#F48FB1',
  marron: '#795548',
};

/** The canvas, which gets a size if the listing has not given it one. */
export function shownCanvas({ console: { canvas } }: Evaluator): Canvas {
  if (!canvas.isShown) canvas.resize(DEFAULT_SIDE, DEFAULT_SIDE);
  return canvas;
}

export function checkedCaption(text: string): string {
  if (text.length <= MAX_CAPTION) return text;
  throw new SourceError({
    en: `this text is too long to be shown: the limit is ${MAX_CAPTION} characters`,
    fr: `ce texte est trop long pour être montré : la limite est de ${MAX_CAPTION} caractères`,
  });
}

function draw(evaluator: Evaluator, measures: number[], call: (canvas: Canvas) => void): void {
  if (measures.some((measure) => Math.abs(measure) > MAX_COORDINATE)) {
    throw new SourceError({
      en: `a position or a size is beyond the limit of ${MAX_COORDINATE} pixels`,
      fr: `une position ou une taille dépasse la limite de ${MAX_COORDINATE} pixels`,
    });
  }
  const canvas = shownCanvas(evaluator);
  call(canvas);
  if (canvas.calls.length <= MAX_CANVAS_CALLS) return;
  throw new SourceError({
    en: `the canvas holds more than the limit of ${MAX_CANVAS_CALLS} shapes: use "effacer" before drawing again`,
    fr: `la toile dépasse la limite de ${MAX_CANVAS_CALLS} formes : utilisez « effacer » avant de redessiner`,
  });
}

function box(evaluator: Evaluator, measures: number[], colour: string): void {
  const [x, y, width, height, radius] = measures;
  draw(evaluator, measures, (canvas) => canvas.roundRect(x, y, width, height, radius, colour));
}

function labelling(align: 'left' | 'center'): Builtins[string] {
  return procedure(
    ['canvas', 'number', 'number', 'text', 'colour', 'number'],
    ([, x, y, text, colour, size], evaluator) =>
      draw(evaluator, [x, y, size], (canvas) =>
        canvas.text(x, y, checkedCaption(text), colour, size, align),
      ),
    [DEFAULT_FONT_SIZE],
  );
}

export const DRAWING: Builtins = {
  dimension: procedure(['canvas', 'whole', 'whole'], ([, width, height], { console }) => {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_CANVAS_SIDE) {
      throw new SourceError({
        en: `each side of a canvas has from 1 to ${MAX_CANVAS_SIDE} pixels`,
        fr: `chaque côté d’une toile mesure de 1 à ${MAX_CANVAS_SIDE} pixels`,
      });
    }
    console.canvas.resize(width, height);
  }),
  effacer: procedure(['canvas'], (_, { console }) => console.canvas.clear()),
  remplir: procedure(['canvas', 'colour'], ([, colour], evaluator) =>
    shownCanvas(evaluator).fill(colour),
  ),
  rectangle_arrondi: procedure(
    ['canvas', 'number', 'number', 'number', 'number', 'number', 'colour'],
    ([, x, y, width, height, radius, colour], evaluator) =>
      box(evaluator, [x, y, width, height, radius], colour),
  ),
  rectangle: procedure(
    ['canvas', 'number', 'number', 'number', 'number', 'colour'],
    ([, x, y, width, height, colour], evaluator) =>
      box(evaluator, [x, y, width, height, 0], colour),
  ),
  cercle: procedure(
    ['canvas', 'number', 'number', 'number', 'colour'],
    ([, x, y, radius, colour], evaluator) =>
      box(evaluator, [x - radius, y - radius, 2 * radius, 2 * radius, radius], colour),
  ),
  label: labelling('left'),
  label_centre: labelling('center'),
};
