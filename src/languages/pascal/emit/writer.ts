// The emitter's state for one routine.

import { failComplexity } from '../faults.ts';
import { isWaiting } from '../runtime/waits.ts';
import { slotAt, SLOTS } from '../runtime/workspace.ts';
import { variableAt } from '../typed/build.ts';
import type { Expression, LibraryName, Location, Routine, Value, Variable } from '../typed/tree.ts';
import type { Type } from '../typed/types.ts';
import type { Output } from './output.ts';

/** Code that nests deeper might fill the stack of JavaScript's own parser. */
const MAX_DEPTH = 900;

/** The engine does not optimise a function that is too long. */
const MAX_WRITTEN_OUT = 200;

/**
 * Code that tells the debugger of a site. It is all that a debugging build adds to a statement, and
 * it counts no cost and no depth, so that both builds pause at the same places and take the same
 * stack.
 */
export function reach(site: number): string {
  return `hooks.reach(site=${site})`;
}

export class Writer {
  readonly output: Output;
  readonly routine: Routine;
  /** The cost of running once all that has been written. */
  cost = 0;
  /** Whether the routine is simple so far, as `stack-size.ts` defines it. */
  isSimple: boolean;
  /** How many calls have been written. */
  calls = 0;
  /** How many jump targets have been written. They are numbered from 1. */
  jumpTargets = 0;
  /** The greatest depth so far. */
  peak = 0;
  /** Variables that hold the values of lifted calls. */
  readonly spares: Variable[] = [];
  /** The frames of enclosing routines that it reaches into. */
  readonly outerFrames = new Set<Variable>();
  /** Otherwise the code is plain: see `shortcuts/shortcut.ts`. */
  takesShortcuts: boolean;
  #isCounting = true;
  #writtenOut = 0;
  readonly #passed = new Set<Expression>();
  #depth = 0;
  #line = 1;
  readonly #assignments = new Map<Variable, number>();
  readonly #lifts: boolean;
  readonly #containsPause = new Map<Expression, boolean>();

  /** Code that is written without `lifts` is only good for measuring. */
  constructor(output: Output, routine: Routine, { lifts = true } = {}) {
    this.output = output;
    this.routine = routine;
    this.isSimple = !output.calledEarly.has(routine);
    this.#lifts = lifts;
    this.takesShortcuts = lifts && !output.isPlain;
  }

  /** Writes the `fast` code, and counts the cost and the depth of the `plain`. */
  instead(plain: () => string, fast: () => string): string {
    if (!this.#isCounting) return fast();
    this.takesShortcuts = false;
    plain();
    this.takesShortcuts = true;
    const { cost, output } = this;
    const { smallCopies } = output;
    this.#isCounting = false;
    const code = fast();
    this.#isCounting = true;
    this.cost = cost;
    output.smallCopies = smallCopies;
    return code;
  }

  /** Whether the routine has room for one more call to be written out in full. */
  mayWriteOut(): boolean {
    return this.#writtenOut++ < MAX_WRITTEN_OUT;
  }

  /** The address of a free slot of the workspace. */
  slot(): number {
    return slotAt(this.output.slotsTaken++ % SLOTS);
  }

  /** The same node, but its code leaves a string or a set as it comes: a value or an address. */
  asPassed(node: Expression): Expression {
    if (node.type.kind !== 'string' && node.type.kind !== 'set') return node;
    const passed = { ...node };
    this.#passed.add(passed);
    return passed;
  }

  isPassed(node: Expression): boolean {
    return this.#passed.has(node);
  }

  enter(levels: number): void {
    if (!this.#isCounting) return;
    this.#depth += levels;
    this.peak = Math.max(this.peak, this.#depth);
    if (this.#depth > MAX_DEPTH) failComplexity({ line: this.#line, column: 1 });
  }

  leave(levels: number): void {
    if (this.#isCounting) this.#depth -= levels;
  }

  variable(variable: Variable, type?: Type): string {
    const { output } = this;
    // A temporary has no address, and no one type.
    if (type && variable.address)
      (type.kind === 'real' ? output.reals : output.integers).add(variable);
    if (variable.owner === this.routine) return output.nameOf(variable);
    output.shared.add(variable);
    if (!output.frames.has(variable)) return output.nameOf(variable);
    this.outerFrames.add(variable);
    return `frame${variable.id}`;
  }

  spare(index: number, type: Type): Location {
    this.spares[index] ??= { id: ++this.output.lastId, owner: this.routine, isInMemory: false };
    return variableAt(this.spares[index], type);
  }

  isSpare(node: Expression): boolean {
    return node.kind === 'variable' && this.spares.includes(node.variable);
  }

  /** Whether this is a call that may return before its end. */
  mayPauseIn(node: Expression): boolean {
    const { output } = this;
    if (node.kind === 'call') return output.written.get(node.routine)?.mayPause ?? true;
    if (node.kind !== 'library') return node.kind === 'indirect';
    return isWaiting(node.name) || (node.name === 'linear' && output.pointsAtBios);
  }

  /** Whether an expression has such a call anywhere, which must be lifted. */
  containsPause(node: Expression): boolean {
    if (!this.#lifts || !(node.calls || this.output.pointsAtBios)) return false;
    let holds = this.#containsPause.get(node);
    if (holds === undefined) {
      holds = this.mayPauseIn(node) || node.operands.some((operand) => this.containsPause(operand));
      this.#containsPause.set(node, holds);
    }
    return holds;
  }

  assigned(variable: Variable): void {
    this.#assignments.set(variable, (this.#assignments.get(variable) ?? 0) + 1);
  }

  /** Counts the code so far that may change a location. NaN if anything might. */
  changesOf(location?: Location): number {
    if (location?.kind !== 'variable' || location.variable.isInMemory) return NaN;
    const { variable } = location;
    const isExposed = variable.owner !== this.routine || this.output.shared.has(variable);
    return (this.#assignments.get(variable) ?? 0) + (isExposed ? this.calls : 0);
  }

  constant(value: Value): string {
    if (typeof value === 'number') return value < 0 ? `(${value})` : String(value);
    const { constants } = this.output;
    if (!constants.has(value)) constants.set(value, constants.size);
    return `constants[${constants.get(value)}]`;
  }

  library(name: LibraryName, ...args: (string | number)[]): string {
    this.cost += this.output.import(name);
    if (isWaiting(name)) this.isSimple = false;
    return `${name}(${args.join(',')})`;
  }

  /** Leaves the function. When called again, it resumes at the jump target made here. */
  pause(): string {
    return `go=${++this.jumpTargets};break pause;`;
  }

  /** A whole statement that pauses if a condition holds. */
  pauseIf(condition: string): string {
    return `if(!go&&${condition}){${this.pause()}}go=0;`;
  }

  /** Code that sets the current line, with a comma after it; empty unless lines are traced. */
  trace(line: number): string {
    this.#line = line;
    return this.output.tracesLines ? `listing.line=${line},` : '';
  }
}
