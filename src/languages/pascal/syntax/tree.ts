// The syntax tree: a program as it is written, with no name looked up yet.

import type { Token } from './tokens.ts';

/** `at` is where a fault is reported: the name, the operator or the first word. */
type Node<Kind extends string, Parts = unknown> = Readonly<{ kind: Kind; at: Token } & Parts>;

export interface Range {
  readonly low: Expression;
  readonly high?: Expression;
}

export interface FieldValue {
  readonly name: Token;
  readonly value: Expression;
}

export type Expression =
  | Node<'literal'>
  | Node<'name'>
  | Node<'inherited'>
  | Node<'set', { ranges: readonly Range[] }>
  /** Parentheses. Several items are the value of an array constant. */
  | Node<'group', { items: readonly Expression[] }>
  | Node<'record', { fields: readonly FieldValue[] }>
  | Node<'unary', { operand: Expression }>
  | Node<'binary', { left: Expression; right: Expression }>
  | Node<'field', { base: Expression }>
  | Node<'index', { base: Expression; index: Expression }>
  /** `Mem[segment:offset]` */
  | Node<'segmented', { base: Expression; segment: Expression; offset: Expression }>
  | Node<'dereference', { base: Expression }>
  | Node<'call', { base: Expression; args: readonly Expression[] }>
  /** `value:width:decimals` */
  | Node<'formatted', { value: Expression; width: Expression; decimals?: Expression }>;

export interface FieldGroup {
  readonly names: readonly Token[];
  readonly type: Type;
}

export interface Fields {
  readonly groups: readonly FieldGroup[];
  readonly variants: readonly Fields[];
}

export interface Parameter {
  readonly name: Token;
  readonly mode: 'value' | 'var' | 'const';
  readonly type?: Type;
  readonly isOpenArray: boolean;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly result?: Type;
}

export interface Heading extends Signature {
  /** `procedure`, `function`, `constructor` or `destructor`. */
  readonly keyword: Token;
  /** The object type, in `procedure TShape.Draw`. */
  readonly owner?: Token;
  readonly name: Token;
  readonly directives: ReadonlySet<string>;
}

export type Type =
  | Node<'named', { name: Expression }>
  | Node<'subrange', { low: Expression; high: Expression }>
  | Node<'enumeration', { names: readonly Token[] }>
  | Node<'string', { capacity: Expression }>
  | Node<'pointer', { target: Type }>
  | Node<'set', { element: Type }>
  | Node<'file', { element: Type }>
  | Node<'array', { index: Type; element: Type }>
  | Node<'record', { fields: Fields }>
  | Node<
      'object',
      {
        parent?: Type;
        groups: readonly FieldGroup[];
        methods: readonly Heading[];
        privateKeys: ReadonlySet<string>;
      }
    >
  | Node<'routine', { signature: Signature }>;

export interface Branch {
  readonly at: Token;
  readonly condition: Expression;
  readonly body: Statement;
}

export interface CaseArm {
  readonly ranges: readonly Range[];
  readonly body: Statement;
}

export interface InlineElement {
  readonly at: Token;
  /** In bytes, if `<` or `>` says so. */
  readonly width?: 1 | 2;
  readonly terms: readonly { readonly sign: 1 | -1; readonly value: Expression }[];
}

/** An asm block, or `inline` with its elements. */
export type MachineCode = Node<
  'code',
  { isWholeRoutine: boolean; elements?: readonly InlineElement[] }
>;

export type Statement =
  | MachineCode
  | Node<'compound', { body: readonly Statement[] }>
  | Node<'assignment', { target: Expression; value: Expression }>
  | Node<'call', { call: Expression }>
  /** A chain of `else if` is one node, however long. */
  | Node<'if', { branches: readonly Branch[]; otherwise?: Statement }>
  | Node<'case', { selector: Expression; arms: readonly CaseArm[]; otherwise?: Statement }>
  | Node<'while', { condition: Expression; body: Statement }>
  | Node<'repeat', { body: Statement; until: Token; condition: Expression }>
  | Node<
      'for',
      { counter: Expression; first: Expression; step: 1 | -1; last: Expression; body: Statement }
    >
  | Node<'with', { subject: Expression; body: Statement }>
  | Node<'labelled', { body: Statement }>
  | Node<'goto'>;

export interface TypeDefinition {
  readonly name: Token;
  readonly type: Type;
}

export type Declaration =
  | Node<'label'>
  | Node<'constant', { type?: Type; value: Expression }>
  /** A whole section, since a pointer may name a type that comes later in it. */
  | Node<'types', { definitions: readonly TypeDefinition[] }>
  | Node<'variables', { names: readonly Token[]; type: Type; absolute?: Range }>
  /** Without a block, it is a forward declaration. */
  | Node<'routine', { heading: Heading; block?: Block; isExternal?: boolean }>;

export interface Block {
  readonly declarations: readonly Declaration[];
  readonly body: Statement;
  readonly end: Token;
}

/** A program or a unit. */
export interface Module {
  readonly name?: Token;
  /** A unit's interface. The other members are then its implementation. */
  readonly exported?: Readonly<{ units: readonly Token[]; declarations: readonly Declaration[] }>;
  readonly units: readonly Token[];
  readonly block: Block;
}

export interface ParsedProject {
  readonly entry: Module;
  /** The project's own units, by their names in lower case, in the order in which they start. */
  readonly units: ReadonlyMap<string, Module>;
}

export type Of<Union, Kind> = Extract<Union, { kind: Kind }>;
