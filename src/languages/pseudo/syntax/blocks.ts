// Reads the statements of one routine, or of the main program, and notes the names that they give.

import { atCloser, atCloserOf, type BlockWord, close } from './closers.ts';
import type { Cursor } from './cursor.ts';
import { parseConstants, parseDeclaration } from './declarations.ts';
import { acceptHeading, type Heading } from './headings.ts';
import type { Token } from './token.ts';
import { beginsWithVariable, endLine, parseLine } from './lines.ts';
import { acceptTypeDefinition } from './records.ts';
import type { Body, Statement, Target } from './tree.ts';

/** What follows the head of a block, or its `sinon`. */
export interface Part {
  readonly statements: Statement[];
  /**
   * - `open`: its closer is still to come.
   * - `one line`: it stood on the line of its head, and what follows is not part of its block.
   * - `bracketed`: it ran from `Début` to `Fin`, and the block's own closer may follow.
   * - `closed`: it ran from `Début` to the block's own closer.
   */
  readonly end: 'open' | 'one line' | 'bracketed' | 'closed';
  readonly isInline: boolean;
}

interface PartOptions {
  /** The counter, which the closer may repeat. */
  readonly name?: Token;
  /** A statement on the line of the head does not end the block. */
  readonly needsCloser?: boolean;
  readonly stopsAt?: () => boolean;
}

/** Reads a conditional or a loop, if one begins here. */
type ParseCompound = (blocks: Blocks) => Statement | undefined;

const BEGIN = ['debut sinon', 'debut si', 'debut pour', 'debut tant que', 'debut'];

function targetsOf(statement: Statement): readonly Target[] {
  if (statement.kind === 'assign') return [statement.target];
  if (statement.kind === 'click') return [statement.x, statement.y];
  return statement.kind === 'ask' ? statement.targets : [];
}

export function atRoutine(cursor: Cursor): boolean {
  return ['procedure', 'fonction'].includes(cursor.peek().key) && !beginsWithVariable(cursor);
}

/** Takes a line that is only `Début`, or one of these phrases. */
export function acceptBegin(cursor: Cursor, phrases: readonly string[]): boolean {
  const length = cursor.phraseAt(0, ...phrases);
  const colon = Number(cursor.peek(length).key === ':');
  if (length === 0 || !cursor.endsAt(length + colon)) return false;
  cursor.skip(length + colon);
  endLine(cursor);
  return true;
}

export class Blocks {
  readonly cursor: Cursor;
  readonly names: Omit<Body, 'statements'> = { declarations: [], assigned: new Set() };
  #heading: Heading | undefined;

  readonly #parseCompound: ParseCompound;

  constructor(cursor: Cursor, parseCompound: ParseCompound) {
    this.#parseCompound = parseCompound;
    this.cursor = cursor;
  }

  /** The next line, or the next block. A heading or a type's definition gives no statement. */
  statement(): Statement[] {
    const { cursor } = this;
    for (let heading; (heading = acceptHeading(cursor));) {
      this.#heading = heading;
      if (!cursor.atEndOfLine) continue;
      endLine(cursor);
      return [];
    }
    if (acceptTypeDefinition(cursor, this.#heading?.holds === 'types')) return [];
    const declaration = this.#underHeading();
    const compound = declaration ? undefined : this.#parseCompound(this);
    const statement = declaration ?? compound ?? parseLine(cursor);
    if (!compound) endLine(cursor);
    if (statement.kind === 'declare') this.names.declarations.push(statement);
    else this.leaveHeading();
    for (const { kind, at } of targetsOf(statement))
      if (kind === 'name') this.names.assigned.add(at.text);
    return [statement];
  }

  leaveHeading(): void {
    this.#heading = undefined;
  }

  /** The lines up to one that closes a block, or that no block may hold. */
  statements(stopsAt?: () => boolean): Statement[] {
    const { cursor } = this;
    return cursor.nested(() => {
      const statements: Statement[] = [];
      while (
        cursor.peek().kind !== 'end' &&
        !atCloser(cursor) &&
        !atRoutine(cursor) &&
        !stopsAt?.()
      )
        statements.push(...this.statement());
      return statements;
    });
  }

  part(opener: Token, word: BlockWord, { name, needsCloser, stopsAt }: PartOptions = {}): Part {
    const { cursor } = this;
    this.leaveHeading();
    cursor.accept(':');
    const isInline = !cursor.atEndOfLine;
    if (!isInline) endLine(cursor);
    if (acceptBegin(cursor, BEGIN)) {
      const statements = this.statements();
      return { statements, isInline, end: close(cursor, opener, word) ? 'bracketed' : 'closed' };
    }
    const first: Statement[] = [];
    const { line } = cursor.peek();
    while (
      isInline &&
      cursor.peek().line === line &&
      cursor.peek().kind !== 'end' &&
      !atCloser(cursor)
    )
      first.push(...cursor.nested(() => this.statement()));
    if (isInline && !needsCloser && !this.#continues(opener, word, line, name))
      return { statements: first, isInline, end: 'one line' };
    return { statements: [...first, ...this.statements(stopsAt)], isInline, end: 'open' };
  }

  /** Takes the closer that a block still needs after its last part. */
  finish({ end }: Part, opener: Token, word: BlockWord, name?: Token): void {
    const { cursor } = this;
    if (end === 'open' || (end === 'bracketed' && atCloserOf(cursor, word)))
      close(cursor, opener, word, name);
  }

  /** Only indentation tells whether a block goes on after a statement on the line of its head. */
  #continues(opener: Token, word: BlockWord, headLine: number, name?: Token): boolean {
    const { cursor } = this;
    const { kind, key, line, column } = cursor.peek();
    if (kind === 'end') return false;
    if (line === headLine || column > opener.column) return true;
    const isElse = word === 'si' && key.startsWith('sinon');
    const isNext = key === name?.key && cursor.peek(1).key === 'suivant';
    return column === opener.column && (isElse || isNext || atCloserOf(cursor, word));
  }

  /** The declarations that only their heading tells from statements. */
  #underHeading(): Statement | undefined {
    const { cursor } = this;
    if (!this.#heading) return undefined;
    const { holds, at } = this.#heading;
    const [{ line, column }, second] = [cursor.peek(), cursor.peek(1).key];
    const [isBeside, isIndented] = [line === at.line, column > at.column];
    if (holds === 'constants') {
      const isGiven = isIndented && [':', '←', '<'].includes(second);
      return isBeside || isGiven || second === '=' ? parseConstants(cursor) : undefined;
    }
    const isList = second === ',' || (isIndented && cursor.endsAt(1) && !cursor.atBareProcedure);
    return holds === 'variables' && (isBeside || isList)
      ? parseDeclaration(cursor, false)
      : undefined;
  }
}
