// Runs a flat list of steps on a stack of its own. So a listing's recursion never deepens
// JavaScript's stack, and all that a listing holds can be counted and copied.

import type { Console } from '../../../console/cartridge.ts';
import type { ProcessSnapshot } from '../../../console/process.ts';
import { BREATH, type Program } from '../../../console/program.ts';
import type { Listing, Place } from '../../shared/listing.ts';
import { Copier } from './copier.ts';
import { SourceError, locate } from '../../shared/source-error.ts';
import { MAX_CALL_DEPTH, MAX_CELLS } from '../limits.ts';
import { checkedText, type Value } from '../values.ts';

export interface Step {
  readonly place: Place;
  /**
   * A step that has to wait returns a program that does so. A restored evaluator runs such a step
   * again. So it must take its operands with one `popMany`, and whatever it does before the wait
   * must be safe to repeat.
   */
  readonly run: (evaluator: Evaluator) => Program | void;
}

/** A variable holds nothing until its declaration has run. */
export type Variables = (Value | undefined)[];

interface Caller {
  readonly next: number;
  readonly locals: Variables;
  /** The stack's height, with the operands that wait for the call to end. */
  readonly height: number;
}

interface Storage {
  readonly globals: Variables;
  readonly locals: Variables;
  readonly stack: Value[];
  readonly callers: Caller[];
  readonly result: Value | undefined;
}

interface Snapshot extends ProcessSnapshot {
  readonly storage: Storage;
  readonly next: number;
  readonly work: number;
  readonly newCells: number;
}

function copyOf({ globals, locals, stack, callers, result }: Storage, copier: Copier): Storage {
  return {
    globals: copier.copy(globals),
    locals: copier.copy(locals),
    stack: copier.copy(stack),
    callers: callers.map((caller) => ({ ...caller, locals: copier.copy(caller.locals) })),
    result: Array.isArray(result) ? copier.copy(result) : result,
  };
}

const WORK_PER_BREATH = 20_000;
const CELLS_PER_CHECK = MAX_CELLS / 4;
const CELLS_PER_ARRAY = 4;

export class Evaluator {
  readonly console: Console;
  globals: Variables = [];
  /** The running routine's variables. The main program's are the globals. */
  locals: Variables = this.globals;
  /** The index of the next step. */
  next = 0;
  /** What the routine that last ended gave back. */
  result: Value | undefined;
  readonly #steps: readonly Step[];
  readonly #listing: Listing;
  #stack: Value[] = [];
  #callers: Caller[] = [];
  /** What `popMany` last gave, and so the operands of a step that is waiting. */
  #operands: Value[] = [];
  #isWaiting = false;
  #work = 0;
  #newCells = 0;

  constructor(console: Console, steps: readonly Step[], listing: Listing) {
    this.console = console;
    this.#steps = steps;
    this.#listing = listing;
  }

  /** The calls that wait for the running one, from the main program. */
  get callers(): readonly Caller[] {
    return this.#callers;
  }

  *run(): Program {
    const steps = this.#steps;
    const current = this.console.listing;
    while (this.next < steps.length) {
      const step = steps[this.next++];
      current.line = step.place.line;
      try {
        const waiting = step.run(this);
        if (waiting) {
          this.#isWaiting = true;
          yield* waiting;
          this.#isWaiting = false;
        }
        if (this.#newCells > CELLS_PER_CHECK) this.#checkMemory();
      } catch (error) {
        if (error instanceof SourceError)
          this.console.probe?.fail({ line: (error.place ?? step.place).line }, error.reason);
        throw locate(error, this.#listing, step.place);
      }
      if (++this.#work >= WORK_PER_BREATH) {
        this.#work = 0;
        yield BREATH;
      }
    }
  }

  /** A step that is waiting is copied as if it had not begun. */
  snapshot(): Snapshot {
    const { globals, locals, result } = this;
    const stack = this.#isWaiting ? [...this.#stack, ...this.#operands] : this.#stack;
    const copier = new Copier();
    return {
      storage: copyOf({ globals, locals, stack, callers: this.#callers, result }, copier),
      next: this.next - Number(this.#isWaiting),
      work: this.#work,
      newCells: this.#newCells,
      size: copier.size,
      pages: [],
    };
  }

  restore({ storage, next, work, newCells }: Snapshot): void {
    const { globals, locals, stack, callers, result } = copyOf(storage, new Copier());
    this.globals = globals;
    this.locals = locals;
    this.result = result;
    this.next = next;
    this.#stack = stack;
    this.#callers = callers;
    this.#work = work;
    this.#newCells = newCells;
  }

  push(value: Value): void {
    this.#stack.push(value);
  }

  pushMany(values: readonly Value[]): void {
    this.#stack.push(...values);
  }

  pop(): Value {
    return this.#stack.pop() as Value;
  }

  /** The last `count` values, in the order in which they were pushed. */
  popMany(count: number): Value[] {
    this.#operands = this.#stack.splice(this.#stack.length - count);
    return this.#operands;
  }

  /** Calls the routine that starts at step `start`. The arguments become its first variables. */
  enter(start: number, args: Value[], variableCount: number): void {
    if (this.#callers.length === MAX_CALL_DEPTH) {
      throw new SourceError({
        en: `calls go deeper than the limit of ${MAX_CALL_DEPTH}: does this recursion ever stop?`,
        fr: `les appels dépassent la limite de ${MAX_CALL_DEPTH} niveaux : cette récursion s’arrête-t-elle ?`,
      });
    }
    const height = this.#stack.length;
    this.allocate(variableCount + height - (this.#callers.at(-1)?.height ?? 0));
    this.#callers.push({ next: this.next, locals: this.locals, height });
    this.next = start;
    this.locals = args;
  }

  /** Ends a routine, or the main program. */
  leave(result?: Value): void {
    const caller = this.#callers.pop();
    this.result = result;
    this.next = caller?.next ?? Infinity;
    this.locals = caller?.locals ?? this.globals;
  }

  /** A slow step reports its work here, so that the next yield comes sooner. */
  readonly spend = (work: number): void => {
    this.#work += work;
  };

  allocate(cells: number): void {
    this.#newCells += cells;
    this.#work += cells;
  }

  newText(text: string): string {
    this.allocate(text.length);
    return checkedText(text);
  }

  newArray(items: Value[]): Value[] {
    this.allocate(CELLS_PER_ARRAY + items.length);
    return items;
  }

  /** Counts the cells that the listing can still reach, and fails if they exceed the limit. */
  #checkMemory(): void {
    const frames = this.#callers.map(({ locals }) => locals);
    const arrays = new Set<Variables>([this.#stack, this.locals, ...frames]);
    let cells = 0;
    for (const array of arrays) {
      cells += CELLS_PER_ARRAY + array.length;
      for (const item of array) {
        if (typeof item === 'string') cells += item.length;
        else if (Array.isArray(item)) arrays.add(item);
      }
    }
    this.#newCells = 0;
    if (cells > MAX_CELLS) throw outOfMemory();
  }
}

export function outOfMemory(): SourceError {
  return new SourceError({
    en: `out of memory: arrays and texts hold more than the limit of ${MAX_CELLS} items`,
    fr: `mémoire pleine : les tableaux et les textes dépassent la limite de ${MAX_CELLS} éléments`,
  });
}
