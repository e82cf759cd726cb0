// Calls, returns, GW-BASIC's loops, and the ends of a program.

import type { Basic } from '../runtime/basic.ts';
import { ENDED, NOWHERE, type Procedure, statementAt } from '../runtime/program.ts';
import { type BasicError, fail, within } from '../values/errors.ts';
import { INTEGER, type Scalar, SINGLE, type Type } from '../values/types.ts';
import { type Builtin, internal, statement } from './builtin.ts';

const JUMPS = { jumps: true };

export const RAISE: Builtin = internal((_, error: BasicError) => {
  throw error;
});

export const GOSUB: Builtin = internal(({ control }, back: number) => control.gosub(back));

export const SELECTOR: Builtin = internal((_, choice: number) => within(choice, 0, 255));

export const ENTER: Builtin = internal(
  (basic, procedure: Procedure, back: number, ...pointers: number[]) => {
    basic.spend(procedure.size.cells + (procedure.size.bytes >> 2));
    return basic.control.enter(procedure, back, pointers);
  },
  JUMPS,
);

export const LEAVE: Builtin = internal(({ control }, result: Scalar) => {
  control.result = result;
  return control.leave();
}, JUMPS);

/** The definition of a DEF FN that ran last. */
export const CHOSEN: Builtin = internal(
  (_, procedures: readonly Procedure[], index: number) => procedures[index] ?? procedures[0],
);

/** A loop that has no NEXT below it cannot be skipped, and its `exit` is nowhere. */
export const FOR: Builtin = internal(
  (
    { control, memory },
    address: number,
    type: Type,
    from: number,
    limit: number,
    step: number,
    body: number,
    exit: number,
  ) => {
    memory.set(address, type, from);
    if (control.unwindTo(address)) control.loops.pop();
    if (exit !== NOWHERE && (step < 0 ? from < limit : from > limit)) return exit;
    control.beginLoop({ address, type, limit, step, body, gosubs: control.returns.length });
    return NOWHERE;
  },
  JUMPS,
);

function advance({ memory, arithmetic }: Basic, address: number, type: Type, step: number): number {
  const { view } = memory;
  if (type === INTEGER) {
    const next = arithmetic.integer(view.getInt16(address, true) + step);
    view.setInt16(address, next, true);
    return next;
  }
  const value = Number(memory.get(address, type));
  const next = type === SINGLE ? arithmetic.single(arithmetic.sum(value, step)) : value + step;
  memory.set(address, type, next);
  return next;
}

export const NEXT: Builtin = internal((basic, counter: number) => {
  const { address, type, limit, step, body } =
    basic.control.unwindTo(counter) ?? fail('nextWithoutFor');
  const next = advance(basic, address, type, step);
  if (step < 0 ? next >= limit : next <= limit) return body;
  basic.control.loops.pop();
  return NOWHERE;
}, JUMPS);

export const END: Builtin = statement('END', ({ prompt }) => prompt?.('END') ?? ENDED, JUMPS);

/** The program has run off its last line. */
export const FINISH: Builtin = internal(({ control, dialect }) => {
  if (control.trapped && dialect === 'gwbasic') fail('noResume');
});

function endGosub({ control, events }: Basic, line: number | undefined): number {
  const back = control.endGosub();
  if (events.state.hasCalled) events.release(control.returns.length);
  if (line === undefined) return back;
  while (control.frames.length > 0) control.leave();
  return line === NOWHERE ? fail('undefinedLine') : line;
}

export const FLOW: readonly Builtin[] = [
  END,
  statement('SYSTEM', ({ prompt }) => prompt?.('SYSTEM') ?? ENDED, JUMPS),
  statement('RETURN line?', endGosub, JUMPS),
  statement(
    'STOP',
    function* ({ control, screen, state, dialect, prompt }) {
      if (prompt) return prompt('STOP');
      const { number } = statementAt(state.program, control.position);
      if (dialect === 'gwbasic') {
        if (screen.column > 0) screen.newLine();
        screen.write(number === undefined ? 'Break\r' : `Break in ${number}\r`);
      }
      return ENDED;
    },
    JUMPS,
  ),
  statement('TRON', ({ prompt }) => prompt?.('TRON')),
  statement('TROFF', ({ prompt }) => prompt?.('TROFF')),
];
