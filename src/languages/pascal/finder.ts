// A Pascal program says where it starts and where it ends, so its comments may hold any prose.

import { FENCE, type Finder, type Span } from '../shared/finder.ts';

const HEADING = /^(?:program|unit)\s+\w+\s*(?:\([\w\s,]*\)\s*)?;/i;
const USES = /^uses(?:\s*$|\s*\{|\s+\w+\s*[,;{])/i;
const OPENING =
  /^(?:(?:var|const|type|label|begin)\s*(?:$|\{|\(\*|\w+\s*[,:=;(])|(?:procedure|function)\s+\w+\s*[(:;]|begin\s.*(?:;|\bend\s*\.))/i;
const FINAL_END = /(?:^|;|\bbegin\s|\bend\s|\)\s)\s*end\s*\.(?!\S)/i;
/** A directive, a declaration or a statement, perhaps with a typo in it. */
const CODE =
  /^(?:\{|\(\*)\$|^[\w.[\], ^]+:=|^\w+(?:\(.*\))?;$|^[\w, ]+[:=] ?[^ ].*;$|^(?:uses(?: [\w, ]+)?|end);?$/i;
/** It counts only next to code, since a sentence may begin or end in the same way. */
const DOUBTFUL =
  /[;=}]$|\*\)$|:=|^\w+\(|^\w+ ?=|^(?:pro\w*gr?\w*m|uses?|var|const|type|label|begin|procedure|function)(?: \S+){0,3}(?<!:)$/i;
const STATEMENT = /^[\w.[\], ^]+:=.*;$|^(?:begin|end;)$|^(?:write(?:ln)?|readln)\s*[(;]/i;

/** Where the first thing that is neither a comment nor a space is. */
export function afterComments(text: string): number {
  const skipped = /\s+|\{[^}]*(?:\}|$)|\(\*[^]*?(?:\*\)|$)|\/\/.*/y;
  let at = 0;
  while (skipped.test(text)) at = skipped.lastIndex;
  return at;
}

/** The name that a source gives itself, in lower case, if it is a unit. */
export function unitNameIn(text: string): string | undefined {
  const heading = text.slice(afterComments(text));
  return /^unit\s+(\w+)/i.exec(heading)?.[1].toLowerCase();
}

function startsWithCode(lines: readonly string[]): boolean {
  const text = lines.join('\n');
  const [first] = text.slice(afterComments(text)).split('\n', 1);
  // A first line with a typo in it still ends as a statement does.
  const opens = [HEADING, USES, OPENING, /;$/, /^program(?:\s+\w+)?$/i];
  return first === '' || opens.some((pattern) => pattern.test(first));
}

const isFinalEnd = (line: string): boolean =>
  FINAL_END.test(line.replace(/'[^']*'|\{[^}]*\}/g, ' '));

/** Takes in the comments and directives just above line `first`. */
function withCommentsAbove(lines: readonly string[], first: number): number {
  for (let at = first - 1; at >= 0; at--) {
    if (lines[at] === '') continue;
    const opener = lines[at].endsWith('}') ? '{' : lines[at].endsWith('*)') ? '(*' : undefined;
    if (!opener) break;
    const closer = lines[at].slice(-opener.length);
    const isInside = (line: string): boolean => !line.includes(closer) && !FENCE.test(line);
    if (!lines[at].includes(opener)) at--;
    while (at >= 0 && !lines[at].includes(opener) && isInside(lines[at])) at--;
    if (!lines[at]?.startsWith(opener)) break;
    first = at;
  }
  return first;
}

const isCode = (line: string): boolean =>
  OPENING.test(line) || STATEMENT.test(line) || CODE.test(line);

/** Takes in all that may be code just above line `first`, and the comments among it. */
function withCodeAbove(lines: readonly string[], first: number): number {
  for (let at = first - 1; at >= 0; at--) {
    at = Math.min(at, (first = withCommentsAbove(lines, first)) - 1);
    while (lines[at] === '') at--;
    if (at < 0 || !(isCode(lines[at]) || DOUBTFUL.test(lines[at]))) break;
    first = at;
  }
  return first;
}

/** An article may quote parts of a program above its heading. Without one, all code counts. */
function programWithin(lines: readonly string[], from: number, last: number): Span | undefined {
  const fence = lines.slice(from, last + 1).findLastIndex((line) => FENCE.test(line));
  const part = lines.slice(from + fence + 1, last + 1);
  const heading = part.findLastIndex((line) => HEADING.test(line));
  const start = heading >= 0 ? heading : part.findIndex((line) => USES.test(line) || isCode(line));
  if (start < 0) return undefined;
  const directive = part.slice(0, start).findIndex((line) => /^(?:\{|\(\*)\$/.test(line));
  return { first: from + fence + 1 + withCodeAbove(part, directive < 0 ? start : directive), last };
}

/**
 * An `end.` that is followed by more code and no new program is a typo, for the compiler to find.
 */
function endsOfPrograms(lines: readonly string[]): number[] {
  const ends: number[] = [];
  let isNew = true;
  for (const [at, line] of lines.entries()) {
    isNew ||= HEADING.test(line) || USES.test(line) || FENCE.test(line);
    if (!isFinalEnd(line)) continue;
    ends[isNew ? ends.length : ends.length - 1] = at;
    isNew = false;
  }
  return ends;
}

/** The longest program. One that was cut short ends at the last line that may be code. */
function find(lines: readonly string[]): Span | undefined {
  if (startsWithCode(lines)) return undefined;
  const ends = endsOfPrograms(lines);
  if (ends.length === 0) {
    ends.push(lines.findLastIndex((line) => /\bend\b ?\S?$/i.test(line) || DOUBTFUL.test(line)));
  }
  return ends
    .flatMap((last, index) => programWithin(lines, (ends[index - 1] ?? -1) + 1, last) ?? [])
    .sort((a, b) => b.last - b.first - (a.last - a.first))[0];
}

export const pascal: Finder = {
  isTelling: (line) =>
    HEADING.test(line) || USES.test(line) || STATEMENT.test(line) || isFinalEnd(line),
  find,
};
