// The five pictures of Pendu's script are lost. Ours take their names, for the port and for any
// script. The empty landscape that /WORDS and /DUEL begin with is a sixth, number 0.

import type { Images } from '../image.ts';
import { detailsAt, dotsAt, PALETTE } from './dots.ts';
import { strokesAt } from './strokes.ts';

const STAGES = 6;

/** The blank border of each picture, in pixels. */
export const PICTURE_MARGIN = { x: 32, y: 27 };

export const pictureName = (stage: number): string => `assets/phase${stage}.jpg`;

export const IMAGES: Images = new Map(
  Array.from({ length: STAGES }, (_, stage) => [
    pictureName(stage),
    {
      width: 480,
      height: 400,
      strokes: strokesAt(stage),
      dots: dotsAt(stage),
      palette: PALETTE,
      details: detailsAt(stage),
    },
  ]),
);
