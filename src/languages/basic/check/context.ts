// What the checker knows so far, and the code that it has made.

import type { CodePage } from '../../../console/text/cp437.ts';
import type { ListingWarning, Place } from '../../shared/listing.ts';
import type { Builtin } from '../library/builtin.ts';
import { RAISE } from '../library/flow.ts';
import type { Datum, Label, StaticArray, Variable } from '../runtime/program.ts';
import type { Statement, Target } from '../syntax/tree.ts';
import { type Arithmetic, arithmeticOf } from '../values/arithmetic.ts';
import { BasicError, fail, quote } from '../values/errors.ts';
import { type Dialect, DOUBLE, isNumeric, STRING, type Type } from '../values/types.ts';
import {
  constant,
  load,
  type Location,
  newLabel,
  type Piece,
  type Step,
  type Value,
} from './code.ts';
import { type Letters, type RoutineInfo, Scope } from './scope.ts';

/** A statement that a later one closes. */
export interface Block {
  readonly word: 'IF' | 'SELECT' | 'FOR' | 'DO' | 'WHILE';
  readonly place: Place;
  readonly exit: Label;
  /** The next branch, or the start of a loop. */
  next: Label | undefined;
  /** The counter of a FOR, or what a SELECT tests. */
  subject?: Location;
  limit?: Value;
  step?: Value;
  hasCase?: boolean;
}

export class Context {
  readonly dialect: Dialect;
  readonly codePage: CodePage;
  /** For constants. */
  readonly arithmetic: Arithmetic;
  readonly warnings: ListingWarning[] = [];
  readonly main: Scope = new Scope();
  readonly types: Map<string, Type> = new Map();
  /** Only GW-BASIC's DEF FN may have several definitions. */
  readonly routines: Map<string, RoutineInfo[]> = new Map();
  /** The functions that DECLARE names, which may be in a library that is not here. */
  readonly declared: Set<string> = new Set();
  /** For a function of several definitions, the variable that says which one is in force. */
  readonly choices: Map<string, Location> = new Map();
  /** The arrays that were used before any DIM. */
  readonly implicit: Set<Variable> = new Set();
  readonly arrays: StaticArray[] = [];
  readonly common: Variable[] = [];
  readonly data: Datum[] = [];
  readonly traps: Set<Builtin['traps']> = new Set();
  code: Piece[] = [];
  blocks: Block[] = [];
  scope: Scope = this.main;
  routine: RoutineInfo | undefined;
  letters: Letters = {};
  /** The number of the line that is being checked, or of the last one before it. */
  number: number | undefined;
  base = 0;
  staticBytes = 0;
  /** How deep the expression that is being checked is. */
  depth = 0;
  /** $DYNAMIC. */
  isDynamic = false;
  /** The debugger is checking an expression, which must declare nothing. */
  isWatching = false;

  constructor(dialect: Dialect, codePage: CodePage) {
    this.dialect = dialect;
    this.codePage = codePage;
    this.arithmetic = arithmeticOf(dialect);
  }

  /** Makes one statement: a step of the debugger unless it is silent, and a place to resume from. */
  statement(
    { place }: Pick<Statement, 'place'>,
    check: (step: Step) => void,
    { isEnd = false, isSilent = false } = {},
  ): void {
    const { file, line } = place;
    const site = { ...(file !== undefined && { file }), line, ...(isEnd && { isEnd }) };
    const statement = { place, site, number: this.number, start: newLabel(), end: newLabel() };
    const step: Step = { op: 'statement', statement, isSilent };
    this.bind(statement.start);
    if (this.traps.has('events') && !isSilent && !this.routine?.procedure.isFormula)
      this.code.push({ op: 'events' });
    this.code.push(step);
    this.guard(place, () => check(step));
    this.bind(statement.end);
  }

  /** If the check finds a fault, the code raises it there, and the author is warned. */
  guard(place: Place, check: () => void): void {
    try {
      check();
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      this.warn(place, error);
      this.call(RAISE, constant(error));
    }
  }

  warn(place: Place, error: BasicError): void {
    this.warnings.push({ place, reason: error.reason(this.dialect) });
  }

  bind(label: Label): Label {
    this.code.push({ op: 'label', label });
    return label;
  }

  jump(to: Label, condition?: Value): void {
    this.code.push({ op: 'jump', to, condition });
  }

  jumpUnless(to: Label, condition: Value): void {
    this.code.push({ op: 'jump', to, condition, unless: true });
  }

  call(builtin: Builtin, ...args: Value[]): void {
    this.code.push({ op: 'call', builtin, args });
  }

  /** The value must have been converted. */
  store(to: Location, value: Value): void {
    this.code.push({ op: 'store', to, value });
  }

  /** Computes a value once, at this index of the code, for later instructions to use. */
  keep(value: Value, index = this.code.length): Value {
    if (['constant', 'label', 'address'].includes(value.kind)) return value;
    const to = this.scope.temporary(isNumeric(value.type) ? DOUBLE : STRING);
    this.code.splice(index, 0, { op: 'store', to, value });
    return { ...load(to), type: value.type };
  }

  /** Checks operands from left to right. One is kept if a later one has to wait or to call. */
  inOrder<Item>(items: readonly Item[], check: (item: Item) => Value): Value[] {
    const checked = items.map((item) => ({ value: check(item), index: this.code.length }));
    const end = this.code.length;
    return checked
      .reverse()
      .map(({ value, index }) => (index < end ? this.keep(value, index) : value))
      .reverse();
  }

  labelOf(target: Target, scope = this.scope): Label {
    return scope.labels.get(target) ?? fail('undefinedLine', quote(target));
  }
}
