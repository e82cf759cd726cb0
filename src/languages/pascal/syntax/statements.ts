// Parses statements.

import { fail } from '../faults.ts';
import { joinInline, parseMachineCode, seesMachineCode } from './assembler.ts';
import { parseExpression, parseFactor, parseRanges } from './expressions.ts';
import type { Reader } from './reader.ts';
import type { Token } from './tokens.ts';
import type { Branch, CaseArm, Statement } from './tree.ts';

type Parse = (reader: Reader, at: Token) => Statement;

const BY_FIRST_WORD = new Map<string, Parse>([
  ['begin', parseCompound],
  ['if', parseIf],
  ['case', parseCase],
  ['while', parseWhile],
  ['repeat', parseRepeat],
  ['for', parseFor],
  ['with', parseWith],
  ['goto', (reader) => ({ kind: 'goto', at: parseLabel(reader) })],
]);

const ENDINGS = new Set([';', 'end', 'else', 'until']);

/** The statements before `closer`, which is left unread. */
export function parseSequence(reader: Reader, at: Token, closer: 'end' | 'until'): Statement {
  const body = joinInline(reader.list(() => parseStatement(reader), ';'));
  if (!reader.sees(closer)) failSequence(reader, closer);
  return { kind: 'compound', at, body };
}

/** A semicolon too few or too many is shown where it is to be mended, often a line earlier. */
function failSequence(reader: Reader, closer: string): never {
  const { token, previous } = reader;
  if (previous?.key === ';' && reader.sees('else')) {
    fail(previous, 'there must be no ";" before "else"', 'il ne faut pas de ";" avant "else"');
  }
  const seesStatement = reader.seesName() || BY_FIRST_WORD.has(token.key);
  if (previous && seesStatement && token.line > previous.line) {
    fail(
      previous,
      'a ";" is missing at the end of this line',
      'il manque un ";" à la fin de cette ligne',
    );
  }
  return reader.failExpected(`";" or "${closer}"`, `";" ou "${closer}"`);
}

/** A number serves as a label's name. */
export function parseLabel(reader: Reader): Token {
  if (reader.token.kind !== 'integer') return reader.name();
  const token = reader.take();
  return { ...token, key: token.text.replace(/^0+(?=.)/, '') };
}

function parseStatement(reader: Reader): Statement {
  const at = reader.token;
  if (seesMachineCode(reader)) return parseMachineCode(reader);
  if (ENDINGS.has(at.key)) return { kind: 'compound', at, body: [] };
  const parse = BY_FIRST_WORD.get(at.key);
  if (parse) return reader.nested(() => parse(reader, reader.take()));
  if (at.kind === 'integer') return parseLabelled(reader, parseLabel(reader));
  if (at.kind !== 'name' && !['@', '(', 'inherited', 'string'].includes(at.key)) {
    reader.failExpected('a statement', 'une instruction');
  }
  const target = parseFactor(reader);
  if (target.kind === 'name' && reader.sees(':')) return parseLabelled(reader, at);
  if (reader.sees('=')) reader.failExpected('":="');
  if (!reader.accept(':=')) return { kind: 'call', at, call: target };
  return { kind: 'assignment', at, target, value: parseExpression(reader) };
}

function parseLabelled(reader: Reader, at: Token): Statement {
  reader.expect(':');
  return { kind: 'labelled', at, body: reader.nested(() => parseStatement(reader)) };
}

function parseCompound(reader: Reader, at: Token): Statement {
  const compound = parseSequence(reader, at, 'end');
  reader.take();
  return compound;
}

function parseAfter(reader: Reader, word: 'then' | 'do' | ':'): Statement {
  reader.expect(word);
  return parseStatement(reader);
}

function parseIf(reader: Reader, start: Token): Statement {
  const branches: Branch[] = [];
  for (let at: Token | undefined = start; at; at = reader.accept('if')) {
    branches.push({ at, condition: parseExpression(reader), body: parseAfter(reader, 'then') });
    if (!reader.accept('else')) return { kind: 'if', at: start, branches };
  }
  return { kind: 'if', at: start, branches, otherwise: parseStatement(reader) };
}

function parseCase(reader: Reader, at: Token): Statement {
  const selector = parseExpression(reader);
  reader.expect('of');
  const arms: CaseArm[] = [];
  while (!reader.sees('end') && !reader.sees('else')) {
    arms.push({ ranges: parseRanges(reader), body: parseAfter(reader, ':') });
    if (!reader.sees('end') && !reader.sees('else')) reader.expect(';');
  }
  const otherwise = reader.sees('else') ? parseSequence(reader, reader.take(), 'end') : undefined;
  reader.take();
  return { kind: 'case', at, selector, arms, otherwise };
}

function parseWhile(reader: Reader, at: Token): Statement {
  return { kind: 'while', at, condition: parseExpression(reader), body: parseAfter(reader, 'do') };
}

function parseRepeat(reader: Reader, at: Token): Statement {
  const body = parseSequence(reader, at, 'until');
  return { kind: 'repeat', at, body, until: reader.take(), condition: parseExpression(reader) };
}

function parseFor(reader: Reader, at: Token): Statement {
  const counter = parseFactor(reader);
  reader.expect(':=');
  const first = parseExpression(reader);
  const step = reader.accept('downto') ? -1 : 1;
  if (step === 1) reader.expect('to');
  const last = parseExpression(reader);
  return { kind: 'for', at, counter, first, step, last, body: parseAfter(reader, 'do') };
}

function parseWith(reader: Reader, at: Token): Statement {
  const subject = parseFactor(reader);
  const body = reader.accept(',')
    ? reader.nested(() => parseWith(reader, at))
    : parseAfter(reader, 'do');
  return { kind: 'with', at, subject, body };
}
