import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../src/web/storage/database.ts';
import { Saves } from '../../src/web/storage/saves.ts';

/** localStorage, whose entries are its own properties. */
class Storage {
  [name: string]: unknown;
  getItem(name: string) {
    return this[name] ?? null;
  }
  setItem(name: string, value: string) {
    this[name] = value;
  }
  removeItem(name: string) {
    delete this[name];
  }
}

const persist = vi.fn(async () => true);

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', new Storage());
  vi.stubGlobal('navigator', { storage: { persist } });
  persist.mockClear();
});
afterEach(() => void vi.restoreAllMocks());

function openPage() {
  const [window, lifetime, told] = [new EventTarget(), new AbortController(), [] as string[]];
  vi.stubGlobal('window', window).stubGlobal('document', new EventTarget());
  const database = new Database(({ en }) => told.push(en));
  const saves = new Saves(database);
  saves.watch(lifetime.signal);
  onTestFinished(() => lifetime.abort());
  return { saves, database, told, hide: () => window.dispatchEvent(new Event('pagehide')) };
}

const storedAt = async (key: string) => (await openPage().saves.sourceFor('game'))(key);

function refusePuts(isRefused: (save: { key: string }) => boolean = () => true) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    save,
  ) {
    if (isRefused(save)) throw new DOMException('full', 'QuotaExceededError');
    return put.call(this, save);
  });
}

test('many writes to one key are one, and the last', async () => {
  const { saves } = openPage();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const waits = new Set<Promise<void>>();
  for (let count = 1; count <= 3000; count++) waits.add(saves.write('game', 'n', String(count)));
  await Promise.all(waits);
  expect([waits.size, put.mock.calls.length, await storedAt('n')]).toEqual([1, 1, '3000']);
});

test('a writer that never stops holds up no other', async () => {
  const { saves } = openPage();
  const timer = setInterval(() => {
    for (let count = 0; count < 1000; count++) void saves.write('endless', 'n', String(count));
  });
  onTestFinished(async () => {
    clearInterval(timer);
    await saves.all();
  });
  await expect.poll(async () => (await saves.sourceFor('endless'))('n')).toBe('999');
  await saves.write('game', 'saved', 'grid');
  expect(await storedAt('saved')).toBe('grid');
});

test('a source follows its own page at once, and imports and other tabs', async () => {
  const [{ saves }, other] = [openPage(), openPage()];
  const source = await saves.sourceFor('game');
  void saves.write('game', 'saved', 'mine');
  expect(source('saved')).toBe('mine');
  await saves.offer({ owner: 'game', key: 'best/x', value: '50', updated: 1 });
  void saves.writeRecord('game', 'best/x', 60);
  expect(source('best/x')).toBe('50');
  await saves.all();
  void other.saves.write('game', 'saved', undefined);
  void other.saves.writeRecord('game', 'best/x', 40);
  await expect.poll(() => [source('saved'), source('best/x')]).toEqual([undefined, '40']);
});

test('what is on its way when the page closes is stored by the next page', async () => {
  const { saves, database, hide } = openPage();
  await saves.write('game', 'gone', 'old');
  vi.spyOn(database, 'attempt').mockReturnValue(new Promise(() => {}));
  void saves.write('game', 'saved', 'grid');
  void saves.write('game', 'gone', undefined);
  hide();
  void saves.writeRecord('game', 'best/x', 40);
  await Promise.resolve();
  const source = await openPage().saves.sourceFor('game');
  expect(['saved', 'gone', 'best/x'].map(source)).toEqual(['grid', undefined, '40']);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a damaged entry that a page left behind spoils no other', async () => {
  const { saves, told } = openPage();
  const sound = { owner: 'game', key: 'saved', value: 'grid', updated: 1 };
  localStorage.setItem('co40.unsaved.page', JSON.stringify([null, { key: 'x' }, sound]));
  expect((await saves.sourceFor('game'))('saved')).toBe('grid');
  expect([told, Object.keys(localStorage)]).toEqual([[], []]);
});

test('each save that fails is told, is still there for this page, and holds up no other', async () => {
  const { saves, told } = openPage();
  const source = await saves.sourceFor('game');
  const put = refusePuts(({ key }) => key === 'big');
  await saves.write('game', 'big', '1');
  await saves.write('game', 'big', '2');
  expect(told).toEqual(Array(2).fill(expect.stringMatching(/^Not saved: .* storage is full/)));
  expect(source('big')).toBe('2');
  expect(await saves.all()).toMatchObject([{ key: 'big', value: '2' }]);
  await saves.write('game', 'small', '1');
  expect([await storedAt('small'), await storedAt('big')]).toEqual(['1', undefined]);
  put.mockRestore();
  await saves.write('game', 'small', '2');
  expect([await storedAt('big'), told.length]).toEqual(['2', 2]);
});

test.each([
  ['closed', (database: Database) => database.attempt(async (connection) => connection.close())],
  ['deleted', () => deleteDB('co40')],
])('a database that was %s is opened again', async (_, lose) => {
  const { saves, database, told } = openPage();
  await saves.write('game', 'saved', 'first');
  await lose(database);
  await saves.write('game', 'saved', 'second');
  expect([await storedAt('saved'), told]).toEqual(['second', []]);
});

test('a database that would not open is tried again', async () => {
  const { saves, told } = openPage();
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('denied', 'SecurityError');
  });
  await saves.write('game', 'saved', 'first');
  await saves.write('game', 'saved', 'second');
  expect([await storedAt('saved'), told]).toEqual([
    'second',
    [expect.stringMatching(/^Not saved/)],
  ]);
});

test('persistent storage is asked for once, for a saved game and not for a setting', async () => {
  const { saves } = openPage();
  await saves.write('sudoku', 'settings', '1 easy counted');
  await saves.write('demineur', 'field/1', '/SIZE=9x9');
  expect(persist).not.toHaveBeenCalled();
  await saves.write('sudoku', 'saved', 'first');
  await saves.write('sudoku', 'saved', 'second');
  expect(persist).toHaveBeenCalledOnce();
});
