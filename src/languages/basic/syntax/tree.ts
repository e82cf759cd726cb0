// A parsed program. It is a list of lines: blocks are matched by the checker, since in GW-BASIC
// they need not nest.

import type { Place } from '../../shared/listing.ts';
import type { Builtin, Parameter } from '../library/builtin.ts';
import type { BasicError } from '../values/errors.ts';
import type { Type } from '../values/types.ts';

export interface Name {
  /** In capitals, without its suffix. It may hold dots. */
  readonly key: string;
  readonly spelling: string;
  /** The type that its suffix gives. */
  readonly suffix?: Type;
}

/** A variable, an element, a field, a constant, or a call of the program's own function. */
export interface Reference {
  readonly kind: 'reference';
  readonly name: Name;
  readonly args?: readonly Expression[];
  /** Those after the parentheses. */
  readonly fields: readonly string[];
}

export type Expression =
  | Reference
  | { readonly kind: 'number'; readonly value: number; readonly type: Type }
  | { readonly kind: 'string'; readonly value: string }
  | { readonly kind: 'function'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: 'group' | 'negate' | 'not'; readonly operand: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    };

/** A line number in digits, or a label in capitals. */
export type Target = string;

/** What follows AS. `length` is that of a fixed string. */
export interface TypeName {
  readonly name: string;
  readonly length?: Expression;
}

export interface Bound {
  readonly low?: Expression;
  readonly high: Expression;
}

export interface Declaration {
  readonly name: Name;
  /** An array has them, though perhaps none: `A()`. */
  readonly bounds?: readonly Bound[];
  readonly as?: TypeName;
}

export interface Argument {
  readonly parameter: Parameter;
  /** A line or a choice of word is a string. */
  readonly value?: Expression;
}

export type PrintItem =
  | { readonly kind: ',' | ';' }
  | { readonly kind: 'value' | 'TAB' | 'SPC' | 'USING'; readonly value: Expression };

export interface CaseTest {
  readonly operator: string;
  readonly value: Expression;
  /** The end of a range. */
  readonly to?: Expression;
}

export interface LoopTest {
  readonly isUntil: boolean;
  readonly condition: Expression;
}

export type RoutineKind = 'SUB' | 'FUNCTION' | 'DEF';
export type DeclarationWord = 'DIM' | 'REDIM' | 'STATIC' | 'SHARED' | 'COMMON';

interface Forms {
  fault: { error: BasicError };
  assign: { target: Reference; value: Expression };
  builtin: { builtin: Builtin; args: readonly Argument[] };
  call: { name: Name; args: readonly Expression[] };
  print: { file?: Expression; isPrinter: boolean; items: readonly PrintItem[] };
  write: { file?: Expression; values: readonly Expression[] };
  input: {
    file?: Expression;
    isLine: boolean;
    staysOnRow: boolean;
    prompt: string;
    targets: readonly Reference[];
  };
  read: { targets: readonly Reference[] };
  data: { text: string };
  goto: { target: Target };
  gosub: { target: Target };
  on: { selector: Expression; isGosub: boolean; targets: readonly (Target | undefined)[] };
  lineIf: { condition: Expression; yes: readonly Statement[]; no: readonly Statement[] };
  if: { condition: Expression };
  else: { condition?: Expression };
  select: { subject: Expression };
  /** CASE ELSE has no tests. */
  case: { tests: readonly CaseTest[] };
  for: { counter: Reference; from: Expression; to: Expression; step?: Expression };
  next: { counter?: Reference };
  while: { condition: Expression };
  wend: object;
  do: { test?: LoopTest };
  loop: { test?: LoopTest };
  exit: { block: string };
  end: { block: string };
  declare: { word: DeclarationWord; isShared: boolean; variables: readonly Declaration[] };
  declareFunction: { name: Name };
  const: { name: Name; value: Expression };
  defType: { type: Type; letters: string };
  optionBase: { base: number };
  dynamic: { isOn: boolean };
  type: { name: Name };
  field: { name: Name; as: TypeName };
  routine: {
    word: RoutineKind;
    name: Name;
    parameters: readonly Declaration[];
    isStatic: boolean;
    /** The body of a one-line DEF FN. */
    formula?: Expression;
  };
}

export type Kind = keyof Forms;
export type Form<K extends Kind = Kind> = {
  [Each in K]: Readonly<{ kind: Each } & Forms[Each]>;
}[K];
export type Statement<K extends Kind = Kind> = Form<K> & { readonly place: Place };

export interface Line {
  readonly place: Place;
  readonly number?: number;
  readonly label?: string;
  readonly statements: readonly Statement[];
}

/** These statements, with those inside their one-line IFs, in the order of the text. */
export function flatten(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((each) =>
    each.kind === 'lineIf' ? [each, ...flatten(each.yes), ...flatten(each.no)] : each,
  );
}
