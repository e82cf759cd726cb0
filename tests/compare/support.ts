import { expect } from 'vitest';
import { EXAMPLES } from '../../src/catalog.ts';
import { explainDifference } from '../../src/compare/explain.ts';
import { Lockstep } from '../../src/compare/lockstep.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import type { Gesture, TapeEvent } from '../../src/console/input/input.ts';
import { DEFAULT_SETUP } from '../../src/console/machine.ts';
import { Random } from '../../src/console/random.ts';
import { compileListing } from '../../src/languages/index.ts';
import type { Listing } from '../../src/languages/shared/listing.ts';
import type { Tape } from '../../src/tape/tape.ts';

export const compiled = (listing: Listing) => compileListing(listing, { traceLines: true });

/** One statement a line, the first on line 2. */
export const pascal = (...lines: string[]) =>
  compiled({
    name: 'T.PAS',
    source: ['uses Crt; var I: Integer; begin', ...lines, 'end.'].join('\n'),
  });

export const pseudo = (...lines: string[]) =>
  compiled({ name: 't.pseudo', source: lines.join('\n') });

export async function example(id: string) {
  const found = EXAMPLES.find(({ label }) => label.id === id)!;
  return { port: await found.load(), listing: await found.listing() };
}

export function tapeOf(events: TapeEvent[], end: number, setup = {}): Tape {
  const header = { ...DEFAULT_SETUP, cart: 'test', revision: 1, looks: 1, ...setup };
  return { header, events, checks: [], end };
}

export const key = (time: number, name: string): TapeEvent => ({ kind: 'key', time, key: name });

export function compared(original: Cartridge, port: Cartridge, tape = tapeOf([], 1000)) {
  const lockstep = new Lockstep({ original, port }, tape.header, tape.events);
  lockstep.advance(tape.end);
  return lockstep;
}

export const wordsOf = ({ difference }: Lockstep) =>
  explainDifference(difference!)
    .map(({ en }) => en)
    .join(' ');

/** The listing with one change, and the line of that change. */
export function changed(listing: Listing, from: string, to: string) {
  expect(listing.source).toContain(from);
  const line = listing.source.split(from)[0].split('\n').length;
  return { line, listing: { ...listing, source: listing.source.replace(from, to) } };
}

type Player = (below: (range: number) => number) => Gesture;

export const typing =
  (...keys: string[]): Player =>
  (below) => ({ kind: 'key', key: keys[below(keys.length)] });

export const clicking =
  (width: number, height: number): Player =>
  (below) => ({ kind: 'click', x: below(width), y: below(height), button: 'left' });

/** One input in five shares the stamp of the one before. */
export function randomTape(seed: number, player: Player, length: number, args: string[] = []) {
  const random = new Random();
  random.seed = Math.imul(seed + 1, 0x9e3779b1);
  const below = (range: number) => random.below(range);
  let time = 0;
  const events = Array.from({ length }, () => {
    time += below(5) === 0 ? 0 : below(500);
    return { ...player(below), time };
  });
  return tapeOf(events, time + 1000, { seed: below(65_535) * 65_537, args });
}

export function expectAgreement(
  original: Cartridge,
  port: Cartridge,
  tapeFor: (seed: number) => Tape,
) {
  let ticks = 0;
  for (let seed = 0; seed < 200; seed++) {
    const { difference, agreed } = compared(original, port, tapeFor(seed));
    expect(difference, `tape ${seed}`).toBeUndefined();
    ticks += agreed;
  }
  expect(ticks).toBeGreaterThan(200 * 20);
}
