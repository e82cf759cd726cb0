// RENUM: new numbers for the lines, and for the statements that name them.

import { fail } from '../values/errors.ts';
import { LAST_NUMBER, type Lines, replaced } from './lines.ts';

/** What stands before a line's number, with the tokens parted by spaces. */
const BEFORE_A_LINE =
  /(?:^| )(?:GO(?:TO|SUB)(?: \d+| ,)*|THEN|ELSE|RESTORE|RESUME|RETURN|RUN|EDIT|(?:L?LIST|DELETE)(?: \d+| -)*|ERL [<=>]+)$/;
/** There, 0 is no line. */
const BEFORE_NOTHING = /(?:ERROR GOTO|RESUME|ERL \S+)$/;

export interface Renumbered {
  readonly lines: Lines;
  /** The numbers that name no line, each with the new number of the line that holds it. */
  readonly unknown: readonly (readonly [target: number, line: number])[];
}

/** The lines from `from` on become `first`, `first + step` and so on. Their order cannot change. */
export function renumbered(lines: Lines, first = 10, from = 0, step = 10): Renumbered {
  const kept = lines.filter(({ number }) => number < from);
  const numbers = new Map(
    lines.map(({ number }, index) => [
      number,
      number < from ? number : first + step * (index - kept.length),
    ]),
  );
  const last = first + step * (lines.length - kept.length - 1);
  if (step === 0 || last > LAST_NUMBER || kept.some(({ number }) => number >= first))
    fail('illegalCall');
  const unknown: [number, number][] = [];
  const changed = lines.map((line) => {
    const number = numbers.get(line.number) ?? line.number;
    let before = '';
    const text = replaced(line.text, ({ kind, text: word }) => {
      const isLine =
        kind === 'number' &&
        /^\d+$/.test(word) &&
        BEFORE_A_LINE.test(before) &&
        !(Number(word) === 0 && BEFORE_NOTHING.test(before));
      before += kind === 'string' ? ' ""' : ` ${word}`;
      if (!isLine) return undefined;
      if (!numbers.has(Number(word))) unknown.push([Number(word), number]);
      return numbers.get(Number(word))?.toString();
    });
    return { number, text };
  });
  return { lines: changed, unknown };
}
