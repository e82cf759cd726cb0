// Packs a tape into a link. Similar values are grouped, so that they deflate well. The lines are:
//
// - the header;
// - the gaps between the checks, and on the next line their sums;
// - the gaps between the events, and then one line for each event, down to "end".
//
// The first character, outside the deflated text, is the version.

import { deflateSync, Inflate } from 'fflate';
import { fromBase64, toBase64 } from '../console/text/bytes.ts';
import { InputError } from '../console/text/locale.ts';
import { TOO_LARGE, TOO_MANY_EVENTS } from './faults.ts';
import { joined } from './joined.ts';
import { readTape } from './read.ts';
import { MAX_BYTES, MAX_EVENTS, type Tape } from './tape.ts';
import { checkRow, headerLine, type Row, rowsOf } from './write.ts';

const VERSION = '1';

/** Deflate expands at most a thousandfold, so a slice cannot overshoot the limit by much. */
const SLICE = 1024;

const damaged = (): InputError =>
  new InputError({
    en: 'the link is damaged or cut short: ask for it again, or for the tape as a file',
    fr: 'le lien est abîmé ou tronqué : redemandez-le, ou demandez la cassette en fichier',
  });

const gapsOf = (rows: readonly Row[]): string =>
  rows.map(([time], index) => time - (index > 0 ? rows[index - 1][0] : 0)).join(',');

export function packTape(tape: Tape): string {
  const rows = rowsOf({ ...tape, checks: [] });
  const checks = tape.checks.map(checkRow);
  const text = [
    headerLine(tape.header, tape.events),
    gapsOf(checks),
    checks.map((row) => row[2]).join(''),
    gapsOf(rows),
    ...rows.map((row) => JSON.stringify(row.slice(1)).slice(1, -1)),
  ].join('\n');
  const base64 = toBase64(deflateSync(new TextEncoder().encode(text), { level: 9 }));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflate(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    if (size > MAX_BYTES) throw new InputError(TOO_LARGE);
    chunks.push(chunk);
  });
  for (let start = 0; start < packed.length; start += SLICE) {
    inflater.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
  }
  return joined(chunks);
}

function unpackText(base64: string): string {
  try {
    const packed = fromBase64(base64.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder('utf-8', { fatal: true }).decode(inflate(packed));
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}

/** Pairs each row with its time, which is the sum of the gaps so far. */
function timed(gapList: string, happenings: readonly string[]): [time: number, what: string][] {
  const gaps = gapList === '' ? [] : gapList.split(',', happenings.length + 1);
  if (gaps.length !== happenings.length || !gaps.every((gap) => /^\d+$/.test(gap))) throw damaged();
  let time = 0;
  return happenings.map((what, index) => [(time += Number(gaps[index])), what]);
}

export function unpackTape(link: string): Tape {
  if (!link.startsWith(VERSION)) {
    if (!/^[2-9]/.test(link)) throw damaged();
    throw new InputError({
      en: 'the link comes from a later version: update CO40',
      fr: 'le lien vient d’une version plus récente : mettez CO40 à jour',
    });
  }
  const parts = unpackText(link.slice(1)).split('\n', MAX_EVENTS + 5);
  const [header, checkGaps, sums = '', gaps, ...happenings] = parts;
  if (happenings.length + sums.length / 8 > MAX_EVENTS) throw new InputError(TOO_MANY_EVENTS);
  if (happenings.at(-1) !== '"end"') throw damaged();
  const checks = (sums.match(/.{1,8}/g) ?? []).map((sum) => `"check","${sum}"`);
  const rows = [...timed(checkGaps, checks), ...timed(gaps, happenings)];
  const lines = rows.sort((a, b) => a[0] - b[0]).map(([time, what]) => `[${time},${what}]`);
  return readTape(`${header}\n${lines.join('\n')}`).tape;
}
