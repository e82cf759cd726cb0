// A toy language. `TALLY word` counts the keys that are pressed, and prints each count after the word.

import { onTestFinished } from 'vitest';
import type { Console } from '../../src/console/cartridge.ts';
import { processOf } from '../../src/console/process.ts';
import type { Program } from '../../src/console/program.ts';
import { LANGUAGES } from '../../src/languages/registry.ts';
import type { Language } from '../../src/languages/shared/language.ts';
import { type Compiler, ListingError } from '../../src/languages/shared/listing.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';

const STATEMENT = /^TALLY (\w+)$/;

/** How many keys the toy's programs have read, which shows how much a seek replays. */
export const work = { keys: 0 };

function processFor({ crt }: Console, word: string, step: number) {
  let count = 0;
  return processOf({
    *run(): Program {
      for (;;) {
        yield* crt.readKey();
        work.keys++;
        crt.clrScr();
        crt.write(`${word} ${(count += step)}`);
      }
    },
    snapshot: () => ({ count, size: 8, pages: [] }),
    restore: (snapshot) => void (count = snapshot.count),
  });
}

/** Revision 1 counted in tens. */
const compile: Compiler = (project, options) => {
  const word = STATEMENT.exec(project.source.trim())?.[1];
  const reason = { en: 'TALLY expected', fr: 'TALLY attendu' };
  if (!word) throw new ListingError(project, { line: 1, column: 1 }, reason);
  const step = options?.revision === 1 ? 10 : 1;
  return cartridgeOf((console) => processFor(console, word, step), { id: project.name });
};

const toy: Language = {
  id: 'toy',
  name: 'Toy',
  inProse: { en: 'Toy', fr: 'Toy' },
  extensions: ['TOY'],
  finder: {
    isTelling: (line) => STATEMENT.test(line),
    find(lines) {
      const at = lines.findIndex((line) => STATEMENT.test(line));
      return { first: at, last: at };
    },
  },
  quote: '"',
  template: 'TALLY sheep\n',
  revision: 2,
  outline: () => [],
  highlighting: async () => ({ token: (stream) => (stream.skipToEnd(), 'keyword') }),
  compiler: async () => compile,
};

/** Puts the toy first in the registry, until the test ends. */
export function addToy(changes: Partial<Language> = {}) {
  LANGUAGES.unshift({ ...toy, ...changes });
  onTestFinished(() => void LANGUAGES.shift());
}
