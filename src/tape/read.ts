// A tape from a file, as people and their editors save it.

import { decodeText } from '../console/text/encodings.ts';
import type { TapeEvent } from '../console/input/input.ts';
import { atLine, faultAt, InputError, type Localized } from '../console/text/locale.ts';
import { TOO_LARGE, TOO_MANY_EVENTS } from './faults.ts';
import { misnamed } from './misnamed-keys.ts';
import { NO_HEADER, readHeader } from './read-header.ts';
import { readRow } from './read-row.ts';
import { type Check, type Header, MAX_BYTES, MAX_EVENTS, sizeOf, type Tape } from './tape.ts';

export interface ReadTape {
  readonly tape: Tape;
  /** Present if the last line was cut short and dropped, or else if a key looks misnamed. */
  readonly warning?: Localized;
  /** A recording always has an `end`, unless it was cut short. @internal */
  readonly hasEnd: boolean;
}

const BROKEN_JSON: Localized = { en: 'this is not valid JSON', fr: 'ce n’est pas du JSON valide' };
const CUT_SHORT: Localized = {
  en: 'the last line is cut short, and was dropped',
  fr: 'la dernière ligne est tronquée, et a été ignorée',
};

const BROKEN = Symbol('broken JSON');

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return BROKEN;
  }
}

/** A line with no closing bracket was cut short. One that has it was mistyped. */
const isCutShort = (line: string): boolean =>
  line.startsWith('[') && !line.replace(/"(?:[^"\\]+|\\.?)*(?:"|$)/g, '').includes(']');

/** The lines that are not blank, with their numbers. */
function linesOf(text: string): { lines: string[]; numbers: number[] } {
  const lines: string[] = [];
  const numbers: number[] = [];
  const lineEnd = text.includes('\n') ? '\n' : '\r';
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf(lineEnd, start);
    const stop = found < 0 ? text.length : found;
    const line = text.slice(start, stop).trim();
    start = stop + 1;
    if (line === '') continue;
    if (lines.length > MAX_EVENTS) throw faultAt(number, TOO_MANY_EVENTS);
    lines.push(line);
    numbers.push(number);
  }
  return { lines, numbers };
}

function textOf(file: string | Uint8Array): string {
  const isText = typeof file === 'string';
  // A character takes at most three bytes for each of its code units.
  const size = isText && file.length * 3 > MAX_BYTES ? sizeOf(file) : file.length;
  if (size > MAX_BYTES) throw new InputError(TOO_LARGE);
  if (isText) return file;
  // A file cut inside a character would not be UTF-8, and all its accents would be misread.
  return decodeText(file.subarray(0, file.findLastIndex((byte) => byte < 0x80) + 1));
}

export function readTape(file: string | Uint8Array): ReadTape {
  const { lines, numbers } = linesOf(textOf(file));
  const events: TapeEvent[] = [];
  const checks: Check[] = [];
  let header: Header | undefined;
  let warning: Localized | undefined;
  let end = 0;
  let hasEnd = false;

  for (const [index, line] of lines.entries()) {
    const value = parseJson(line);
    try {
      if (value === BROKEN) {
        if (!header) throw new InputError(line.startsWith('{') ? BROKEN_JSON : NO_HEADER);
        if (index < lines.length - 1 || !isCutShort(line)) throw new InputError(BROKEN_JSON);
        warning = atLine(numbers[index], CUT_SHORT);
      } else if (header) {
        const entry = readRow(value, end);
        end = entry.time;
        if (entry.kind === 'check') checks.push({ time: entry.time, sum: entry.sum });
        else if (entry.kind === 'end') hasEnd = true;
        else events.push(entry);
        const doubt =
          (entry.kind === 'key' || entry.kind === 'keyup') && !warning && misnamed(entry.key);
        if (doubt) warning = atLine(numbers[index], doubt);
      } else {
        header = readHeader(value);
      }
    } catch (error) {
      throw error instanceof InputError ? faultAt(numbers[index], error.words) : error;
    }
  }
  if (!header) throw faultAt(1, NO_HEADER);
  return { tape: { header, events, checks, end }, warning, hasEnd };
}
