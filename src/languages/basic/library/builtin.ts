// How a built-in statement or function is declared. The declaration gives its syntax, its types and
// what it does, so adding one takes a row in a table and no change to the compiler.

import type { Routine } from '../runtime/basic.ts';
import type { Dialect } from '../values/types.ts';

/**
 * What a routine is given for each word of a form:
 * - `integer`, `long`, `single`, `double`, `string`: a value, converted to that type.
 * - `word`: an address or a port, from 0 to 65535. `file`: an integer, with or without `#`.
 * - `line`: the position of a line's code, or NOWHERE for line 0.
 * - `number`, `any`: two arguments, a value and its type.
 * - `variable`: two, its address and its type. `array`: two, its cell and its elements' type.
 * - `elements`: three, for an array from some element on: its cell, its type, and the address of
 *   the element if one is written.
 * - `digits`: a number written out. `rest`: the rest of the statement, without spaces or quotes.
 */
export type Parameter =
  | ('integer' | 'long' | 'single' | 'double' | 'string' | 'word' | 'file' | 'line' | 'digits')
  | ('number' | 'any' | 'variable' | 'array' | 'elements' | 'rest');

export type Part = { readonly isOptional: boolean } & (
  | { readonly kind: 'word'; readonly text: string }
  | { readonly kind: 'choice'; readonly words: readonly string[] }
  | { readonly kind: 'parameter'; readonly parameter: Parameter }
  | { readonly kind: 'group'; readonly parts: readonly Part[]; readonly repeats: boolean }
);

export interface Options {
  /** The dialect that has it, if only one does. */
  readonly only?: Dialect;
  /** Its work, in the processor's instructions. */
  readonly cost?: number;
  /** It changes nothing, so the debugger may call it. */
  readonly isPure?: boolean;
  /** It returns the position to go on from, or NOWHERE to go straight on. */
  readonly jumps?: boolean;
  /** It makes any statement a place to come back to: after an error, or after an event. */
  readonly traps?: 'errors' | 'events';
}

export interface Builtin extends Options {
  readonly name: string;
  readonly parts: readonly Part[];
  readonly parameters: readonly Extract<Part, { kind: 'parameter' }>[];
  /** A function's type. `same` is its argument's, and `real` is single unless that is double. */
  readonly returns?: string;
  readonly run: Routine;
  /** `run` is a generator. */
  readonly waits: boolean;
}

const PIECE = /[A-Za-z]+[\d$]?|\.\.\.|\S/g;
const POINT = '{STEP}? (single, single)';

function partsOf(pieces: string[]): Part[] {
  const parts: Part[] = [];
  const accept = (piece: string): boolean => pieces[0] === piece && pieces.shift() === piece;
  for (let text = pieces.shift(); text && text !== ']'; text = pieces.shift()) {
    if (text === '[') {
      parts.push({
        kind: 'group',
        parts: partsOf(pieces),
        repeats: accept('...'),
        isOptional: true,
      });
    } else if (text === '{') {
      const words = pieces.splice(0, pieces.indexOf('}') + 1).filter((each) => /\w/.test(each));
      parts.push({ kind: 'choice', words, isOptional: accept('?') });
    } else if (/[a-z]/.test(text)) {
      parts.push({ kind: 'parameter', parameter: text as Parameter, isOptional: accept('?') });
    } else parts.push({ kind: 'word', text, isOptional: false });
  }
  return parts;
}

/**
 * In a form, capitals and signs stand for themselves. `[…]` and `x?` may be left out, and then give
 * undefined; so may the commas before them, at the statement's end. `[…]...` repeats. `{A|B}` gives
 * the word that was written. `point` gives three arguments: "STEP" or undefined, x and y.
 *
 * A routine that may wait is a generator. A snapshot keeps its arguments and restarts it, so any
 * progress that it makes before a wait must be kept in the state of a device.
 */
export function statement(form: string, run: Routine, options: Options = {}): Builtin {
  const pieces = form.replaceAll('point', POINT).match(PIECE) ?? [];
  const [name = ''] = pieces;
  const parts = partsOf([...pieces]);
  const parameters = parts.filter((part) => part.kind === 'parameter');
  const waits = Object.prototype.toString.call(run) === '[object GeneratorFunction]';
  return { ...options, name, parts, parameters, run, waits };
}

/** A signature reads `MID$(string, integer, integer?): string`. The first that fits is called. */
export function func(signature: string, run: Routine, options?: Options): Builtin {
  const [form, returns] = signature.split(': ');
  return { ...statement(form, run, options), returns };
}

/** A routine that the checker calls itself, for a statement of the grammar. */
export function internal(run: Routine, options?: Options): Builtin {
  return statement('', run, options);
}

export const QBASIC: Options = { only: 'qbasic' };
export const GWBASIC: Options = { only: 'gwbasic' };

export function pure(builtins: readonly Builtin[]): Builtin[] {
  return builtins.map((builtin) => ({ ...builtin, isPure: true }));
}

/** For what changes nothing on this machine. */
export function ignore(): void {}
