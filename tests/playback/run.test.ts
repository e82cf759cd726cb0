import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cartridge as breakout } from '../../src/carts/breakout/index.ts';
import { cartridgeFor } from '../../src/catalog.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { frameOf } from '../../src/render/frame.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';
import { BREATH } from '../../src/console/program.ts';
import { packTape, unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { Run } from '../../src/playback/run.ts';
import { seal } from '../../src/playback/seal.ts';
import { blankTape, MAX_BYTES, MAX_EVENTS, MAX_TIME, type Tape } from '../../src/tape/tape.ts';
import { writeTape } from '../../src/tape/write.ts';

/** Shows the seconds; `flaw` is a second that it shows wrongly. */
const counter = (flaw?: number, label?: Partial<Cartridge>) =>
  cartridgeOf(function* ({ crt }) {
    for (let second = 0; ; second++) {
      crt.write('\r', second === flaw ? '?' : second);
      yield* crt.delay(1000);
    }
  }, label);

/** Shows the entry that each key names; Enter ends a game, and offers its time as a record. */
const librarian = cartridgeOf(function* ({ crt, input, store, records, clock }) {
  for (let attempt = records.begin(); ;) {
    const key = yield* input.key();
    crt.write(key === 'Enter' ? attempt.submit('game', clock.now) : (store.get(key) ?? '-'));
    if (key === 'Enter') attempt = records.begin();
  }
});

const firstRow = ({ machine }: Run) => frameOf(machine).text[0].trimEnd();
const lasting = (cartridge: Cartridge, end: number) =>
  seal(cartridge, { ...blankTape(cartridge), end });

function replayed(cartridge: Cartridge, tape: Tape, until = tape.end) {
  const run = Run.replay(cartridge, tape);
  run.moveTo(until);
  return run;
}

function press(run: Run, ...keys: string[]) {
  for (const key of keys) {
    run.moveTo(run.time + 100);
    run.send({ kind: 'key', key });
    run.moveTo(run.time);
  }
  return run;
}

describe('checksums', () => {
  test('come once in two seconds of change, and at the end', () => {
    expect(lasting(counter(), 6500).checks.map(({ time }) => time)).toEqual([
      1000, 3000, 5000, 6500,
    ]);
  });

  test('find a difference of a single frame, and say between which two it lies', () => {
    const tape = lasting(counter(), 9000);
    expect(replayed(counter(), tape).drift).toBeUndefined();
    expect(replayed(counter(4), tape).drift).toEqual({ after: 3000, at: 5000 });
    expect(replayed(counter(4), tape, 4999).drift).toBeUndefined();
  });

  test('find it for a viewer who goes tick by tick to the end', () => {
    const run = Run.replay(counter(3), lasting(counter(), 3000));
    for (let tick = 1; tick <= 5; tick++) run.moveToTick(tick);
    expect(run.drift).toEqual({ after: 1000, at: 3000 });
  });

  test('leave nothing drawn after the last one unnoticed', () => {
    const tape = lasting(counter(), 3000);
    expect(replayed(counter(), { ...tape, end: 3999 }).uncheckedAfter).toBeUndefined();
    expect(replayed(counter(), { ...tape, end: 4000 }).uncheckedAfter).toBe(3000);
  });

  test('are retired by new looks, and sealing makes new ones', () => {
    const restyled = counter(0, { looks: 2 });
    const run = replayed(restyled, lasting(counter(), 5000));
    expect([run.checksAreRetired, run.drift, firstRow(run)]).toEqual([true, undefined, '5']);
    const again = replayed(restyled, seal(restyled, run.tape));
    expect([again.checksAreRetired, again.drift]).toEqual([false, undefined]);
  });
});

test('a tape plays on the revision that made it, and a later one is refused', async () => {
  const first = counter();
  const second = counter(1, { revision: 2, earlier: [first] });
  const slots = [{ label: second, load: async () => second }];
  const { header } = blankTape(first);
  expect(await cartridgeFor(header, slots)).toBe(first);
  expect(await cartridgeFor({ ...header, revision: 2 }, slots)).toBe(second);
  await expect(cartridgeFor({ ...header, revision: 3 }, slots)).rejects.toThrow('needs revision 3');
});

describe('the store', () => {
  const saves = new Map(Object.entries({ a: 'A', b: 'B', secret: 'S' })).set('__proto__', 'P');
  const live = () => Run.live(librarian, blankTape(librarian), (key) => saves.get(key));

  test('is on the tape only as far as it was read', () => {
    const { tape } = press(live(), 'a', 'z', '__proto__');
    expect(Object.keys(tape.header.store)).toEqual(['a', '__proto__']);
    expect(firstRow(replayed(librarian, unpackTape(packTape(tape))))).toBe('A-P');
  });

  test('of the one who takes over gives whatever is read from then on', () => {
    const run = replayed(librarian, press(live(), 'a', 'b').tape, 150);
    run.takeOver(() => 'x');
    expect(firstRow(press(run, 'a', 'b'))).toBe('Axx');
    expect(run.tape.header.store).toEqual({ a: 'A', b: 'x' });
  });
});

describe('a record', () => {
  const begun = () => press(Run.live(librarian, blankTape(librarian)), 'a', 'a');

  test('may be set by a game that was resumed', () => {
    const run = replayed(librarian, begun().tape);
    run.resume();
    expect(firstRow(press(run, 'Enter'))).toBe('--TRUE');
  });

  test('is not set by one that was rewound, but by the next', () => {
    const run = begun();
    run.moveTo(150);
    run.takeOver();
    expect(firstRow(press(run, 'Enter', 'Enter'))).toBe('-FALSETRUE');
    expect(firstRow(replayed(librarian, run.tape))).toBe('-FALSETRUE');
  });

  test('is not set by one that was slowed', () => {
    const run = begun();
    run.noteHelp();
    expect(firstRow(press(run, 'Enter'))).toBe('--FALSE');
  });

  test('is not set by one that was slowed and then resumed', () => {
    const slowed = begun();
    slowed.noteHelp();
    slowed.moveTo(900);
    const run = replayed(librarian, slowed.tape);
    run.resume();
    expect(firstRow(press(run, 'Enter'))).toBe('--FALSE');
  });
});

test('taking over after a step past a dropped input keeps the tape in order', () => {
  const events = [{ kind: 'click', time: 50, x: 1, y: 1, button: 'left' }] as const;
  const run = Run.replay(librarian, { ...blankTape(librarian), events, end: 50 });
  run.moveToTick(2);
  run.takeOver();
  expect(press(run, 'a').tape.events.map(({ time }) => time)).toEqual([50, 50, 150]);
});

test('a move that was interrupted in a computation goes on from there', () => {
  const thinker = cartridgeOf(function* ({ crt }) {
    for (let step = 0; step < 3; step++) yield BREATH;
    crt.write('done');
  });
  const run = Run.live(thinker, blankTape(thinker));
  const arrivals = Array.from({ length: 4 }, () => run.moveTo(500, () => false));
  expect([arrivals, firstRow(run), run.tape.end]).toEqual([[false, false, false, true], 'done', 0]);
});

test('what a host sends is recorded only as it can be read back', () => {
  const run = Run.live(librarian, blankTape(librarian));
  run.send({ kind: 'key', key: '\0' });
  run.send({ kind: 'click', x: NaN, y: 1, button: 'left' });
  run.send({ kind: 'file', name: `a\n${'b'.repeat(300)}`, bytes: new Uint8Array(1) });
  run.moveTo(0);
  const { events } = readTape(writeTape(run.tape)).tape;
  expect(events).toMatchObject([{ kind: 'file', name: `a${'b'.repeat(254)}` }]);
});

describe('a recording stops, still a good tape, and the game goes on', () => {
  const deaf = cartridgeOf(function* ({ canvas, input }) {
    // An empty canvas is quicker than a text screen to compare at each of a million frames.
    canvas.resize(1, 1);
    for (;;) yield* input.next();
  });

  function expectStopped(run: Run) {
    expect(run.isFull).toBe(true);
    const { tape } = readTape(Buffer.from(writeTape(run.tape)));
    expect(replayed(run.cartridge, tape).drift).toBeUndefined();
    return tape;
  }

  test('at 24 hours', () => {
    const run = press(Run.live(librarian, blankTape(librarian)), 'a');
    run.moveTo(MAX_TIME);
    expect(run.isFull).toBe(false);
    expect(firstRow(press(run, 'a'))).toBe('--');
    expect(expectStopped(run)).toMatchObject({ end: MAX_TIME, events: { length: 1 } });
  });

  test('at 32 MiB', () => {
    const run = Run.live(deaf, blankTape(deaf));
    for (let files = 1; files <= 3; files++) {
      run.send({ kind: 'file', name: 'big', bytes: new Uint8Array(MAX_BYTES / 4) });
      run.moveTo(files);
    }
    expect(expectStopped(run).events.length).toBe(2);
  });

  test('at a million events', () => {
    const run = Run.live(deaf, blankTape(deaf));
    for (let batch = 1; batch <= 4; batch++) {
      for (let count = 0; count < MAX_EVENTS / 4; count++) run.send({ kind: 'key', key: 'a' });
      run.moveTo(batch);
    }
    expect([run.isFull, run.tape.events.length]).toEqual([true, MAX_EVENTS * 0.75]);
  });
});

test('a take-over and a mark of help are on the tape before the run moves again', () => {
  const waiting = cartridgeOf(function* ({ input }) {
    for (;;) yield* input.key();
  });
  const run = Run.live(waiting, blankTape(waiting));
  run.moveTo(100);
  run.send({ kind: 'key', key: 'a' });
  run.moveTo(200);
  run.noteHelp();
  expect(run.tape.events.map(({ kind }) => kind)).toEqual(['key', 'assist']);
  run.moveTo(150);
  run.takeOver();
  expect(run.tape).toMatchObject({
    end: 150,
    events: [{ time: 100 }, { kind: 'assist', time: 150 }],
  });
});

test('after any seeks, finished or not, a take-over has the checksums of a single replay', () => {
  const tape = seal(breakout, { ...blankTape(breakout), end: 6000 });
  const seek = fc.record({ byTick: fc.boolean(), time: fc.nat(6000), steps: fc.nat(40) });
  fc.assert(
    fc.property(fc.array(seek, { maxLength: 5 }), seek, (first, last) => {
      const run = Run.replay(breakout, tape);
      run.moveTo(tape.end);
      for (const { byTick, time, steps } of [...first, { ...last, steps: Infinity }]) {
        let left = steps;
        if (byTick) run.moveToTick(1 + Math.floor(time / 200), () => left-- > 0);
        else run.moveTo(time, () => left-- > 0);
      }
      expect(run.drift).toBeUndefined();
      run.takeOver();
      run.moveTo(run.time + 2500);
      expect(run.tape).toEqual(seal(breakout, run.tape));
    }),
  );
});
