// The ways to move through a run. Each is a test for where to stop, the same in both directions.

import type { Site } from '../../console/debugging.ts';
import type { Visitor } from './replay.ts';

/** A line of a project: a breakpoint, or the cursor. */
export type Line = Pick<Site, 'file' | 'line'>;

/** `continue` stops only at a breakpoint or an error, as every move does. */
export type Move = 'into' | 'over' | 'out' | 'continue' | Line;

/** The sites that a line stands for: its own, or else those of the next line that has any. */
export function sitesFrom(sites: readonly Site[], { file, line }: Line): Site[] {
  const later = sites.filter((site) => site.file === file && site.line >= line);
  const nearest = later.reduce((least, site) => Math.min(least, site.line), Infinity);
  return later.filter((site) => site.line === nearest);
}

/** `depth` is that of the statement which the move starts from. */
export function goalOf(move: Move, depth: number, sites: readonly Site[]): Visitor {
  switch (move) {
    case 'into':
      return () => true;
    case 'over':
      return ({ inspector }) => inspector.depth <= depth;
    case 'out':
      return ({ inspector }) => inspector.depth < depth;
    case 'continue':
      return () => false;
    default: {
      const goals = new Set(sitesFrom(sites, move));
      return ({ site }) => goals.has(site);
    }
  }
}
