// Stops a program that computes for ever. One that waits cannot outlast its tape.

import { InvalidArgumentError, Option } from 'commander';
import type { Machine } from '../console/machine.ts';
import { RunFailure } from './report.ts';

export interface TimeoutOption {
  /** In seconds. */
  readonly timeout: number;
}

function parseSeconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0.');
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'stop a program that computes this long without waiting')
    .argParser(parseSeconds)
    .default(10);
}

/** Call the result between steps, or pass it as `shouldContinue`. It returns true, or throws. */
export function watchdog(machine: Machine, seconds: number): () => true {
  let tick = -1;
  let deadline = 0;
  return () => {
    if (machine.wait || machine.halted) return true;
    if (machine.ticks !== tick) {
      tick = machine.ticks;
      deadline = performance.now() + seconds * 1000;
    }
    if (performance.now() <= deadline) return true;
    throw new RunFailure(
      `time-out at ${machine.clock.now} ms: the program computed for ${seconds} s without waiting (see --timeout)`,
    );
  };
}
