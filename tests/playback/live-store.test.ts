// A live run reads the player's present saves, and its tape still replays exactly.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cartridge as sudoku } from '../../src/carts/sudoku/index.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { frameOf } from '../../src/render/frame.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';
import { BREATH } from '../../src/console/program.ts';
import { compileListing } from '../../src/languages/index.ts';
import { packTape, unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { Run } from '../../src/playback/run.ts';
import { formatOf, type Tape } from '../../src/tape/tape.ts';
import { writeTape } from '../../src/tape/write.ts';
import { gridIn } from '../carts/sudoku/support.ts';
import { Profile, press, solve, textOf } from '../support/profile.ts';

/** A lower-case key shows its entry, an upper-case one writes it, and Enter offers a time. */
const clerk = cartridgeOf(function* ({ crt, input, store, records, clock }) {
  for (;;) {
    const key = yield* input.key();
    if (key === 'Enter') crt.write(records.begin().submit('game', clock.now));
    else if (key === key.toLowerCase()) crt.write(store.get(key) ?? '-');
    else store.set(key.toLowerCase(), key);
  }
});

function expectToReplay(cartridge: Cartridge, live: Run) {
  for (const tape of [readTape(writeTape(live.tape)).tape, unpackTape(packTape(live.tape))]) {
    const replay = Run.replay(cartridge, tape);
    replay.moveTo(tape.end);
    expect([replay.drift, frameOf(replay.machine)]).toEqual([undefined, frameOf(live.machine)]);
  }
}

const changesOn = ({ events }: Tape) => events.filter(({ kind }) => kind === 'store');

test('an entry that is changed, added or removed outside is read as it is now', () => {
  const profile = new Profile({ a: '1', b: '2', secret: 'hush' });
  const run = press(profile.start(clerk), 'a', 'b', 'c');
  profile.saves.set('a', '3').set('c', 'x\n"y"').set('secret', 'hush!').delete('b');
  expect(textOf(press(run, 'a', 'b', 'a', 'c'))).toMatch(/^12-3-3x/);
  expect(writeTape(run.tape)).toContain('[400,"key","a"]\n[400,"store","a","3"]\n');
  expect(writeTape(run.tape)).toContain('[500,"store","b",null]');
  expect(writeTape(run.tape)).toMatch(/^\{"co40":2,/);
  expect(writeTape(run.tape)).not.toContain('hush');
  expect(changesOn(run.tape)).toHaveLength(3);
  expectToReplay(clerk, run);
});

test('a tape stays in format 1 while what it reads is what it knows', () => {
  const profile = new Profile({ a: '1', b: '2' });
  const run = press(profile.start(clerk), 'a', 'A', 'a', 'b', 'Enter', 'Enter');
  profile.saves.set('b', 'changed, but not read again');
  const resumed = press(profile.resume(clerk, run.tape), 'a', 'Enter');
  expect(textOf(resumed)).toBe('1A2TRUEFALSEAFALSE');
  expect(formatOf(resumed.tape)).toBe(1);
});

test('a run reads back its own write from a host that does not keep it', () => {
  const run = Run.live(clerk, new Profile().start(clerk).tape, () => 'old');
  expect(textOf(press(run, 'a', 'A', 'a'))).toBe('oldA');
});

test('an entry that is put back as it was before the run wrote it is seen', () => {
  const profile = new Profile({ a: '1' });
  const run = press(profile.start(clerk), 'a', 'A');
  profile.saves.set('a', '1');
  expect(textOf(press(run, 'a'))).toBe('11');
});

test('a store event that is misshapen is refused with its line', () => {
  expect(() => readTape('{"co40":2,"cart":"x"}\n[1,"store","a"]')).toThrow(/line 2: a "store"/);
});

test('whatever changes, and whenever, the tape replays', () => {
  const restless = cartridgeOf(function* ({ crt, input, store, clock }) {
    for (let turn = 0; ; turn++) {
      crt.write(store.get('a') ?? '-');
      yield BREATH;
      if (turn % 5 === 0) store.set('b', String(turn));
      crt.write(store.get('b') ?? '-', store.get('a') ?? '-');
      if (turn % 3 === 0) yield* crt.delay(7);
      else yield* input.next(clock.now + (turn % 3 === 1 ? 0 : 11));
    }
  });
  const step = fc.record({
    act: fc.constantFrom('move', 'step', 'key', 'a', 'b', 'help', 'takeOver'),
    amount: fc.nat(20),
  });
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const profile = new Profile();
    const run = profile.start(restless);
    for (const { act, amount } of steps) {
      if (act === 'move') run.moveTo(run.time + amount);
      else if (act === 'step') run.moveTo(run.time + amount, () => false);
      else if (act === 'key') run.send({ kind: 'key', key: 'k' });
      else if (act === 'help') run.noteHelp();
      else if (act === 'takeOver') {
        run.rewind();
        run.moveTo(Math.max(0, run.time - amount), () => amount % 2 === 0);
        run.takeOver(profile.source);
      } else if (amount % 4 === 0) profile.saves.delete(act);
      else profile.saves.set(act, String(amount));
    }
    run.moveTo(run.time + 30);
    expectToReplay(restless, run);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("after taking over a friend's win, the best time and the saved game are the player's", () => {
  const friend = new Profile({ settings: '1 beginner 3' });
  const shared = press(solve(press(friend.start(sudoku), 's'), 100), 'v');
  const player = new Profile();
  const saved = gridIn(frameOf(press(player.start(sudoku, { seed: 9 }), 's').machine).text);
  const before = new Map(player.saves);

  const run = player.takeOver(sudoku, shared.tape);
  expect(gridIn(frameOf(press(run, 'l').machine).text)).toBe(saved);
  expect(player.saves).toEqual(before);
  expect(textOf(solve(press(run, 'd', '1'), 1000))).toContain('A new best time!');
  expect(Number(player.saves.get('best/beginner'))).toBeGreaterThan(30_000);
  expect(player.saves.get('settings')).toBe('1 beginner counted');
  expectToReplay(sudoku, run);
});

test('a slower time is no record once a faster one has come from elsewhere', () => {
  const profile = new Profile();
  const run = press(profile.start(sudoku), 'd', 'Escape');
  profile.saves.set('best/beginner', '2000');
  expect(textOf(solve(run, 100))).toContain('Best time: 00:02.');
  expectToReplay(sudoku, run);
});

test("a Pascal program that is taken over opens the player's file, not the friend's", async () => {
  const source = `uses Crt; var f: Text; s: String;
    begin
      Assign(f, 'LOG');
      repeat
        ReadKey;
        {$I-} Append(f); {$I+} if IOResult <> 0 then Rewrite(f);
        Write(f, '+'); Close(f);
        Reset(f); ReadLn(f, s); Close(f); Write(s, ' ')
      until False
    end.`;
  const cartridge = await compileListing({ name: 'LOG.PAS', source });
  const friend = new Profile({ files: 'LOG', 'file:LOG': 'friend' });
  const { tape } = press(friend.start(cartridge), 'a', 'Shift');
  const player = new Profile({ files: 'LOG', 'file:LOG': 'mine' });
  const run = press(player.takeOver(cartridge, tape), 'a');
  expect(player.saves.get('file:LOG')).toBe('mine+');
  player.saves.clear();
  expect(textOf(press(run, 'a'))).toBe('friend+ mine+ +');
  expectToReplay(cartridge, run);
});
