import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../src/catalog.ts';
import { Lockstep } from '../../src/compare/lockstep.ts';
import { BREATH, compileListing, type Console, type Listing, writeTape } from '../../src/index.ts';
import { assertMatchesListing, cartridgeOf, MismatchError } from '../../src/testing.ts';

async function mismatchOf(...args: Parameters<typeof assertMatchesListing>) {
  const error = await assertMatchesListing(...args).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(MismatchError);
  return error as MismatchError;
}

const lineOf = ({ source }: Listing, text: string) =>
  source.slice(0, source.indexOf(text)).split('\n').length;

const STARS = {
  name: 'STARS.PAS',
  source: `uses Crt;\r\nbegin\r\n  repeat\r\n    if ReadKey = '%' then\r\n      Write('*');\r\n  until False\r\nend.`,
};

const stars = (key: string) =>
  cartridgeOf(function* ({ crt }: Console) {
    for (;;) if ((yield* crt.readKey()) === key) crt.write('*');
  });

test('Snake matches its port', async () => {
  const example = EXAMPLES.find(({ file }) => file === 'SNAKE.PAS')!;
  const matching = assertMatchesListing(await example.load(), await example.listing(), {
    tapes: 4,
  });
  await expect(matching).resolves.toBeUndefined();
});

describe('a key that the port forgot', () => {
  test('is found in the listing, and left alone on a tape that shows the difference', async () => {
    const port = stars('forgotten');
    const { file, line, tape, message } = await mismatchOf(port, STARS);
    expect([file, line]).toEqual(['STARS.PAS', 5]);
    expect(tape.events).toEqual([{ kind: 'key', key: '%', time: tape.end }]);
    expect(message).toMatch(/^STARS\.PAS:5: [^]*The original writes '\*'/);
    expect(message).toContain(writeTape(tape));

    const original = await compileListing(STARS);
    const lockstep = new Lockstep({ original, port }, tape.header, tape.events);
    lockstep.advance(tape.end);
    expect(lockstep.difference?.time).toBe(tape.end);
  });

  test('gives the same tape for the same seed, and another for another', async () => {
    const tapeOf = async (seed: number) => (await mismatchOf(stars('no'), STARS, { seed })).tape;
    expect(await tapeOf(1)).toEqual(await tapeOf(1));
    expect(await tapeOf(1)).not.toEqual(await tapeOf(2));
  });

  test('is not pressed if `keys` leaves it out', async () => {
    await expect(
      assertMatchesListing(stars('no'), STARS, { keys: ['a'], tapes: 4 }),
    ).resolves.toBeUndefined();
  });
});

test('clicks reach the whole of a canvas', async () => {
  const source = [
    'toile est une toile',
    'x, y sont des nombres',
    'dimension(toile, 400, 300)',
    'tant que vrai',
    '  cliquer toile dans x, y',
    '  si x > 350 et y > 250 alors',
    '    remplir(toile, #FF0000)',
    '  fin si',
    'fin tant que',
  ].join('\n');
  const listing = { name: 'COIN.pseudo', source };
  const port = await compileListing({ ...listing, source: source.replace('350', '400') });
  const { line, tape } = await mismatchOf(port, listing);
  expect([line, tape.events.length]).toEqual([lineOf(listing, 'remplir'), 1]);
});

test.each([
  [
    'The port fails: oops',
    function* ({ crt }: Console) {
      yield* crt.readKey();
      throw new Error('oops');
    },
  ],
  [
    'The port computes without ever waiting',
    function* () {
      for (;;) yield BREATH;
    },
  ],
])('%s', async (words, run) => {
  expect((await mismatchOf(cartridgeOf(run), STARS)).message).toContain(words);
});

test('it does not pass with nothing tried, or with a listing that does not compile', async () => {
  await expect(assertMatchesListing(stars('%'), STARS, { tapes: 0 })).rejects.toThrow('"tapes"');
  const broken = { name: 'A.PAS', source: 'begin\n  Wrte(1)\nend.' };
  await expect(assertMatchesListing(stars('%'), broken)).rejects.toThrow('A.PAS:2:3');
});
