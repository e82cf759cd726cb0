// What a listing may ask of the canvas and of alerts.

import type { Canvas } from '../../console/display/canvas.ts';
import { SourceError } from './source-error.ts';

const MAX_SIDE = 4096;
const MAX_CALLS = 5000;
const MAX_COORDINATE = 1_000_000;
/** The length of a label or of an alert. */
const MAX_CAPTION = 500;

export function checkedCaption(text: string): string {
  if (text.length <= MAX_CAPTION) return text;
  throw new SourceError({
    en: `this text is too long to be shown: the limit is ${MAX_CAPTION} characters`,
    fr: `ce texte est trop long pour être montré : la limite est de ${MAX_CAPTION} caractères`,
  });
}

export function checkMeasures(measures: readonly number[]): void {
  if (measures.every((measure) => Math.abs(measure) <= MAX_COORDINATE)) return;
  throw new SourceError({
    en: `a position or a size is beyond the limit of ${MAX_COORDINATE} pixels`,
    fr: `une position ou une taille dépasse la limite de ${MAX_COORDINATE} pixels`,
  });
}

/** `eraser` is what the listing's language calls to clear the canvas. */
export function checkCallCount({ calls }: Canvas, eraser: string): void {
  if (calls.length <= MAX_CALLS) return;
  throw new SourceError({
    en: `the canvas holds more than the limit of ${MAX_CALLS} shapes: use "${eraser}" before drawing again`,
    fr: `la toile dépasse la limite de ${MAX_CALLS} formes : utilisez « ${eraser} » avant de redessiner`,
  });
}

export function checkCanvasSize(width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE) return;
  throw new SourceError({
    en: `each side of a canvas has from 1 to ${MAX_SIDE} pixels`,
    fr: `chaque côté d’une toile mesure de 1 à ${MAX_SIDE} pixels`,
  });
}
