// Remembers the fields made lately, because every seek in a tape replays it from the start.
// A field depends only on its order and on the generator's state, so this changes no result.

import type { Program } from '../../console/program.ts';
import type { Random } from '../../console/random.ts';
import { cellCount } from './field.ts';
import { generate, type Laid, type Order } from './generator.ts';

/** About 4 MB, or 2,000 expert fields. */
const CELLS_KEPT = 2_000_000;
/** What an entry costs besides its cells. */
const OVERHEAD = 500;

const made = new Map<string, { readonly laid: Laid; readonly seedAfter: number }>();
let cellsKept = 0;

export function* layMines(order: Order, random: Random): Program<Laid> {
  const { plan, start, classic } = order;
  const key = [random.seed, plan.rows, plan.columns, plan.mines, start, classic].join();
  const known = made.get(key);
  if (known) {
    random.seed = known.seedAfter;
    return known.laid;
  }
  const laid = yield* generate(order, random);
  if (cellsKept > CELLS_KEPT) {
    made.clear();
    cellsKept = 0;
  }
  made.set(key, { laid, seedAfter: random.seed });
  cellsKept += cellCount(plan) + OVERHEAD;
  return laid;
}
