// The first pass. It gives each routine its statements and labels, and reads what may be used above
// the place where it is declared: types, constants and the headings of routines.

import type { Place } from '../../shared/listing.ts';
import { flatten, type Line, type Statement } from '../syntax/tree.ts';
import { BasicError, fail, quote } from '../values/errors.ts';
import { type Field, INTEGER, STRING } from '../values/types.ts';
import { newLabel } from './code.ts';
import type { Context } from './context.ts';
import { declareConstant, shapeOf, typeNamed } from './declarations.ts';
import { routineKey } from './names.ts';
import { type Letters, type RoutineInfo, Scope, typeOf } from './scope.ts';

const MAX_RECORD_BYTES = 0xffff;

interface OpenRecord {
  readonly kind: 'record';
  size: number;
  readonly fields: Map<string, Field>;
}

function withLetters(letters: Letters, { type, letters: added }: Statement<'defType'>): Letters {
  return { ...letters, ...Object.fromEntries([...added].map((letter) => [letter, type])) };
}

/**
 * GW-BASIC's DEFINT acts when it runs, and many programs run theirs in a subroutine at the end. So
 * one that the program cannot reach by going straight down counts from the first jump.
 */
function lettersOfSubroutines(lines: readonly Line[]): Letters {
  const statements = lines.flatMap((line) => line.statements);
  const barrier = statements.findIndex(
    (each) => each.kind === 'goto' || (each.kind === 'builtin' && each.builtin.jumps),
  );
  const later = barrier < 0 ? [] : flatten(statements.slice(barrier));
  return later.filter((each) => each.kind === 'defType').reduceRight(withLetters, {});
}

class Outliner {
  readonly routines: RoutineInfo[] = [];
  readonly #context: Context;
  #early: Letters | undefined;
  #record: OpenRecord | undefined;

  constructor(context: Context, lines: readonly Line[]) {
    this.#context = context;
    if (context.dialect === 'gwbasic') this.#early = lettersOfSubroutines(lines);
    for (const line of lines) this.#readLine(line);
    this.#closeUnfinished();
  }

  #readLine({ place, number, label, statements }: Line): void {
    const context = this.#context;
    context.number = number ?? context.number;
    const target = label ?? number?.toString();
    if (target !== undefined) this.#guard(place, () => this.#addLabel(target));
    for (const statement of statements) {
      const { scope } = context;
      this.#guard(statement.place, () => {
        if (statement.kind === 'lineIf') for (const each of flatten([statement])) this.#note(each);
        if (!this.#take(statement)) this.#add(scope, statement);
      });
    }
  }

  #guard(place: Place, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      this.#add(this.#context.scope, { kind: 'fault', error, place });
    }
  }

  #add(scope: Scope, statement: Statement): void {
    const { number, letters } = this.#context;
    scope.entries.push({ statement, number, letters });
  }

  #addLabel(target: string): void {
    const { scope, number, letters } = this.#context;
    if (scope.labels.has(target)) fail('duplicateLabel', quote(target));
    const label = newLabel();
    scope.labels.set(target, label);
    scope.entries.push({ label, number, letters });
  }

  /** Notes what a statement declares, even inside an IF. */
  #note(statement: Statement): void {
    const context = this.#context;
    if (statement.kind === 'builtin') context.traps.add(statement.builtin.traps);
    else if (statement.kind === 'optionBase') context.base = statement.base;
    else if (statement.kind === 'defType')
      context.letters = withLetters(context.letters, statement);
    else if (statement.kind === 'routine' && statement.formula)
      this.#add(this.#declareRoutine(statement).scope, statement);
    else if (this.#early && (statement.kind === 'goto' || statement.kind === 'gosub')) {
      context.letters = { ...this.#early, ...context.letters };
      this.#early = undefined;
    }
  }

  /** Returns true if nothing of the statement is left for the second pass. */
  #take(statement: Statement): boolean {
    const context = this.#context;
    this.#note(statement);
    if (statement.kind === 'const') declareConstant(context, statement);
    else if (statement.kind === 'declareFunction') context.declared.add(statement.name.key);
    else if (statement.kind === 'type') {
      this.#record = { kind: 'record', size: 0, fields: new Map() };
      context.types.set(statement.name.key, this.#record);
    } else if (statement.kind === 'field' && this.#record) this.#addField(this.#record, statement);
    else if (statement.kind === 'end' && statement.block === 'TYPE' && this.#record)
      this.#record = undefined;
    else if (statement.kind === 'routine' && !statement.formula) {
      this.#closeUnfinished();
      context.routine = this.#declareRoutine(statement);
      context.scope = context.routine.scope;
    } else {
      if (statement.kind === 'end' && statement.block === context.routine?.word) this.#close();
      return false;
    }
    return true;
  }

  #addField(record: OpenRecord, { name, as }: Statement<'field'>): void {
    const type = typeNamed(this.#context, as);
    if (type === STRING || type === record)
      fail('syntax', 'a field needs a fixed size', 'un champ doit avoir une taille fixe');
    if (record.size + type.size > MAX_RECORD_BYTES) fail('outOfMemory');
    record.fields.set(name.key, { name: name.spelling, type, offset: record.size });
    record.size += type.size;
  }

  #declareRoutine(heading: Statement<'routine'>): RoutineInfo {
    const context = this.#context;
    const { word, name, formula } = heading;
    const scope = new Scope(context.main);
    scope.isStatic = heading.isStatic || word === 'DEF';
    scope.isTransparent = word === 'DEF';
    const parameters = heading.parameters.map((each) =>
      scope.declare(each.name, shapeOf(context, each), 'parameter'),
    );
    const result = word === 'SUB' ? undefined : scope.temporary(typeOf(name, context.letters));
    const isFormula = formula !== undefined;
    const procedure = { name: name.spelling, entry: newLabel(), size: scope.size, isFormula };
    const routine = { word, heading, procedure, scope, parameters, result };
    const key = routineKey(context, name, word === 'DEF');
    const definitions = context.routines.get(key) ?? [];
    const [first] = definitions;
    if (first) {
      const shape = ({ parameters: all }: RoutineInfo): string =>
        all.map(({ type }) => type.kind).join();
      if (!isFormula || shape(first) !== shape(routine)) fail('duplicate', quote(name.spelling));
      if (!context.choices.has(key)) context.choices.set(key, context.main.temporary(INTEGER));
    }
    definitions.push(routine);
    context.routines.set(key, definitions);
    this.routines.push(routine);
    return routine;
  }

  #closeUnfinished(): void {
    const { routine } = this.#context;
    if (!routine) return;
    const { word, heading, scope } = routine;
    const detail = { en: `${word} without END ${word}`, fr: `${word} sans END ${word}` };
    this.#add(scope, {
      kind: 'fault',
      error: new BasicError('syntax', detail),
      place: heading.place,
    });
    this.#add(scope, { kind: 'end', block: word, place: heading.place });
    this.#close();
  }

  #close(): void {
    this.#context.routine = undefined;
    this.#context.scope = this.#context.main;
  }
}

/** Returns the program's routines. */
export function outline(context: Context, lines: readonly Line[]): RoutineInfo[] {
  return new Outliner(context, lines).routines;
}
