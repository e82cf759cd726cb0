// What becomes of a game's tape as it is played, left, resumed and taken over.

import { beforeEach, describe, expect, test, vi } from 'vitest';
import { cartridge as breakout } from '../../src/carts/breakout/index.ts';
import { cartridge as demineur } from '../../src/carts/demineur/index.ts';
import { cartridge as pendu } from '../../src/carts/pendu/index.ts';
import { cartridge as sudoku } from '../../src/carts/sudoku/index.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape, type Tape } from '../../src/tape/tape.ts';
import { Autosave } from '../../src/web/storage/autosave.ts';
import { branchesOf } from '../../src/web/storage/branches.ts';
import { AUTOMATIC_KEPT } from '../../src/web/storage/library.ts';
import { press, send, solve, textOf } from '../support/profile.ts';
import { freshStores, openStores, type TestStores } from '../support/stores.ts';

let page: TestStores;
beforeEach(() => {
  page = freshStores();
  // Only a flush writes, and each game has a date of its own.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  return () => vi.useRealTimers();
});

function record({ library }: TestStores, run: Run) {
  const filed = { id: '', recording: '' };
  const autosave: Autosave = new Autosave(library, run, (recording) =>
    Object.assign(filed, { id: autosave.id, recording }),
  );
  const play = (...keys: string[]) => {
    vi.setSystemTime(Date.now() + 1000);
    for (const key of keys) {
      press(run, key);
      autosave.touch();
    }
    return autosave;
  };
  return { run, autosave, filed, play };
}

const start = (stores: TestStores, cartridge: Cartridge = pendu) =>
  record(stores, Run.live(cartridge, blankTape(cartridge)));

async function resume(stores: TestStores, id: string) {
  const { card, tape } = (await stores.library.read(id))!;
  const run = Run.replay(pendu, tape);
  run.moveTo(tape.end);
  run.resume();
  const game = record(stores, run);
  game.autosave.continueWith(card);
  return game;
}

const keysOf = ({ events }: Tape) => events.map((event) => ('key' in event ? event.key : ''));
const stored = async (id: string) => (await openStores().library.find(id))!.tape;
const allKeys = async () => {
  const cards = await openStores().library.cards();
  return Promise.all(cards.map(async ({ id }) => keysOf(await stored(id)).join('')));
};

describe('when its tab closes at once', () => {
  test.for([0, 1, 499, 500, 501])('a game keeps its last moves after %i stored', async (count) => {
    const { run, filed, play } = start(page);
    await play(...'v'.repeat(count)).flush();
    page.cutOff();
    play('o', 'u');
    expect(await stored(filed.recording)).toEqual(run.tape);
    expect(await allKeys()).toHaveLength(1);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('a file that was just opened is kept', async () => {
    const { run, autosave, filed } = start(page, sudoku);
    page.cutOff();
    send(run, { kind: 'file', name: 'grid.txt', bytes: Uint8Array.of(0, 255) });
    autosave.touch();
    expect(await stored(filed.id)).toEqual(run.tape);
  });

  test('a game that was just resumed goes on in its own tape', async () => {
    const { id } = start(page).play('v');
    const later = openStores();
    const { run, play } = await resume(later, id);
    later.cutOff();
    play('o');
    expect(await stored(id)).toEqual(run.tape);
    expect(await allKeys()).toEqual(['vo']);
  });

  test('a move in a game that another tab went on with makes a branch', async () => {
    const one = start(page);
    await one.play('v').flush();
    await (await resume(openStores(), one.filed.id)).play('o').flush();
    page.cutOff();
    one.play('s');
    expect(await stored(one.filed.recording)).toEqual(one.run.tape);
    expect(await allKeys()).toEqual(['vs', 'vo']);
  });

  test('a deleted tape is not brought back in part', async () => {
    const { filed, play } = start(page);
    await play('v').flush();
    await page.library.remove(filed.id);
    page.cutOff();
    play('o');
    expect([await allKeys(), Object.keys(localStorage)]).toEqual([[], []]);
  });

  test('a listing that was just edited is kept', async () => {
    await page.listings.keep({ name: 'A.PAS', source: 'old' });
    page.cutOff();
    void page.listings.keep({ name: 'A.PAS', source: 'new' });
    expect(await openStores().listings.all()).toMatchObject([{ source: 'new' }]);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test.for(['', '{', 'null', '{"text":"{\\"co40\\":1,\\"cart\\":\\"pendu\\"}"}'])(
    'the damaged note %j holds up no other',
    async (note) => {
      localStorage.setItem('co40.journal.damaged', note);
      page.cutOff();
      start(page).play('v');
      expect(await allKeys()).toEqual(['v']);
    },
  );
});

test('a page that reads the journal of an open one neither copies nor shortens its tape', async () => {
  const { run, filed, play } = start(page);
  await play('v').flush();
  const before = { tape: run.tape, card: (await page.library.cards())[0] };
  play('o');
  expect(await allKeys()).toEqual(['vo']);
  await page.library.write(before.tape, before.card, { known: before.card });
  expect(await allKeys()).toEqual(['vo']);
  await play('u').flush();
  expect(await stored(filed.id)).toEqual(run.tape);
  expect([await allKeys(), Object.keys(localStorage)]).toEqual([['vou'], []]);
});

test('a named game follows its player through every reload', async () => {
  const first = start(page).play('v');
  await first.flush();
  await page.library.rename(first.id, 'Mine');
  for (const key of 'ou') await (await resume(openStores(), first.id)).play(key).flush();
  expect(await page.library.cards()).toMatchObject([{ name: 'Mine', inputs: 3 }]);
});

test('a game that was only looked at leaves no tape', async () => {
  const { run, autosave, filed, play } = start(page, sudoku);
  run.moveTo(5000);
  run.noteHelp();
  await play('Shift').flush();
  autosave.abandon(run.tape);
  await autosave.flush();
  expect([await allKeys(), filed.id]).toEqual([[], '']);
});

test('a game that ticks on unplayed does not copy the tape that another tab took', async () => {
  const one = start(page);
  await one.play('v').flush();
  await (await resume(openStores(), one.filed.id)).play('o').flush();
  one.run.moveTo(60_000);
  await one.autosave.flush();
  expect(await allKeys()).toEqual(['vo']);
});

test('two tabs that go on with one game make two branches of it', async () => {
  const one = start(page);
  await one.play('v').flush();
  const { id } = one.filed;
  await (await resume(openStores(), id)).play('o').flush();
  await one.play('s').flush();
  const cards = await page.library.cards();
  expect(branchesOf(cards[0], cards)).toMatchObject([
    { id },
    { id: one.filed.id, branch: { of: id, at: 100 } },
  ]);
});

test('a backup’s game is offered, unless that cartridge was played here', async () => {
  const own = start(page).play('v');
  await own.flush();
  for (const cartridge of [pendu, sudoku]) {
    const run = Run.live(cartridge, blankTape(cartridge));
    press(run, '1');
    await page.library.write(run.tape, { id: cartridge.id, resumable: true, imported: true });
  }
  expect(await page.library.unfinished()).toMatchObject([{ id: own.id }, { id: 'sudoku' }]);
});

test('each cartridge keeps a game to resume, however many others are played', async () => {
  const kept = start(page, sudoku).play('ArrowRight');
  await kept.flush();
  let last = kept;
  for (let count = 0; count < AUTOMATIC_KEPT + 3; count++) {
    last = start(page).play('v');
    await last.flush();
  }
  expect(await page.library.unfinished()).toMatchObject([{ id: last.id }, { id: kept.id }]);
  expect(await page.library.cards()).toHaveLength(AUTOMATIC_KEPT + 1);
});

test('a deleted tape is put back whole', async () => {
  const { run, filed, play } = start(page);
  await play(...'v'.repeat(600)).flush();
  const cards = await page.library.cards();
  const undo = (await page.library.remove(filed.id))!;
  expect(await page.library.cards()).toEqual([]);
  expect(await undo()).toBe(true);
  expect([await page.library.cards(), await stored(filed.id)]).toEqual([cards, run.tape]);
});

describe('the menu', () => {
  const EASY_WIN = ['/SIZE=5x5', '/MINES=24'];
  const loseEveryBall = (run: Run) => {
    while (!textOf(run).includes('Partie terminer')) press(run, '4').moveTo(run.time + 1000);
  };
  const ENDINGS: [string, Cartridge, string[], (run: Run) => unknown][] = [
    ['a solved Sudoku', sudoku, [], solve],
    ['a cleared Démineur', demineur, EASY_WIN, (run) => press(run, ' ')],
    ['a won Pendu', pendu, [], (run) => press(run, ...'ousjezapndrlwikmbx')],
    ['a lost Pendu', pendu, [], (run) => press(run, ...'qqqqq')],
    ['a Pendu that has started again', pendu, [], (run) => press(run, ...'qqqqq', 'Enter')],
    ['a won duel', pendu, ['/DUEL'], (run) => press(run, 'Enter', 'v')],
    ['a lost Breakout', breakout, [], loseEveryBall],
  ];

  test.for(ENDINGS)('does not offer %s', async ([, cartridge, args, finish]) => {
    const { run, play } = record(page, Run.live(cartridge, blankTape(cartridge, { args })));
    await play('v').flush();
    expect(await page.library.unfinished()).toHaveLength(1);
    finish(run);
    await play().flush();
    expect(await page.library.unfinished()).toEqual([]);
    expect(await page.library.cards()).toMatchObject([{ resumable: true }]);
  });

  test('offers the game that follows a won one', async () => {
    const { play } = record(page, Run.live(demineur, blankTape(demineur, { args: EASY_WIN })));
    await play(' ', 'n', 'f').flush();
    expect(await page.library.unfinished()).toHaveLength(1);
  });
});
