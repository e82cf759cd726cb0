import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { TapeEvent } from '../../../src/console/input/input.ts';
import { Machine } from '../../../src/console/machine.ts';
import { ListingError } from '../../../src/languages/shared/listing.ts';
import { compile, faultOf, output, start } from './support.ts';

const forever = (before: string, body: string) =>
  `${before} | tant que vrai | ${body} | fin tant que`;
const causeOf = (source: string) => faultOf(() => start(source)).reason.en;

const NESTINGS: Record<string, (depth: number) => string> = {
  brackets: (depth) => `affiche 0 + ${'('.repeat(depth)}1${')'.repeat(depth)}`,
  arrays: (depth) => `affiche ${'['.repeat(depth)}${']'.repeat(depth)}`,
  calls: (depth) => `affiche ${'abs('.repeat(depth)}1${')'.repeat(depth)}`,
  signs: (depth) => `affiche ${'-'.repeat(depth)}1`,
  powers: (depth) => `affiche ${'1 ^ '.repeat(depth)}1`,
  items: (depth) => `affiche "a"${'[0]'.repeat(depth)}`,
  blocks: (depth) => `${'si vrai alors\n'.repeat(depth)}affiche 1${'\nfin si'.repeat(depth)}`,
};

test.each(Object.entries(NESTINGS))('%s nest 200 deep and no deeper', (_, nest) => {
  expect(output(nest(200))).not.toBe('');
  for (const depth of [202, 20_000]) expect(causeOf(nest(depth))).toContain('limit of 200');
});

test('long sums and long chains of sinon si are no nesting', () => {
  expect(output(`affiche 0${' + 1'.repeat(50_000)}`)).toBe('50000');
  const branches = 'sinon si faux alors\n'.repeat(20_000);
  expect(output(`si faux alors\n${branches}sinon | affiche 1 | fin si`)).toBe('1');
});

test('calls go 10,000 deep, whatever the nesting within each', () => {
  const depth = (n: number) => `fonction f(n) | si n = 1 alors | retourne 1 | fin si
    retourne ${'abs('.repeat(150)}1 + f(n - 1)${')'.repeat(150)} | fin fonction | affiche f(${n})`;
  expect(output(depth(10_000))).toBe('10000');
  expect(causeOf(depth(10_001))).toContain('does this recursion ever stop?');
});

test.each([
  ['t est un tableau', 't ajoute 0', 'out of memory'],
  ['t est un tableau', 't vaut [t]', 'out of memory'],
  ['t est un tableau', 't vaut t + t + [0]', 'out of memory'],
  ['t est un tableau', `t ajoute "${'a'.repeat(999)}" + 1`, 'out of memory'],
  ['s est un texte', 's ajoute s + "a"', 'limit of 65536 characters'],
  ['t est un tableau | s est un texte', 't vaut [t, t] | s vaut texte(t)', 'limit of 65536'],
  ['a, b sont des tableaux | a ajoute a | b ajoute b', 'affiche a = b', 'hold themselves'],
  [
    't est un tableau | pour i de 1 à 9999 | t ajoute i | fin',
    `affiche ${'t, '.repeat(50_000)}t`,
    'limit of 65536',
  ],
  [`fonction f() | retourne [${'1, '.repeat(50_000)}f()] | fin`, 'f()', 'out of memory'],
  ['t est une toile', 'rectangle(t, 1, 1, 1, 1, noir)', 'limit of 5000 shapes'],
  ['t est une toile', 'dimension(t, 5000, 1)', 'from 1 to 4096 pixels'],
  ['t est une toile', 'cercle(t, 0, 0, 10 ^ 9, noir)', 'limit of 1000000 pixels'],
  ['t est une toile', `label(t, 0, 0, "${'a'.repeat(501)}", noir)`, 'limit is 500 characters'],
  [`${'a'.repeat(65)} est un nombre`, 'sortir', 'limit of 64 characters'],
])('memory is bounded (%#)', (before, body, cause) => {
  expect(causeOf(forever(before, body))).toContain(cause);
});

test('what a listing lets go does not count against it', () => {
  const source = `t, u sont des tableaux | pour i de 1 à 1000 | t ajoute i | fin pour
    pour i de 1 à 10000 | u vaut copie(t) | fin pour | affiche longueur(u)`;
  expect(output(source)).toBe('1000');
});

test.each(['', 'affiche 1', 'remplir(t, noir)'])('an endless loop of "%s" breathes', (body) => {
  const machine = new Machine(compile(forever('t est une toile', body)));
  expect([machine.step(0), machine.step(0), machine.clock.now]).toEqual(['busy', 'busy', 0]);
});

const PROGRAMS = [...readFileSync('docs/pseudo-code.md', 'utf8').matchAll(/```pseudo\n([^`]*)```/g)]
  .map(([, program]) => program)
  .concat(readFileSync('examples/potions/POTIONS.pseudo', 'utf8'));

const INPUTS = Array.from({ length: 12 }, (_, time): TapeEvent => {
  if (time % 3 === 0) return { kind: 'click', time, x: 30 * time, y: 200, button: 'left' };
  return { kind: 'key', time, key: time % 3 === 1 ? '5' : 'Enter' };
});

function runBriefly(source: string) {
  const machine = new Machine(compile(source), {}, INPUTS);
  let steps = 0;
  machine.advance(1000, () => ++steps < 15);
  if (machine.fault) throw machine.fault;
  return machine;
}

test('the programs of the manual run', () => {
  expect(PROGRAMS.length).toBeGreaterThan(3);
  for (const program of PROGRAMS) expect(runBriefly(program).ticks).toBeGreaterThan(0);
});

test('a mutated listing is a program or has a located error', () => {
  const pieces = PROGRAMS.map((program) => program.match(/[\p{L}\w#]+|"[^"]*"|\n| +|./gu) ?? []);
  const strange = ['', '__proto__', '1e9', '9'.repeat(400), '-', '0.5', '[]', '"', '\0', '😀'];
  const piece = fc.constantFrom(...new Set([...pieces.flat(), ...strange]));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...pieces), edits, (program, changes) => {
      const mutant: string[] = [...program];
      for (const [at, dropped, added] of changes) mutant.splice(at % mutant.length, dropped, added);
      const source = mutant.join('');
      try {
        runBriefly(source);
      } catch (error) {
        if (!(error instanceof ListingError)) throw error;
        expect(error.place.line).toBeLessThanOrEqual(source.split('\n').length);
        expect(error.place.column).toBeLessThanOrEqual(error.excerpt.length + 1);
        expect(error.reason.fr).not.toBe(error.reason.en);
      }
    }),
    { numRuns: 1500 },
  );
});
