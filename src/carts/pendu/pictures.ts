// The script's five pictures are lost. Ours take their names, and the empty landscape that /WORDS
// and /DUEL begin with is a sixth, number 0.

import type { Images } from '../../console/display/image.ts';
import { detailsAt, dotsAt, PALETTE } from './dots.ts';
import { LIVES } from './round.ts';
import { strokesAt } from './strokes.ts';

/** The blank border of each picture, in pixels. */
export const PICTURE_MARGIN = { x: 32, y: 27 };

export const pictureName = (stage: number): string => `assets/phase${stage}.jpg`;

export const IMAGES: Images = new Map(
  Array.from({ length: LIVES + 1 }, (_, stage) => [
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
