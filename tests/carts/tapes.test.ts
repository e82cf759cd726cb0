// What must hold of every cartridge, whatever is played on it and however its host is scheduled.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../src/carts/index.ts';
import { cartridgeFor } from '../../src/catalog.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import type { Label } from '../../src/console/label.ts';
import { CapturedFrame, frameOf } from '../../src/render/frame.ts';
import { BUTTONS, type Gesture } from '../../src/console/input/input.ts';
import { LOCALES } from '../../src/console/text/locale.ts';
import { Machine } from '../../src/console/machine.ts';
import { pointAt } from '../../src/render/view.ts';
import { watchChanges } from '../../src/console/watch-changes.ts';
import { packTape, unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { Run } from '../../src/playback/run.ts';
import { seal } from '../../src/playback/seal.ts';
import { blankTape, type Tape } from '../../src/tape/tape.ts';
import { writeTape } from '../../src/tape/write.ts';

/** The host lets time pass, perhaps running out of patience on the way, and then sends inputs. */
interface Turn {
  readonly gap: number;
  readonly patience: number;
  readonly gestures: readonly Gesture[];
}

const RUNS = { numRuns: Number(process.env.FC_RUNS ?? 20) };

function turnsFor({ controls }: Label): fc.Arbitrary<Turn[]> {
  const keys = [...controls.flatMap((control) => control.keys), 'Enter', ' ', 'Shift', 'é'];
  const key = fc.record({ kind: fc.constant('key'), key: fc.constantFrom(...keys) });
  const click = fc.record({
    kind: fc.constant('click'),
    x: fc.nat(39),
    y: fc.nat(24),
    button: fc.constantFrom(...BUTTONS),
  });
  const file = fc.record({
    kind: fc.constant('file'),
    name: fc.constant('grid.txt'),
    bytes: fc.oneof(fc.uint8Array(), fc.constant(new TextEncoder().encode('123'.padEnd(81, '.')))),
  });
  const gesture = fc.oneof({ arbitrary: key, weight: 9 }, { arbitrary: click, weight: 6 }, file);
  const turn = fc.record({
    // Round gaps make inputs fall exactly on the ends of waits.
    gap: fc.oneof(fc.constantFrom(0, 0, 200, 1000), fc.nat(700)),
    patience: fc.oneof(fc.constant(Infinity), fc.nat(3)),
    gestures: fc.array(gesture, { maxLength: 3 }),
  });
  return fc.array(turn, { maxLength: 30, size: 'max' });
}

function gamesFor(label: Label) {
  const switches = label.switches.map(({ choices }) =>
    fc.oneof({ arbitrary: fc.constant(choices[0]), weight: 2 }, fc.constantFrom(...choices)),
  );
  const setup = fc.record({
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    lang: fc.constantFrom(...LOCALES),
    args: fc.tuple(...switches).map((chosen) => chosen.flatMap(({ args }) => args)),
  });
  return fc.record({ setup, turns: turnsFor(label) });
}

function play(run: Run, turns: readonly Turn[]) {
  for (const { gap, patience, gestures } of turns) {
    let steps = 0;
    run.moveTo(run.time + gap, () => steps++ < patience);
    for (const each of gestures) {
      run.send(each.kind === 'click' ? { ...each, ...pointAt(run.machine, each.x, each.y) } : each);
    }
  }
  run.moveTo(run.time);
  expect(run.machine.fault).toBeUndefined();
  return run;
}

/** Rendering a canvas is slow, so a frame is rendered only when its data cannot settle a test. */
const capture = (machine: Machine) => ({ t: machine.clock.now, frame: new CapturedFrame(machine) });
type Capture = ReturnType<typeof capture>;

function framesSeenBy({ machine }: { machine: Machine }) {
  const frames: Capture[] = [];
  watchChanges(machine, () => frames.push(capture(machine)));
  return frames;
}

function expectToShow(cartridge: Cartridge, { header, events, end }: Tape, seen: Capture[]) {
  const machine = new Machine(cartridge, header, events);
  const replayed = framesSeenBy({ machine });
  machine.advance(end);
  expect(machine.fault).toBeUndefined();
  expect(replayed.map(({ t }) => t)).toEqual(seen.map(({ t }) => t));
  expect(replayed.findIndex(({ frame }, index) => !frame.looksLike(seen[index].frame))).toBe(-1);
}

function expectToVerify(cartridge: Cartridge, tape: Tape) {
  const replay = Run.replay(cartridge, tape);
  replay.moveTo(tape.end);
  const { drift, uncheckedAfter, checksAreRetired, machine } = replay;
  expect(tape.checks.length).toBeGreaterThan(0);
  expect({ drift, uncheckedAfter, checksAreRetired, fault: machine.fault }).toEqual({
    checksAreRetired: false,
  });
  return replay;
}

describe.each(CATALOG)('$label.id', async (slot) => {
  const cartridge = await slot.load();
  const games = gamesFor(slot.label);
  const recordings = games.map(
    ({ setup, turns }) => play(Run.live(cartridge, blankTape(cartridge, setup)), turns).tape,
  );

  test('a live run under any host timing equals its replay, and its sealing', () => {
    fc.assert(
      fc.property(games, ({ setup, turns }) => {
        const run = Run.live(cartridge, blankTape(cartridge, setup));
        const seen = framesSeenBy(run);
        const { tape } = play(run, turns);
        expectToShow(cartridge, tape, seen);
        expectToVerify(cartridge, tape);
        expect(seal(cartridge, { ...tape, checks: [] })).toEqual(tape);
      }),
      RUNS,
    );
  });

  test('seeking to a tick equals playing to it', () => {
    fc.assert(
      fc.property(recordings, fc.array(fc.nat(), { maxLength: 4 }), (tape, picks) => {
        const player = Run.replay(cartridge, tape);
        const frames: Capture[] = [];
        player.machine.events.on('frame', () => frames.push(capture(player.machine)));
        player.moveTo(tape.end);
        for (const pick of picks) {
          player.moveToTick(1 + (pick % frames.length));
          expect(frameOf(player.machine)).toEqual(frames[pick % frames.length].frame.toFrame());
          const time = pick % (tape.end + 1);
          player.moveTo(time);
          expect(frameOf(player.machine)).toEqual(
            frames.findLast(({ t }) => t <= time)?.frame.toFrame(),
          );
        }
      }),
      RUNS,
    );
  });

  test('taking over anywhere, and then replaying, is equal', () => {
    const places = fc.record({ pick: fc.nat(), byTick: fc.boolean() });
    fc.assert(
      fc.property(recordings, places, turnsFor(slot.label), (tape, { pick, byTick }, turns) => {
        const run = Run.replay(cartridge, tape);
        const seen = framesSeenBy(run);
        if (byTick) run.moveToTick(pick % 40);
        else run.moveTo(pick % (tape.end + 1));
        run.takeOver();
        expectToShow(cartridge, play(run, turns).tape, seen);
        expectToVerify(cartridge, run.tape);
      }),
      RUNS,
    );
  });

  test('a tape survives a file and a link', () => {
    fc.assert(
      fc.property(recordings, (tape) => {
        expect(readTape(Buffer.from(writeTape(tape))).tape).toEqual(tape);
        expect(unpackTape(packTape(tape))).toEqual(tape);
      }),
      RUNS,
    );
  });

  test('its demo verifies', async () => {
    expect(slot.demo, 'demo.tape').toBeDefined();
    const { tape } = readTape(await slot.demo!());
    expect(tape.header.cart).toBe(slot.label.id);
    expectToVerify(await cartridgeFor(tape.header), tape);
  });
});
