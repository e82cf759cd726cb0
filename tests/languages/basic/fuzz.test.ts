import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { InputError } from '../../../src/console/text/locale.ts';
import { BasicCompiler } from '../../../src/languages/basic/compile.ts';
import { compilerFor } from '../../../src/languages/basic/index.ts';
import { KEYWORDS } from '../../../src/languages/basic/syntax/keywords.ts';
import { ListingError } from '../../../src/languages/shared/listing.ts';
import { readListing } from '../../../src/languages/source.ts';

const SAMPLES = {
  gwbasic: ['GFLOW', 'GFILES', 'GERRORS', 'GTOKENS'],
  qbasic: ['QFLOW', 'QPROCS', 'QTYPES', 'QFILES'],
};

const fileOf = (name: string) => readFileSync(`tests/reference/basic/${name}.BAS`);
const numRuns = Number(process.env.FUZZ_RUNS ?? 25);

describe.each(['gwbasic', 'qbasic'] as const)('%s', (dialect) => {
  const words = fc.constantFrom(
    ...KEYWORDS[dialect],
    ...'(),;:=#$%"\n-.0'.split(''),
    'A$',
    '1E38',
    '',
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), words), { minLength: 1, maxLength: 12 });

  test('a damaged program compiles, and then runs or stops at a place', () => {
    fc.assert(
      fc.property(fc.constantFrom(...SAMPLES[dialect]), edits, (name, changes) => {
        const { source: whole } = readListing('A.BAS', fileOf(name));
        const pieces = whole.match(/[\w$%]+|[^]/g) ?? [];
        for (const [at, word] of changes) pieces[at % pieces.length] = word;
        // With a handler, the run goes on to the next damaged line.
        const source = `1 ON ERROR GOTO 9999\n${pieces.join('')}\n9999 RESUME NEXT`;
        const machine = new Machine(compilerFor(dialect)({ name, source }), { cpu: '486' }, []);
        machine.advance(200);
        if (machine.fault) expect(machine.fault).toBeInstanceOf(ListingError);
      }),
      { numRuns },
    );
  });

  test('emitted code holds none of the program’s text', () => {
    const source = `10 DEF FNSECRET(X)=X:SECRET$="secret":DIM SECRETS(2):PRINT SECRET$;FNSECRET(1)
      20 DATA secret:INPUT "secret";SECRETS(1):GOTO SECRET`;
    const compiler = new BasicCompiler({ name: 'SECRET', source }, dialect);
    const { code, emitter } = compiler.compile(compiler.entry);
    for (const position of code.keys()) expect(emitter.write(position).text).not.toMatch(/secret/i);
  });
});

test('a damaged tokenised file is read, or refused with a message', () => {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat(255))));
  fc.assert(
    fc.property(fc.constantFrom('GTOKENS', 'GLOCKED'), edits, (name, changes) => {
      const bytes = Uint8Array.from(fileOf(name));
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      try {
        compilerFor('gwbasic')(readListing('A.BAS', bytes));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns },
  );
});
