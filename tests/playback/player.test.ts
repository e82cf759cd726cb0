import { describe, expect, test, vi } from 'vitest';
import { cartridge as breakout } from '../../src/carts/breakout/index.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';
import { Player } from '../../src/playback/player.ts';
import { steerReplay } from '../../src/playback/replay-keys.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape, type Tape } from '../../src/tape/tape.ts';
import { FakeClock } from '../support/fake-clock.ts';

const ticker: Cartridge['run'] = function* ({ crt }) {
  for (;;) yield* crt.delay(200);
};

const reader: Cartridge['run'] = function* ({ crt }) {
  for (;;) yield* crt.readKey();
};

/** A live run, or else a replay of the tape's given parts. */
function playing(program: Cartridge['run'], tape?: Partial<Tape>) {
  const cartridge = cartridgeOf(program);
  const blank = blankTape(cartridge);
  const run = tape ? Run.replay(cartridge, { ...blank, ...tape }) : Run.live(cartridge, blank);
  const clock = new FakeClock();
  const player = new Player(run, clock);
  player.play();
  return { run, clock, player };
}

describe('a live run', () => {
  test('of Breakout stands at its first frame until a key, which the game gets', () => {
    const [run, clock] = [Run.live(breakout, blankTape(breakout)), new FakeClock()];
    const player = new Player(run, clock);
    player.begin();
    clock.time += 5000;
    player.send({ kind: 'key', key: 'Shift' });
    expect([run.machine.ticks, run.time, player.isMoving]).toEqual([1, 0, false]);
    player.send({ kind: 'key', key: 'ArrowLeft' });
    clock.fireNext();
    expect(run.inputs).toEqual([{ kind: 'key', time: 0, key: 'ArrowLeft' }]);
    expect(run.time).toBe(200);
  });

  test('does not drift, though every timer is late', () => {
    const { run, clock } = playing(ticker);
    clock.lateness = 7;
    for (let tick = 0; tick < 1000; tick++) clock.fireNext();
    expect([run.machine.clock.now, run.time]).toEqual([200_000, 200_007]);
  });

  test('does not race after the computer has slept', () => {
    const { run, clock } = playing(ticker);
    clock.time += 60_000;
    clock.fireNext();
    expect(run.time).toBe(400);
  });

  test('sets no timer while it waits for a key, and counts that time', () => {
    const { run, clock, player } = playing(reader);
    expect(clock.timers.size).toBe(0);
    clock.advance(60_000);
    player.send({ kind: 'key', key: 'a' });
    expect(run.inputs).toEqual([{ kind: 'key', key: 'a', time: 60_000 }]);
    expect(run.machine.taken).toBe(1);
  });

  test('sets no timer that is too long for a host to count', () => {
    const { clock } = playing(function* () {
      yield { kind: 'delay', until: 2 ** 32 };
    });
    expect([...clock.timers].map(({ at }) => at)).toEqual([3_600_000]);
  });

  test.each<[string, (player: Player, isStopped: boolean) => void]>([
    ['paused', (player) => player.toggle()],
    ['suspended', (player, isStopped) => player.setSuspended(isStopped)],
  ])('stands still while it is %s', (_, stop) => {
    const { run, clock, player } = playing(ticker);
    clock.advance(450);
    stop(player, true);
    expect([run.time, player.isMoving, clock.timers.size]).toEqual([450, false, 0]);
    clock.advance(5000);
    stop(player, false);
    clock.advance(150);
    expect(run.time).toBe(600);
  });

  test('changes speed from where it is', () => {
    const { run, clock, player } = playing(ticker);
    clock.advance(300);
    player.shiftSpeed(1);
    clock.advance(250);
    expect([player.speed, run.time, player.wallTimeOf(1000)]).toEqual([2, 800, 650]);
  });

  test('steps by one tick, and stays there', () => {
    const { run, clock, player } = playing(ticker);
    player.step(1);
    clock.advance(5000);
    expect([run.machine.ticks, run.time, player.motion]).toEqual([2, 200, 'stepping']);
  });

  test('computes in slices, and keys that come meanwhile cost none', () => {
    const { run, clock, player } = playing(function* ({ crt }) {
      yield* crt.delay(10);
      for (;;) yield { kind: 'breath' };
    });
    clock.costOfReading = 1;
    clock.fireNext();
    const { breaths } = run.machine;
    for (const key of 'pasted') player.send({ kind: 'key', key });
    expect([run.inputs.length, run.machine.breaths]).toEqual([6, breaths]);
    clock.fireNext();
    expect(run.machine.breaths).toBeGreaterThan(breaths);
  });

  test('repeats a held key once a tick, until it is released', () => {
    const { run, clock, player } = playing(function* ({ crt }) {
      for (;;) {
        yield* crt.delay(200);
        if (yield* crt.keyPressed()) yield* crt.readKey();
      }
    });
    player.held.hold('a');
    clock.advance(600);
    player.held.release('a');
    clock.advance(600);
    expect(run.inputs).toHaveLength(3);
  });

  test('neither moves nor reports once its player is disposed of', () => {
    const { run, clock, player } = playing(ticker);
    const changed = vi.fn();
    player.events.on('change', changed);
    player.dispose();
    clock.advance(1000);
    player.pause();
    expect([run.time, clock.timers.size, changed.mock.calls]).toEqual([0, 0, []]);
  });
});

describe('a replay', () => {
  test('pauses at its end, and plays again from its start', () => {
    const { run, clock, player } = playing(ticker, { end: 1000 });
    clock.runAll();
    expect([run.time, player.motion]).toEqual([1000, 'paused']);
    player.play();
    clock.advance(400);
    expect([run.time, player.motion]).toEqual([400, 'playing']);
  });

  test('can skip the middle of a long wait for a key', () => {
    const events = [{ kind: 'key', key: 'a', time: 60_000 }] as const;
    const { run, clock, player } = playing(reader, { events, end: 90_000 });
    player.skipsIdle = true;
    clock.advance(1400);
    expect(run.machine.taken).toBe(1);
  });

  test('is paused by Space, and moved five seconds by an arrow', () => {
    const { run, player } = playing(ticker, { end: 60_000 });
    const keys = [' ', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'x'];
    expect(keys.filter((key) => !steerReplay(player, key))).toEqual(['x']);
    steerReplay(player, ' ', true);
    expect([run.time, player.motion]).toEqual([5000, 'paused']);
  });
});

describe('a seek that takes many slices', () => {
  function atTheEnd() {
    const run = Run.replay(breakout, { ...blankTape(breakout), end: 3000 });
    const clock = new FakeClock();
    clock.costOfReading = 10;
    run.moveTo(run.end);
    return { run, clock, player: new Player(run, clock) };
  }

  test('counts further steps from its goal', () => {
    const { run, clock, player } = atTheEnd();
    const { ticks } = run.machine;
    player.step(-1);
    expect(player.isSeeking).toBe(true);
    player.step(-1);
    clock.runAll();
    expect(run.machine.ticks).toBe(ticks - 2);
  });

  test('counts further jumps from its goal', () => {
    const { run, clock, player } = atTheEnd();
    player.jump(-500);
    expect(player.isSeeking).toBe(true);
    player.jump(-500);
    clock.runAll();
    expect(run.time).toBe(2000);
  });

  test('reports its arrival, unless another has taken its place', () => {
    const { clock, player } = atTheEnd();
    const reached: number[] = [];
    for (const time of [2500, 2000]) player.seek(time, () => reached.push(time));
    clock.runAll();
    expect(reached).toEqual([2000]);
  });
});
