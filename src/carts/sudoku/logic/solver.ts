// Finds and counts solutions: places what is forced, and otherwise tries an option both ways.
//
// The search prefers constraints that have already failed. Without that, it can spend minutes on a
// sparse grid whose contradiction lies in one corner.

import { Candidates, CONSTRAINTS, optionAt, SIZES } from './candidates.ts';
import type { Grid } from './grid.ts';

export interface Solutions {
  /** No more than the limit that was asked for. */
  readonly count: number;
  readonly first: Grid | undefined;
}

/** Working space, one for each depth of the search. Nothing in it outlives a call. */
const stack = Array.from({ length: 82 }, () => new Candidates());
const weights = new Uint32Array(CONSTRAINTS);

/** The open constraint with the fewest options for its weight, or −1 if all are met. */
function tightestConstraint({ open }: Candidates): number {
  let [best, bestSize, bestWeight] = [-1, 1, 0];
  for (let constraint = 0; constraint < CONSTRAINTS; constraint++) {
    const size = SIZES[open[constraint]];
    if (size !== 0 && size * bestWeight < bestSize * weights[constraint]) {
      best = constraint;
      bestSize = size;
      bestWeight = weights[constraint];
    }
  }
  return best;
}

export function solve(grid: Grid, limit = 2): Solutions {
  let count = 0;
  let first: Grid | undefined;
  weights.fill(1);
  stack[0].load(grid);
  for (let depth = 0; depth >= 0 && count < limit;) {
    const candidates = stack[depth];
    candidates.placeSingles();
    if (candidates.broken >= 0) {
      weights[candidates.broken]++;
      depth--;
      continue;
    }
    const constraint = tightestConstraint(candidates);
    if (constraint < 0) {
      first ??= Array.from(candidates.digits);
      count++;
      depth--;
    } else {
      const option = optionAt(constraint, candidates.open[constraint]);
      stack[++depth].copy(candidates).place(option);
      candidates.remove(option);
    }
  }
  return { count, first };
}
