// What drawing costs on a processor of its day. These are estimates, in instructions, and tapes
// with a `cpu` depend on them.

import type { Pc } from '../../../console/pc/pc.ts';
import type { Page } from '../../../console/pc/video/page.ts';
import type { Routines } from './graph.ts';

const [CALL, DOT, ROW] = [40, 10, 10];
/** How many pixels one instruction fills, and how many it reads or copies. */
const [FILLED, COPIED] = [16, 4];

function instructionsOn({ work }: Page): number {
  return DOT * work.dots + ROW * work.rows + work.filled / FILLED + work.copied / COPIED;
}

/** The same routine, which also counts its work if the processor has a speed. */
export function timed(routine: Routines[string], { processor, video }: Pc): Routines[string] {
  if (!processor.isTimed) return routine;
  return (...args) => {
    const page = video.mode && video.page;
    const before = page ? instructionsOn(page) : 0;
    const result = routine(...args);
    processor.spend(CALL + (page ? Math.floor(instructionsOn(page) - before) : 0));
    return result;
  };
}
