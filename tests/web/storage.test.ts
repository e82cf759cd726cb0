import { readFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { cartridge as breakout } from '../../src/carts/breakout/index.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { Autosave } from '../../src/web/storage/autosave.ts';
import { readBackup, writeBackup } from '../../src/web/storage/backup.ts';
import { AUTOMATIC_KEPT } from '../../src/web/storage/library.ts';
import { ownerOf } from '../../src/web/storage/projects.ts';
import { freshStores, type TestStores } from '../support/stores.ts';

let stores: TestStores;
beforeEach(() => void (stores = freshStores()));

const BLANK = blankTape(breakout, { args: ['/FULLBALLS'] });

function play(run: Run, keys: number) {
  for (let count = 0; count < keys; count++) {
    run.send({ kind: 'key', key: count % 3 ? '4' : '6' });
    run.moveTo(run.time + 2100);
  }
  return run;
}

const autosaveOf = (run: Run) => new Autosave(stores.library, run, () => {});

test('a tape that is stored as it grows reads back whole at every point', async () => {
  const run = Run.live(breakout, BLANK);
  const autosave = autosaveOf(run);
  for (const keys of [1, 498, 1, 1, 0, 700]) {
    play(run, keys);
    await autosave.flush();
    expect((await stores.library.read(autosave.id))?.tape).toEqual(run.tape);
  }
  expect(await stores.library.cards()).toHaveLength(1);
});

test('a game that is resumed, and stored before it moves, loses nothing', async () => {
  const { tape } = play(Run.live(breakout, BLANK), 5);
  const id = (await stores.library.add(tape))!;
  const run = Run.replay(breakout, tape);
  run.moveTo(tape.end);
  run.resume();
  const autosave = autosaveOf(run);
  autosave.continueWith((await stores.library.cards())[0]);
  await autosave.flush();
  expect(await stores.library.cards()).toHaveLength(1);
  expect((await stores.library.read(id))?.tape).toEqual(tape);
});

test('a recording that is deleted while it is played goes on as a new tape', async () => {
  const run = play(Run.live(breakout, BLANK), 2);
  const autosave = autosaveOf(run);
  await autosave.flush();
  await stores.library.remove(autosave.id);
  play(run, 2);
  await autosave.flush();
  expect((await stores.library.read(autosave.id))?.tape).toEqual(run.tape);
});

test('a deleted recording does not come back just because its game is left', async () => {
  const autosave = autosaveOf(play(Run.live(breakout, BLANK), 2));
  await autosave.flush();
  await stores.library.remove(autosave.id);
  await autosave.flush();
  expect(await stores.library.cards()).toEqual([]);
});

test('tapes dated in the future do not have a new recording pruned', async () => {
  const { library } = stores;
  for (let count = 0; count < AUTOMATIC_KEPT; count++) {
    await library.write(BLANK, { id: `${count}`, updated: 8e15, resumable: false });
  }
  vi.setSystemTime(Date.now() + 5);
  onTestFinished(() => void vi.useRealTimers());
  expect(await library.read((await library.add(BLANK))!)).toBeDefined();
});

test('the oldest automatic recordings are pruned, and named ones never', async () => {
  const { library } = stores;
  await library.write(BLANK, { id: 'named', name: 'Mine', updated: 0, resumable: false });
  for (let updated = 1; updated <= AUTOMATIC_KEPT + 2; updated++) {
    await library.write(BLANK, { id: `${updated}`, updated, resumable: false });
  }
  const ids = (await library.cards()).map(({ id }) => id);
  expect(ids).toHaveLength(AUTOMATIC_KEPT + 1);
  expect(ids.slice(-2)).toEqual(['3', 'named']);
});

test('a slower time never replaces a faster one, however late it comes', async () => {
  const offer = (value: string, updated: number) =>
    stores.saves.offer({ owner: 'sudoku', key: 'best/easy', value, updated });
  await offer('900', 2);
  await offer('1000', 3);
  expect((await stores.saves.sourceFor('sudoku'))('best/easy')).toBe('900');
  await offer('80', 1);
  expect((await stores.saves.sourceFor('sudoku'))('best/easy')).toBe('80');
});

test('a listing that takes a cartridge’s name does not get its saves', async () => {
  await stores.saves.write('breakout', 'game', 'secret');
  const source = await stores.saves.sourceFor(ownerOf({ ...BLANK.header, source: 'begin end.' }));
  expect(source('game')).toBeUndefined();
});

test('only the very listing of the menu gets the files kept under its name', () => {
  const own = { name: 'A.PAS', source: 'begin end.' };
  const header = { ...BLANK.header, cart: own.name, source: own.source };
  expect(ownerOf(header, own)).toBe('listing:A.PAS');
  expect(ownerOf({ ...header, source: 'begin Halt end.' }, own)).toBe('guest:A.PAS');
  expect(ownerOf(header)).toBe('guest:A.PAS');
});

test('a backup carries everything, and does not undo a later save', async () => {
  await stores.library.add(play(Run.live(breakout, BLANK), 3).tape, 'Mine');
  await stores.saves.offer({ owner: 'sudoku', key: 'game', value: 'old', updated: 1 });
  await stores.listings.keep({ name: 'A.PAS', source: 'begin end.' });
  await stores.listings.keep({ name: 'A.PAS', source: 'begin Halt end.' }, 'breakout');
  const backup = await writeBackup(stores);

  stores = freshStores();
  expect(await readBackup(backup, stores)).toBe(true);
  const again = JSON.parse(await writeBackup(stores));
  expect(again).toEqual({
    ...JSON.parse(backup),
    listings: expect.arrayContaining(JSON.parse(backup).listings),
  });
  await stores.saves.write('sudoku', 'game', 'new');
  await readBackup(backup, stores);
  expect((await stores.saves.sourceFor('sudoku'))('game')).toBe('new');
});

test('the sample of backup format 1 opens whole', async () => {
  await readBackup(readFileSync('tests/web/fixtures/backup-1.json', 'utf8'), stores);
  const [card] = await stores.library.cards();
  expect(card).toMatchObject({ name: 'Left', cart: 'breakout', end: 900, inputs: 1 });
  expect((await stores.saves.sourceFor('demineur'))('best/9x9/10')).toBe('41250');
  expect(await stores.listings.inMenu()).toMatchObject([{ name: 'HELLO.PAS' }]);
});

test.each([
  ['{"co40-backup":1,"tapes":[', 'not valid JSON'],
  ['{"co40-backup":3}', 'later format'],
  ['{"co40-backup":"one"}', 'does not give its format'],
])('the bad backup %s is refused whole', async (text, cause) => {
  await expect(readBackup(text, stores)).rejects.toThrow(cause);
  expect(await stores.library.cards()).toEqual([]);
});
