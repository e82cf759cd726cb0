// What a cartridge is, and the console that it is plugged into.

import type { Canvas } from './display/canvas.ts';
import type { Display } from './display/display.ts';
import type { Images } from './display/image.ts';
import type { Clock } from './clock/clock.ts';
import type { Cpu } from './clock/cpu.ts';
import type { OtherCodePage } from './text/cp437.ts';
import type { Crt } from './crt.ts';
import type { Probe, Site } from './debugging.ts';
import type { Inbox } from './input/inbox.ts';
import type { Peripherals } from './input/peripherals.ts';
import type { Label } from './label.ts';
import type { Locale, Localized } from './text/locale.ts';
import type { Program } from './program.ts';
import type { ProjectFields } from './storage/project-file.ts';
import type { Records } from './storage/records.ts';
import type { RunCache } from './run-cache.ts';
import type { Screen } from './display/screen.ts';
import type { Tune } from './tune.ts';
import type { Store } from './storage/store.ts';

/** The host's services. None returns a value: a picked file arrives later, as an input. */
export interface Host {
  /** Says something to a screen reader. */
  announce(words: string): void;
  /** Tells the player something, outside the machine's screen. */
  notice(words: Localized): void;
  pickFile(): void;
  saveFile(name: string, text: string): void;
}

/** All that a program can reach. */
export interface Console {
  readonly crt: Crt;
  readonly screen: Screen;
  readonly canvas: Canvas;
  /** The one that is shown. @internal */
  readonly display: Display;
  readonly clock: Clock;
  readonly input: Inbox;
  readonly store: Store;
  readonly records: Records;
  readonly host: Host;
  readonly args: readonly string[];
  readonly language: Locale;
  /** The processor whose time a listing's work takes; with none, it takes no time. @internal */
  readonly cpu: Cpu | undefined;
  /** A listing's PC puts its keyboard and mouse here. @internal */
  peripherals: Peripherals | undefined;
  /** A language that has music in the background puts it here. @internal */
  tune?: Tune;
  /** A compiled listing keeps here the line that it is running. @internal */
  readonly listing: { line: number };
  /** A debugger's, which a listing that is built for debugging calls. @internal */
  readonly probe?: Probe;
  /** Keeps slow work from one replay of this run to the next. @internal */
  readonly cache: RunCache;
  /**
   * A game sets this when it is won or lost, so that hosts do not offer to resume it.
   * @internal
   */
  isGameOver: boolean;
  /** Shows a modal box until Enter, Escape, Space or a click closes it. */
  readonly alert: (message: string) => Program;
}

/** A question that a program is asking. @internal */
export interface Prompt {
  readonly name: string;
  /** Returns the reason, in the run's language, if this text cannot be typed now. */
  refusal(text: string): string | undefined;
  /** Present if it takes several lines. Otherwise the text is made one line, and typed. */
  readonly keysFor?: (text: string) => string[];
}

export interface Cartridge extends Label {
  /** Goes up whenever the program answers input differently. */
  readonly revision: number;
  /** Goes up when only the drawing changes; older checksums are then ignored. The default is 1. */
  readonly looks?: number;
  /** Every released revision before this one, for the tapes made with them. */
  readonly earlier?: readonly Cartridge[];
  /** The code page of a listing that does not run in 437, for its tapes. @internal */
  readonly encoding?: OtherCodePage;
  /** What else the tapes of a listing must say of its project. @internal */
  readonly projectFields?: ProjectFields;
  /** The processor that a new game of a listing starts on. @internal */
  readonly cpu?: Cpu;
  /** Where a listing can stop, if it was built for debugging. @internal */
  readonly sites?: readonly Site[];
  /** What `canvas.image` can draw, by name. */
  readonly images?: Images;
  /** Present if the program takes pasted text, which a host types for the player. @internal */
  readonly promptOf?: (console: Console) => Prompt | undefined;
  /** Present if the player writes a listing in it, which the editor can then open. @internal */
  readonly programOf?: (console: Console) => { cart: string; source: string; dialect: string };
  /** If present, the host waits for it before it sends a file. @internal */
  readonly prepareForFile?: () => Promise<void>;
  run(console: Console): Program;
}
