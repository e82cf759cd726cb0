// Turbo Pascal's Crt unit under its own names, with what games take from System besides.
// Whatever can wait is called with `yield*`: `yield* crt.delay(200)`.

import type { Clock } from './clock/clock.ts';
import type { MachineEvents } from './events.ts';
import type { Inbox } from './input/inbox.ts';
import { Answer, type Asking, type Program } from './program.ts';
import { Random } from './random.ts';
import type { Screen } from './display/screen.ts';
import { TextWindow } from './display/text-window.ts';

interface CrtDevices {
  readonly screen: Screen;
  readonly clock: Clock;
  readonly input: Inbox;
  readonly events: MachineEvents;
  readonly seed: number;
  readonly args: readonly string[];
}

interface CrtState {
  readonly settings: Pick<Crt, 'textAttr' | 'lastMode' | 'windMin' | 'windMax' | 'tone'>;
  readonly seed: number;
  readonly typed: string;
}

const LONGEST_LINE = 126;
const LOWEST_TONE = 19;
const RUB_OUT = '\b \b';

const [YES, NO] = [new Answer(true), new Answer(false)];

export class Crt extends TextWindow {
  /** The generator behind `random`; its `seed` is RandSeed. */
  readonly generator = new Random();
  /** What the speaker plays, in hertz; 0 is silence. @internal */
  tone = 0;
  readonly #devices: CrtDevices;
  /** The line that ReadLn is editing. It is kept here so that a snapshot has it. */
  #typed = '';

  /** @internal */
  constructor(devices: CrtDevices) {
    super(devices.screen, () => devices.events.emit('bell'));
    this.#devices = devices;
  }

  delay(ms: number): Program {
    return this.#devices.clock.delay(ms);
  }

  keyPressed(): Asking<boolean> {
    const { clock, input } = this.#devices;
    if (input.hasByte) return YES;
    return clock.poll() ? this.#keyPressedAfterWait() : NO;
  }

  /** One character of a byte string. An extended key is `\0`, and then its scan code. */
  readKey(): Asking<string> {
    const byte = this.#devices.input.takeByte();
    return byte === undefined ? this.#awaitKey() : new Answer(String.fromCharCode(byte));
  }

  *readLn(): Program<string> {
    return this.#devices.screen.codePage.fromBytes(yield* this.readLnBytes());
  }

  /** @internal */
  *readLnBytes(): Program<string> {
    for (let key = yield* this.readKey(); key !== '\r'; key = yield* this.readKey()) {
      if (key === '\0') yield* this.readKey();
      else this.#edit(key);
    }
    const line = this.#typed;
    this.#typed = '';
    this.writeBytes('\r\n');
    return line;
  }

  sound(hertz: number): void {
    if (hertz >= LOWEST_TONE) this.#play(hertz);
  }

  noSound(): void {
    this.#play(0);
  }

  randomize(): void {
    this.generator.seed = this.#devices.seed | 0;
  }

  /** A whole number below `range`, or without one a real number below 1. */
  random(range?: number): number {
    return range === undefined ? this.generator.fraction() : this.generator.below(range);
  }

  paramCount(): number {
    return this.#devices.args.length;
  }

  /** The arguments count from 1; any other is empty. */
  paramStr(index: number): string {
    return this.#devices.args[index - 1] ?? '';
  }

  /** @internal */
  snapshot(): CrtState {
    const { textAttr, lastMode, windMin, windMax, tone } = this;
    const settings = { textAttr, lastMode, windMin, windMax, tone };
    return { settings, seed: this.generator.seed, typed: this.#typed };
  }

  /** @internal */
  restore({ settings, seed, typed }: CrtState): void {
    Object.assign(this, settings);
    this.generator.seed = seed;
    this.#typed = typed;
  }

  #edit(key: string): void {
    const line = this.#typed;
    if (key === '\b' || key === '\x1b') {
      this.#typed = key === '\b' ? line.slice(0, -1) : '';
      this.writeBytes(RUB_OUT.repeat(line.length - this.#typed.length));
    } else if (key >= ' ' && line.length < LONGEST_LINE) {
      this.writeBytes(key);
      this.#typed += key;
    }
  }

  *#keyPressedAfterWait(): Program<boolean> {
    const { clock, input } = this.#devices;
    yield* clock.delay(1);
    return input.hasByte;
  }

  *#awaitKey(): Program<string> {
    return String.fromCharCode(yield* this.#devices.input.byte());
  }

  #play(hertz: number): void {
    if (hertz === this.tone) return;
    this.tone = hertz;
    this.#devices.events.emit('sound', hertz);
  }
}
