// The parser's position in a line.

import { MAX_NESTING, type Place } from '../../shared/listing.ts';
import type { SourceLine } from '../runtime/program.ts';
import { fail, quote } from '../values/errors.ts';
import type { Dialect } from '../values/types.ts';
import { type Splitting, type Token, tokensOf } from './lexer.ts';
import type { Name, Target } from './tree.ts';

const WORDS: ReadonlySet<Token['kind']> = new Set(['keyword', 'name', 'symbol']);

export class Cursor {
  readonly dialect: Dialect;
  position = 0;
  readonly #line: SourceLine;
  readonly #tokens: readonly Token[];
  #depth = 0;

  constructor(line: SourceLine, from: number, dialect: Dialect, splits?: Splitting) {
    this.dialect = dialect;
    this.#line = line;
    this.#tokens = tokensOf(line.text, from, dialect, splits);
  }

  get token(): Token {
    return this.#tokens[this.position];
  }

  get place(): Place {
    return { ...this.#line.place, column: this.token.start + 1 };
  }

  get atLineEnd(): boolean {
    return this.position === this.#tokens.length - 1;
  }

  get atStatementEnd(): boolean {
    return this.atLineEnd || this.is(':') || this.is('ELSE');
  }

  /** Whether this word or symbol is here, or so many tokens ahead. */
  is(text: string, ahead = 0): boolean {
    const token: Token | undefined = this.#tokens[this.position + ahead];
    return token?.text === text && WORDS.has(token.kind);
  }

  take(): Token {
    return this.#tokens[this.atLineEnd ? this.position : this.position++];
  }

  accept(text: string): boolean {
    const isHere = this.is(text);
    if (isHere) this.position++;
    return isHere;
  }

  /** Takes one of these words or symbols. */
  expect(...choices: string[]): string {
    if (choices.some((choice) => this.is(choice))) return this.take().text;
    const quoted = choices.map(quote);
    this.expected(quoted.join(' or '), quoted.join(' ou '));
  }

  expected(en: string, fr: string): never {
    if (this.atLineEnd) fail('syntax', `expected ${en}`, `il faut ici ${fr}`);
    const found = quote(this.#spelling);
    fail('syntax', `expected ${en}, not ${found}`, `il faut ici ${fr}, et non ${found}`);
  }

  expectEnd(): void {
    if (!this.atStatementEnd) this.expected('the end of the statement', 'la fin de l’instruction');
  }

  name(): Name {
    if (this.token.kind !== 'name') this.expected('a name', 'un nom');
    const spelling = this.#spelling;
    const { text, type } = this.take();
    return { key: type ? text.slice(0, -1) : text, spelling, suffix: type };
  }

  target(): Target {
    const { kind, type, value } = this.token;
    const isLabel = kind === 'name' && !type && this.dialect === 'qbasic';
    if (kind !== 'number' && !isLabel) this.expected('a line', 'une ligne');
    const { text } = this.take();
    return isLabel ? text : String(value);
  }

  /** One or more, with commas between. */
  list<Item>(item: () => Item): Item[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  nested<Result>(parse: () => Result): Result {
    try {
      if (++this.#depth <= MAX_NESTING) return parse();
    } finally {
      this.#depth--;
    }
    fail(
      'outOfMemory',
      `nested deeper than the limit of ${MAX_NESTING} levels`,
      `l’imbrication dépasse la limite de ${MAX_NESTING} niveaux`,
    );
  }

  get #spelling(): string {
    return this.#line.text.slice(this.token.start, this.token.end);
  }
}
