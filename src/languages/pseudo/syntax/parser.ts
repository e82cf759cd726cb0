// The shape of a listing: its routines, and the blocks that `fin` closes.

import { Cursor } from './cursor.ts';
import { SourceError } from '../../shared/source-error.ts';
import { fold, type Token } from './lexer.ts';
import { parseCondition, parseExpression } from './expressions.ts';
import { beginsWithVariable, endLine, parseLine } from './lines.ts';
import type { Block, Branch, Routine, Statement, Tree } from './tree.ts';

const CLOSER = /^(?:fin(?:_?(?:si|pour|tant_?que|procedure|fonction))?|sinon(?:si)?|jusqu'a)$/;

class Parser {
  readonly #cursor: Cursor;
  #declarations: Statement<'declare'>[] = [];

  constructor(tokens: readonly Token[]) {
    this.#cursor = new Cursor(tokens);
  }

  tree(): Tree {
    const cursor = this.#cursor;
    const statements: Statement[] = [];
    const routines: Routine[] = [];
    while (cursor.peek().kind !== 'end') {
      if (this.#atRoutine) routines.push(this.#routine());
      else if (!this.#atCloser) statements.push(this.#statement());
      else {
        const { text } = cursor.peek();
        const [en, fr] = [
          `this "${text}" belongs to no block`,
          `ce « ${text} » ne va avec aucun bloc`,
        ];
        throw new SourceError({ en, fr }, cursor.peek());
      }
    }
    return { main: { statements, declarations: this.#declarations }, routines };
  }

  /** The line's first word, if it may be a keyword. */
  get #keyword(): string {
    return beginsWithVariable(this.#cursor) ? '' : this.#cursor.peek().key;
  }

  get #atRoutine(): boolean {
    return this.#keyword === 'procedure' || this.#keyword === 'fonction';
  }

  get #atCloser(): boolean {
    const isItem = this.#keyword === 'fin' && this.#cursor.peek(1).key === '[';
    return CLOSER.test(this.#keyword) && !isItem;
  }

  #routine(): Routine {
    const cursor = this.#cursor;
    const opener = cursor.next();
    const isFunction = opener.key === 'fonction';
    const name = cursor.name();
    const parameters = cursor.accept('(') ? cursor.listUntil(')', () => cursor.name()) : [];
    const [outside, declarations] = [this.#declarations, []];
    this.#declarations = declarations;
    const statements = this.#closedBlock(opener, isFunction ? 'fonction' : 'procédure');
    this.#declarations = outside;
    endLine(cursor);
    return { name, isFunction, parameters, statements, declarations };
  }

  #statement(): Statement {
    const statement = this.#compound() ?? parseLine(this.#cursor);
    if (statement.kind === 'declare') this.#declarations.push(statement);
    endLine(this.#cursor);
    return statement;
  }

  #compound(): Statement | undefined {
    const cursor = this.#cursor;
    const at = cursor.peek();
    if (this.#keyword === '') return undefined;
    if (cursor.accept('si')) return this.#if(at);
    if (cursor.accept('pour')) return this.#for(at);
    if (cursor.accept('repete') || cursor.accept('repeter')) return this.#repeat(at);
    if (!cursor.accept('tant', 'que') && !cursor.accept('tantque')) return undefined;
    const condition = parseCondition(cursor);
    return { kind: 'while', at, condition, body: this.#loopBody(at, 'tant que') };
  }

  #if(at: Token): Statement {
    const cursor = this.#cursor;
    const branches: Branch[] = [];
    do {
      const condition = parseCondition(cursor);
      if (!cursor.atEndOfLine) cursor.expect('alors');
      branches.push({ condition, body: this.#block() });
    } while (cursor.accept('sinon', 'si') || cursor.accept('sinonsi'));
    const otherwise = cursor.accept('sinon') ? this.#block() : [];
    this.#close(at, 'si');
    return { kind: 'if', at, branches, otherwise };
  }

  #for(at: Token): Statement {
    const cursor = this.#cursor;
    if (cursor.accept('chaque') || cursor.peek(1).key === 'dans') {
      const item = cursor.name();
      if (!cursor.accept('de')) cursor.expect('dans');
      return {
        kind: 'each',
        at,
        item,
        of: parseExpression(cursor),
        body: this.#loopBody(at, 'pour'),
      };
    }
    const counter = cursor.name();
    cursor.accept('allant');
    cursor.expect('de');
    const from = parseExpression(cursor);
    if (!cursor.accept("jusqu'a")) cursor.expect('à');
    const to = parseExpression(cursor);
    const stepped = cursor.accept('par', 'pas', 'de') || cursor.accept('pas');
    const step = stepped ? parseExpression(cursor) : undefined;
    return { kind: 'for', at, counter, from, to, step, body: this.#loopBody(at, 'pour') };
  }

  #repeat(at: Token): Statement {
    const body = this.#block();
    if (!this.#cursor.accept("jusqu'a")) throw this.#unclosed(at, 'répète', 'jusqu’à');
    this.#cursor.accept('ce', 'que');
    return { kind: 'repeat', at, body, condition: parseCondition(this.#cursor) };
  }

  #loopBody(opener: Token, word: string): Block {
    this.#cursor.accept('faire');
    return this.#closedBlock(opener, word);
  }

  #closedBlock(opener: Token, word: string): Block {
    const block = this.#block();
    this.#close(opener, word);
    return block;
  }

  /** The lines after this one, up to one that closes a block or that no block may hold. */
  #block(): Block {
    const cursor = this.#cursor;
    endLine(cursor);
    return cursor.nested(() => {
      const statements: Statement[] = [];
      while (cursor.peek().kind !== 'end' && !this.#atCloser && !this.#atRoutine) {
        statements.push(this.#statement());
      }
      return statements;
    });
  }

  /** Takes `fin si`, `finsi`, `fin_si` or a bare `fin`. */
  #close(opener: Token, word: string): void {
    const written = this.#firstWords().map(({ key }) => key);
    const closer = written.join('').replaceAll('_', '');
    if (closer !== 'fin' && closer !== `fin${fold(word).replace(' ', '')}`) {
      throw this.#unclosed(opener, word, `fin ${word}`);
    }
    this.#cursor.accept(...written);
  }

  /** As many words of this line as a closer may have. */
  #firstWords(): Token[] {
    const words: Token[] = [];
    while (words.length < 3 && this.#cursor.peek(words.length).kind === 'word') {
      words.push(this.#cursor.peek(words.length));
    }
    return words;
  }

  #unclosed(opener: Token, word: string, closer: string): SourceError {
    let en = `this "${word}" has no "${closer}"`;
    let fr = `il manque le « ${closer} » de ce « ${word} »`;
    const words = this.#firstWords();
    if (words.length > 0) {
      const found = words.map(({ text }) => text).join(' ');
      en += ` before the "${found}" of line ${words[0].line}`;
      fr += ` avant le « ${found} » de la ligne ${words[0].line}`;
    }
    return new SourceError({ en, fr }, opener);
  }
}

export function parse(tokens: readonly Token[]): Tree {
  return new Parser(tokens).tree();
}
