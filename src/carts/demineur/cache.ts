// Caches recently generated fields, because every seek replays the tape from the start. A field
// depends only on its request and on the generator's state, so the cache changes no result.

import type { Program } from '../../console/program.ts';
import type { Random } from '../../console/random.ts';
import { cellCount } from './field.ts';
import { generate, type GeneratedField, type FieldRequest } from './generator.ts';

/** About 4 MB, or 2,000 expert fields. */
const CELLS_KEPT = 2_000_000;
/** What an entry costs besides its cells. */
const OVERHEAD = 500;

const cache = new Map<string, { readonly generated: GeneratedField; readonly seedAfter: number }>();
let cellsKept = 0;

export function* layMines(request: FieldRequest, random: Random): Program<GeneratedField> {
  const { spec, start, classic } = request;
  const key = [random.seed, spec.rows, spec.columns, spec.mines, start, classic].join();
  const known = cache.get(key);
  if (known) {
    random.seed = known.seedAfter;
    return known.generated;
  }
  const generated = yield* generate(request, random);
  if (cellsKept > CELLS_KEPT) {
    cache.clear();
    cellsKept = 0;
  }
  cache.set(key, { generated, seedAfter: random.seed });
  cellsKept += cellCount(spec) + OVERHEAD;
  return generated;
}
