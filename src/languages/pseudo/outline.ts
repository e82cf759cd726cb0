// The procédures and fonctions of a pseudo-code listing. They do not nest.

import type { Routine } from '../shared/routine.ts';

const HEADING = /^\s*(?:proc[ée]dure|fonction)\s+([\p{L}\p{N}_]+)/iu;
const ENDING = /^\s*fin[\s_]*(?:proc[ée]dure|fonction)/iu;
const BEGIN = /^\s*d[ée]but\s*:?\s*(?:\/\/.*)?$/iu;
const END = /^\s*fin(?:\s+([\p{L}\p{N}_]+))?\s*[;.]?\s*(?:\/\/.*)?$/iu;

export function pseudoRoutines(source: string): Routine[] {
  const routines: Routine[] = [];
  let heading: Omit<Routine, 'last'> | undefined;
  /** How many `Début` are open. The `Fin` of the first also ends the routine. */
  let depth = 0;
  for (const [index, line] of source.normalize('NFC').split('\n').entries()) {
    const name = HEADING.exec(line)?.[1];
    if (name) [heading, depth] = [{ name, first: index + 1 }, 0];
    if (!heading) continue;
    if (BEGIN.test(line)) depth++;
    const end = END.exec(line);
    const isBare = end !== null && end[1] === undefined;
    if (ENDING.test(line) || end?.[1] === heading.name || (isBare && depth > 0 && --depth === 0)) {
      routines.push({ ...heading, last: index + 1 });
      heading = undefined;
    }
  }
  return routines;
}
