// The routines of a BASIC listing: its SUBs and FUNCTIONs, and the lines that a GOSUB calls.

import type { Routine } from '../shared/routine.ts';

const HEADING = /^\s*(?:SUB|FUNCTION)\s+([\w.]+[$%&!#]?)|^\s*DEF\s+(FN[\w.]+[$%&!#]?)[^=]*$/i;
const FOOTING = /^\s*(?:\d+\s*)?END\s+(?:SUB|FUNCTION|DEF)\b/i;
const LABEL = /^\s*(?:(\d+)|([\w.]+):)/;

export function basicRoutines(source: string): Routine[] {
  const lines = source.split('\n').map((line) => line.replace(/"[^"]*"?|'.*|\bREM\b.*/gi, ' '));
  const calls = lines.flatMap((line) => [...line.matchAll(/GOSUB *(\d[\d, ]*|[\w.]+)/gi)]);
  const called = new Set(calls.flatMap(([, targets]) => targets.toUpperCase().split(/[, ]+/)));
  const routines: Routine[] = [];
  let procedure: Omit<Routine, 'last'> | undefined;
  let subroutine: typeof procedure;
  for (const [index, line] of lines.entries()) {
    const [heading, label] = [HEADING, LABEL].map((pattern) =>
      pattern.exec(line)?.slice(1).join(''),
    );
    if (heading) procedure = { name: heading, first: index + 1 };
    else if (label && !subroutine && called.has(label.toUpperCase()))
      subroutine = { name: label, first: index + 1 };
    if (subroutine && /RETURN/i.test(line) && !/\bIF/i.test(line)) {
      routines.push({ ...subroutine, last: index + 1 });
      subroutine = undefined;
    }
    if (procedure && FOOTING.test(line)) {
      routines.push({ ...procedure, last: index + 1 });
      procedure = subroutine = undefined;
    }
  }
  return routines;
}
