import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Cartridge } from '../../src/console/cartridge.ts';
import type { TapeEvent } from '../../src/console/input/input.ts';
import { Machine } from '../../src/console/machine.ts';
import { compilePascal } from '../../src/languages/pascal/index.ts';
import { Run } from '../../src/playback/run.ts';
import { seal } from '../../src/playback/seal.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { events, PROGRAMS } from './programs.ts';

const END = 500;
const OFTEN = { maxBytes: 2 ** 26, spacing: 40 };

/** All that can be seen or heard of a machine. */
function stateOf(machine: Machine) {
  const { clock, display, screen, crt, listing, ticks, taken, alertMessage, fault } = machine;
  const cursor = [screen.cursorX, screen.cursorY, screen.cursor];
  const shown = [display.checksum(0), cursor, alertMessage, crt.tone];
  return JSON.stringify([clock.now, ticks, taken, listing.line, shown, fault?.message]);
}

/** Runs to the end, and notes each frame and each effect on the host with its tick. */
function logOf(machine: Machine, afterStep = () => {}) {
  const log: string[] = [];
  machine.events.on('*', (type, detail) =>
    log.push(`${type} ${type === 'frame' ? stateOf(machine) : JSON.stringify(detail)}`),
  );
  return {
    log,
    run: () => {
      machine.advance(END, () => (afterStep(), true));
      return log;
    },
  };
}

const tapeOf = (cartridge: Cartridge, list: TapeEvent[], end = END) =>
  seal(cartridge, { ...blankTape(cartridge), events: list, end });

describe.each(Object.entries(PROGRAMS))('%s', (_, cartridge) => {
  test('restored at any tick or breath, a run goes on as the straight run did', () => {
    const picks = fc.array(fc.noBias(fc.nat()), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(events, fc.nat(), picks, (list, seed, picked) => {
        let steps = 0;
        const straight = logOf(new Machine(cartridge, { seed }, list), () => steps++).run();
        const wanted = new Set(picked.map((pick) => pick % steps));
        const original = new Machine(cartridge, { seed }, list);
        const taken: [ReturnType<Machine['snapshot']>, string, number][] = [];
        let step = 0;
        const { log, run } = logOf(original, () => {
          if (wanted.has(step++)) taken.push([original.snapshot(), stateOf(original), log.length]);
        });
        expect(run()).toEqual(straight);
        // The first is restored twice, to show that running leaves a snapshot as it was.
        for (const [snapshot, state, logged] of [...taken, taken[0]]) {
          const restored = new Machine(cartridge, { seed }, list);
          restored.restore(snapshot);
          expect(stateOf(restored)).toBe(state);
          expect(logOf(restored).run()).toEqual(straight.slice(logged));
        }
      }),
      { numRuns: 15 },
    );
  });

  test('any series of seeks shows what a fresh replay does, and finds no drift', () => {
    const goals = fc.array(fc.tuple(fc.boolean(), fc.noBias(fc.nat(END))), { minLength: 5 });
    fc.assert(
      fc.property(events, goals, (list, seeks) => {
        const tape = tapeOf(cartridge, list);
        const run = Run.replayWithin(OFTEN, cartridge, tape);
        for (const [byTick, goal] of [[false, END] as const, ...seeks]) {
          const fresh = Run.replay(cartridge, tape);
          for (const each of [run, fresh]) each[byTick ? 'moveToTick' : 'moveTo'](goal);
          expect(stateOf(run.machine)).toBe(stateOf(fresh.machine));
          expect(run.drift).toBeUndefined();
        }
      }),
      { numRuns: 6 },
    );
  });

  test('a game taken over after a seek has its own future, and its tape verifies', () => {
    fc.assert(
      fc.property(events, events, fc.noBias(fc.nat(END)), (first, second, at) => {
        const run = Run.replayWithin(OFTEN, cartridge, tapeOf(cartridge, first));
        run.moveTo(END);
        run.moveTo(at);
        run.takeOver();
        for (const event of second) {
          run.moveTo(at + event.time);
          if (event.kind === 'key') run.send(event);
        }
        run.moveTo(at + 2 * END);
        const live = stateOf(run.machine);
        const { tape } = run;
        run.moveTo(at);
        run.moveTo(tape.end);
        expect([stateOf(run.machine), run.drift]).toEqual([live, undefined]);
        expect(tape.checks).toEqual(seal(cartridge, { ...tape, checks: [] }).checks);
      }),
      { numRuns: 6 },
    );
  });
});

const painter = compilePascal({
  name: 'PAINT.PAS',
  source: `uses Crt; var Block: array[1..60000] of Byte; N: LongInt;
    begin repeat Inc(N); FillChar(Block, SizeOf(Block), N); Write(N, ' '); Delay(1) until False end.`,
});

function ticksRun(run: Run, seek: () => void) {
  let ticks = 0;
  run.events.on('boot', ({ events: heard }) => heard.on('frame', () => ticks++));
  seek();
  return ticks;
}

test('a seek runs only from the nearest snapshot, backwards and forwards', () => {
  const run = Run.replayWithin(OFTEN, painter, tapeOf(painter, [], 3000));
  run.moveTo(3000);
  for (const goal of [2990, 1500, 2500]) {
    expect(ticksRun(run, () => run.moveTo(goal))).toBeLessThan(OFTEN.spacing);
    expect(run.machine.clock.now).toBe(goal);
  }
});

test('snapshots are thinned to their budget, and still cover the whole run', () => {
  const maxBytes = 2 ** 20;
  const run = Run.replayWithin({ ...OFTEN, maxBytes }, painter, tapeOf(painter, [], 6000));
  for (let time = 0; time <= 6000; time += 100) {
    run.moveTo(time);
    expect(run.snapshots.bytes).toBeLessThanOrEqual(maxBytes);
  }
  expect(run.snapshots.bytes).toBeGreaterThan(maxBytes / 3);
  for (const goal of [5900, 3000, 900]) {
    expect(ticksRun(run, () => run.moveTo(goal))).toBeLessThan(1000);
  }
});

test('drift before a snapshot is still reported after a seek to it', () => {
  const tape = tapeOf(painter, [], 5000);
  const checks = tape.checks.map((check, index) => (index === 0 ? { ...check, sum: 1 } : check));
  const run = Run.replayWithin(OFTEN, painter, { ...tape, checks });
  run.moveTo(5000);
  run.moveTo(4000);
  expect(run.drift).toEqual({ after: 0, at: checks[0].time });
  run.moveTo(1000);
  expect(run.drift).toBeUndefined();
});
