// What drawing costs on a processor of its day, where that depends on what is drawn. Tapes with a
// `cpu` depend on these numbers, as they do on those of `timing/instructions.ts`.

import type { Processor } from '../../../console/pc/processor.ts';

type Routine = (...args: never[]) => unknown;

const PER_CHARACTER = 25;

const textCost = (_: number, text: string): number => PER_CHARACTER * text.length;

/** In instructions, from each routine's arguments. None of these routines waits. */
const DURATIONS = { hold: textCost, write: textCost };

/** The routines that have a duration, made to count it. */
export function timedRoutines<Routines extends Record<keyof typeof DURATIONS, Routine>>(
  routines: Routines,
  processor: Processor,
): Partial<Routines> {
  const timed = Object.entries<(...args: never[]) => number>(DURATIONS).map(([name, costOf]) => {
    const routine = routines[name as keyof typeof DURATIONS];
    const counting = (...args: never[]): unknown => {
      processor.spend(costOf(...args));
      return routine(...args);
    };
    return [name, counting];
  });
  return Object.fromEntries(timed) as Partial<Routines>;
}
