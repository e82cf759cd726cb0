// What the checker makes of a program: a flat list of instructions over typed values. A value never
// waits and never calls the program's own functions; those are instructions.

import type { Builtin } from '../library/builtin.ts';
import { type Label, NOWHERE, type StatementInfo } from '../runtime/program.ts';
import type { Arithmetic } from '../values/arithmetic.ts';
import { INTEGER, LONG, type Type } from '../values/types.ts';

export type Operator = keyof Arithmetic;

export interface Location {
  readonly type: Type;
  /** A cell's number for a string, and a byte's address for anything else. */
  readonly address: Value;
}

export type Value = { readonly type: Type } & (
  | { readonly kind: 'constant'; readonly value: unknown }
  | { readonly kind: 'label'; readonly label: Label }
  | { readonly kind: 'load'; readonly from: Location }
  | { readonly kind: 'operation'; readonly operator: Operator; readonly operands: readonly Value[] }
  | { readonly kind: 'call'; readonly builtin: Builtin; readonly args: readonly Value[] }
  /** What the instruction before gave. */
  | { readonly kind: 'result' }
  /** The rest are addresses. */
  | { readonly kind: 'address'; readonly of: Location }
  | { readonly kind: 'local'; readonly space: 'bytes' | 'cells'; readonly offset: number }
  | { readonly kind: 'pointer'; readonly cell: Value }
  | {
      readonly kind: 'element';
      readonly cell: Value;
      readonly indices: readonly Value[];
      readonly of: Type;
      /** The array needs no DIM. */
      readonly isImplicit: boolean;
    }
);

export interface Step {
  readonly op: 'statement';
  readonly statement: StatementInfo;
  /** DATA, END IF and their like do nothing, so the debugger does not stop there. */
  readonly isSilent: boolean;
  /** Its work, where that was measured. Otherwise it is the sum of its parts. */
  cost?: number;
}

export type Instruction =
  | Step
  | { readonly op: 'store'; readonly to: Location; readonly value: Value }
  | { readonly op: 'call'; readonly builtin: Builtin; readonly args: readonly Value[] }
  /** Calls the handler of an event, if one is due. */
  | { readonly op: 'events' }
  /** A short cut before GW-BASIC's NEXT, for when the loop that begins at `to` simply goes on. */
  | { readonly op: 'again'; readonly to: Label; readonly counter: Location }
  | {
      readonly op: 'jump';
      readonly to: Label;
      readonly condition?: Value;
      /** It jumps if the condition is false. */
      readonly unless?: boolean;
    };

/** Until the code is assembled, a label stands among the instructions. */
export type Piece = Instruction | { readonly op: 'label'; readonly label: Label };

export const newLabel = (): Label => ({ at: NOWHERE });

/** `value` may be any data that a routine needs. */
export const constant = (value: unknown, type: Type = INTEGER): Value => ({
  kind: 'constant',
  type,
  value,
});

export const positionOf = (label: Label): Value => ({ kind: 'label', type: LONG, label });

export const load = (from: Location): Value => ({ kind: 'load', type: from.type, from });

export function numberIn(value: Value): number | undefined {
  return value.kind === 'constant' && typeof value.value === 'number' ? value.value : undefined;
}

export function partsOf(value: Value): readonly Value[] {
  if (value.kind === 'operation') return value.operands;
  if (value.kind === 'call') return value.args;
  if (value.kind === 'load') return [value.from.address];
  return value.kind === 'element' ? value.indices : [];
}
