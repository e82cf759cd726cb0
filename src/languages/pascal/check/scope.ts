// Scopes, and what a name in one can stand for.

import { closestWord } from '../../shared/closest-word.ts';
import { fail, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import type { Expression, Label, LibraryName, Location, Routine } from '../typed/tree.ts';
import type { Signature, Type } from '../typed/types.ts';
import type { Context } from './context.ts';

export interface Call {
  readonly at: Token;
  readonly args: readonly Syntax.Expression[];
}

/** A standard routine that no Pascal heading could describe, such as Write or SizeOf. */
export type Intrinsic = (context: Context, call: Call) => Expression;

export interface RoutineMeaning {
  readonly kind: 'routine';
  readonly routine: Routine;
  /** For a method, the object that it is called on. */
  readonly self?: Location;
  /** For a virtual method that is to be looked up in that object. */
  readonly slot?: number;
  /** It was named through `inherited` or a type, and so means that very routine. */
  readonly isQualified?: boolean;
}

export interface LibraryMeaning {
  readonly kind: 'library';
  readonly name: LibraryName;
  readonly signature: Signature;
  readonly directives: ReadonlySet<string>;
}

export interface ValueMeaning {
  readonly kind: 'value';
  readonly value: Expression;
  /** For the debugger, if it is a variable: its name as it was declared, and by which routine. */
  readonly variable?: { readonly name: string; readonly owner: Routine };
}

export type Meaning =
  | RoutineMeaning
  | LibraryMeaning
  | ValueMeaning
  | { readonly kind: 'type'; readonly type: Type }
  | { readonly kind: 'intrinsic'; readonly check: Intrinsic }
  | { readonly kind: 'label'; readonly label: Label; readonly owner: Routine }
  | { readonly kind: 'unit'; readonly scope: Scope }
  /** Mem, MemW or MemL. */
  | { readonly kind: 'memory'; readonly type: Type }
  /** Port or PortW. */
  | { readonly kind: 'ports'; readonly type: Type }
  /** A name that Turbo Pascal has and CO40 does not support. */
  | { readonly kind: 'unsupported' };

export interface Names {
  get(key: string): Meaning | undefined;
}

export function failDuplicate(name: Token): never {
  fail(name, `${quote(name.text)} is declared twice`, `${quote(name.text)} est déclaré deux fois`);
}

/** Comparing two names takes the square of their length. */
const LONGEST_SUGGESTED = 63;

export function failUnknown(name: Token, scope: Scope): never {
  const known = [...scope.entries()]
    .filter(([key, { kind }]) => kind !== 'unsupported' && key.length <= LONGEST_SUGGESTED)
    .map(([key]) => key);
  const near = closestWord(name.key, known, (key) => key);
  const [en, fr] = near
    ? [`; did you mean ${quote(near)}?`, ` ; vouliez-vous dire ${quote(near)} ?`]
    : ['', ''];
  fail(name, `unknown name ${quote(name.text)}${en}`, `nom inconnu ${quote(name.text)}${fr}`);
}

export class Scope {
  readonly own = new Map<string, Meaning>();
  readonly #outer: Scope | undefined;
  readonly #borrowed: Names | undefined;

  /** `borrowed` names are those of a used unit, or the members that `with` opens. */
  constructor(outer?: Scope, borrowed?: Names) {
    this.#outer = outer;
    this.#borrowed = borrowed;
  }

  declare(name: Token, meaning: Meaning): void {
    if (this.own.has(name.key)) failDuplicate(name);
    this.own.set(name.key, meaning);
  }

  /** From this scope outwards, hidden names included, but not the members that `with` opens. */
  *entries(): Generator<[string, Meaning]> {
    yield* this.own;
    if (this.#borrowed instanceof Map) yield* this.#borrowed;
    if (this.#outer) yield* this.#outer.entries();
  }

  find(key: string): Meaning | undefined {
    return this.own.get(key) ?? this.#borrowed?.get(key) ?? this.#outer?.find(key);
  }
}
