// The parser's place among the tokens. Few words are reserved: `a`, `pas` and `fin` are keywords
// only where a keyword may stand, since pupils give variables those names.

import type { Localized } from '../../../console/text/locale.ts';
import { MAX_NESTING } from '../../shared/listing.ts';
import { SourceError } from '../../shared/source-error.ts';
import { fold, type Token } from './lexer.ts';
import { excerpt } from '../values.ts';

const RESERVED = new Set(
  'si alors sinon vaut ajoute et ou non mod modulo div vrai faux'.split(' '),
);

export const END_OF_LINE: Localized = { en: 'the end of the line', fr: 'la fin de la ligne' };

export const quoted = (word: string): Localized => ({ en: `"${word}"`, fr: `« ${word} »` });

export class Cursor {
  readonly #tokens: readonly Token[];
  #index = 0;
  #depth = 0;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  get atEndOfLine(): boolean {
    const { kind } = this.peek();
    return kind === 'newline' || kind === 'end';
  }

  peek(ahead = 0): Token {
    return this.#tokens[Math.min(this.#index + ahead, this.#tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    this.#index++;
    return token;
  }

  /** Takes the next tokens if they are these, which are given without case or accents. */
  accept(...keys: string[]): boolean {
    const found = keys.every((key, ahead) => this.peek(ahead).key === key);
    if (found) this.#index += keys.length;
    return found;
  }

  expect(word: string): void {
    if (!this.accept(fold(word))) throw this.expected(quoted(word));
  }

  expected(wanted: Localized): SourceError {
    const found = this.atEndOfLine ? END_OF_LINE : quoted(excerpt(this.peek().text));
    return new SourceError(
      {
        en: `expected ${wanted.en}, but found ${found.en}`,
        fr: `il faut ici ${wanted.fr}, et non ${found.fr}`,
      },
      this.peek(),
    );
  }

  name(wanted: Localized = { en: 'a name', fr: 'un nom' }): Token {
    const { kind, key } = this.peek();
    if (kind !== 'word' || RESERVED.has(key)) throw this.expected(wanted);
    return this.next();
  }

  /** One item or more, with commas between them. */
  list<Item>(item: () => Item): Item[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  /** A list up to the bracket that closes it. It may be empty, or run over several lines. */
  listUntil<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = [];
    do {
      if (this.peek().kind === 'newline') this.next();
      if (this.peek().key === closer) break;
      items.push(item());
    } while (this.accept(','));
    if (this.peek().kind === 'newline' && this.peek(1).key === closer) this.next();
    this.expect(closer);
    return items;
  }

  nested<Result>(parse: () => Result): Result {
    if (++this.#depth > MAX_NESTING) {
      throw new SourceError(
        {
          en: `this is nested deeper than the limit of ${MAX_NESTING}`,
          fr: `l’imbrication dépasse la limite de ${MAX_NESTING} niveaux`,
        },
        this.peek(),
      );
    }
    const result = parse();
    this.#depth--;
    return result;
  }
}
