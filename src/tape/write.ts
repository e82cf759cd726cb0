// A tape as JSON Lines.

import { toBase64 } from '../console/text/bytes.ts';
import type { TapeEvent } from '../console/input/input.ts';
import { DEFAULT_SETUP } from '../console/machine.ts';
import { type Check, formatOf, type Header, type Tape } from './tape.ts';

/** One line after the header. */
export type Row = readonly [time: number, kind: string, ...details: (string | number | null)[]];

export function headerLine(header: Header, events: readonly TapeEvent[] = []): string {
  const { cart, revision, looks, seed, args, lang, date, store, cpu } = header;
  const { project, dialect, encoding, source, files } = header;
  return JSON.stringify({
    co40: formatOf({ header, events }),
    cart,
    revision,
    looks: looks === 1 ? undefined : looks,
    seed,
    args,
    lang,
    date: date === DEFAULT_SETUP.date ? undefined : date,
    cpu,
    store: Object.keys(store).length > 0 ? store : undefined,
    project,
    dialect,
    encoding,
    source,
    files: files?.length ? files : undefined,
    omitted: header.omitted,
  });
}

export function eventRow(event: TapeEvent): Row {
  switch (event.kind) {
    case 'key':
      return [event.time, event.isHeld ? 'keydown' : 'key', event.key];
    case 'keyup':
      return [event.time, 'keyup', event.key];
    case 'mouse':
      return [event.time, 'mouse', event.x, event.y, event.buttons];
    case 'click':
      return event.button === 'left'
        ? [event.time, 'click', event.x, event.y]
        : [event.time, 'click', event.x, event.y, event.button];
    case 'file':
      return [event.time, 'file', event.name, toBase64(event.bytes)];
    case 'store':
      return [event.time, 'store', event.key, event.value ?? null];
    case 'assist':
      return [event.time, 'assist'];
  }
}

export function checkRow({ time, sum }: Check): Row {
  return [time, 'check', sum.toString(16).padStart(8, '0')];
}

export function rowsOf({ events, checks, end }: Tape): Row[] {
  // The sort is stable, so a check follows the inputs that share its time.
  const rows = [...events.map(eventRow), ...checks.map(checkRow)].sort((a, b) => a[0] - b[0]);
  rows.push([end, 'end']);
  return rows;
}

export function writeTape(tape: Tape): string {
  const lines = rowsOf(tape).map((row) => JSON.stringify(row));
  return `${headerLine(tape.header, tape.events)}\n${lines.join('\n')}\n`;
}
