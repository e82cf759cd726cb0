// What drawing costs on a processor of its day. These are estimates, in instructions, and tapes
// with a `cpu` depend on them.

import type { Page } from '../../../../console/pc/video/page.ts';
import type { Basic, Routine } from '../../runtime/basic.ts';
import { Surface } from './surface.ts';

const [CALL, DOT, ROW] = [100, 15, 30];
/** How many pixels one instruction fills, and how many it reads or copies. */
const [FILLED, COPIED] = [16, 2];

/** One step round a circle, which finds eight points whether they show or not. */
export const CIRCLE_STEP = 150;

function instructionsOn({ work }: Page): number {
  return DOT * work.dots + ROW * work.rows + work.filled / FILLED + work.copied / COPIED;
}

/** Makes a built-in of a routine that draws, and counts its work even if it fails half way. */
export function drawing<Args extends unknown[]>(
  routine: (surface: Surface, ...args: Args) => unknown,
): Routine & ((basic: Basic, ...args: Args) => unknown) {
  return (basic: Basic, ...args: unknown[]) => {
    const surface = new Surface(basic);
    const before = instructionsOn(surface.page);
    try {
      return routine(surface, ...(args as Args));
    } finally {
      basic.spendOnDevice(CALL + Math.floor(instructionsOn(surface.page) - before));
    }
  };
}
