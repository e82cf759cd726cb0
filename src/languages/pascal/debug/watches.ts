// Compiles what the debugger evaluates: a variable in scope, or an expression that the user typed.

import { InputError } from '../../../console/text/locale.ts';
import type { Project } from '../../shared/listing.ts';
import { SourceError } from '../../shared/source-error.ts';
import { Context } from '../check/context.ts';
import { resolver } from '../check/expressions.ts';
import type { Surroundings } from './sites.ts';
import { addressIn } from '../emit/access.ts';
import { emitWatch, type Watch } from '../emit/watch.ts';
import { formats } from '../runtime/formats.ts';
import { numbers } from '../runtime/numbers.ts';
import { reals } from '../runtime/reals.ts';
import { sets } from '../runtime/sets.ts';
import { strings } from '../runtime/strings.ts';
import { parseExpression } from '../syntax/expressions.ts';
import { Reader } from '../syntax/reader.ts';
import { Sources } from '../syntax/sources.ts';
import type { CheckedProgram, Expression, Routine } from '../typed/tree.ts';

export interface CompiledWatch {
  readonly expression: Expression;
  readonly isInMemory: boolean;
  /** Gives its address if it is in memory, and otherwise its value. */
  readonly run: Watch;
  /** Gives the highest index of an open array. */
  readonly last?: Watch;
}

/** The library's routines that only compute. The checker takes some, such as Copy, for calls. */
const HARMLESS = new Set(Object.keys({ ...numbers, ...reals, ...formats, ...strings, ...sets }));

const HAS_EFFECTS = new InputError({
  en: 'a watch cannot call this routine, which might change the program',
  fr: 'une expression suivie ne peut pas appeler cette routine, qui pourrait modifier le programme',
});

const HAS_NO_ADDRESS = new InputError({
  en: 'the program never takes this variable’s address, so it is not in memory',
  fr: 'le programme ne prend jamais l’adresse de cette variable, qui n’est donc pas en mémoire',
});

function hasEffects(node: Expression, scratch: Routine): boolean {
  if (node.kind === 'call' || node.kind === 'indirect') return true;
  if (node.kind === 'library' && node.calls && !HARMLESS.has(node.name)) return true;
  const [target] = node.operands;
  if (
    node.kind === 'assignment' &&
    (target.kind !== 'variable' || target.variable.owner !== scratch)
  ) {
    return true;
  }
  return node.operands.some((operand) => hasEffects(operand, scratch));
}

export class Watches {
  readonly #project: Project;
  readonly #program: CheckedProgram;
  /** Refusals are kept too, since a trace table asks again at every statement. */
  readonly #typed = new Map<Surroundings, Map<string, CompiledWatch | InputError>>();
  readonly #compiled = new Map<Expression, CompiledWatch>();

  constructor(project: Project, program: CheckedProgram) {
    this.#project = project;
    this.#program = program;
  }

  /** `scratch` owns the expression's temporaries. */
  compile(expression: Expression, scratch?: Routine): CompiledWatch {
    let watch = this.#compiled.get(expression);
    if (watch) return watch;
    const owner = scratch ?? new Context(resolver).frame.routine;
    const emit = (node: Expression): Watch => emitWatch(this.#program, owner, node);
    const address = addressIn(expression);
    const last = expression.type.kind === 'array' ? expression.type.last : undefined;
    const run = emit(address ?? expression);
    watch = { expression, isInMemory: address !== undefined, run, last: last && emit(last) };
    this.#compiled.set(expression, watch);
    return watch;
  }

  parse(text: string, surroundings: Surroundings): CompiledWatch {
    let known = this.#typed.get(surroundings);
    if (!known) this.#typed.set(surroundings, (known = new Map()));
    let watch = known.get(text);
    if (!watch) known.set(text, (watch = this.#attempt(text, surroundings)));
    if (watch instanceof InputError) throw watch;
    return watch;
  }

  #attempt(text: string, { scope, variables }: Surroundings): CompiledWatch | InputError {
    // A function's name stands for its result, and not for a call.
    const named = variables.find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
    if (named) return this.compile(named.value);
    const context = new Context(resolver);
    context.scope = scope;
    const { routine } = context.frame;
    const outside = this.#program.definitions
      .flatMap((definition) => definition.variables)
      .filter(({ isInMemory }) => !isInMemory);
    try {
      const reader = new Reader(new Sources({ ...this.#project, source: text, files: [] }));
      const node = parseExpression(reader);
      if (reader.token.kind !== 'eof') reader.failExpected('an operator', 'un opérateur');
      const expression = context.value(node);
      if (outside.some(({ isInMemory }) => isInMemory)) return HAS_NO_ADDRESS;
      return hasEffects(expression, routine) ? HAS_EFFECTS : this.compile(expression, routine);
    } catch (error) {
      if (error instanceof SourceError) return new InputError(error.reason);
      throw error;
    } finally {
      // The checker moves a variable into memory when it sees `@`, but the code is already written.
      for (const variable of outside) variable.isInMemory = false;
    }
  }
}
