// The keyboard as a game sees it past the BIOS: a scan code for each press and each release.

import type { Console } from '../../cartridge.ts';
import { clamp } from '../../clamp.ts';
import type { KeyInput, KeyUp } from '../../input/input.ts';
import type { Program } from '../../program.ts';
import type { PortDevice } from '../ports.ts';
import { ALT, CTRL, LEFT_SHIFT, modifiersOf, RIGHT_SHIFT, scanCodeOf } from './scan-codes.ts';

export const KEYBOARD_PORTS = [0x60, 0x64];

const [DATA, STATUS_READY] = [0x60, 0x14];
const RELEASED = 0x80;
const SHIFT_BITS = [RIGHT_SHIFT, LEFT_SHIFT, CTRL, ALT];
/** What a key that a PC's keyboard lacks sends, so that a handler can still pass it to the BIOS. */
const OTHER_KEY = 86;
const MAX_STROKES = 1024;

// In milliseconds.
/** How long a key stays down if the tape gives it no release. */
const TAP = 100;
/** How long a press that the program has not read holds back its release. */
const UNREAD_KEPT = 250;

interface Stroke {
  readonly time: number;
  readonly code: number;
  /** The key that the BIOS's own handler puts in its buffer. */
  readonly input?: KeyInput;
}

export class Keyboard implements PortDevice {
  state = {
    /** The program has looked at scan codes or at the modifiers. */
    isWatched: false,
    /** Those not yet sent, in order of time. */
    strokes: [] as readonly Stroke[],
    /** The last one sent, which the data port shows. The program was started with Enter. */
    last: { time: 0, code: 28 | RELEASED } as Stroke,
    /** When the program first saw the last press; Infinity if it has not. */
    seenAt: 0,
    shiftBits: 0,
  };
  readonly #console: Console;
  readonly #isHooked: () => boolean;

  /** `isHooked` says whether the program has its own handler, which takes each code in turn. */
  constructor(console: Console, isHooked: () => boolean) {
    this.#console = console;
    this.#isHooked = isHooked;
  }

  /** When a handler next has a code to take. */
  get dueAt(): number {
    const { strokes, last, seenAt } = this.state;
    if (strokes.length === 0) return Infinity;
    const [{ time, code }] = strokes;
    if (code < RELEASED || last.code >= RELEASED || seenAt === Infinity) return time;
    // A press that is handled late lasts as long as it did, or a slow game would miss short taps.
    return Math.max(time, seenAt + clamp(time - last.time, 1, TAP));
  }

  take(event: KeyInput | KeyUp): void {
    const isHooked = this.#isHooked();
    const { time, key } = event;
    const code = scanCodeOf(key) ?? OTHER_KEY;
    if (event.kind === 'keyup') this.#release({ time, code: code | RELEASED });
    else if (this.state.strokes.length < MAX_STROKES) {
      const modifiers = event.isHeld ? [] : modifiersOf(key);
      for (const modifier of modifiers) this.#press({ time, code: modifier });
      this.#press({ time, code, input: isHooked ? event : undefined });
      for (const tapped of event.isHeld ? [] : [code, ...modifiers]) {
        this.#add({ time: time + TAP, code: tapped | RELEASED });
      }
    }
    if (!isHooked) this.#catchUp(time);
  }

  /** Sends the next code to a handler. */
  send(): void {
    this.#sendNext();
    this.#noteSeen();
  }

  /** What the BIOS's handler does, when the program's own calls it. */
  passToBios(): void {
    const { input, ...stroke } = this.state.last;
    if (input) this.#console.input.hold(input);
    this.state.last = stroke;
  }

  /** Brings the last code and the modifiers up to date. */
  *poll(): Program {
    const { clock } = this.#console;
    yield* clock.delay(0);
    this.state.isWatched = true;
    if (!this.#isHooked()) this.#catchUp(clock.now);
    this.#noteSeen();
  }

  *read(port: number): Program<number> {
    if (port !== DATA) {
      yield* this.#console.clock.delay(0);
      return STATUS_READY | Number(this.state.seenAt === Infinity);
    }
    yield* this.poll();
    return this.state.last.code;
  }

  #noteSeen(): void {
    this.state.seenAt = Math.min(this.state.seenAt, this.#console.clock.now);
  }

  /** A key that is tapped again before its release stays down. */
  #press(stroke: Stroke): void {
    const isCancelled = ({ time, code }: Stroke): boolean =>
      time > stroke.time && code === (stroke.code | RELEASED);
    this.state.strokes = this.state.strokes.filter((other) => !isCancelled(other));
    this.#add(stroke);
  }

  /** One release is enough, so a tape of nothing else cannot fill the queue. */
  #release(stroke: Stroke): void {
    const { strokes } = this.state;
    const last = strokes.findLast(
      ({ time, code }) => time <= stroke.time && (code | RELEASED) === stroke.code,
    );
    if (last?.code !== stroke.code) this.#add(stroke);
  }

  #add(stroke: Stroke): void {
    const { strokes } = this.state;
    const index = strokes.findLastIndex(({ time }) => time <= stroke.time) + 1;
    this.state.strokes = strokes.toSpliced(index, 0, stroke);
  }

  /** Sends all that is due, but for the release of a press that the program has had no time to see. */
  #catchUp(now: number): void {
    const { state } = this;
    while (state.strokes.length > 0 && state.strokes[0].time <= now) {
      const isUnread =
        state.seenAt === Infinity ? now < state.last.time + UNREAD_KEPT : now < this.dueAt;
      const hasPress = state.strokes.some(({ time, code }) => time <= now && code < RELEASED);
      if (state.last.code < RELEASED && isUnread && !hasPress) return;
      this.#sendNext();
    }
  }

  #sendNext(): void {
    const { state } = this;
    [state.last, ...state.strokes] = state.strokes;
    const { code } = state.last;
    const index = SHIFT_BITS.indexOf(code & ~RELEASED);
    const bit = index < 0 ? 0 : 1 << index;
    state.shiftBits = code < RELEASED ? state.shiftBits | bit : state.shiftBits & ~bit;
    if (code < RELEASED) state.seenAt = Infinity;
  }
}
