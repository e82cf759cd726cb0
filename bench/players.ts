// Tireless players, who make the long tapes that the benchmarks replay.

import type { Cartridge } from '../src/console/cartridge.ts';
import type { Gesture } from '../src/console/input/input.ts';
import { Random } from '../src/console/random.ts';
import { pointAt } from '../src/render/view.ts';
import { Run } from '../src/playback/run.ts';
import { blankTape } from '../src/tape/tape.ts';

export const HOUR = 3_600_000;

interface Habits {
  readonly args?: readonly string[];
  /** The mean time between two inputs. */
  readonly pause: number;
  /** A player without keys clicks. */
  readonly keys?: readonly string[];
  /** How often N, and then Enter to confirm, asks for a new board. */
  readonly newGameEvery?: number;
}

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

const HABITS: Readonly<Record<string, Habits>> = {
  breakout: { args: ['/FULLBALLS'], pause: 240, keys: ARROWS.slice(0, 2) },
  'lights-out': { pause: 1000 },
  'SNAKE.PAS': { pause: 300, keys: [...ARROWS, ' '] },
  'TOWER.PAS': { pause: 700, keys: [' '] },
  pendu: { args: ['/WORDS'], pause: 1000, keys: [...'esaitnrulodcpmvqfbghjxyz', 'Enter'] },
  demineur: {
    args: ['/SIZE=16x30', '/MINES=99'],
    pause: 500,
    keys: [...ARROWS, ...ARROWS, ...ARROWS, 'f', ' '],
    newGameEvery: 120_000,
  },
  sudoku: {
    args: ['/LEVEL=EXPERT'],
    pause: 500,
    keys: [...ARROWS, ...ARROWS, ...'123456789p', 'Backspace'],
    newGameEvery: 600_000,
  },
};

/** A live run that has been played for so long. */
export function playFor(cartridge: Cartridge, length: number): Run {
  const {
    args = [],
    pause,
    keys,
    newGameEvery = Infinity,
  } = HABITS[cartridge.id] ?? { pause: 500 };
  const run = Run.live(cartridge, blankTape(cartridge, { args, seed: 1993 }));
  const random = new Random(40);
  const nextGesture = (): Gesture =>
    keys
      ? { kind: 'key', key: random.pick(keys) }
      : {
          kind: 'click',
          button: 'left',
          ...pointAt(run.machine, random.below(40), random.below(20)),
        };
  let newGameAt = newGameEvery;
  for (let time = 0; time < length; time += 1 + random.below(2 * pause)) {
    run.moveTo(time);
    run.send(nextGesture());
    if (time < newGameAt) continue;
    for (const key of ['n', 'Enter']) run.send({ kind: 'key', key });
    newGameAt += newGameEvery;
  }
  run.moveTo(length);
  if (run.machine.halted) throw new Error(`${cartridge.id} ended after ${run.time} ms.`);
  return run;
}
