import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cartridge } from '../../src/carts/breakout/index.ts';
import { InputError } from '../../src/console/text/locale.ts';
import { packTape, unpackTape } from '../../src/tape/link.ts';
import { seal } from '../../src/playback/seal.ts';
import { MAX_BYTES, MAX_EVENTS } from '../../src/tape/tape.ts';
import { referenceTape } from '../support/reference.ts';

const HEADER = '{"co40":1,"cart":"breakout"}';

const linkOf = (text: string | Uint8Array) => `1${deflateRawSync(text).toString('base64url')}`;

function firstOfClearsWall(end: number) {
  const tape = referenceTape('cases/breakout-clears-wall');
  return seal(cartridge, { ...tape, events: tape.events.filter(({ time }) => time <= end), end });
}

test('five sealed minutes of Breakout take under 6,000 characters, all safe in an address', () => {
  const tape = firstOfClearsWall(300_000);
  const link = packTape(tape);
  expect(link).toMatch(/^[\w-]{1,5999}$/);
  expect(unpackTape(link)).toEqual(tape);
});

test('a link cut anywhere is refused', () => {
  const link = packTape(firstOfClearsWall(5000));
  for (let length = 0; length < link.length - 1; length++) {
    expect(() => unpackTape(link.slice(0, length)), `${length}`).toThrow('damaged or cut short');
  }
});

test('a link with any character changed is a tape or a plain refusal', () => {
  const link = packTape(firstOfClearsWall(5000));
  fc.assert(
    fc.property(fc.nat(link.length - 1), fc.string({ minLength: 1, maxLength: 1 }), (at, typo) => {
      try {
        expect(unpackTape(link.slice(0, at) + typo + link.slice(at + 1)).header).toBeDefined();
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 500 },
  );
});

test('a link of a later version says so', () => {
  expect(() => unpackTape('2abc')).toThrow('later version');
});

test('a bomb is stopped while it is unpacked', () => {
  // Its end is missing, which only a reader that went on to the end would notice.
  const bomb = linkOf(new Uint8Array(2 * MAX_BYTES)).slice(0, -400);
  expect(() => unpackTape(bomb)).toThrow('32 MiB');
});

test('a link has the other limits of a file', () => {
  expect(() => unpackTape(linkOf(`${HEADER}\n\n\n86400001\n"end"`))).toThrow('24 hours');
  const crowded = `${HEADER}\n\n\n0${'\n"end"'.repeat(MAX_EVENTS + 1)}`;
  expect(() => unpackTape(linkOf(crowded))).toThrow('1,000,000 events');
});
