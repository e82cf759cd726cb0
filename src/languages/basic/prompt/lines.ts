// The program as the Ok prompt keeps it: lines of text, in the order of their numbers.

import { MAX_FILE_BYTES } from '../../../console/pc/disk.ts';
import { type Token, tokensOf } from '../syntax/lexer.ts';
import { fail } from '../values/errors.ts';

export const LAST_NUMBER = 65_529;
export const LONGEST_LINE = 255;

export interface ProgramLine {
  readonly number: number;
  /** All that follows the number and one space. */
  readonly text: string;
}

export type Lines = readonly ProgramLine[];

export interface Range {
  readonly first: number;
  readonly last: number;
}

export const listed = ({ number, text }: ProgramLine): string => `${number} ${text}`;

export function numbered(line: string): ProgramLine | undefined {
  const [, digits, text] = /^\s*(\d+) ?(.*)/s.exec(line) ?? [];
  return digits ? { number: Number(digits), text: text.trimEnd() } : undefined;
}

/** Even in `GOTO100`, a line's number is a token of its own. */
export function tokensIn(text: string): Token[] {
  return tokensOf(text, 0, 'gwbasic', (word) => /(?:GOTO|GOSUB|THEN|ELSE|RESTORE)\d/.test(word));
}

export function replaced(text: string, replacement: (token: Token) => string | undefined): string {
  let [result, from] = ['', 0];
  for (const token of tokensIn(text)) {
    const other = replacement(token);
    if (other === undefined) continue;
    result += text.slice(from, token.start) + other;
    from = token.end;
  }
  return result + text.slice(from);
}

/** As LIST gives it back: in capitals but for strings, remarks and DATA, and with PRINT for `?`. */
export function tidied(text: string): string {
  return replaced(text, ({ kind, text: spelling, start, end }) => {
    if (kind === 'remark') return text.slice(start).replace(/^rem/i, 'REM');
    if (text[start] === '?' && kind === 'keyword') {
      const gap = (at: number): string => (/\w/.test(text[at] ?? '') ? ' ' : '');
      return `${gap(start - 1)}PRINT${gap(end)}`;
    }
    return ['keyword', 'name', 'number'].includes(kind) ? spelling.toUpperCase() : undefined;
  });
}

/** A number alone removes its line. The program always fits in a file. */
export function withLine(lines: Lines, line: ProgramLine): Lines {
  if (line.number > LAST_NUMBER) fail('syntax');
  const others = lines.filter(({ number }) => number !== line.number);
  if (line.text === '') return others.length < lines.length ? others : fail('undefinedLine');
  const all = [...others, line].sort((a, b) => a.number - b.number);
  const size = all.reduce((sum, { text }) => sum + text.length + '65529 \r\n'.length, 0);
  return size < MAX_FILE_BYTES ? all : fail('outOfMemory');
}

/** A line's number, where a dot stands for `current`. A blank gives undefined. */
export function numberIn(text: string | undefined, current: number): number | undefined {
  if (!text) return undefined;
  if (text === '.') return current;
  return /^\d+$/.test(text) && Number(text) <= LAST_NUMBER ? Number(text) : fail('syntax');
}

/** Reads `10`, `10-50`, `-50`, `10-` or nothing. */
export function rangeIn(text: string, current: number): Range {
  const ends = text.split('-').map((end) => numberIn(end, current));
  if (ends.length > 2) fail('syntax');
  return { first: ends[0] ?? 0, last: ends.at(-1) ?? LAST_NUMBER };
}

export function linesIn(lines: Lines, { first, last }: Range): Lines {
  return lines.filter(({ number }) => number >= first && number <= last);
}
