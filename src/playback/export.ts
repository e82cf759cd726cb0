// Exports a tape as a GIF, a PNG or an asciicast. The work is a generator, which yields its
// progress every few milliseconds: a host shows it and handles events, or stops iterating to
// cancel.

import type { Cartridge } from '../console/cartridge.ts';
import type { Screen } from '../console/display/screen.ts';
import { InputError, printable } from '../console/text/locale.ts';
import { pictureOf } from '../render/view.ts';
import { watchChanges } from '../console/watch-changes.ts';
import { joined } from '../tape/joined.ts';
import { Run } from './run.ts';
import type { Tape } from '../tape/tape.ts';
import { CastEncoder } from '../render/export/cast.ts';
import type { Encoder } from '../render/export/encoder.ts';
import { GifEncoder } from '../render/export/gif.ts';
import { pngOf } from '../render/export/png.ts';

export { pngOf };

export const EXPORT_FORMATS = ['gif', 'png', 'cast'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Yields its progress, from 0 to 1, and returns the file. */
export type Export = Generator<number, Uint8Array<ArrayBuffer>>;

const MAX_EXPORT_BYTES = 256 * 2 ** 20;

/** This code may not read the real time, so it estimates its work, in microseconds. */
const COST = { tick: 10, picture: 100, bitmap: 2000, byte: 0.5, breath: 1000, slice: 3000 };

const tooLarge = (): InputError =>
  new InputError({
    en: 'the export would be larger than the limit of 256 MiB',
    fr: 'l’export dépasserait la limite de 256 Mio',
  });

/** What shows, and yet is no part of a frame. */
function outsideFrame({ cursor, cursorX, cursorY, mouseCursor, look }: Screen): unknown[] {
  return [cursor === 'hidden' ? '' : `${cursor} ${cursorX} ${cursorY}`, mouseCursor, look];
}

/** Plays a run to its end. Yields what its encoder writes, and the cost of the other work. */
function* encodeRun(run: Run, encoder: Encoder | undefined): Generator<Uint8Array | number> {
  const { machine } = run;
  let drew = false;
  let unrecorded: readonly unknown[] = [];
  if (encoder) watchChanges(machine, () => (drew = true));
  for (;;) {
    const { ticks } = machine;
    const arrived = run.moveToTick(ticks + 1, () => false);
    if (arrived && machine.ticks === ticks) break;
    yield arrived ? COST.tick : COST.breath;
    if (!arrived || !encoder) continue;
    const { screen, clock } = machine;
    const before = unrecorded;
    unrecorded = outsideFrame(screen);
    if (!drew && unrecorded.every((part, index) => part === before[index])) continue;
    drew = false;
    const picture = pictureOf(machine);
    yield* encoder.show(picture, clock.now);
    yield picture.bitmap ? COST.bitmap : COST.picture;
  }
  run.moveTo(run.end);
  yield* encoder ? encoder.finish(run.end) : [pngOf(pictureOf(machine))];
}

function encoderFor(format: ExportFormat, { tape }: Run): Encoder | undefined {
  if (format === 'cast') return new CastEncoder(`CO40: ${printable(tape.header.cart)}`);
  return format === 'gif' ? new GifEncoder() : undefined;
}

/** Exports a replay that has not started. Afterwards, it can be asked for its drift or fault. */
export function* exportRun(format: ExportFormat, run: Run): Export {
  const pieces: Uint8Array[] = [];
  let [size, work] = [0, 0];
  for (const done of encodeRun(run, encoderFor(format, run))) {
    if (typeof done === 'number') {
      work += done;
    } else {
      pieces.push(done);
      size += done.length;
      work += COST.picture + done.length * COST.byte;
      if (size > MAX_EXPORT_BYTES) throw tooLarge();
    }
    if (work < COST.slice) continue;
    work = 0;
    yield run.end > 0 ? run.time / run.end : 0;
  }
  return joined(pieces);
}

export function exportTape(format: ExportFormat, cartridge: Cartridge, tape: Tape): Export {
  return exportRun(format, Run.replay(cartridge, tape));
}
