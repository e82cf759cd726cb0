// A machine for tests: boot, press keys, advance the clock, and read the screen.

import type { Cartridge } from '../console/cartridge.ts';
import { type Frame, frameOf } from '../render/frame.ts';
import type { Button, Gesture, TapeEvent } from '../console/input/input.ts';
import { Machine, type Setup } from '../console/machine.ts';

export class Harness {
  readonly machine: Machine;
  /** The events so far, as a tape would hold them. */
  readonly events: TapeEvent[] = [];
  /** What a screen reader would have heard. */
  readonly announced: string[] = [];
  /** The host's time, which runs ahead of the machine's clock during a wait. */
  time = 0;

  /** @internal */
  constructor(cartridge: Cartridge, setup: Partial<Setup>) {
    this.machine = new Machine(cartridge, setup, this.events);
    this.machine.events.on('announce', (words) => this.announced.push(words));
    this.advance(0);
  }

  /** Lets time pass. Whatever the program throws is thrown here. */
  advance(ms: number): this {
    this.time += ms;
    this.machine.advance(this.time);
    if (this.machine.fault) throw this.machine.fault;
    return this;
  }

  press(...keys: string[]): this {
    for (const key of keys) this.#send({ kind: 'key', key });
    return this;
  }

  type(text: string): this {
    return this.press(...text);
  }

  click(x: number, y: number, button: Button = 'left'): this {
    return this.#send({ kind: 'click', x, y, button });
  }

  open(name: string, content: string | Uint8Array): this {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    return this.#send({ kind: 'file', name, bytes });
  }

  /** Marks the run as rewound or slowed. @internal */
  assist(): this {
    this.events.push({ kind: 'assist', time: this.time });
    return this;
  }

  get frame(): Frame {
    return frameOf(this.machine);
  }

  /** The whole screen, without trailing spaces or blank last rows. */
  get text(): string {
    return this.rows(1, this.machine.screen.rows).join('\n').trimEnd();
  }

  /** Rows count from 1, and lose their trailing spaces. */
  rows(first: number, last: number): string[] {
    return this.frame.text.slice(first - 1, last).map((row) => row.replace(/ +$/, ''));
  }

  row(y: number): string {
    return this.rows(y, y)[0];
  }

  attributeAt(x: number, y: number): number {
    const { cells, columns } = this.machine.screen;
    return cells[(y - 1) * columns + x - 1] >> 8;
  }

  #send(gesture: Gesture): this {
    this.events.push({ ...gesture, time: this.time });
    return this.advance(0);
  }
}

/** Wraps a bare program, for a test or a first sketch. */
export function cartridgeOf(run: Cartridge['run'], label: Partial<Cartridge> = {}): Cartridge {
  const { id = 'sketch' } = label;
  const blank = { en: '', fr: '' };
  const words = { title: { en: id, fr: id }, summary: blank, origin: blank };
  return { id, revision: 1, switches: [], controls: [], ...words, ...label, run };
}

/** Starts a cartridge, or a bare program, and runs it to its first wait. */
export function boot(program: Cartridge | Cartridge['run'], setup: Partial<Setup> = {}): Harness {
  return new Harness(typeof program === 'function' ? cartridgeOf(program) : program, setup);
}
