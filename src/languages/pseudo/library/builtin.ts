// What a routine of the library is. Its arguments reach it already checked against their types.

import type { Program } from '../../../console/program.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { colourOf, need, needSequence, needWhole, formatValue, type Value } from '../values.ts';

/** The kinds of parameter: each turns an argument into what the routine wants, or throws. */
const READERS = {
  any: (value: Value) => value,
  number: (value: Value, who: string) => need('number', value, who),
  whole: needWhole,
  text: (value: Value) => formatValue(value),
  array: (value: Value, who: string) => need('array', value, who),
  sequence: needSequence,
  canvas: (value: Value, who: string) => need('canvas', value, who),
  colour: (value: Value) => colourOf(formatValue(value)),
};

type Parameter = keyof typeof READERS;

type Arguments<Takes extends readonly Parameter[]> = {
  [Index in keyof Takes]: ReturnType<(typeof READERS)[Takes[Index]]>;
};

type Outcome = Value | void | Program<Value | void>;

export interface Builtin {
  readonly isFunction: boolean;
  readonly fewest: number;
  readonly most: number;
  readonly readsKeyboard?: boolean;
  /** `name` is the routine's, as the listing spells it. */
  call(evaluator: Evaluator, args: Value[], name: string): Outcome;
}

export type Builtins = Readonly<Record<string, Builtin>>;

function maker<Result extends Outcome>(isFunction: boolean) {
  /** `defaults` stand for the last arguments, when those are left out. */
  return <const Takes extends readonly Parameter[]>(
    takes: Takes,
    run: (args: Arguments<Takes>, evaluator: Evaluator) => Result,
    defaults: readonly Value[] = [],
  ): Builtin => {
    const fewest = takes.length - defaults.length;
    return {
      isFunction,
      fewest,
      most: takes.length,
      call(evaluator, args, name) {
        const read = takes.map((kind, at) =>
          READERS[kind](args[at] ?? defaults[at - fewest], name),
        );
        return run(read as Arguments<Takes>, evaluator);
      },
    };
  };
}

export const func = maker<Value | Program<Value>>(true);
export const procedure = maker<void | Program>(false);
