// Machine code as the parser meets it. The words of an asm block are parsed when it is assembled.

import { failUnsupported } from '../faults.ts';
import { parseFactor } from './expressions.ts';
import type { Reader } from './reader.ts';
import type { Token } from './tokens.ts';
import type { Block, InlineElement, MachineCode, Statement } from './tree.ts';

export function refuseMachineCode(at: Token): never {
  const word = at.kind === 'asm' ? 'asm' : at.key;
  failUnsupported(at, `machine code ("${word}")`, `le code machine ("${word}")`);
}

export const seesMachineCode = (reader: Reader): boolean =>
  reader.token.kind === 'asm' || reader.sees('inline');

function parseElement(reader: Reader): InlineElement {
  const at = reader.token;
  const width = reader.accept('<') ? 1 : reader.accept('>') && 2;
  const terms: InlineElement['terms'][number][] = [];
  do {
    const sign = (reader.accept('-') ?? reader.accept('+'))?.key === '-' ? -1 : 1;
    terms.push({ sign, value: parseFactor(reader) });
  } while (reader.sees('+') || reader.sees('-'));
  return { at, width, terms };
}

export function parseMachineCode(reader: Reader, isWholeRoutine = false): MachineCode {
  const at = reader.take();
  if (at.kind === 'asm') return { kind: 'code', at, isWholeRoutine };
  reader.expect('(');
  const elements = reader.list(() => parseElement(reader), '/');
  reader.expect(')');
  return { kind: 'code', at, isWholeRoutine, elements };
}

/** An instruction or a jump may run on from one `inline` statement into the next. */
export function joinInline(statements: Statement[]): Statement[] {
  if (!statements.some(({ kind }) => kind === 'code')) return statements;
  let run: InlineElement[] | undefined;
  return statements.flatMap((statement): Statement[] => {
    const isFirst = run === undefined;
    if (statement.kind !== 'code' || !statement.elements) {
      run = undefined;
      return [statement];
    }
    run ??= [];
    for (const element of statement.elements) run.push(element);
    return isFirst ? [{ ...statement, elements: run }] : [];
  });
}

/** The body of an `assembler` or an `inline` routine. */
export function parseCodeBlock(reader: Reader, declarations: Block['declarations'] = []): Block {
  const body = parseMachineCode(reader, true);
  return { declarations, body, end: body.at.items?.at(-1) ?? body.at };
}
