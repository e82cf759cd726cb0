import { expect, test } from 'vitest';
import { outlineOfListing, outlineOfPort, counterpartOf } from '../../src/compare/outline.ts';
import { isOriginalOf, quirksOf, sourcesOf, transcriptionOf } from '../../src/cartridge-sources.ts';
import { lostSpaces, withFixes } from '../../src/compare/spaces.ts';
import { dialectOf } from '../../src/languages/source.ts';
import {
  changed,
  clicking,
  compared,
  compiled,
  example,
  expectAgreement,
  randomTape,
  typing,
} from './support.ts';

const TAPES = {
  snake: (seed: number) =>
    randomTape(seed, typing(' ', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'), 100),
  potions: (seed: number) => randomTape(seed, clicking(400, 300), 100),
};
const IDS = ['snake', 'potions'] as const;

test.for(IDS)('%s and its listing agree on 200 seeded tapes', async (id) => {
  const { port, listing } = await example(id);
  expectAgreement(await compiled(listing), port, TAPES[id]);
});

test.for([
  ['snake', 'Delay(60)', 'Delay(61)', 'timing'],
  ['snake', 'Delay(60)', 'Delay(30)', 'timing'],
  ['snake', 'Write(Best:5)', 'Write(Best:4)', 'drawing'],
  ['potions', '"POTIONS", #FFD93D', '"POTIONS", #FFD93E', 'drawing'],
  ['potions', 'longueur(arrivee), 50', 'longueur(arrivee), 60', 'timing'],
] as const)('in %s, a change to %s is found at its line', async ([id, from, to, kind]) => {
  const { port, listing } = await example(id);
  const change = changed(listing, from, to);
  const { difference } = compared(await compiled(change.listing), port, TAPES[id](1));
  expect(difference).toMatchObject({ kind, line: change.line });
});

test.for(IDS)('every part of %s has its twin, and its listing is no other port’s', async (id) => {
  const { listing } = await example(id);
  const parts = outlineOfListing(listing.source, dialectOf(listing)!);
  const twins = outlineOfPort(transcriptionOf(id)!.source);
  expect(parts.length).toBeGreaterThan(12);
  expect(parts.filter((part) => !counterpartOf(part, twins))).toEqual([]);
  const ports = [...IDS, 'breakout', 'lights-out', 'pendu', 'sudoku'];
  expect(ports.filter((port) => isOriginalOf(port, listing))).toEqual([id]);
  expect(lostSpaces(listing, transcriptionOf(id)!.source)).toEqual([]);
});

test('spaces that a web page collapsed are found and put back', async () => {
  const { listing } = await example('snake');
  const collapsed = changed(listing, "'  GAME OVER!  '", "' GAME OVER! '");
  const mends = lostSpaces(collapsed.listing, transcriptionOf('snake')!.source);
  expect(mends.map(({ line }) => line)).toEqual([collapsed.line]);
  expect(withFixes(collapsed.listing.source, mends)).toBe(listing.source);
});

test('every port has quirks, and a game from a brief has only its files', () => {
  for (const id of [...IDS, 'breakout', 'lights-out', 'pendu'])
    expect(quirksOf(id)).not.toEqual([]);
  expect(transcriptionOf('sudoku')).toBeUndefined();
  expect(sourcesOf('sudoku').map(({ name }) => name)).toEqual(
    expect.arrayContaining(['logic/solver.ts', '../shared/dialog.ts']),
  );
});
