// An 8-bit listing is read as its owner states, shows its own letters, and replays alike.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cartridgeFor } from '../../src/catalog.ts';
import { GLYPHS } from '../../src/console/text/cp437.ts';
import { decode, type Encoding, encodingNamed } from '../../src/console/text/encodings.ts';
import { frameOf } from '../../src/render/frame.ts';
import { compileListing } from '../../src/languages/index.ts';
import { readSource } from '../../src/languages/source.ts';
import { packTape, unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape, type Tape } from '../../src/tape/tape.ts';
import { writeTape } from '../../src/tape/write.ts';

const fault = (name: string) => readFileSync(new URL(`../faults/${name}`, import.meta.url));
const latin1 = (text: string) => Buffer.from(text, 'latin1');

async function tapeOf(bytes: Uint8Array, encoding?: Encoding, keys: string[] = []): Promise<Tape> {
  const { listing } = readSource('A.TXT', bytes, encoding);
  const tape = blankTape(await compileListing(listing), { source: listing.source });
  return { ...tape, events: keys.map((key) => ({ kind: 'key', time: 0, key })) };
}

async function shown(tape: Tape): Promise<string> {
  const run = Run.replay(await cartridgeFor(tape.header), tape);
  run.moveTo(run.end);
  const rows = frameOf(run.machine).text.map((row) => row.trimEnd());
  return rows.join('\n').trim();
}

test('the default is kept and told, for 8-bit files alone', async () => {
  expect(await shown(await tapeOf(fault('WINDOWS.PAS')))).toBe('TempΘrature : 20░');
  expect(readSource('A', fault('WINDOWS.PAS')).assumed).toBe('cp437');
  expect(readSource('A', latin1('affiche "Gagn\xe9"')).assumed).toBe('windows-1252');
  expect(readSource('A', fault('WINDOWS.PAS'), 'cp437').assumed).toBeUndefined();
  expect(readSource('A', Buffer.from('affiche "Gagné"')).assumed).toBeUndefined();
});

test.each<[Uint8Array, Encoding, string, number]>([
  [fault('WINDOWS.PAS'), 'windows-1252', 'Température : 20°', 1],
  [fault('CP866.PAS'), 'cp866', '╔═══╗\nПривет, мир! Счёт', 2],
  [latin1("begin Write('\xc9L\xc8VE', #219) end."), 'windows-1252', 'ÉLÈVE█', 2],
  [latin1("begin Write('S\xc6o \xb7', Ord('\xc6'), #199) end."), 'cp850', 'São À198Ã', 2],
  [latin1('affiche "\x8f\xe0\xa8\xa2\xa5\xe2"'), 'cp866', 'Привет', 2],
])(
  'a listing shows its own letters, from a tape or a link (%#)',
  async (bytes, as, text, format) => {
    const tape = await tapeOf(bytes, as);
    const file = writeTape(tape);
    expect(JSON.parse(file.split('\n')[0]).co40).toBe(format);
    expect(await shown(readTape(file).tape)).toBe(text);
    expect(await shown(unpackTape(packTape(tape)))).toBe(text);
  },
);

test('keys give the bytes of the listing’s code page', async () => {
  const program = latin1("var S: string; begin ReadLn(S); Write(S = '\xa4\xa0') end.");
  expect(await shown(await tapeOf(program, 'cp866', ['д', 'é', 'а', 'Enter']))).toBe('да\nTRUE');
});

test('the library’s code page 437 is the screen’s', () => {
  const upperHalf = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);
  expect(decode(upperHalf, 'cp437')).toBe(GLYPHS.slice(128));
});

test('an encoding goes by its usual names, and by no other', () => {
  const names = ['437', 'IBM850', 'cp866', 'Windows-1252', 'cp1252', 'UTF8', 'koi8-r', '1251'];
  expect(names.map(encodingNamed)).toEqual([
    'cp437',
    'cp850',
    'cp866',
    'windows-1252',
    'windows-1252',
    'utf-8',
    undefined,
    undefined,
  ]);
});

test('a tape with an unknown encoding is refused', () => {
  expect(() => readTape('{"co40":2,"cart":"A.PAS","encoding":"koi8"}')).toThrow('"encoding" must');
});

test.each(['utf8', 'utf16le'] as const)('a mark in %s outranks a stated encoding', (stored) => {
  const { listing } = readSource('A', Buffer.from('\ufeffaffiche "Да"', stored), 'cp866');
  expect(listing).toEqual({ name: 'A', source: 'affiche "Да"', encoding: 'cp866' });
});

test('the sample tape with a code page still verifies', async () => {
  const { tape } = readTape(readFileSync('tests/samples/code-page.tape'));
  const run = Run.replay(await cartridgeFor(tape.header), tape);
  run.moveTo(run.end);
  expect([tape.checks.length, run.drift]).toEqual([1, undefined]);
  expect(await shown(tape)).toContain('Привет, мир!');
});
