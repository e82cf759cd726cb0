// The library's calls to the canvas.

import type { Canvas } from '../../../console/display/canvas.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import {
  checkCallCount,
  checkCanvasSize,
  checkedCaption,
  checkMeasures,
} from '../../shared/canvas-limits.ts';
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

function draw(evaluator: Evaluator, measures: number[], call: (canvas: Canvas) => void): void {
  checkMeasures(measures);
  const canvas = shownCanvas(evaluator);
  call(canvas);
  checkCallCount(canvas, 'effacer');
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
    checkCanvasSize(width, height);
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
