// The standard procedures that are really jumps.

import { expected, fail, quote } from '../../faults.ts';
import { block, constant, evaluate, effectfulCall, store } from '../../typed/build.ts';
import type { Statement } from '../../typed/tree.ts';
import { UNTYPED } from '../../typed/types.ts';
import type { Context } from '../context.ts';
import { checkArgumentCount } from '../type-checks.ts';
import type { Call, Intrinsic, Meaning } from '../scope.ts';
import { integerAt } from './arguments.ts';

const EXIT: Statement = { kind: 'exit' };

/**
 * Reached only when one of these is used as a value, since `jumpFor` handles them as statements.
 */
const misplaced: Intrinsic = (_, { at }) => expected(at, 'a value', 'une valeur');

const ending =
  (name: 'halt' | 'runError'): Intrinsic =>
  (context, call) => {
    checkArgumentCount(call, 0, 1);
    const code = call.args[0] ? integerAt(context, call.args[0]) : constant(0);
    return effectfulCall(name, UNTYPED, [code, constant(call.at.line)]);
  };

export const JUMPS: Readonly<Record<string, Intrinsic>> = {
  Exit: misplaced,
  Break: misplaced,
  Continue: misplaced,
  Fail: misplaced,
  Halt: ending('halt'),
  RunError: ending('runError'),
};

export function jumpFor({ frame }: Context, meaning: Meaning, call: Call): Statement | undefined {
  if (meaning.kind !== 'intrinsic' || meaning.check !== misplaced) return undefined;
  checkArgumentCount(call, 0);
  const { at } = call;
  const name = quote(at.text);
  if (at.key === 'exit') return EXIT;
  if (at.key === 'break' || at.key === 'continue') {
    if (frame.loops === 0)
      fail(at, `${name} is not in a loop`, `${name} n'est pas dans une boucle`);
    return { kind: at.key };
  }
  if (frame.routine.role !== 'constructor' || !frame.result) {
    fail(at, `${name} is not in a constructor`, `${name} n'est pas dans un constructeur`);
  }
  return block([evaluate(at.line, store(frame.result, constant(0))), EXIT]);
}
