// Presses keys and clicks at random. Each tape keeps to a few keys and one pace: with all keys at
// once, a game would be quit or lost long before anything happened in it.

import type { Gesture } from '../console/input/input.ts';
import type { Machine } from '../console/machine.ts';
import type { Random } from '../console/random.ts';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const DIGITS = [...'0123456789'];
const ANY_KEY = [...ARROWS, ...DIGITS, ...'abcdefghijklmnopqrstuvwxyzOYN +-'];
const EDITING = ['Enter', 'Escape', 'Backspace', ' '];
/** The longest gap between two inputs, in milliseconds, for each pace. */
const PACES = [20, 150, 500];

/** The sets of keys that tapes take in turn. A key that the port forgot is in the listing. */
export function keySetsFor(controls: readonly string[], source: string): string[][] {
  const quoted = Array.from(source.matchAll(/(['"])([!-~])\1/g), (match) => match[2]);
  const usual = controls.length > 0 ? controls : [...ARROWS, ...quoted, 'Enter', ' '];
  return [
    usual.filter((key) => key !== 'Escape'),
    [...usual, ...new Set(quoted), ...ARROWS, 'Enter', ' '],
    [...DIGITS, ...Array<string>(6).fill('Enter')],
    [...usual, ...ANY_KEY, ...EDITING, 'Enter', 'Enter'],
  ].filter((keys) => keys.length > 0);
}

export class RandomPlayer {
  readonly #random: Random;
  readonly #keys: readonly string[];
  readonly #longestGap: number;

  constructor(random: Random, keys: readonly string[]) {
    this.#random = random;
    this.#keys = keys;
    this.#longestGap = random.pick(PACES);
  }

  gap(): number {
    return 1 + this.#random.below(this.#longestGap);
  }

  /** Mostly what the machine is waiting for, and now and then what it should ignore. */
  gestureFor({ display, wait, cartridge }: Machine): Gesture {
    const random = this.#random;
    const first = display.kind === 'text' ? 1 : 0;
    const click = {
      kind: 'click',
      x: first + random.below(display.width),
      y: first + random.below(display.height),
      button: random.below(5) === 0 ? 'right' : 'left',
    } as const;
    if (this.#keys.length === 0) return click;
    const key = { kind: 'key', key: random.pick(this.#keys) } as const;
    const takes = (gesture: typeof click | typeof key): boolean =>
      wait?.kind === 'input'
        ? wait.wants({ ...gesture, time: 0 })
        : gesture.kind === 'key' || cartridge.takesEverything === true;
    const shareOfClicks = !takes(click) ? 0.02 : takes(key) ? 0.5 : 0.95;
    return random.fraction() < shareOfClicks ? click : key;
  }
}
