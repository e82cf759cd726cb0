// From one line to its tokens.

import { numeralAt } from '../values/numerals.ts';
import { type Dialect, SUFFIXES, type Type } from '../values/types.ts';
import { EIGHT_BIT_KEYWORD, KEYWORDS } from './keywords.ts';

export interface Token {
  /** `data` is all that follows DATA, and `remark` all that follows REM. */
  readonly kind: 'keyword' | 'name' | 'number' | 'string' | 'symbol' | 'data' | 'remark' | 'end';
  /** A word in capitals with its suffix, a symbol in its usual form, or a string without quotes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** A number's. */
  readonly value?: number;
  /** A number's, or that of a name's suffix. */
  readonly type?: Type;
}

/** Says whether a word may hold keywords that are run together, as in `FORI=1TON`. */
export type Splitting = (word: string) => boolean;

const WORD = { gwbasic: /[A-Z][A-Z\d.]*/iy, qbasic: /[A-Z][\w.]*/iy };
const SPACED_JUMP = /GO[ \t]+(TO|SUB)(?![A-Z])/iy;
const RELATION = /<[ \t]*[>=]|>[ \t]*[<=]|=[ \t]*[<>]/y;
const DATA = /(?:"[^"]*"?|[^":])*/y;
const BLANK = /[\0- \u00a0]/;

const SYNONYMS: Readonly<Record<string, string>> = {
  '><': '<>',
  '=<': '<=',
  '=>': '>=',
  '[': '(',
  ']': ')',
  '↑': '^',
};

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function wordAt(line: string, start: number, dialect: Dialect, splits?: Splitting): Token {
  const token = (kind: Token['kind'], text: string, type?: Type): Token => {
    return { kind, text, start, end: start + text.length, type };
  };
  const jump = matchAt(SPACED_JUMP, line, start);
  if (jump)
    return { ...token('keyword', `GO${jump[1].toUpperCase()}`), end: start + jump[0].length };
  const word = matchAt(WORD[dialect], line, start)?.[0].toUpperCase() ?? '';
  const next = line[start + word.length] ?? '';
  const keywords = KEYWORDS[dialect];
  if (next === '$' && keywords.has(`${word}$`)) return token('keyword', `${word}$`);
  if (next !== '$' && keywords.has(word)) return token('keyword', word);
  if (word.startsWith('REM.')) return token('keyword', 'REM');
  const inner = splits?.(word) && EIGHT_BIT_KEYWORD.exec(word + next);
  if (inner && inner.index > 0) return token('name', word.slice(0, inner.index));
  if (inner && word !== 'AS') return token('keyword', inner[0].replace('(', ''));
  // In `AS#1`, the sign belongs to the file's number.
  const isSuffix = (next !== '&' || dialect === 'qbasic') && !(word === 'AS' && next === '#');
  const type = isSuffix ? SUFFIXES.get(next) : undefined;
  return token('name', type ? word + next : word, type);
}

function tokenAt(line: string, start: number, dialect: Dialect, splits?: Splitting): Token {
  const first = line[start];
  if (/[a-z]/i.test(first)) return wordAt(line, start, dialect, splits);
  if (first === '"') {
    const found = line.indexOf('"', start + 1);
    const close = found < 0 ? line.length : found;
    return { kind: 'string', text: line.slice(start + 1, close), start, end: close + 1 };
  }
  if (first === '?') return { kind: 'keyword', text: 'PRINT', start, end: start + 1 };
  if (first === "'") return { kind: 'keyword', text: 'REM', start, end: start + 1 };
  const isField = dialect === 'qbasic' && first === '.' && /[a-z]/i.test(line[start + 1] ?? '');
  const numeral = isField ? undefined : numeralAt(line, start, dialect);
  if (numeral) {
    const { value, type, length } = numeral;
    const end = start + length;
    return { kind: 'number', text: line.slice(start, end), start, end, value, type };
  }
  const symbol = matchAt(RELATION, line, start)?.[0] ?? first;
  const text = symbol.length > 2 ? symbol[0] + symbol.slice(-1) : symbol;
  return { kind: 'symbol', text: SYNONYMS[text] ?? text, start, end: start + symbol.length };
}

/** The last token is a remark or the end. */
export function tokensOf(
  line: string,
  from: number,
  dialect: Dialect,
  splits?: Splitting,
): Token[] {
  const tokens: Token[] = [];
  const end = line.length;
  for (let at = from; ;) {
    while (at < end && BLANK.test(line[at])) at++;
    if (at >= end) return [...tokens, { kind: 'end', text: '', start: end, end }];
    const token = tokenAt(line, at, dialect, splits);
    const keyword = token.kind === 'keyword' && token.text;
    if (keyword === 'REM')
      return [...tokens, { kind: 'remark', text: line.slice(token.end), start: at, end }];
    tokens.push(token);
    at = token.end;
    if (keyword === 'DATA') {
      const text = matchAt(DATA, line, at)?.[0] ?? '';
      tokens.push({ kind: 'data', text, start: at, end: (at += text.length) });
    }
  }
}
