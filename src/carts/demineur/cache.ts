// Keeps generated fields in the run's cache. A field depends only on its request and on the
// generator's state.

import type { Program } from '../../console/program.ts';
import type { Random } from '../../console/random.ts';
import { BoundedMap, type RunCache } from '../../console/run-cache.ts';
import { cellCount } from './field.ts';
import { generate, type GeneratedField, type FieldRequest } from './generator.ts';

/** About 4 MB, or 2,000 expert fields. */
const CELLS_KEPT = 2_000_000;
/** What an entry costs besides its cells. */
const OVERHEAD = 500;

const fields = (): BoundedMap<{ generated: GeneratedField; seedAfter: number }> =>
  new BoundedMap(CELLS_KEPT);

export function* layMines(
  request: FieldRequest,
  random: Random,
  cache: RunCache,
): Program<GeneratedField> {
  const { spec, start, classic } = request;
  const key = [random.seed, spec.rows, spec.columns, spec.mines, start, classic].join();
  const known = cache.table(fields).get(key);
  if (known) {
    random.seed = known.seedAfter;
    return known.generated;
  }
  const generated = yield* generate(request, random);
  cache.table(fields).add(key, { generated, seedAfter: random.seed }, cellCount(spec) + OVERHEAD);
  return generated;
}
