// The parser's view of the source: one token of look-ahead, and a count of how deep it is.

import { checkNesting, fail, quote } from '../faults.ts';
import { Lexer } from './lexer.ts';
import type { Sources } from './sources.ts';
import type { Token } from './tokens.ts';

export class Reader {
  token: Token;
  /** The token that was taken last. */
  previous: Token | undefined;
  readonly #lexer: Lexer;
  #depth = 0;

  constructor(sources: Sources, file = sources.entry) {
    this.#lexer = new Lexer(sources, file);
    this.token = this.#lexer.next();
  }

  take(): Token {
    const { token } = this;
    this.previous = token;
    this.token = this.#lexer.next();
    return token;
  }

  takeCaretAsText(): Token {
    this.token = this.#lexer.caretAsText(this.token);
    return this.take();
  }

  sees(key: string): boolean {
    return this.token.key === key;
  }

  seesName(): boolean {
    return this.token.kind === 'name';
  }

  accept(key: string): Token | undefined {
    return this.sees(key) ? this.take() : undefined;
  }

  expect(key: string): Token {
    return this.accept(key) ?? this.failExpected(`"${key}"`);
  }

  name(): Token {
    return this.seesName() ? this.take() : this.failExpected('a name', 'un nom');
  }

  names(): Token[] {
    return this.list(() => this.name());
  }

  list<Item>(item: () => Item, separator = ','): Item[] {
    const items = [item()];
    while (this.accept(separator)) items.push(item());
    // An array grown by `push` keeps spare capacity, and a copy does not.
    return items.length > 1 ? items.slice() : items;
  }

  nested<Result>(parse: () => Result): Result {
    checkNesting(this.token, ++this.#depth);
    const result = parse();
    this.#depth--;
    return result;
  }

  failExpected(en: string, fr = en): never {
    const { token } = this;
    const shown = quote(token.text);
    const [found, trouvé] =
      token.kind === 'eof' ? ['the end of the file', 'la fin du fichier'] : [shown, shown];
    return fail(token, `expected ${en}, but found ${found}`, `il faut ${fr}, et non ${trouvé}`);
  }
}
