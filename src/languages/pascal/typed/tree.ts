// The typed tree: what the checker makes of a program. Names are resolved, every conversion and
// run-time check is spelt out, and Pascal's many statements have become a few.

import type { Library } from '../runtime/library.ts';
import type { Settings } from '../runtime/crt.ts';
import type { ObjectType, Signature, Type } from './types.ts';

export interface Variable {
  readonly id: number;
  readonly owner: Routine;
  /** Its address in memory. Variables made by the compiler have none. */
  readonly address?: Expression;
  /** Until something needs its address, it lives outside memory, where it is faster. */
  isInMemory: boolean;
}

export interface Routine {
  readonly id: number;
  readonly name: string;
  readonly role: 'program' | 'procedure' | 'function' | 'constructor' | 'destructor';
  readonly signature: Signature;
  readonly isMethod: boolean;
  readonly isNested: boolean;
  /** It may be called through a pointer or a table of virtual methods. */
  isIndirect: boolean;
  /** It is declared `interrupt` or `assembler`, so a pointer to it may be a handler's. */
  mayHandle?: boolean;
  /** Turbo Pascal would call it with a segment, which moves its parameters by two bytes. */
  readonly isFar?: boolean;
  isCalled?: boolean;
  /** Where the bytes of an assembler routine are, if it holds only data. */
  dataAddress?: number;
}

/** A routine's body, and what it keeps on the stack. */
export interface Definition {
  readonly routine: Routine;
  readonly line: number;
  readonly endLine: number;
  readonly variables: readonly Variable[];
  /** Holds the address of the routine's stack frame. */
  readonly frame: Variable;
  readonly frameSize: number;
  /** How much of the frame, from its start, is for variables. */
  readonly dataSize: number;
  readonly body: Statement;
  readonly result?: Expression;
  /** Only in a program that is built for debugging. */
  readonly endSite?: number;
}

/** Ordinals, reals and pointers are numbers, a string holds bytes, and a set is a mask of bits. */
export type Value = number | string | bigint;

export type Comparison = '===' | '!==' | '<' | '<=' | '>' | '>=';

/** As in JavaScript, and on two operands or more. */
export type Operator =
  | Comparison
  | ('+' | '-' | '*' | '/' | '%')
  | ('&' | '|' | '^' | '<<' | '>>>' | '&&' | '||');

export type LibraryName = keyof Library;

type Node<Kind extends string, Parts = unknown> = Readonly<
  {
    kind: Kind;
    type: Type;
    /** Evaluated from first to last. */
    operands: readonly Expression[];
    /** Evaluating it calls something that may have effects. */
    calls: boolean;
  } & Parts
>;

export type Constant = Node<'constant', { value: Value }>;

export type Call = Node<'call', { routine: Routine }>;

/** What can be assigned to. */
export type Location =
  | Node<'variable', { variable: Variable; isReadOnly?: boolean }>
  /** At the address that is its operand. */
  | Node<'memory', { isReadOnly?: boolean }>
  /** A variable of a unit that is really part of the machine, such as TextAttr. */
  | Node<'setting', { name: keyof Settings; isReadOnly?: boolean }>;

export type Expression =
  | Constant
  | Location
  /** What the caller passed in this position. */
  | Node<'argument', { index: number }>
  | Node<'operation', { operator: Operator }>
  | Node<'not'>
  /** Its operand as another type; cut to that type's bytes if it is an ordinal. */
  | Node<'cast'>
  /** If its first operand holds, the second, or else the third. */
  | Node<'choice'>
  /** The value of its last operand. */
  | Node<'sequence'>
  /** Stores its second operand in its first. A third is the capacity of an open string. */
  | Node<'assignment'>
  | Node<'library', { name: LibraryName }>
  | Call
  /** Calls the routine that its first operand points to, if that one has this shape. */
  | Node<'indirect', { shape: string; line: number }>;

/** In a program that is built for debugging, the number of a place where it can stop. */
export interface Sited {
  readonly site?: number;
}

export interface Test extends Sited {
  readonly line: number;
  readonly condition: Expression;
  /** How many instructions it stands for, where that is known better than by its shape. */
  readonly cost?: number;
}

export interface Branch extends Test {
  readonly body: Statement;
}

/** What makes a loop a `for`. */
export interface ForCounter {
  readonly counter: Location;
  readonly step: 1 | -1;
  /** How many iterations it takes if the body does not change the counter. */
  readonly iterations: Expression;
}

export interface Label {
  readonly id: number;
  isPlaced: boolean;
}

export type Statement = Sited &
  Readonly<
    | { kind: 'evaluate'; line: number; expression: Expression; cost?: number }
    /** Counts instructions for the processor, and then pays for them if that is due, or polls. */
    | { kind: 'work'; cost: number; next?: 'pay' | 'poll' }
    | { kind: 'block'; body: readonly Statement[] }
    | { kind: 'if'; branches: readonly Branch[]; otherwise?: Statement }
    /** Each iteration tests `before`, runs the body, ends if `until` holds, and steps the counter. */
    | { kind: 'loop'; before?: Test; body: Statement; until?: Test; count?: ForCounter }
    | { kind: 'break' | 'continue' | 'exit' }
    /** `isWait` if it opens a loop that only an interrupt handler can end. */
    | { kind: 'label'; label: Label; isWait?: boolean }
    | { kind: 'goto'; label: Label }
  >;

/** What memory holds before the program starts. */
export type InitialValue =
  | { readonly address: number; readonly type: Type; readonly value: Value }
  | { readonly address: number; readonly bytes: string };

export interface CheckedProgram {
  /** Each comes after those nested in it, so the main program is the last. */
  readonly definitions: readonly Definition[];
  readonly objects: readonly ObjectType[];
  readonly data: readonly InitialValue[];
  readonly usesCrt: boolean;
  readonly usesGraph: boolean;
  /** It has a Read or a ReadLn from the keyboard. */
  readonly readsLines: boolean;
  /** It makes a pointer to a variable of the BIOS, which must be up to date when it is followed. */
  readonly pointsAtBios: boolean;
}
