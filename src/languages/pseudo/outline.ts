// The procédures and fonctions of a pseudo-code listing. They do not nest.

import type { Routine } from '../shared/routine.ts';

const HEADING = /^\s*(?:proc[ée]dure|fonction)\s+([\p{L}\p{N}_]+)/iu;
const ENDING = /^\s*fin[\s_]*(?:proc[ée]dure|fonction)/iu;

export function pseudoRoutines(source: string): Routine[] {
  const routines: Routine[] = [];
  let heading: Omit<Routine, 'last'> | undefined;
  for (const [index, line] of source.normalize('NFC').split('\n').entries()) {
    const name = HEADING.exec(line)?.[1];
    if (name) heading = { name, first: index + 1 };
    else if (heading && ENDING.test(line)) {
      routines.push({ ...heading, last: index + 1 });
      heading = undefined;
    }
  }
  return routines;
}
