// The BIOS's count of ticks since midnight, 18.2 a second. A program may set it.

import type { Clock } from '../../clock/clock.ts';
import type { Program } from '../../program.ts';
import { isWithin, type Region } from '../addresses.ts';
import type { Registers } from '../registers.ts';

const TICKS_PER_MS = 0x1800b0 / 86_400_000;

const TICKS: Region = { start: 0x46c, end: 0x470 };

export class TickCount {
  /** The count as it was last written to memory, and how far the program has moved it. */
  state = { shown: 0, offset: 0 };
  /** In the first revision of Pascal, writing the count changed nothing. */
  isSettable = true;
  readonly #clock: Clock;
  readonly #view: DataView;

  constructor(clock: Clock, view: DataView) {
    this.#clock = clock;
    this.#view = view;
  }

  *refresh(address: number): Program {
    if (!isWithin(TICKS, address)) return;
    const count = (yield* this.#read()) | 0;
    this.#view.setInt32(TICKS.start, count, true);
    this.state.shown = count;
  }

  /** Interrupt $1A. Returns false if the requested function is not implemented. */
  *serve(registers: Registers): Program<boolean> {
    if (registers.get('ah') !== 0) return false;
    const count = yield* this.#read();
    registers.set({ al: 0, cx: count >> 16, dx: count });
    return true;
  }

  *#read(): Program<number> {
    const { hour, minute, second, millisecond } = yield* this.#clock.readDate();
    const time = ((hour * 60 + minute) * 60 + second) * 1000 + millisecond;
    const { shown, offset } = this.state;
    const moved = this.isSettable ? this.#view.getInt32(TICKS.start, true) - shown : 0;
    this.state = { shown: shown + moved, offset: offset + moved };
    return Math.floor(time * TICKS_PER_MS) + this.state.offset;
  }
}
