// An import loses nothing, and a damaged record costs no other.

import { beforeEach, describe, expect, test } from 'vitest';
import type { Localized } from '../../src/console/text/locale.ts';
import { readTape } from '../../src/tape/read.ts';
import { readBackup, writeBackup } from '../../src/web/storage/backup.ts';
import { AUTOMATIC_KEPT } from '../../src/web/storage/library.ts';
import { bringBack, savesAside } from '../../src/web/storage/set-aside.ts';
import { freshStores, type TestStores } from '../support/stores.ts';

let stores: TestStores;
let remarks: string[];
beforeEach(() => void ([stores, remarks] = [freshStores(), []]));

const remark = ({ en }: Localized) => void remarks.push(en);

function textOf(keys: string) {
  const rows = [...keys].map((key, index) => [100 * (index + 1), 'key', key]);
  return [{ co40: 1, cart: 'pendu' }, ...rows].map((row) => JSON.stringify(row)).join('\n');
}

const entry = (id: string, keys: string) => ({
  id,
  updated: 5000,
  resumable: true,
  text: textOf(keys),
});
const keep = (id: string, keys: string, name?: string) =>
  stores.library.write(readTape(textOf(keys)).tape, { id, name, resumable: true, updated: 1000 });
const save = (owner: string, key: string, value: string, updated = 1) => ({
  owner,
  key,
  value,
  updated,
});
const saved = async (owner: string, key: string) => (await stores.saves.sourceFor(owner))(key);

function bring(records: object) {
  const backup = { 'co40-backup': 1, tapes: [], saves: [], listings: [], ...records };
  return readBackup(JSON.stringify(backup), stores, remark);
}

/** The second time must change nothing. */
async function bringTwice(records: object) {
  expect(await bring(records)).toBe(true);
  const once = await writeBackup(stores);
  await bring(records);
  expect(await writeBackup(stores)).toBe(once);
}

async function allKeys() {
  const tapes = await Promise.all(
    (await stores.library.cards()).map(({ id }) => stores.library.read(id)),
  );
  return tapes
    .map((read) => read!.tape.events.map((event) => ('key' in event ? event.key : '')).join(''))
    .sort();
}

describe('an import', () => {
  test('prunes neither the profile’s tapes nor its own, then or at the next game', async () => {
    const numbers = Array.from({ length: AUTOMATIC_KEPT - 1 }, (_, index) => index);
    for (const number of numbers) await keep(`own${number}`, 'v');
    await bringTwice({ tapes: [...numbers, 98, 99].map((number) => entry(`far${number}`, 'o')) });
    await keep('next', 'u');
    expect(await stores.library.cards()).toHaveLength(2 * AUTOMATIC_KEPT + 1);
  });

  test.for([
    ['vo', 'vou', ['vou']],
    ['vou', 'vo', ['vou']],
    ['vo', 'vo', ['vo']],
    ['vo', 'vs', ['vo', 'vs']],
    ['vo', 'vsu', ['vo', 'vsu']],
    ['vou', 'vs', ['vou', 'vs']],
  ] as const)('onto the tape %s of its state %s keeps %j', async ([own, brought, kept]) => {
    await keep('a', own, 'Mine');
    await bringTwice({ tapes: [{ ...entry('a', brought), name: 'Theirs' }] });
    expect(await allKeys()).toEqual(kept);
    expect((await stores.library.read('a'))?.card.name).toBe('Mine');
  });

  test('keeps two listings of one name, each with its files', async () => {
    await stores.listings.keep({ name: 'A.PAS', source: 'own' }, undefined, 1);
    await stores.saves.offer(save('listing:A.PAS', 'file:N', 'own'));
    await bringTwice({
      listings: [
        { name: 'A.PAS', source: 'brought', updated: 3 },
        { name: 'A (2).PAS', source: 'third', updated: 2 },
      ],
      saves: [save('listing:A.PAS', 'file:N', 'brought', 3)],
    });
    expect(await stores.listings.inMenu()).toMatchObject([
      { name: 'A (3).PAS', source: 'brought' },
      { name: 'A (2).PAS', source: 'third' },
      { name: 'A.PAS', source: 'own' },
    ]);
    expect(await saved('listing:A.PAS', 'file:N')).toBe('own');
    expect(await saved('listing:A (3).PAS', 'file:N')).toBe('brought');
    expect(remarks).toEqual([expect.stringContaining('in the menu as A (3).PAS')]);
  });

  test('keeps a port’s original, and puts a different one in the menu', async () => {
    await stores.listings.keep({ name: 'B.PAS', source: 'own' }, 'breakout', 1);
    const listings = [{ name: 'B.PAS', source: 'brought', originalOf: 'breakout', updated: 2 }];
    await bringTwice({ listings });
    expect(await stores.listings.originalOf('breakout')).toMatchObject({ source: 'own' });
    expect(await stores.listings.inMenu()).toMatchObject([{ source: 'brought' }]);
  });

  test.for([
    [1, 'own', 'brought'],
    [2, 'brought', 'own'],
    [3, 'brought', 'own'],
  ] as const)('of a save dated %i uses %s, and sets %s aside', async ([date, used, aside]) => {
    await stores.saves.offer(save('sudoku', 'saved', 'own', 2));
    await bringTwice({ saves: [save('sudoku', 'saved', 'brought', date)] });
    const asides = await savesAside(stores.saves);
    expect([await saved('sudoku', 'saved'), asides]).toMatchObject([used, [{ value: aside }]]);
    expect(remarks).toEqual([expect.stringContaining('sudoku, saved')]);

    await bringBack(stores.saves, asides[0]);
    expect(await saved('sudoku', 'saved')).toBe(aside);
    expect(await savesAside(stores.saves)).toMatchObject([{ value: used }]);
  });
});

describe('a damaged record', () => {
  const SOUND = {
    tapes: [entry('sound', 'v')],
    saves: [save('sudoku', 'saved', 'sound')],
    listings: [{ name: 'SOUND.PAS', source: 'begin end.', updated: 1 }],
  };

  async function expectTheRest() {
    expect(await allKeys()).toEqual(['v']);
    expect(await stores.saves.all()).toEqual(SOUND.saves);
    expect(await stores.listings.all()).toEqual(SOUND.listings);
  }

  test.for([
    ['tapes', null, 'tape “1” (at tapes.0.id)'],
    ['tapes', { ...entry('x', 'o'), name: 'Mine', text: 'x' }, 'tape “Mine, x” (line 1'],
    ['tapes', { ...entry('x', 'o'), updated: 'May' }, 'tapes.0.updated'],
    ['tapes', { ...entry('x', 'o'), branch: 7 }, 'tapes.0.branch'],
    ['saves', { owner: 'demineur', key: 'k', value: 7 }, 'save “demineur, k” (at saves.0.value)'],
    ['listings', { name: 'BAD.PAS' }, 'listing “BAD.PAS”'],
  ] as const)('among a backup’s %s is named: %j', async ([list, record, naming]) => {
    expect(await bring({ ...SOUND, [list]: [record, ...SOUND[list]] })).toBe(false);
    expect(remarks).toEqual([expect.stringContaining(naming)]);
    await expectTheRest();
  });

  test('that is a whole list of a backup spares the other lists', async () => {
    expect(await bring({ ...SOUND, saves: null })).toBe(false);
    expect(remarks).toEqual([expect.stringContaining('the list "saves"')]);
    expect(await allKeys()).toEqual(['v']);
  });

  const CARD = { id: 'x', cart: 'pendu', end: 200, inputs: 2, updated: 1, resumable: true };
  const DAMAGE = [
    ['cards', { id: 'x' }, undefined, 'tape “x”'],
    ['cards', { ...CARD, updated: 1e99 }, undefined, 'tape “pendu, x”'],
    ['cards', { ...CARD, name: {} }, undefined, 'tape “pendu, x”'],
    ['parts', null, ['x', 'header', 0], 'tape “Mine, pendu, x”'],
    ['parts', { cart: 'pendu', seed: -1 }, ['x', 'header', 0], 'Mine'],
    ['parts', [], ['x', 'events', 0], 'Mine'],
    ['parts', [null, 7], ['x', 'events', 0], 'Mine'],
    ['parts', 'rubbish', ['x', 'checks', 0], 'Mine'],
  ] as const;

  const put = (store: string, value: unknown, key: unknown) =>
    stores.database.attempt((connection) =>
      connection.put(store as 'parts', value, key as [string, string, number]),
    );

  async function expectBackupWithout(naming: string) {
    remarks = [];
    const backup = await writeBackup(stores, remark);
    expect(remarks).toEqual([expect.stringContaining(naming)]);
    stores = freshStores();
    expect(await readBackup(backup, stores)).toBe(true);
    await expectTheRest();
  }

  test.for(DAMAGE)('in the store %s is named: %j', async ([store, value, key, naming]) => {
    await bring(SOUND);
    await keep('x', 'ou', 'Mine');
    await put(store, value, key);
    await expect(stores.library.read('x')).rejects.toThrow(naming);
    await expectBackupWithout(naming);
  });

  test.for([
    ['saves', { owner: 'demineur', key: 'k', value: 7 }, undefined, 'save “demineur, k”'],
    ['listings', null, 'menu/BAD.PAS', 'listing “menu/BAD.PAS”'],
    ['listings', { name: 7, source: '', updated: 1 }, 'menu/BAD.PAS', 'BAD.PAS'],
  ] as const)('in the store %s is named: %j', async ([store, value, key, naming]) => {
    await bring(SOUND);
    await put(store, value, key);
    await expectBackupWithout(naming);
  });

  test('is made good by a backup from before', async () => {
    await bring(SOUND);
    await put('parts', null, ['sound', 'header', 0]);
    await put('saves', { owner: 'sudoku', key: 'saved', value: null }, undefined);
    await put('listings', null, 'menu/SOUND.PAS');
    expect(await bring(SOUND)).toBe(true);
    await expectBackupWithout('sound');
  });
});
