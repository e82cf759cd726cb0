// The procedures and functions of a Pascal listing.

import { blankOut, lineFinder, type Routine } from '../shared/routine.ts';

const NOT_CODE = /'[^'\n]*'?|\{[^}]*\}?|\(\*[^]*?(?:\*\)|$)|\/\/.*/g;
/** A heading, unless it is a procedural type's; or a word that opens or closes a block. */
const LANDMARK =
  /\b(?:procedure|function|constructor|destructor)\s+([\w.]+)|\b(begin|asm|case|record|object|end|forward|external)\b/gi;

export function pascalRoutines(source: string): Routine[] {
  const lineAt = lineFinder(source);
  const routines: Routine[] = [];
  const headings: Omit<Routine, 'last'>[] = [];
  const blocks: string[] = [];
  for (const match of blankOut(source, NOT_CODE).matchAll(LANDMARK)) {
    const [name, word, line] = [match[1], match[2]?.toLowerCase(), lineAt(match.index)];
    if (name) {
      if (blocks.length === 0) headings.push({ name, first: line });
    } else if (word === 'forward' || word === 'external') {
      if (blocks.length === 0) headings.pop();
    } else if (word !== 'end') {
      // The cases of a record share its `end`.
      if (word !== 'case' || blocks.at(-1) !== 'record') blocks.push(word);
    } else if (['begin', 'asm'].includes(blocks.pop() ?? '') && blocks.length === 0) {
      const heading = headings.pop();
      if (heading) routines.push({ ...heading, last: line });
    }
  }
  return routines;
}
