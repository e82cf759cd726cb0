// The tree that the parser makes. Each node keeps the token at which its faults are shown.

import type { Token } from './lexer.ts';
import type { Type, Value } from '../values.ts';

export type Expression =
  | { readonly kind: 'literal'; readonly at: Token; readonly value: Value }
  | { readonly kind: 'array'; readonly at: Token; readonly items: readonly Expression[] }
  | { readonly kind: 'unary'; readonly at: Token; readonly operand: Expression }
  | Chain
  | Call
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

/** What can be given a value. */
export type Target =
  | { readonly kind: 'name'; readonly at: Token }
  | {
      readonly kind: 'item';
      readonly at: Token;
      readonly of: Expression;
      readonly index: Expression;
    };

export interface Branch {
  readonly condition: Expression;
  readonly body: Block;
}

interface Statements {
  declare: { names: readonly Token[]; type: Type };
  assign: { target: Target; value: Expression };
  add: { target: Target; value: Expression };
  if: { branches: readonly Branch[]; otherwise: Block };
  for: { counter: Token; from: Expression; to: Expression; step?: Expression; body: Block };
  each: { item: Token; of: Expression; body: Block };
  while: Branch;
  repeat: Branch;
  break: object;
  return: { value?: Expression };
  invoke: { call: Call };
  show: { values: readonly Expression[] };
  ask: { question?: Expression; target: Target };
  click: { canvas: Expression; x: Target; y: Target };
}

export type Statement<Kind extends keyof Statements = keyof Statements> = {
  [Each in Kind]: { readonly kind: Each; readonly at: Token } & Readonly<Statements[Each]>;
}[Kind];

export type Block = readonly Statement[];

export interface Body {
  readonly statements: Block;
  /** Every declaration among them, however deep: a variable belongs to its whole routine. */
  readonly declarations: readonly Statement<'declare'>[];
}

export interface Routine extends Body {
  readonly name: Token;
  readonly isFunction: boolean;
  readonly parameters: readonly Token[];
}

export interface Tree {
  readonly main: Body;
  readonly routines: readonly Routine[];
}
