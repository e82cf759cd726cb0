// What the debugger sees of a BASIC program: its calls, their variables, and watched expressions.

import type {
  CallFrame,
  DebugValue,
  Inspector,
  Variable as Shown,
} from '../../console/debugging.ts';
import { listText } from '../../console/debugging.ts';
import { InputError } from '../../console/text/locale.ts';
import type { Checked } from './check/checker.ts';
import type { Location, Value } from './check/code.ts';
import { checkExpression } from './check/expressions.ts';
import { locationOf, type RoutineInfo } from './check/scope.ts';
import type { Basic } from './runtime/basic.ts';
import type { Frame } from './runtime/control.ts';
import { addressIn, type Table } from './runtime/memory.ts';
import { statementAt, type Variable } from './runtime/program.ts';
import { Cursor } from './syntax/cursor.ts';
import { parseExpression } from './syntax/expressions.ts';
import { BasicError, fail } from './values/errors.ts';
import { numberText } from './values/numerals.ts';
import { type Scalar, SINGLE, STRING, type Type } from './values/types.ts';

function failEffect(): never {
  fail(
    'illegalCall',
    'a watch cannot wait or change anything',
    'un espion ne peut ni attendre ni rien changer',
  );
}

export class BasicInspector implements Inspector {
  readonly #basic: Basic;

  constructor(basic: Basic) {
    this.#basic = basic;
  }

  get depth(): number {
    return this.#basic.control.frames.length + 1;
  }

  frame(level: number): CallFrame {
    const { control, state } = this.#basic;
    const frame: Frame | undefined = control.frames[level - 1];
    const position =
      level < control.frames.length ? control.frames[level].back - 1 : control.position;
    const routines = [...this.#program.context.routines.values()].flat();
    const routine = routines.find(({ procedure }) => procedure === frame?.procedure);
    return {
      name: routine?.procedure.name ?? '',
      site: statementAt(state.program, position).site,
      variables: () => this.#variables(routine, frame),
      evaluate: (text) => this.#watch(text, routine, frame),
    };
  }

  get #program(): Checked {
    return this.#basic.state.program as Checked;
  }

  #variables(routine: RoutineInfo | undefined, frame: Frame | undefined): Shown[] {
    const scope = routine?.scope ?? this.#program.context.main;
    const own = new Set(scope.variables.values());
    const outer = [...scope.outer].flatMap(([key, each]) => (scope.variables.has(key) ? [] : each));
    const shown = [...new Set([...own, ...outer])].map((variable) => ({
      name: variable.isArray ? `${variable.name}()` : variable.name,
      value: this.#variable(variable, frame),
      isOuter: !own.has(variable),
    }));
    if (!routine?.result) return shown;
    return [
      ...shown,
      { name: routine.procedure.name, value: this.#at(routine.result, frame), isOuter: false },
    ];
  }

  #variable(variable: Variable, frame: Frame | undefined): DebugValue {
    const location = locationOf(variable);
    if (!variable.isArray) return this.#at(location, frame);
    const table = this.#basic.memory.tables[Number(this.#evaluate(location.address, frame))];
    return this.#array({ ...table, type: variable.type }, []);
  }

  #at({ type, address }: Location, frame: Frame | undefined): DebugValue {
    return this.#stored(Number(this.#evaluate(address, frame)), type);
  }

  /** The part of an array whose first indices are these. */
  #array(table: Table, indices: readonly number[]): DebugValue {
    const { type, bounds } = table;
    const [low = 0, high = -1] = bounds.slice(2 * indices.length);
    const at = (offset: number): { name: string; value: DebugValue } => {
      const longer = [...indices, low + offset];
      const address = addressIn(table, longer);
      const name = `${indices.length === 0 ? '(' : ', '}${low + offset}${address === undefined ? '' : ')'}`;
      return {
        name,
        value: address === undefined ? this.#array(table, longer) : this.#stored(address, type),
      };
    };
    const count = high - low + 1;
    const ranges = bounds.flatMap((bound, index) =>
      index % 2 ? `${bounds[index - 1]} TO ${bound}` : [],
    );
    return {
      type: `${this.#nameOf(type)}(${ranges.slice(indices.length).join(', ')})`,
      text: `(${listText(count, (offset) => at(offset).value.text)})`,
      parts: { isArray: true, count, at },
      reread: (other) => (other as BasicInspector).#contents(table.address, type, table.count),
    };
  }

  #stored(address: number, type: Type): DebugValue {
    const reread = (other: Inspector): unknown =>
      (other as BasicInspector).#contents(address, type, 1);
    if (!type.fields)
      return { ...this.#scalar(this.#basic.memory.get(address, type), type), reread };
    const fields = [...type.fields.values()];
    const at = (index: number): { name: string; value: DebugValue } => {
      const field = fields[index];
      return { name: `.${field.name}`, value: this.#stored(address + field.offset, field.type) };
    };
    const text = listText(
      fields.length,
      (index) => `${fields[index].name}: ${at(index).value.text}`,
    );
    return {
      type: this.#nameOf(type),
      text: `(${text})`,
      parts: { isArray: false, count: fields.length, at },
      reread,
    };
  }

  #contents(address: number, type: Type, count: number): string {
    const { memory } = this.#basic;
    if (type !== STRING) return memory.text(address, count * type.size);
    return JSON.stringify(memory.strings.slice(address, address + count));
  }

  #scalar(value: Scalar, type: Type): DebugValue {
    const { dialect, console } = this.#basic;
    const text =
      typeof value === 'number'
        ? numberText(type === SINGLE ? Math.fround(value) : value, type, dialect).trimStart()
        : `"${[...(value ?? '')].map((byte) => console.screen.codePage.glyphs[byte.charCodeAt(0)]).join('')}"`;
    return { type: this.#nameOf(type), text };
  }

  #nameOf(type: Type): string {
    if (type.kind === 'fixed') return `STRING * ${type.size}`;
    return (
      [...this.#program.context.types].find(([, each]) => each === type)?.[0] ??
      type.kind.toUpperCase()
    );
  }

  #watch(text: string, routine: RoutineInfo | undefined, frame: Frame | undefined): DebugValue {
    const { context } = this.#program;
    const { control, dialect } = this.#basic;
    const { fuel } = control;
    const scope = routine?.scope ?? context.main;
    const letters = scope.entries.at(-1)?.letters ?? {};
    Object.assign(context, { scope, routine, letters, isWatching: true, code: [] });
    try {
      const cursor = new Cursor({ text, place: { line: 1, column: 1 } }, 0, dialect);
      const node = parseExpression(cursor);
      if (!cursor.atLineEnd) cursor.expected('an operator', 'un opérateur');
      if (node.kind === 'reference' && !node.args?.length) {
        const isScalar = !node.args && scope.find(node.name, false, letters);
        const array = isScalar ? undefined : scope.find(node.name, true, letters);
        if (array) return this.#variable(array, frame);
      }
      const value = checkExpression(context, node);
      if (context.code.length > 0) failEffect();
      if (value.kind === 'load') return this.#at(value.from, frame);
      return this.#scalar(this.#evaluate(value, frame) as Scalar, value.type);
    } catch (error) {
      throw error instanceof BasicError ? new InputError(error.reason(dialect)) : error;
    } finally {
      control.fuel = fuel;
    }
  }

  #evaluate(value: Value, frame: Frame | undefined): unknown {
    const { memory } = this.#basic;
    const all = (values: readonly Value[]): never[] =>
      values.map((each) => this.#evaluate(each, frame) as never);
    const number = (each: Value): number => Number(this.#evaluate(each, frame));
    switch (value.kind) {
      case 'constant':
        return value.value;
      case 'local':
        return (frame?.[value.space] ?? 0) + value.offset;
      case 'pointer':
        return memory.pointers[number(value.cell)];
      case 'load':
        return memory.get(number(value.from.address), value.from.type);
      case 'element':
        return (
          addressIn(memory.tables[number(value.cell)], all(value.indices)) ?? fail('subscript')
        );
      case 'operation':
        return Reflect.apply(
          this.#program.context.arithmetic[value.operator],
          undefined,
          all(value.operands),
        );
      case 'call':
        return value.builtin.isPure
          ? value.builtin.run(this.#basic, ...all(value.args))
          : failEffect();
      default:
        return failEffect();
    }
  }
}
