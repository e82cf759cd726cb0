// The ports against the real originals, which are read from the folder that CO40_ORIGINALS names.

import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { cartridge as breakout } from '../../src/carts/breakout/index.ts';
import { cartridge as lightsOut } from '../../src/carts/lights-out/index.ts';
import { outlineOfListing, outlineOfPort, counterpartOf } from '../../src/compare/outline.ts';
import { isOriginalOf, transcriptionOf } from '../../src/cartridge-sources.ts';
import { lostSpaces, withFixes } from '../../src/compare/spaces.ts';
import { dialectOf, readListing } from '../../src/languages/source.ts';
import { referenceNames, referenceTape } from '../support/reference.ts';
import {
  changed,
  clicking,
  compared,
  compiled,
  expectAgreement,
  randomTape,
  typing,
  wordsOf,
} from './support.ts';

const FOLDER = process.env.CO40_ORIGINALS;
const original = (name: string) => readListing(name, readFileSync(`${FOLDER}/${name}`));

beforeEach(({ skip }) => skip(!FOLDER, 'skipped: CO40_ORIGINALS names no folder of originals'));

test('Breakout and BREAKOUT.PAS agree on 200 seeded tapes', async () => {
  const keys = ['ArrowLeft', 'ArrowRight', '4', '6', ' ', 'F1', 'ArrowUp', 'é'];
  const switches = [[], ['/FULLBALLS'], ['/showbricks'], ['/SHOWBRICKS', '/fullballs']];
  expectAgreement(await compiled(original('BREAKOUT.PAS')), breakout, (seed) =>
    randomTape(
      seed,
      typing(...keys, ...(seed % 10 === 0 ? ['Escape'] : [])),
      500,
      switches[seed % 4],
    ),
  );
});

test('Lights Out and its article agree on 200 seeded tapes', async () => {
  expectAgreement(await compiled(original('lights-out.txt')), lightsOut, (seed) =>
    randomTape(seed, clicking(400, 570), 60),
  );
});

test('both agree on their reference tapes, which clear walls and levels', async () => {
  for (const [port, file] of [
    [breakout, 'BREAKOUT.PAS'],
    [lightsOut, 'lights-out.txt'],
  ] as const) {
    const listing = await compiled(original(file));
    for (const name of referenceNames('cases', port.id))
      expect(compared(listing, port, referenceTape(name)).difference, name).toBeUndefined();
  }
});

test('the article parts at 2000 ms on line 81, and agrees once its spaces are back', async () => {
  const article = original('breakout.txt');
  const { difference } = compared(
    await compiled(article),
    breakout,
    referenceTape('cases/breakout-escape'),
  );
  expect(difference).toMatchObject({ time: 2000, line: 81 });

  const mends = lostSpaces(article, transcriptionOf('breakout')!.source);
  expect(mends.map(({ line }) => line)).toEqual([81, 87, 110, 312, 313]);
  const mended = await compiled({ ...article, source: withFixes(article.source, mends) });
  for (const name of referenceNames('cases', 'breakout'))
    expect(compared(mended, breakout, referenceTape(name)).difference, name).toBeUndefined();
});

test.for([
  ['10:Inc(Score,1)', '10:Inc(Score,2)', 2000, 54, "'Pointage : 2'"],
  ['Delay(200)', 'Delay(100)', 100, 212, 'waits 100 ms'],
  ['Delay(200)', 'Delay(201)', 200, 212, 'waits 201 ms'],
  ['6:TextBackground(Blue)', '6:TextBackground(Cyan)', 0, 145, 'background was set at line 143'],
  ['TextColor(Red)', 'TextColor(Yellow)', 0, 211, 'colour was set at line 210'],
] as const)('%s changed to %s is found', async ([from, to, time, line, words]) => {
  const { listing } = changed(original('BREAKOUT.PAS'), from, to);
  const lockstep = compared(
    await compiled(listing),
    breakout,
    referenceTape('cases/breakout-escape'),
  );
  expect(lockstep.difference).toMatchObject({ time, line });
  expect(wordsOf(lockstep)).toContain(words);
});

test.for([
  ['breakout.txt', 'breakout'],
  ['BREAKOUT.PAS', 'breakout'],
  ['lights-out.txt', 'lights-out'],
  ['pendu.txt', 'pendu'],
])('%s is known by its content, and each of its parts has a twin', ([file, id]) => {
  const listing = { ...original(file), name: 'anything' };
  const ports = ['breakout', 'lights-out', 'pendu', 'snake', 'potions'];
  expect(ports.filter((port) => isOriginalOf(port, listing))).toEqual([id]);
  const parts = outlineOfListing(listing.source, dialectOf(listing)!);
  const twins = outlineOfPort(transcriptionOf(id)!.source);
  expect(parts.length).toBeGreaterThan(6);
  expect(parts.filter((part) => !counterpartOf(part, twins))).toEqual([]);
});
