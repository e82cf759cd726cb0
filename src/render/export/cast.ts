// Pictures as an asciicast, version 2: a header, then what a terminal was sent and when.

import { AnsiPainter } from '../ansi.ts';
import type { Picture } from '../picture.ts';
import type { Encoder } from './encoder.ts';

const line = (value: unknown): Uint8Array => new TextEncoder().encode(`${JSON.stringify(value)}\n`);

const event = (time: number, code: 'o' | 'r', data: string): Uint8Array =>
  line([time / 1000, code, data]);

export class CastEncoder implements Encoder {
  readonly #painter = new AnsiPainter();
  readonly #title: string;
  #size: string | undefined;

  constructor(title: string) {
    this.#title = title;
  }

  *show(picture: Picture, time: number): Iterable<Uint8Array> {
    const { columns: width, rows: height } = picture;
    const size = `${width}x${height}`;
    if (this.#size === undefined) {
      yield line({
        version: 2,
        width,
        height,
        title: this.#title,
        env: { TERM: 'xterm-256color' },
      });
    } else if (size !== this.#size) {
      yield event(time, 'r', size);
    }
    this.#size = size;
    const output = this.#painter.paint(picture);
    if (output !== '') yield event(time, 'o', output);
  }

  /** A last event makes the cast as long as the run, and resets the terminal's modes. */
  *finish(end: number): Iterable<Uint8Array> {
    yield event(end, 'o', '\x1b[0m\x1b[?7h\x1b[?25h');
  }
}
