// What the first release stored as it was played: its database, its backup of that database, and
// the terminal's save files. People have such data, so when a test here fails, the code must change.

import { cpSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { cartridge as demineur } from '../../src/carts/demineur/index.ts';
import { cartridge as sudoku } from '../../src/carts/sudoku/index.ts';
import { cartridgeFor } from '../../src/catalog.ts';
import { StoreFile } from '../../src/cli/play/store-file.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import type { StoreSource } from '../../src/console/storage/store.ts';
import { compileListing } from '../../src/languages/index.ts';
import { readTape } from '../../src/tape/read.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { readBackup, writeBackup } from '../../src/web/storage/backup.ts';
import { preference } from '../../src/web/storage/preferences.ts';
import { gridIn } from '../carts/sudoku/support.ts';
import { scratchFolder } from '../support/cli.ts';
import { press, textOf } from '../support/profile.ts';
import { freshStores, type TestStores } from '../support/stores.ts';
import { restoreProfile } from './restore.ts';

const FOLDER = 'tests/samples/release-1';
const sample = (file: string) => readFileSync(`${FOLDER}/${file}`, 'utf8');

const BACKUP = JSON.parse(sample('backup.json')) as {
  tapes: { id: string; text: string }[];
  saves: { key: string; value: string }[];
  listings: { name: string; source: string }[];
};
const DIARY = BACKUP.listings.find(({ name }) => name === 'DIARY.PAS')!;

function start(cartridge: Cartridge, store: StoreSource, args: string[] = []) {
  return Run.live(cartridge, blankTape(cartridge, { lang: 'en', args }), store);
}

async function expectSavesToLoad(sourceFor: (owner: string) => Promise<StoreSource>) {
  const games = await sourceFor('sudoku');
  const loaded = press(start(sudoku, games), 'l');
  expect(gridIn(textOf(loaded).split('\n'))).toBe(JSON.parse(games('saved')!).digits);
  expect(textOf(loaded)).toContain('♦♦·');

  const won = press(start(demineur, await sourceFor('demineur'), ['/SIZE=5x5', '/MINES=24']), ' ');
  expect(textOf(won)).toMatch(/best 0/i);

  const diary = start(await compileListing(DIARY), await sourceFor('listing:DIARY.PAS'));
  expect(textOf(press(diary, 'a'))).toContain('found été 1993');
}

let stores: TestStores;
beforeEach(() => {
  stores = freshStores();
  // An import takes no date from the future, so the clock must be past the samples'.
  vi.setSystemTime('2030-01-01');
  return () => vi.useRealTimers();
});

describe.each([
  ['database', () => restoreProfile(sample('database.json'))],
  ['backup', async () => expect(await readBackup(sample('backup.json'), stores)).toBe(true)],
])('the %s', (_, open) => {
  beforeEach(() => open());

  test('has every tape, with its name and its checksums', async () => {
    const cards = await stores.library.cards();
    expect(cards.map(({ cart, name }) => name ?? cart).sort()).toEqual([
      'DIARY.PAS',
      'Demo game',
      'Pendu d’été',
      'demineur',
      'lights-out',
      'pendu',
      'sudoku',
      'sudoku',
    ]);
    for (const { id, text } of BACKUP.tapes) {
      const { tape } = (await stores.library.read(id))!;
      expect(tape).toEqual(readTape(text).tape);
      const run = Run.replay(await cartridgeFor(tape.header), tape);
      run.moveTo(tape.end);
      expect(tape.checks).not.toEqual([]);
      const isRedrawn = ['demineur', 'sudoku'].includes(tape.header.cart);
      expect([run.checksAreRetired, run.drift ?? run.machine.fault]).toEqual([
        isRedrawn,
        undefined,
      ]);
    }
  });

  test('gives a saved game, a best time and a listing’s file to their programs', () =>
    expectSavesToLoad((owner) => stores.saves.sourceFor(owner)));

  test('has its listing and its original', async () => {
    expect(await stores.listings.inMenu()).toEqual([DIARY]);
    expect(await stores.listings.originalOf('snake')).toMatchObject({ name: 'MINE.PAS' });
  });

  test('is backed up as that release did it', async () => {
    const backup = JSON.parse(await writeBackup(stores, ({ en }) => expect.unreachable(en)));
    expect(backup).toEqual(BACKUP);
  });
});

test('the database has its games to resume and its preferences', async () => {
  await restoreProfile(sample('database.json'));
  const carts = (await stores.library.unfinished()).map(({ cart }) => cart);
  expect(carts).toEqual(expect.arrayContaining(['lights-out', 'pendu', 'sudoku']));
  const names = ['language', 'muted', 'pixels'] as const;
  expect(names.map((name) => preference(name))).toEqual(['fr', 'true', 'true']);
});

test('the terminal’s files give their saves to their programs', async () => {
  const folder = scratchFolder();
  cpSync(`${FOLDER}/terminal`, folder, { recursive: true });
  await expectSavesToLoad(
    async (owner) => new StoreFile(folder, owner.replace('listing:', '')).source,
  );
});
