// The clock, and what a program asks of DOS.

import { isDate } from '../../../console/clock/calendar.ts';
import type { Input } from '../../../console/input/input.ts';
import { isModifier } from '../../../console/input/keys.ts';
import type { Program } from '../../../console/program.ts';
import type { Basic } from '../runtime/basic.ts';
import { fail, failUnsupported, quote, within } from '../values/errors.ts';
import { type Builtin, func, pure, QBASIC, statement } from './builtin.ts';
import { listFiles, matching } from './disk.ts';

const DAY = 86_400_000;
/** The PC's timer ticks 18.2 times a second. */
const TICK = DAY / 0x1800b0;
const MAX_VARIABLES = 100;

/** Commands that only set up the screen, the keyboard, the drive or the prompt. */
const HARMLESS =
  /^@?(?:break|cd|chcp|chdir|color|graftabl|graphics|keyb|mode|path|prompt|rem|set|title|ver|verify)\b|^[a-z]:$/i;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

function* timeOfDay({ console, state }: Basic): Program<number> {
  const { hour, minute, second, millisecond } = yield* console.clock.readDate();
  return (((hour * 60 + minute) * 60 + second) * 1000 + millisecond + state.clockShift) % DAY;
}

function* timer(basic: Basic): Program<number> {
  return Math.fround((Math.floor((yield* timeOfDay(basic)) / TICK + 1e-6) * TICK) / 1000);
}

function* setTime(basic: Basic, text: string): Program {
  if (!/^\d\d?(?:[:.]\d\d?){0,2}$/.test(text)) fail('illegalCall', quote(text));
  const [hour, minute = 0, second = 0] = text.split(/[:.]/).map(Number);
  const time =
    ((within(hour, 0, 23) * 60 + within(minute, 0, 59)) * 60 + within(second, 0, 59)) * 1000;
  const now = yield* timeOfDay(basic);
  basic.state.clockShift = (basic.state.clockShift + time - now + DAY) % DAY;
}

function setDate({ state }: Basic, text: string): void {
  const [month, day, short] = text.split(/[-/]/).map(Number);
  const year = short < 100 ? short + (short < 80 ? 2000 : 1900) : short;
  if (!isDate(`${year}-${twoDigits(month)}-${twoDigits(day)}`)) fail('illegalCall', quote(text));
  state.date = `${twoDigits(month)}-${twoDigits(day)}-${year}`;
}

const isKey = (input: Input): boolean => input.kind === 'key' && !isModifier(input.key);

/** A new key ends it, or the trap of the timer or of the music. The key stays in the buffer. */
function* sleep({ console, events, music, pc }: Basic, seconds = 0): Program {
  const { now } = console.clock;
  const { mode, argument } = events.trap('PLAY');
  const runsLow = mode === 'ON' && argument > 0 && music.count >= argument;
  const until = Math.min(
    seconds > 0 ? now + 1000 * seconds : Infinity,
    Math.max(events.state.alarm, now + 1),
    runsLow ? Math.ceil(music.timeWithOnly(argument - 1)) : Infinity,
  );
  const key = yield { kind: 'input', until, wants: isKey };
  if (key) console.input.hold(key);
  pc.processor.forgive();
}

function* shell(basic: Basic, line = ''): Program {
  const { screen, keyboard, console } = basic;
  const command = line.trim();
  if (/^@?cls$/i.test(command)) screen.clear(0, console.screen.rows - 1);
  else if (/^@?pause\b/i.test(command)) yield* keyboard.read();
  else if (/^@?echo\b[^>|]*$/i.test(command)) {
    if (!/^\S+ +o(?:n|ff)$/i.test(command)) screen.write(`${command.replace(/^@?echo.?/i, '')}\r`);
  } else if (/^dir\b[^>|]*$/i.test(command)) {
    if (matching(basic, '').length > 0) listFiles(basic);
  } else if (!HARMLESS.test(command))
    failUnsupported(
      `SHELL ${quote(command)}, since it has no DOS`,
      `SHELL ${quote(command)}, faute de DOS`,
    );
}

function setVariable({ state }: Basic, text: string): void {
  const [, name, value] = /^([^= ]+)[= ](.*)$/s.exec(text) ?? fail('illegalCall', quote(text));
  const prefix = `${name.toUpperCase()}=`;
  const others = state.environment.filter((each) => !each.startsWith(prefix));
  if (others.length >= MAX_VARIABLES) fail('outOfMemory');
  state.environment = value === '' || value === ';' ? others : [...others, prefix + value];
}

export const SYSTEM: readonly Builtin[] = [
  // It asks DOS for the time, and then works with reals. Games count such calls to gauge the PC.
  func('TIMER: single', timer, { cost: 1200 }),
  func('TIME$: string', function* (basic) {
    const seconds = Math.floor((yield* timeOfDay(basic)) / 1000);
    return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
      .map(Math.floor)
      .map(twoDigits)
      .join(':');
  }),
  func('DATE$: string', function* ({ console, state }) {
    const { year, month, day } = yield* console.clock.readDate();
    return state.date ?? `${twoDigits(month)}-${twoDigits(day)}-${year}`;
  }),
  statement('TIME$ = string', setTime),
  statement('DATE$ = string', setDate),
  statement('SLEEP long?', sleep, QBASIC),
  statement('SHELL string?', shell),
  statement('ENVIRON string', setVariable),
  ...pure([
    func(
      'ENVIRON$(integer): string',
      ({ state }, rank: number) => state.environment[within(rank, 1, 255) - 1] ?? '',
    ),
    func(
      'ENVIRON$(string): string',
      ({ state }, name: string) =>
        state.environment.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1) ?? '',
    ),
  ]),
];
