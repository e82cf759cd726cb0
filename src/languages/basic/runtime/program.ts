// What the runtime knows of a compiled program. None of it changes while the program runs.

import type { Site } from '../../../console/debugging.ts';
import type { Place } from '../../shared/listing.ts';
import type { Item } from '../values/items.ts';
import type { Type } from '../values/types.ts';

export interface SourceLine {
  readonly text: string;
  readonly place: Place;
}

/** A position is the index of an instruction. This one stands for none. */
export const NOWHERE = -1;
/** The position of a program that has ended. */
export const ENDED = -2;

export interface Label {
  at: number;
}

export interface Variable {
  /** As it was first written. */
  readonly name: string;
  /** In capitals, with a suffix unless it was declared with AS, and with `(` if it is an array. */
  readonly key: string;
  /** For an array, that of its elements. */
  readonly type: Type;
  readonly isArray: boolean;
  /** A local's address counts from its frame. A parameter's is the cell that points to its value. */
  readonly storage: 'global' | 'local' | 'parameter';
  readonly address: number;
}

/** How much a program's variables take, or those of one call. */
export interface Size {
  bytes: number;
  cells: number;
}

export interface Procedure {
  readonly name: string;
  readonly entry: Label;
  readonly size: Size;
  /** A one-line DEF FN, whose errors belong to its caller's statement. */
  readonly isFormula: boolean;
}

export interface StatementInfo {
  readonly place: Place;
  readonly site: Site;
  /** What ERL gives: the number of its line, or of the last one before it. */
  readonly number: number | undefined;
  readonly start: Label;
  /** Where RESUME NEXT goes. */
  readonly end: Label;
}

export interface StaticArray {
  readonly cell: number;
  readonly type: Type;
  /** The lowest and the highest index of each dimension. */
  readonly bounds: readonly number[];
}

export interface Datum extends Item {
  readonly statement: StatementInfo;
}

export interface Program {
  readonly source: readonly SourceLine[];
  /** In the order of their positions. */
  readonly statements: readonly StatementInfo[];
  /** The main program's line numbers and labels. */
  readonly labels: ReadonlyMap<string, Label>;
  readonly size: Size;
  readonly globals: readonly Variable[];
  readonly common: readonly Variable[];
  readonly arrays: readonly StaticArray[];
  readonly data: readonly Datum[];
  /** OPTION BASE. */
  readonly base: number;
}

/** For CHAIN, RUN and the Ok prompt, which compile while a program runs. */
export interface Loader {
  /** `bytes` are those of the file on the disk, if it is there. */
  read(name: string, bytes: Uint8Array | undefined): readonly SourceLine[] | undefined;
  compile(source: readonly SourceLine[]): Program;
}

export function statementAt({ statements }: Program, position: number): StatementInfo {
  let [low, high] = [0, statements.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (statements[middle].start.at <= position) low = middle;
    else high = middle - 1;
  }
  return statements[low];
}
