// Where puzzles come from. Seeking replays a game from its start, so the slow steps are remembered;
// each is a pure function of its key, and remembering it changes no result.

import { Random } from '../../console/random.ts';
import { generate } from './logic/generator.ts';
import { gridText, parseGrid } from './logic/grid.ts';
import type { Level } from './logic/levels.ts';
import { Puzzle } from './rules/puzzle.ts';

/** The example in the ELCa11 assignment, which took it from qqwing.com. */
export const SAMPLE_GRID =
  '.9...4...........8.......36.76.3..4.9.3..7..22.89....5.874..........8.2..2....7.9';

const MOST_REMEMBERED = 1000;

function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  // Evict the newest entry, since every replay asks for the oldest first.
  if (cache.size >= MOST_REMEMBERED && !cache.has(key))
    cache.delete([...cache.keys()].at(-1) ?? '');
  cache.set(key, value);
  return value;
}

const puzzles = new Map<string, Puzzle>();
const generated = new Map<string, { text: string; seedAfter: number }>();

/** From 81 characters. */
export function puzzleOf(text: string): Puzzle {
  return remembered(puzzles, text, () => new Puzzle(parseGrid(text)));
}

export function newPuzzle(level: Level, random: Random): Puzzle {
  const { text, seedAfter } = remembered(generated, `${level} ${random.seed}`, () => {
    const own = new Random(random.seed);
    return { text: gridText(generate(level, own)), seedAfter: own.seed };
  });
  random.seed = seedAfter;
  return puzzleOf(text);
}
