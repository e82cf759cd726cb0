// Handlers of errors and of events.

import type { Program } from '../../../console/program.ts';
import type { Basic } from '../runtime/basic.ts';
import type { Trapped } from '../runtime/control.ts';
import type { Trap } from '../runtime/events.ts';
import { NOWHERE, statementAt, type StatementInfo } from '../runtime/program.ts';
import { BasicError, fail, within } from '../values/errors.ts';
import { type Builtin, func, pure, statement } from './builtin.ts';

/** Looking for events is a poll once in so many statements, so that time passes in `10 GOTO 10`. */
const STATEMENTS_PER_POLL = 4;

function endHandler({ control }: Basic): Trapped {
  const trapped = control.trapped ?? fail('resumeWithoutError');
  control.trapped = undefined;
  control.err = 0;
  return trapped;
}

function faultyStatement(basic: Basic): StatementInfo {
  const { position, frames } = endHandler(basic);
  while (basic.control.frames.length > frames) basic.control.leave();
  // RETURN to a line has ended the routine that had the error.
  if (basic.control.frames.length < frames) fail('resumeWithoutError');
  return statementAt(basic.state.program, position);
}

function resume(basic: Basic, line = NOWHERE): number {
  if (line === NOWHERE) return faultyStatement(basic).start.at;
  endHandler(basic);
  while (basic.control.frames.length > 0) basic.control.leave();
  return line;
}

/** In a handler, ON ERROR GOTO 0 gives up: the error is reported where it happened. */
function* setHandler({ control }: Basic, line: number): Program {
  control.handler = line;
  if (line !== NOWHERE || !control.trapped) return;
  control.position = control.trapped.position;
  throw control.trapped.error;
}

function windTimer({ events, console }: Basic): void {
  const { mode, argument } = events.trap('TIMER');
  events.state.alarm = mode === 'OFF' || argument === 0 ? Infinity : console.clock.now + argument;
}

/** Notes the events that have happened. */
export function collectEvents(basic: Basic): void {
  const { events, keyboard, music, console } = basic;
  if (console.input.hasByte && events.armed.some((name) => name.startsWith('KEY')))
    keyboard.drain();
  if (music.hasRunLow(events.trap('PLAY').argument)) events.raise('PLAY');
  if (console.clock.now < events.state.alarm) return;
  events.raise('TIMER');
  windTimer(basic);
}

/** Runs before each statement while a trap is on. Returns the position of a handler, if one is due. */
export function* checkEvents(basic: Basic): Program<number> {
  const { events, control, console, pc } = basic;
  if (!pc.processor.isTimed && events.state.checks % STATEMENTS_PER_POLL === 0)
    yield* console.clock.delay(0);
  events.state.checks++;
  collectEvents(basic);
  const name = control.trapped ? undefined : events.due;
  if (name === undefined) return NOWHERE;
  control.gosub(control.position + 1);
  events.state.hasCalled = true;
  events.change(name, { isDue: false, depth: control.returns.length });
  return events.trap(name).handler;
}

const EVENTS = { traps: 'events' } as const;
const RESUMES = { jumps: true, traps: 'errors' } as const;

/** The devices that have several traps, with the highest number. */
const NUMBERED = Object.entries({ KEY: 31, STRIG: 7, COM: 2 }).flatMap(([device, last]) => [
  statement(
    `ON ${device}(integer) GOSUB line`,
    ({ events }, number: number, handler: number) =>
      events.change(device + within(number, 0, last), { handler }),
    EVENTS,
  ),
  statement(
    `${device}(integer) {ON|OFF|STOP}`,
    ({ events }, number: number, mode: Trap['mode']) => {
      const isAll = device === 'KEY' && number === 0;
      const numbers = isAll ? Array(last + 1).keys() : [within(number, 0, last)];
      for (const each of numbers) events.change(device + each, { mode });
    },
  ),
]);

export const TRAPS: readonly Builtin[] = [
  statement('ON ERROR GOTO line', setHandler, { traps: 'errors' }),
  statement('RESUME NEXT', (basic) => faultyStatement(basic).end.at, RESUMES),
  statement('RESUME line?', resume, RESUMES),
  statement('ERROR integer', (_, code: number) => {
    throw new BasicError(within(code, 1, 255));
  }),
  ...pure([
    func('ERR: integer', ({ control }) => control.err),
    func('ERL: single', ({ control }) => control.erl),
    func('ERDEV: integer', () => 0),
    func('ERDEV$: string', () => ''),
    func('EXTERR(integer): integer', () => 0, { only: 'gwbasic' }),
  ]),
  ...NUMBERED,
  statement(
    'ON TIMER(single) GOSUB line',
    (basic, seconds: number, handler: number) => {
      const argument = Math.ceil(within(seconds, 0.001, 86_400) * 1000);
      basic.events.change('TIMER', { handler, argument });
      windTimer(basic);
    },
    EVENTS,
  ),
  statement('TIMER {ON|OFF|STOP}', (basic, mode: Trap['mode']) => {
    const wasOff = basic.events.trap('TIMER').mode === 'OFF';
    basic.events.change('TIMER', { mode });
    if (wasOff || mode === 'OFF') windTimer(basic);
  }),
  statement(
    'ON PLAY(integer) GOSUB line',
    ({ events }, notes: number, handler: number) =>
      events.change('PLAY', { handler, argument: within(notes, 1, 32) }),
    EVENTS,
  ),
  statement('ON PEN GOSUB line', ({ events }, handler: number) =>
    events.change('PEN', { handler }),
  ),
  ...['PLAY', 'PEN', 'STRIG'].map((device) =>
    statement(`${device} {ON|OFF|STOP}`, ({ events }, mode: Trap['mode']) =>
      events.change(device, { mode }),
    ),
  ),
];
