// The machine runs one cartridge against a list of timed events. It owns the rules of the clock:
// time moves only at a wait, and input reaches the program only then. A host says how far time
// may go, so a live run and its replay differ only in when the list grows.

import mitt from 'mitt';
import { DEFAULT_DATE } from './clock/calendar.ts';
import { Canvas } from './display/canvas.ts';
import type { Cartridge, Console, Host } from './cartridge.ts';
import { Clock } from './clock/clock.ts';
import type { Cpu } from './clock/cpu.ts';
import { Crt } from './crt.ts';
import type { Probe } from './debugging.ts';
import { CanvasDisplay } from './display/canvas-display.ts';
import type { Display } from './display/display.ts';
import type { DrawObserver } from './display/draw-observer.ts';
import { TextDisplay } from './display/text-display.ts';
import type { MachineEvents } from './events.ts';
import { Inbox } from './input/inbox.ts';
import { type Input, isInput, type TapeEvent } from './input/input.ts';
import type { Peripherals } from './input/peripherals.ts';
import type { Locale } from './text/locale.ts';
import { isProcess } from './process.ts';
import type { Program, Wait } from './program.ts';
import { Records } from './storage/records.ts';
import { RunCache } from './run-cache.ts';
import { Screen } from './display/screen.ts';
import { type MachineSnapshot, restoreDevices, snapshotDevices } from './snapshot.ts';
import { Store } from './storage/store.ts';
import type { Tune } from './tune.ts';

/** All that a run reads, apart from its events. */
export interface Setup {
  readonly seed: number;
  readonly args: readonly string[];
  readonly lang: Locale;
  readonly date: string;
  readonly store: Readonly<Record<string, string>>;
  /** The processor whose time a listing's work takes. Without one, computing takes no time. */
  readonly cpu?: Cpu;
}

export const DEFAULT_SETUP: Setup = {
  seed: 0,
  args: [],
  lang: 'fr',
  date: DEFAULT_DATE,
  store: {},
};

/**
 * - `ticked`: the program ran to a new wait.
 * - `busy`: it is in a long computation, and needs another step.
 * - `waiting`: its wait cannot end within the time allowed.
 * - `halted`: it has ended, or thrown.
 */
export type Status = 'ticked' | 'busy' | 'waiting' | 'halted';

const CLOSING_KEYS = new Set(['Enter', 'Escape', ' ']);

const closesAlert = (input: Input): boolean =>
  input.kind === 'click' || (input.kind === 'key' && CLOSING_KEYS.has(input.key));

export class Machine implements Console {
  readonly events: MachineEvents = mitt();
  readonly screen = new Screen();
  readonly canvas = new Canvas();
  readonly listing = { line: 0 };
  readonly cartridge: Cartridge;
  readonly clock: Clock;
  readonly input: Inbox;
  readonly crt: Crt;
  readonly store: Store;
  readonly records: Records;
  readonly args: readonly string[];
  readonly language: Locale;
  /** @internal */
  readonly cpu: Cpu | undefined;
  readonly host: Host = {
    announce: (words) => this.events.emit('announce', words),
    notice: (words) => this.events.emit('notice', words),
    pickFile: () => this.events.emit('pickFile'),
    saveFile: (name, text) => this.events.emit('saveFile', { name, text }),
  };

  /** The wait in progress; there is none before the first, in a computation or after the end. */
  wait: Wait | undefined;
  /** The frames so far: one for each wait begun, and one for the end. */
  ticks = 0;
  /** How often a long computation has handed control back. @internal */
  breaths = 0;
  /** How many events have been read from the tape. */
  taken = 0;
  halted = false;
  /** @internal Whether the program has reported that its game is won or lost. */
  isGameOver = false;
  /** What the program threw, if that is why it halted. */
  fault: Error | undefined;
  alertMessage: string | undefined;
  /** @internal */
  peripherals: Peripherals | undefined;
  /** @internal */
  declare tune?: Tune;
  /** A run puts its own here, before the first step. @internal */
  cache = new RunCache();
  /** A debugger puts its own here, before the first step. @internal */
  declare probe?: Probe;

  readonly #tape: readonly TapeEvent[];
  readonly #textDisplay = new TextDisplay(this.screen);
  readonly #canvasDisplay: CanvasDisplay;
  #program: Program | undefined;

  /** A live host may append to `tape`, with stamps no earlier than the clock or the last event. */
  constructor(cartridge: Cartridge, setup: Partial<Setup> = {}, tape: readonly TapeEvent[] = []) {
    const { seed, args, lang, date, store, cpu } = { ...DEFAULT_SETUP, ...setup };
    const { events, screen } = this;
    this.cartridge = cartridge;
    this.args = args;
    this.language = lang;
    this.cpu = cpu;
    this.clock = new Clock(date);
    this.input = new Inbox(cartridge.takesEverything ?? false);
    this.crt = new Crt({ screen, clock: this.clock, input: this.input, events, seed, args });
    this.store = new Store(store, events);
    this.records = new Records(this.store);
    this.#tape = tape;
    this.#canvasDisplay = new CanvasDisplay(this.canvas, cartridge.images);
  }

  readonly alert = (message: string): Program => this.#showAlert(message);

  /**
   * The display in use. It may follow the program's drawing: `copy` it to keep what it shows now.
   * @internal
   */
  get display(): Display {
    if (this.canvas.isShown) return this.#canvasDisplay;
    return this.screen.adapter?.display ?? this.#textDisplay;
  }

  /**
   * Reports all drawing from now on to one observer, in place of any earlier one.
   * @internal
   */
  observeDrawing(observer: DrawObserver | undefined): void {
    this.screen.observer = observer;
    this.canvas.observer = observer;
  }

  /** The earliest time at which `step` has something to do; Infinity until more input comes. */
  get dueAt(): number {
    if (this.halted) return Infinity;
    if (!this.wait) return this.clock.now;
    const next = this.wait.kind === 'input' ? this.#tape[this.taken]?.time : undefined;
    return Math.min(this.wait.until, next ?? Infinity, this.tune?.dueAt ?? Infinity);
  }

  /** Ends the current wait, if it ends by `limit`, and runs the program until it next yields. */
  step(limit: number): Status {
    if (this.halted) return 'halted';
    const { wait } = this;
    if (!wait) return this.#resume(undefined);
    if (wait.kind === 'delay' && wait.until > limit) return this.#waitUntil(limit);

    while (this.taken < this.#tape.length) {
      const event = this.#tape[this.taken];
      if (event.time >= wait.until || event.time > limit) break;
      this.taken++;
      if (event.kind === 'assist') this.records.noteAssist();
      else if (event.kind === 'store') this.store.replace(event.key, event.value);
      else {
        const isTaken = this.peripherals?.take(event);
        if (isInput(event)) {
          this.events.emit('input', event);
          if (!isTaken && wait.kind === 'input' && wait.wants(event)) {
            return this.#wake(event.time, event);
          }
          if (!isTaken && (wait.kind === 'delay' || this.cartridge.takesEverything))
            this.#hold(event);
        }
        if (wait.kind === 'input' && wait.isInterrupted?.())
          return this.#wake(event.time, undefined);
      }
    }
    if (wait.until > limit || wait.until === Infinity) return this.#waitUntil(limit);
    return this.#wake(Math.ceil(wait.until), undefined);
  }

  /** Steps until time `limit`. Returns `busy` if `shouldContinue` stops it first. */
  advance(limit: number, shouldContinue?: () => boolean): Exclude<Status, 'ticked'> {
    for (;;) {
      const status = this.step(limit);
      if (status === 'waiting' || status === 'halted') return status;
      if (shouldContinue && !shouldContinue()) return 'busy';
    }
  }

  /** Whether a listing has started. A cartridge written as a generator cannot be copied. @internal */
  get canSnapshot(): boolean {
    return isProcess(this.#program);
  }

  /** @internal */
  snapshot(): MachineSnapshot {
    if (!isProcess(this.#program)) throw new Error('Only a running listing has snapshots.');
    const { ticks, breaths, taken, halted, fault } = this;
    return {
      ...snapshotDevices(this),
      progress: { ticks, breaths, taken, halted, fault },
      process: this.#program.snapshot(),
      line: this.listing.line,
      isWaiting: this.wait !== undefined,
    };
  }

  /**
   * Continues another machine's run. This machine must be new, with the same cartridge and setup.
   * @internal
   */
  restore(snapshot: MachineSnapshot): void {
    const program = this.cartridge.run(this);
    if (!isProcess(program)) throw new Error('Only a listing can be restored.');
    this.#program = program;
    program.restore(snapshot.process);
    restoreDevices(this, snapshot);
    Object.assign(this, snapshot.progress);
    this.listing.line = snapshot.line;
    if (snapshot.isWaiting) this.wait = program.next().value as Wait;
  }

  /**
   * Applies the store changes that a live run recorded just after the event that ended the wait.
   */
  #takeStoreChanges(): void {
    while (this.taken < this.#tape.length) {
      const event = this.#tape[this.taken];
      if (event.kind !== 'store' || event.time > this.clock.now) return;
      this.store.replace(event.key, event.value);
      this.taken++;
    }
  }

  #hold(input: Input): void {
    if (this.alertMessage === undefined) this.input.hold(input);
  }

  #waitUntil(limit: number): Status {
    this.tune?.playUntil(limit);
    return 'waiting';
  }

  #wake(time: number, input: Input | undefined): Status {
    this.tune?.playUntil(time);
    this.clock.moveTo(Math.max(time, this.clock.now));
    return this.#resume(input);
  }

  #resume(input: Input | undefined): Status {
    this.wait = undefined;
    this.#takeStoreChanges();
    try {
      this.#program ??= this.cartridge.run(this);
      const { done, value } = this.#program.next(input);
      if (done) this.halted = true;
      else if (value.kind === 'breath') return this.#breathe();
      else this.wait = value;
    } catch (error) {
      this.fault = error instanceof Error ? error : new Error(String(error));
      this.halted = true;
    }
    this.ticks++;
    this.events.emit('frame');
    if (!this.halted) return 'ticked';
    this.crt.noSound();
    this.events.emit('halt');
    return 'halted';
  }

  #breathe(): Status {
    this.breaths++;
    return 'busy';
  }

  *#showAlert(message: string): Program {
    this.alertMessage = message;
    this.host.announce(message);
    yield { kind: 'input', until: Infinity, wants: closesAlert };
    this.alertMessage = undefined;
  }
}
