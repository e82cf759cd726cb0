// Where puzzles come from. Generating and solving are slow, so the run's cache keeps the results.

import { Random } from '../../console/random.ts';
import { BoundedMap, type RunCache } from '../../console/run-cache.ts';
import { generate } from './logic/generator.ts';
import { gridText, parseGrid } from './logic/grid.ts';
import type { Level } from './logic/levels.ts';
import { Puzzle } from './rules/puzzle.ts';

/** The example in the ELCa11 assignment, which took it from qqwing.com. */
export const SAMPLE_GRID =
  '.9...4...........8.......36.76.3..4.9.3..7..22.89....5.874..........8.2..2....7.9';

const MOST_KEPT = 1000;

interface Generated {
  readonly text: string;
  readonly seedAfter: number;
}

const puzzles = (): BoundedMap<Puzzle> => new BoundedMap(MOST_KEPT);
const generatedGrids = (): BoundedMap<Generated> => new BoundedMap(MOST_KEPT);

/** From 81 characters. */
export function puzzleOf(text: string, cache: RunCache): Puzzle {
  const known = cache.table(puzzles);
  return known.get(text) ?? known.add(text, new Puzzle(parseGrid(text)));
}

function generateFrom(level: Level, seed: number): Generated {
  const random = new Random(seed);
  return { text: gridText(generate(level, random)), seedAfter: random.seed };
}

export function newPuzzle(level: Level, random: Random, cache: RunCache): Puzzle {
  const known = cache.table(generatedGrids);
  const key = `${level} ${random.seed}`;
  const { text, seedAfter } = known.get(key) ?? known.add(key, generateFrom(level, random.seed));
  random.seed = seedAfter;
  return puzzleOf(text, cache);
}
