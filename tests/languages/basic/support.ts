import { compilerFor, linterFor } from '../../../src/languages/basic/index.ts';
import type { Dialect } from '../../../src/languages/basic/values/types.ts';
import type { Project } from '../../../src/languages/shared/listing.ts';
import { boot } from '../../../src/playback/harness.ts';

function toolsFor(dialect: Dialect) {
  const compile = (source: string, files?: Project['files']) =>
    compilerFor(dialect)({ name: 'T.BAS', source, files });
  return {
    compile,
    boot: (source: string, setup?: Parameters<typeof boot>[1]) => boot(compile(source), setup),
    /** What the screen shows at the first wait. */
    run: (source: string, files?: Project['files']) => boot(compile(source, files)).text,
    warnings: (source: string) =>
      linterFor(dialect)({ name: 'T.BAS', source }).map(
        ({ place, reason }) => `${place.line}:${place.column}: ${reason.en}`,
      ),
  };
}

export const gw = toolsFor('gwbasic');
export const qb = toolsFor('qbasic');
