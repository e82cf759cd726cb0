// Evaluates what the user typed. Reading an item can lengthen a table, so the work is done on copies,
// by an evaluator that has no console.

import type { Console } from '../../../console/cartridge.ts';
import { InputError } from '../../../console/text/locale.ts';
import { ListingError } from '../../shared/listing.ts';
import { SourceError } from '../../shared/source-error.ts';
import { Copier } from '../runtime/copier.ts';
import { Evaluator, type Step } from '../runtime/evaluator.ts';
import { Cursor, END_OF_LINE } from '../syntax/cursor.ts';
import { parseExpression } from '../syntax/expressions.ts';
import { tokenize } from '../syntax/lexer.ts';
import { endLine } from '../syntax/lines.ts';
import type { Expression } from '../syntax/tree.ts';
import { Code } from '../translate/code.ts';
import { translateExpression } from '../translate/expressions.ts';
import { type Routines, Scope, type Variable } from '../translate/names.ts';
import type { Value } from '../values.ts';

function refuseEffects(): never {
  throw new SourceError({
    en: 'a watch cannot call this function, which might change the program',
    fr: 'une expression suivie ne peut pas appeler cette fonction, qui pourrait modifier le programme',
  });
}

const NO_CONSOLE = new Proxy({} as Console, {
  get: (_, member) =>
    member === 'listing' ? { line: 0 } : member === 'probe' ? undefined : refuseEffects(),
});

/** Gives a fault's reason without its place, which is in no file. */
function withoutPlace<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof SourceError || error instanceof ListingError
      ? new InputError(error.reason)
      : error;
  }
}

export class Watch {
  readonly expression: Expression;
  readonly scope: Scope;
  readonly #routines: Routines;
  readonly #named: readonly Variable[];
  readonly #steps = new Map<Expression, readonly Step[]>();

  constructor(text: string, variables: readonly Variable[], routines: Routines) {
    const tokens = withoutPlace(() => tokenize(text));
    const cursor = new Cursor(tokens);
    this.expression = withoutPlace(() => {
      const expression = parseExpression(cursor);
      endLine(cursor);
      if (cursor.peek().kind !== 'end') throw cursor.expected(END_OF_LINE);
      return expression;
    });
    this.scope = Scope.of(variables);
    this.#routines = routines;
    this.#named = tokens.flatMap((token) => this.scope.find(token) ?? []);
  }

  /** Computes the expression, or a part of it. */
  compute(node: Expression, read: (variable: Variable) => Value | undefined): Value {
    return withoutPlace(() => {
      const evaluator = new Evaluator(NO_CONSOLE, this.#stepsOf(node), { name: '', source: '' });
      const copies = new Copier().copy(this.#named.map(read));
      evaluator.locals = [];
      for (const [index, { isGlobal, slot }] of this.#named.entries()) {
        (isGlobal ? evaluator.globals : evaluator.locals)[slot] = copies[index];
      }
      for (const pause of evaluator.run()) if (pause.kind !== 'breath') refuseEffects();
      return evaluator.pop();
    });
  }

  #stepsOf(node: Expression): readonly Step[] {
    let steps = this.#steps.get(node);
    if (steps) return steps;
    const code = new Code();
    translateExpression(node, {
      code,
      scope: this.scope,
      routines: this.#routines,
      translateOwnCall: refuseEffects,
    });
    this.#steps.set(node, (steps = code.steps));
    return steps;
  }
}
