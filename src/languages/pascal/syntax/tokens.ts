// The words of a program.

import type { Place } from '../../shared/listing.ts';

export interface Token extends Place {
  /** A `mark` is a reserved word or a symbol. An `asm` token is a whole asm…end block. */
  readonly kind: 'name' | 'mark' | 'integer' | 'real' | 'text' | 'asm' | 'eof';
  /** As it is written; for a text, its bytes. */
  readonly text: string;
  /** A name or a mark in lower case; otherwise empty. */
  readonly key: string;
  /** The letters of the compiler switches that are on here, such as `I` for `{$I+}`. */
  readonly switches: string;
  /** The words of an asm block, with its `end`. */
  readonly items?: readonly Token[];
}

export const RESERVED: ReadonlySet<string> = new Set(
  `and array asm begin case const constructor destructor div do downto else end file for function
  goto if implementation in inherited inline interface label mod nil not object of or packed
  procedure program record repeat set shl shr string then to type unit until uses var while with
  xor`.split(/\s+/),
);

export function isOn(token: Token, letter: 'B' | 'F' | 'I' | 'N' | 'P' | 'Q' | 'R' | 'V'): boolean {
  return token.switches.includes(letter);
}
