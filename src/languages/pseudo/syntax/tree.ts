// The tree that the parser makes. Each node keeps the token at which its faults are shown.

import type { Token } from './token.ts';
import type { ScalarType, Value } from '../values.ts';

export type Expression =
  | { readonly kind: 'literal'; readonly at: Token; readonly value: Value }
  | { readonly kind: 'array'; readonly at: Token; readonly items: readonly Expression[] }
  | { readonly kind: 'unary'; readonly at: Token; readonly operand: Expression }
  /** The value that the innermost `Selon` tests. */
  | { readonly kind: 'subject'; readonly at: Token }
  /** A value that the translation has put aside. */
  | { readonly kind: 'remembered'; readonly at: Token; readonly slot: number }
  | Chain
  | Target;

/** `a + b - c` is kept flat, so that a long sum is not a deep tree. */
export interface Chain {
  readonly kind: 'chain';
  readonly at: Token;
  readonly first: Expression;
  readonly links: readonly { readonly operator: Token; readonly operand: Expression }[];
}

export interface Call {
  readonly kind: 'call';
  /** The routine's name. */
  readonly at: Token;
  readonly args: readonly Expression[];
}

/** What can be given a value. A call is one when it stands for an item, as in `t(i)`. */
export type Target =
  | Call
  | { readonly kind: 'field'; readonly at: Token; readonly of: Expression }
  | { readonly kind: 'name'; readonly at: Token }
  | {
      readonly kind: 'item';
      readonly at: Token;
      readonly of: Expression;
      readonly index: Expression;
    };

/** Without `low`, `high` is the number of items. */
export interface Bounds {
  readonly low?: Expression;
  readonly high: Expression;
}

/** `parts` counts the fields and dimensions of a type, however deep. */
export type TypeNode =
  | ScalarType
  | {
      readonly kind: 'table';
      readonly parts: number;
      readonly bounds?: Bounds;
      readonly item: TypeNode;
    }
  | {
      readonly kind: 'record';
      readonly parts: number;
      readonly name: string;
      readonly fields: readonly Declared[];
    };

export interface Declared {
  readonly name: Token;
  readonly type: TypeNode;
  readonly value?: Expression;
}

export interface Parameter extends Omit<Declared, 'value'> {
  /** `E` or `donnée` marks it as given, and `var`, `S` or `E/S` as changed by the call. */
  readonly mark?: 'given' | 'changed';
}

export interface Branch {
  readonly condition: Expression;
  readonly body: Block;
}

interface Statements {
  declare: { variables: readonly Declared[]; isConstant?: boolean };
  assign: { target: Target; value: Expression };
  add: { target: Target; value: Expression };
  if: { branches: readonly Branch[]; otherwise: Block };
  select: { subject: Expression; branches: readonly Branch[]; otherwise: Block };
  for: { counter?: Token; from: Expression; to: Expression; step?: Expression; body: Block };
  each: { item: Token; of: Expression; body: Block };
  while: Branch;
  repeat: Branch;
  break: object;
  return: { value?: Expression };
  invoke: { call: Call };
  show: { values: readonly Expression[] };
  ask: { question?: Expression; targets: readonly Target[] };
  click: { canvas: Expression; x: Target; y: Target };
}

export type Statement<Kind extends keyof Statements = keyof Statements> = {
  [Each in Kind]: { readonly kind: Each; readonly at: Token } & Readonly<Statements[Each]>;
}[Kind];

export type Block = readonly Statement[];

export interface Body {
  readonly statements: Block;
  /** Every declaration among them, however deep: a variable belongs to its whole routine. */
  readonly declarations: Statement<'declare'>[];
  /** The names that it gives a value to, as they are spelled. */
  readonly assigned: Set<string>;
  /** The word that closes it, if there is one. */
  readonly end?: Token;
}

export interface Routine extends Body {
  readonly name: Token;
  readonly isFunction: boolean;
  readonly parameters: readonly Parameter[];
  readonly result?: TypeNode;
}

export interface Tree {
  readonly main: Body;
  readonly routines: readonly Routine[];
  /** The words that the listing has only once. */
  readonly lonely: ReadonlySet<string>;
}
