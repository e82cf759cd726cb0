// Reads the strings of DRAW and PLAY: letters with numbers, the values of variables, and other
// strings that X calls.

import { fail, quote } from '../values/errors.ts';
import { PRIMITIVES, type Scalar, STRING, type Type } from '../values/types.ts';
import type { Basic } from './basic.ts';
import { addressIn, MEMORY_END } from './memory.ts';
import type { Variable } from './program.ts';

const MAX_DEPTH = 50;
/** Strings that call each other could otherwise take for ever. */
const MAX_CHARACTERS = 200_000;
const CHARACTER_COST = 40;

const NAME = /([A-Z][\w.]*[%&!#$]?) *(?:\(([\w.%&!#, ]*)\) *)?(?:;|$)/iy;
const DIGITS = /\d[\d ]*/y;
const TYPES = [...PRIMITIVES.values()];

export class Macro {
  readonly #basic: Basic;
  #text = '';
  #at = 0;
  #commandAt = 0;
  #characters = 0;
  readonly #callers: { readonly text: string; readonly at: number }[] = [];

  constructor(basic: Basic, text: string) {
    this.#basic = basic;
    this.#enter(text);
  }

  /** The letter of the next command, in capitals. There is none at the end. */
  nextCommand(): string | undefined {
    for (;;) {
      while (this.accept(';'));
      this.#commandAt = this.#at;
      if (this.accept('X')) this.#call();
      else if (this.#at < this.#text.length) return this.#text[this.#at++].toUpperCase();
      else {
        const caller = this.#callers.pop();
        if (!caller) return undefined;
        [this.#text, this.#at] = [caller.text, caller.at];
      }
    }
  }

  /** The next character that is not a space, in capitals. */
  peek(): string {
    while (this.#text[this.#at] === ' ') this.#at++;
    return this.#text.charAt(this.#at).toUpperCase();
  }

  /** Takes the next character, if it is one of these. */
  accept(characters: string): string | undefined {
    const next = this.peek();
    if (next === '' || !characters.includes(next)) return undefined;
    this.#at++;
    return next;
  }

  /** Without `otherwise`, a number must be there. It may have a sign only if it may be negative. */
  number(lowest: number, highest: number, otherwise?: number): number {
    const sign = lowest < 0 ? this.accept('+-') : undefined;
    const size = this.accept('=') ? this.#numberInVariable() : (this.#digits() ?? otherwise);
    if (size === undefined) this.fail('a number is missing', 'il manque un nombre');
    const value = sign === '-' ? 0 - size : size;
    if (value >= lowest && value <= highest) return value;
    this.fail(
      `${value} is not from ${lowest} to ${highest}`,
      `${value} n’est pas entre ${lowest} et ${highest}`,
    );
  }

  fail(en = 'unknown command', fr = 'commande inconnue'): never {
    const place = quote(this.#text.slice(this.#commandAt));
    fail('illegalCall', `${en} at ${place}`, `${fr} à ${place}`);
  }

  #enter(text: string): void {
    [this.#text, this.#at] = [text, 0];
    this.#characters += text.length;
    this.#basic.spendOnDevice(CHARACTER_COST * text.length);
    if (this.#callers.length <= MAX_DEPTH && this.#characters <= MAX_CHARACTERS) return;
    fail(
      'outOfMemory',
      `X is limited to ${MAX_DEPTH} levels and ${MAX_CHARACTERS} characters`,
      `X est limité à ${MAX_DEPTH} niveaux et ${MAX_CHARACTERS} caractères`,
    );
  }

  #call(): void {
    const text = this.#variable();
    if (typeof text !== 'string') fail('typeMismatch');
    this.#callers.push({ text: this.#text, at: this.#at });
    this.#enter(text);
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    this.peek();
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #digits(): number | undefined {
    const match = this.#match(DIGITS);
    return match ? Number(match[0].replaceAll(' ', '')) : undefined;
  }

  #numberInVariable(): number {
    return this.#whole(this.#variable());
  }

  #whole(value: Scalar): number {
    return typeof value === 'number' ? this.#basic.arithmetic.round(value) : fail('typeMismatch');
  }

  /** A name and a semicolon, or the three bytes of VARPTR$. */
  #variable(): Scalar {
    const named = this.#match(NAME);
    if (named) return this.#valueOf(named[1], named[2]);
    const [first, low, high] = [0, 1, 2].map((at) => this.#text.charCodeAt(this.#at + at));
    const address = ((first >> 4) << 16) | (high << 8) | low;
    const type: Type | undefined = TYPES[(first & 15) - 1];
    if (!type || Number.isNaN(high) || address >= MEMORY_END)
      this.fail('a variable is missing', 'il manque une variable');
    this.#at += 3;
    const { memory } = this.#basic;
    return type === STRING ? (memory.strings[address] ?? '') : memory.get(address, type);
  }

  #valueOf(spelling: string, subscripts?: string): Scalar {
    const { memory, state } = this.#basic;
    const variable = variableNamed(state.program.globals, spelling, subscripts !== undefined);
    if (!variable) return spelling.endsWith('$') ? '' : 0;
    if (subscripts === undefined) return memory.get(variable.address, variable.type);
    const indices = subscripts
      .split(',')
      .map((index) => (/^[\d ]+$/.test(index) ? +index : this.#whole(this.#valueOf(index.trim()))));
    const address = addressIn(memory.tables[variable.address], indices) ?? fail('subscript');
    return memory.get(address, variable.type);
  }
}

/** A name without a suffix has the type that it has where the program writes it so. */
function variableNamed(
  globals: readonly Variable[],
  spelling: string,
  isArray: boolean,
): Variable | undefined {
  const name = spelling.toUpperCase();
  const withKey = (key: string): Variable | undefined =>
    globals.find((variable) => variable.key === (isArray ? `${key}(` : key));
  return (
    withKey(name) ??
    globals.find((each) => each.isArray === isArray && each.name.toUpperCase() === name) ??
    withKey(`${name}!`) ??
    withKey(`${name}%`)
  );
}
