// The timing of a GIF. It counts in centiseconds, so each frame's start is rounded, not its
// duration, and rounding errors do not add up.

import type { Picture } from '../picture.ts';
import type { Encoder } from './encoder.ts';
import { GifWriter, showTheSame } from './gif-writer.ts';

/** Browsers replace a shorter delay with a tenth of a second. */
const MIN_DELAY = 2;
/** Some players count a frame's milliseconds in 16 bits. */
const MAX_DELAY = 6000;
/** The last frame must be seen before the GIF starts again. */
const MIN_LAST_DELAY = 100;
/** Blinking text shows for this long, and then hides for as long. */
const BLINK = 50;

const centiseconds = (time: number): number => Math.round(time / 10);

function blinkedOut(picture: Picture): Picture | undefined {
  if (picture.bitmap || !picture.cells.some(({ blink }) => blink)) return undefined;
  const cells = picture.cells.map((cell) =>
    cell.blink ? { ...cell, glyph: ' ', dots: undefined } : cell,
  );
  return { ...picture, cells };
}

export class GifEncoder implements Encoder {
  readonly #writer = new GifWriter();
  /** The picture whose duration is not known yet. */
  #pending: Picture | undefined;
  #pendingSince = 0;

  *show(picture: Picture, time: number): Iterable<Uint8Array> {
    if (this.#pending && centiseconds(time) - this.#pendingSince >= MIN_DELAY) {
      if (showTheSame(this.#pending, picture)) return;
      yield* this.#writeUntil(this.#pending, centiseconds(time));
    }
    this.#pending = picture;
  }

  *finish(end: number): Iterable<Uint8Array> {
    const until = Math.max(centiseconds(end), this.#pendingSince + MIN_LAST_DELAY);
    if (this.#pending) yield* this.#writeUntil(this.#pending, until);
    yield this.#writer.trailer();
  }

  *#writeUntil(picture: Picture, until: number): Iterable<Uint8Array> {
    const hidden = blinkedOut(picture);
    while (this.#pendingSince < until) {
      const start = this.#pendingSince;
      const phase = Math.floor((start + MIN_DELAY - 1) / BLINK);
      const next = hidden ? (phase + 1) * BLINK : start + MAX_DELAY;
      this.#pendingSince = until - next < MIN_DELAY ? until : next;
      const shown = hidden && phase % 2 === 1 ? hidden : picture;
      yield this.#writer.frame(shown, this.#pendingSince - start);
    }
  }
}
