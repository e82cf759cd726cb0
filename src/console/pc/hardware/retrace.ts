// The VGA's status port. Programs spin on it until the beam flies back, 70 times a second. Here a
// short spin ends in one wait for that moment, so the rest costs the host nothing.

import type { Clock } from '../../clock/clock.ts';
import type { Program } from '../../program.ts';
import type { PortDevice } from '../ports.ts';
import type { Processor } from '../processor.ts';

export const STATUS_PORT = 0x3da;

const FRAMES_PER_SECOND = 70;
const FRAME = Math.ceil(1000 / FRAMES_PER_SECOND);
const [BLANKED, IN_RETRACE] = [1, 8];
/** Fewer would slow programs that read it for other ends: to set a palette, or to avoid snow. */
const READS_PER_FRAME = 128;

function retraceAfter(time: number): number {
  const frame = Math.floor((time * FRAMES_PER_SECOND) / 1000) + 1;
  return Math.ceil((frame * 1000) / FRAMES_PER_SECOND);
}

export class Retrace implements PortDevice {
  /** The reads since the last retrace, and the time of the retrace that they lead to. */
  state = { reads: 0, until: 0 };
  readonly #clock: Clock;
  readonly #processor: Processor;

  constructor(clock: Clock, processor: Processor) {
    this.#clock = clock;
    this.#processor = processor;
  }

  read(): number | Program<number> {
    const { state } = this;
    const { now } = this.#clock;
    if (now >= state.until + FRAME) state.reads = 0;
    // The first read may only be waiting for the last retrace to end, before a frame's work.
    if (state.reads <= 1) state.until = retraceAfter(now + this.#processor.owed);
    if (state.reads === READS_PER_FRAME || now >= state.until) return this.#awaitRetrace();
    return state.reads++ & BLANKED;
  }

  *#awaitRetrace(): Program<number> {
    const { until } = this.state;
    if (this.#clock.now < until) yield { kind: 'delay', until };
    this.#processor.forgive();
    this.state.reads = 0;
    return IN_RETRACE | BLANKED;
  }
}
