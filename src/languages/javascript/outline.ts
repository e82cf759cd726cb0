// The named functions and the methods of JavaScript or TypeScript.

import { blankOut, lineFinder, type Routine } from '../shared/routine.ts';

const NOT_CODE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`/g;
const DECLARED = /\bfunction\*? +(\w+)(?:<[^(\n]*>)?\s*\(/;
const ASSIGNED = /\b(\w+) *= *function *\(/;
const METHOD = /^ {2}(?:static |get |set )?\*?(#?\w+)\((?=.*\)(?::.*)? \{$)/;
const HEADING = new RegExp(`${DECLARED.source}|${ASSIGNED.source}|${METHOD.source}`, 'gm');

/** For each opening bracket or brace, where it closes. */
function closingsIn(code: string): Map<number, number> {
  const [closings, open] = [new Map<number, number>(), [] as number[]];
  for (const { 0: bracket, index } of code.matchAll(/[(){}]/g)) {
    if ('({'.includes(bracket)) open.push(index);
    else closings.set(open.pop() ?? -1, index);
  }
  return closings;
}

export function scriptRoutines(source: string): Routine[] {
  const code = blankOut(source, NOT_CODE);
  const [lineAt, closings] = [lineFinder(code), closingsIn(code)];
  const endOfBody = (from: number | undefined): number | undefined => {
    const end = from && closings.get(code.indexOf('{', from));
    // Those were the braces of a returned type, if the body opens further along the line.
    return end && /^.*\{$/m.exec(code.slice(end, end + 80))?.index === 0 ? endOfBody(end) : end;
  };
  return [...code.matchAll(HEADING)].flatMap((match) => {
    const name = match[1] ?? match[2] ?? match[3];
    const end = endOfBody(closings.get(match.index + match[0].length - 1));
    return end ? [{ name, first: lineAt(match.index), last: lineAt(end) }] : [];
  });
}
