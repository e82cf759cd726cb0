// The library's routines that may wait. Emitted code calls them as plain functions. If one has to
// wait, the program pauses, and the stack makes the same call again as a generator. So each must be
// restartable: called twice, it reaches the same wait and has no effect twice.

import type { Asking } from '../../../console/program.ts';

export const WAITING = [
  'delay',
  'delayUntil',
  'pay',
  'portIn',
  'portInWord',
  'keyPressed',
  'readKey',
  'readChar',
  'readString',
  'readNumber',
  'skipLine',
  'eof',
  'eoln',
  'seekEof',
  'seekEoln',
  'getTime',
  'getDate',
  'interrupt',
  'stayResident',
  'biosData',
] as const;

const NAMES: ReadonlySet<string> = new Set(WAITING);

type Name = (typeof WAITING)[number];

export type Result = number | string | boolean | void;

export type WaitingRoutines = Record<Name, (...args: number[]) => Asking<Result>>;

export type PausingRoutines = Record<Name, (...args: number[]) => number | string>;

export interface WaitingCall {
  readonly name: Name;
  readonly args: readonly number[];
}

export function isWaiting(name: string): boolean {
  return NAMES.has(name);
}

/** In emitted code a Boolean is a number, and a procedure gives 0. */
export function valueOf(result: Result): number | string {
  return typeof result === 'string' ? result : Number(result ?? 0);
}

/** The routines as emitted code calls them. `pause` is called for each call that has to wait. */
export function pausingRoutines(
  routines: WaitingRoutines,
  pause: (call: WaitingCall) => void,
): PausingRoutines {
  const pausing = (name: Name): PausingRoutines[Name] => {
    const routine = routines[name];
    return (...args) => {
      const { done, value } = routine(...args)
        [Symbol.iterator]()
        .next();
      if (done) return valueOf(value);
      pause({ name, args });
      return 0;
    };
  };
  return Object.fromEntries(WAITING.map((name) => [name, pausing(name)])) as PausingRoutines;
}
