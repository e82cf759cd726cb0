// The parser's place among the tokens. Few words are reserved: `a`, `pas` and `fin` are keywords
// only where a keyword may stand, since pupils give variables those names.

import type { Localized } from '../../../console/text/locale.ts';
import { MAX_NESTING } from '../../shared/listing.ts';
import { SourceError } from '../../shared/source-error.ts';
import { fold, type Token } from './token.ts';
import type { TypeNode } from './tree.ts';
import { excerpt } from '../values.ts';

const RESERVED = new Set(
  'si alors sinon vaut ajoute et ou non mod modulo div vrai faux'.split(' '),
);

export const END_OF_LINE: Localized = { en: 'the end of the line', fr: 'la fin de la ligne' };

export const quoted = (word: string): Localized => ({ en: `"${word}"`, fr: `« ${word} »` });

/** Two ways of writing on which schools differ, and that a line alone does not show. */
export interface Habits {
  /** `Sinon si` opens a second `si`, which has its own `FinSi`. */
  readonly nestsElseIf?: boolean;
  /** `Répéter` may end in `Tant que`. */
  readonly repeatsWhile?: boolean;
}

/** What may follow a statement on its line, as in `Si x < 0 alors x ← 0 sinon x ← 1 FinSi`. */
const AFTER_STATEMENT = /^(?:sinon(?:si)?|fin(?:_?(?:si|pour|tant_?que))?|fsi|fpour|ftq|jusqu'a)$/;

const joinedPhrases = new Map<string, string>();

function joined(phrase: string): string {
  let text = joinedPhrases.get(phrase);
  if (text === undefined) joinedPhrases.set(phrase, (text = phrase.replaceAll(' ', '')));
  return text;
}

export class Cursor {
  readonly habits: Habits;
  readonly revision: number;
  /** The types that the listing has defined so far. */
  readonly types = new Map<string, TypeNode>();
  readonly #tokens: readonly Token[];
  readonly #routines = new Set<string>();
  readonly #bareProcedures = new Set<string>();
  #index = 0;
  #depth = 0;

  constructor(tokens: readonly Token[], habits: Habits = {}, revision = Infinity) {
    this.#tokens = tokens;
    this.habits = habits;
    this.revision = revision;
    for (const [index, { key }] of tokens.entries()) {
      if (key !== 'procedure' && key !== 'fonction') continue;
      const [name, second, third] = tokens.slice(index + 1, index + 4);
      const hasParameters = second?.key === '(' && third?.key !== ')';
      this.#routines.add(name.key);
      if (key === 'procedure' && !hasParameters) this.#bareProcedures.add(name.text);
    }
  }

  get position(): number {
    return this.#index;
  }

  get atEndOfLine(): boolean {
    return this.endsAt(0);
  }

  get atEndOfStatement(): boolean {
    return (
      this.atEndOfLine ||
      (this.statementEndsAt(0) && this.peek().key !== 'fin') ||
      this.phraseAt(0, 'fin si', 'fin pour', 'fin tant que') > 0
    );
  }

  /** Whether one of the listing's own routines is called here. */
  get atOwnRoutine(): boolean {
    return this.#routines.has(this.peek().key) && (this.peek(1).key === '(' || this.endsAt(1));
  }

  /** Whether a procedure with no parameters is named here, spelt as in its heading. */
  get atBareProcedure(): boolean {
    return this.#bareProcedures.has(this.peek().text);
  }

  get lineStart(): Token {
    let index = this.#index;
    while (index > 0 && this.#tokens[index - 1].kind !== 'newline') index--;
    return this.#tokens[index];
  }

  endsAt(ahead: number): boolean {
    const { kind } = this.peek(ahead);
    return kind === 'newline' || kind === 'end';
  }

  statementEndsAt(ahead: number): boolean {
    return this.endsAt(ahead) || AFTER_STATEMENT.test(this.peek(ahead).key);
  }

  lineHas(key: string): boolean {
    for (let ahead = 0; !this.endsAt(ahead); ahead++) if (this.peek(ahead).key === key) return true;
    return false;
  }

  /** How many tokens the brackets that open at `ahead` take, or 0 if this line has no such pair. */
  bracketsAt(ahead: number): number {
    let [length, depth] = [0, 0];
    do {
      if (this.endsAt(ahead + length)) return 0;
      const { key } = this.peek(ahead + length++);
      depth += key === '(' || key === '[' ? 1 : key === ')' || key === ']' ? -1 : 0;
    } while (depth > 0);
    return length > 1 ? length : 0;
  }

  /**
   * How many tokens from `ahead` spell the first phrase that they can, or 0. `tant que`, `tantque`
   * and `TANT_QUE` all spell "tant que".
   */
  phraseAt(ahead: number, ...phrases: readonly string[]): number {
    for (const phrase of phrases) {
      let [rest, length] = [joined(phrase), 0];
      for (
        let token;
        rest !== '' && (token = this.peek(ahead + length)).kind === 'word';
        length++
      ) {
        const word =
          phrase.includes(' ') && token.key[0] === rest[0]
            ? token.key.replace(/_(?=.)/g, '')
            : token.key;
        if (!rest.startsWith(word) || (word !== rest && !phrase.includes(' '))) break;
        rest = rest.slice(word.length);
      }
      if (rest === '') return length;
    }
    return 0;
  }

  acceptPhrase(...phrases: readonly string[]): boolean {
    const length = this.phraseAt(0, ...phrases);
    this.skip(length);
    return length > 0;
  }

  /** The words that the listing has only once, and which may thus be slips. */
  lonelyWords(): Set<string> {
    const [seen, lonely] = [new Set<string>(), new Set<string>()];
    for (const { key } of this.#tokens) {
      if (seen.has(key)) lonely.delete(key);
      else lonely.add(key);
      seen.add(key);
    }
    return lonely;
  }

  peek(ahead = 0): Token {
    return this.#tokens[Math.max(0, Math.min(this.#index + ahead, this.#tokens.length - 1))];
  }

  skip(count: number): void {
    this.#index += count;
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
