import { describe, expect, test } from 'vitest';
import { cartridgeFor, projectOn } from '../../src/catalog.ts';
import { compileListing } from '../../src/languages/index.ts';
import { ListingError, type Project } from '../../src/languages/shared/listing.ts';
import { Run } from '../../src/playback/run.ts';
import { DEFAULT_LIMITS } from '../../src/playback/snapshots.ts';
import { packTape, unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { writeTape } from '../../src/tape/write.ts';
import { press, Profile, textOf } from '../support/profile.ts';
import { FIRST_SCREEN, LEVELS } from './levels.ts';

const HELLO = { name: 'A.PAS', source: 'begin Write(1) end.' };

async function start(project: Project, profile = new Profile()) {
  return profile.start(await compileListing(project), { source: project.source } as object);
}

describe('a project’s files', () => {
  test('are its disk at the start, byte for byte, and are not copied to its saves', async () => {
    const profile = new Profile();
    expect(textOf(await start(LEVELS, profile))).toBe(FIRST_SCREEN);
    expect(profile.saves.size).toBe(0);
  });

  test.for([
    ['w', 'LEVEL.DAT:256 TITLE.TXT:4 32640 mine'],
    ['e', 'TITLE.TXT:5 été'],
    ['en', 'LEVEL.DAT:1 TITLE.TXT:5 7 été'],
    ['ene', 'TITLE.TXT:5 été'],
    ['r', 'LEVEL.DAT:256 OLD.TXT:5 32640'],
  ])('after the keys %s are %s, in the next run and in its replay too', async ([keys, screen]) => {
    const profile = new Profile();
    const sorted = (run: Run) => textOf(run).split(' ').sort();
    const expected = screen.split(' ').sort();
    expect(sorted(press(await start(LEVELS, profile), ...keys))).toEqual(expected);
    const next = press(await start(LEVELS, profile), ' ');
    expect(sorted(next)).toEqual(expected);
    const tape = unpackTape(packTape(next.tape));
    const replay = Run.replay(await cartridgeFor(tape.header), tape);
    replay.moveTo(tape.end);
    expect([sorted(replay), replay.drift]).toEqual([expected, undefined]);
  });

  test('come back with a rewind', async () => {
    const run = await start(LEVELS);
    press(run, ...' '.repeat(DEFAULT_LIMITS.spacing + 100), 'e', 'w');
    run.rewind();
    expect(run.snapshots.bytes).toBeGreaterThan(0);
    run.moveTo(run.end - 150);
    expect(textOf(run)).toBe(FIRST_SCREEN);
    run.moveTo(run.end);
    expect([textOf(run), run.drift]).toEqual(['TITLE.TXT:4 mine', undefined]);
  });

  test('are named by the places in them', () => {
    const place = { file: 'units/MORE.PAS', line: 2, column: 15 };
    expect(new ListingError(LEVELS, place, { en: 'why?', fr: '' })).toMatchObject({
      message: 'units/MORE.PAS:2:15: why?',
      file: 'units/MORE.PAS',
      excerpt: 'implementation?',
    });
  });

  const text = (name: string, length = 0) => ({ name, text: 'x'.repeat(length) });
  const many = (count: number, length = 0) =>
    Array.from({ length: count }, (_, index) => text(`F${index}`, length));
  const zeros = (length: number) => ({
    name: 'B',
    base64: Buffer.alloc(length).toString('base64'),
  });

  test('may reach their limits', async () => {
    const files = [...many(497), zeros(2 ** 20), text(`${'D/'.repeat(8)}F`)];
    expect(textOf(await start({ ...HELLO, files }))).toBe('1');
  });

  test.for([
    ['limit of 500 files', many(500)],
    ['limit of 8 MiB', many(8, 2 ** 20)],
    ['"B" is larger than the limit of 1 MiB', [zeros(2 ** 20 + 1)]],
    ['8 folders', [text(`${'D/'.repeat(9)}F`)]],
    ['255 characters', [text('F'.repeat(256))]],
    ['"../F" is not a path inside', [text('../F')]],
    ['"/F" is not a path inside', [text('/F')]],
    ['"C:F" is not a path inside', [text('C:F')]],
    ['"f" is there twice', [text('F'), text('f')]],
    ['"a.pas" is there twice', [text('a.pas')]],
    ['"B" is not valid base 64', [{ name: 'B', base64: 'a=bc' }]],
  ] as const)('are refused with: %s', async ([cause, files]) => {
    await expect(compileListing({ ...HELLO, files })).rejects.toThrow(cause);
  });

  test.for(['{}', '[null]', '[{"name":"A"}]', '[{"name":"A","text":"","base64":""}]'])(
    'cannot be %s on a tape',
    (files) => {
      expect(() => readTape(`{"co40":2,"cart":"A.PAS","files":${files}}`)).toThrow(
        'line 1: "files" must be a list of files',
      );
    },
  );
});

// Version 1.0 refuses a tape whose `co40` is above 1, and drops the fields that it does not know.
test.for<[string, number, Project]>([
  ['a plain listing', 1, HELLO],
  ['a dialect that 1.0 guesses', 1, { ...HELLO, dialect: 'pascal', files: [] }],
  ['an id, which no replay reads', 1, { ...HELLO, id: 'k3x' }],
  ['a dialect that 1.0 does not guess', 2, { name: 'A.PAS', source: '// !', dialect: 'pseudo' }],
  ['a code page', 2, { ...HELLO, encoding: 'cp850' }],
  ['other files', 2, LEVELS],
])(
  'the tape of a project with %s has format %i, and loses nothing',
  async ([, format, project]) => {
    const cartridge = await compileListing(project);
    const text = writeTape(blankTape(cartridge, { source: project.source }));
    const header = JSON.parse(text.split('\n')[0]);
    expect(header.co40).toBe(format);
    expect(['dialect', 'encoding', 'files'].some((field) => field in header)).toBe(format === 2);
    const again = await compileListing(projectOn(readTape(text).tape.header)!);
    expect(writeTape(blankTape(again, { source: project.source }))).toBe(text);
    expect([again.summary, header.project]).toEqual([cartridge.summary, project.id]);
  },
);
