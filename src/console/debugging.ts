// What a listing that is built for debugging gives the debugger: see docs/languages.md.
//
// It never has to pause at a statement. It calls the probe, which looks at the program there and
// then, or throws to leave it frozen. The debugger continues from a snapshot, on another machine.

import type { Localized } from './text/locale.ts';

/** Where a program can stop. */
export interface Site {
  /** One of the project's `files`. Without it, the site is in the entry. */
  readonly file?: string;
  readonly line: number;
  /** It is no statement, but the end of a routine or of the program. */
  readonly isEnd?: boolean;
}

/** A program lets whatever these throw pass, and leaves its variables and its calls as they are. */
export interface Probe {
  /** Called when the process is made. */
  attach(inspector: Inspector): void;
  /** Called once before each statement, and not again when a statement resumes after a wait. */
  reach(site: Site): void;
  /** Called at a run-time error that the program does not handle, before anything is unwound. */
  fail(site: Site, reason: Localized): void;
}

/** Reads a program from inside a call of the probe, after it has thrown, or during a wait. */
export interface Inspector {
  /** How many calls are in progress. The main program counts as one. It must be quick. */
  readonly depth: number;
  /** Level 0 is the main program, and `depth - 1` the routine that is running. */
  frame(level: number): CallFrame;
}

export interface CallFrame {
  /** The routine's name. It is empty for the main program. */
  readonly name: string;
  /** The statement that it has reached. */
  readonly site: Site;
  /** Each name in scope there, from the innermost scope outwards. */
  variables(): Variable[];
  /** Evaluates an expression and changes nothing. It throws an `InputError` if it cannot. */
  evaluate(expression: string): DebugValue;
}

export interface NamedValue {
  /** For a part, what follows its whole's name in an expression: `[3]`, `(3)`, `.X` or `^`. */
  readonly name: string;
  readonly value: DebugValue;
}

export interface Variable extends NamedValue {
  /** It belongs to the main program, or to a routine around this one. */
  readonly isOuter: boolean;
}

export interface DebugValue {
  /** As the language spells it. */
  readonly type: string;
  /** On one line, as the language would write it. `listText` shortens a long list. */
  readonly text: string;
  /** The items of an array, the fields of a record or the target of a pointer. */
  readonly parts?: Parts;
  /**
   * Reads the same storage in another run of the program, or at another moment. Two results are
   * `===` if the contents are the same. It gives undefined where that storage does not exist.
   * A value that is computed has no `reread`.
   */
  readonly reread?: (inspector: Inspector) => unknown;
}

export interface Parts {
  /** An array of arrays is shown as a grid. */
  readonly isArray: boolean;
  readonly count: number;
  at(index: number): NamedValue;
}

/** The length at which the text of an array or a record is cut short. */
const LONGEST_LIST = 400;

/** Joins the texts of `count` items with commas, and ends with `…` if they are too long. */
export function listText(count: number, textAt: (index: number) => string): string {
  let text = '';
  for (let index = 0; index < count; index++) {
    if (text.length > LONGEST_LIST) return `${text}, …`;
    text += (index > 0 ? ', ' : '') + textAt(index);
  }
  return text;
}
