// One line of a tape after its header.

import { fromBase64 } from '../console/text/bytes.ts';
import { BUTTONS, type TapeEvent } from '../console/input/input.ts';
import { InputError } from '../console/text/locale.ts';
import { quote, TOO_LONG } from './faults.ts';
import { isCoordinate, KEY, mouseChange } from './stamp.ts';
import { type Check, MAX_TIME } from './tape.ts';

export type Entry =
  | TapeEvent
  | (Check & { readonly kind: 'check' })
  | { readonly kind: 'end'; readonly time: number };

const FILE_NAME = /^\P{Cc}{0,255}$/u;
const SUM = /^[\da-f]{8}$/;

const EXAMPLES = new Map(
  Object.entries({
    key: '[450,"key","ArrowRight"]',
    keydown: '[450,"keydown","ArrowRight"]',
    keyup: '[700,"keyup","ArrowRight"]',
    mouse: '[900,"mouse",12,7,1]',
    click: '[900,"click",12,7,"right"]',
    file: '[900,"file","grid.csv","<base 64>"]',
    store: '[900,"store","saved","<text>"]',
    check: '[2000,"check","9f3a01bc"]',
  }),
);

const matches = (pattern: RegExp, value: unknown): value is string =>
  typeof value === 'string' && pattern.test(value);

function readFile(time: number, name: unknown, base64: unknown): Entry | undefined {
  if (!matches(FILE_NAME, name) || typeof base64 !== 'string') return undefined;
  try {
    return { kind: 'file', time, name, bytes: fromBase64(base64) };
  } catch {
    return undefined;
  }
}

function entryOf(time: number, row: readonly unknown[]): Entry | undefined {
  const [kind, first, second] = [row[1], row[2], row[3]];
  switch (kind) {
    case 'key':
    case 'keyup':
      return matches(KEY, first) ? { kind, time, key: first } : undefined;
    case 'keydown':
      return matches(KEY, first) ? { kind: 'key', time, key: first, isHeld: true } : undefined;
    case 'mouse':
      return mouseChange(time, first, second, row[4] ?? 0);
    case 'click': {
      const button = BUTTONS.find((name) => name === (row[4] ?? 'left'));
      const valid = button && isCoordinate(first) && isCoordinate(second);
      return valid ? { kind, time, x: first, y: second, button } : undefined;
    }
    case 'file':
      return readFile(time, first, second);
    case 'store': {
      const valid = typeof first === 'string' && (typeof second === 'string' || second === null);
      return valid ? { kind, time, key: first, value: second ?? undefined } : undefined;
    }
    case 'check':
      return matches(SUM, first) ? { kind, time, sum: Number.parseInt(first, 16) } : undefined;
    case 'assist':
    case 'end':
      return { kind, time };
    default:
      return undefined;
  }
}

function readTime(time: unknown, notBefore: number): number {
  if (typeof time !== 'number' || !Number.isInteger(time) || time < 0) {
    throw new InputError({
      en: `a time is a whole number of milliseconds from 0, not ${quote(time)}`,
      fr: `un temps est un nombre entier de millisecondes à partir de 0, et non ${quote(time)}`,
    });
  }
  if (time > MAX_TIME) throw new InputError(TOO_LONG);
  if (time < notBefore) {
    throw new InputError({
      en: `time goes backwards, from ${notBefore} ms to ${time} ms`,
      fr: `le temps recule, de ${notBefore} ms à ${time} ms`,
    });
  }
  return time;
}

function misshapen(
  what: Readonly<{ en: string; fr: string }>,
  example = EXAMPLES.get('key'),
): never {
  throw new InputError({
    en: `${what.en} is written like ${example}`,
    fr: `${what.fr} s’écrit comme ${example}`,
  });
}

export function readRow(row: unknown, notBefore: number): Entry {
  if (!Array.isArray(row) || row.length < 2) misshapen({ en: 'an event', fr: 'un événement' });
  const entry = entryOf(readTime(row[0], notBefore), row);
  if (entry) return entry;
  const kind = quote(row[1]);
  const example = EXAMPLES.get(row[1]);
  if (example) misshapen({ en: `a ${kind} event`, fr: `un événement ${kind}` }, example);
  const known = [...EXAMPLES.keys(), 'assist', 'end'].join(', ');
  throw new InputError({
    en: `unknown event ${kind}; there are ${known}`,
    fr: `événement inconnu ${kind} ; il y a ${known}`,
  });
}
