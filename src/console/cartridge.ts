// What a cartridge is, and the console that it is plugged into.

import type { Canvas } from './display/canvas.ts';
import type { Images } from './display/image.ts';
import type { Clock } from './clock/clock.ts';
import type { OtherCodePage } from './text/cp437.ts';
import type { Crt } from './crt.ts';
import type { Inbox } from './input/inbox.ts';
import type { Locale, Localized } from './text/locale.ts';
import type { Program } from './program.ts';
import type { Records } from './storage/records.ts';
import type { Screen } from './display/screen.ts';
import type { Store } from './storage/store.ts';

/** The host's services. None answers: a picked file comes later, as an input. */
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
  readonly clock: Clock;
  readonly input: Inbox;
  readonly store: Store;
  readonly records: Records;
  readonly host: Host;
  readonly args: readonly string[];
  readonly language: Locale;
  /** A compiled listing keeps here the line that it is running. @internal */
  readonly listing: { line: number };
  /** A game that is won or lost sets it, so that no host offers to resume it. @internal */
  isGameOver: boolean;
  /** Shows a modal box until Enter, Escape, Space or a click closes it. */
  readonly alert: (message: string) => Program;
}

export interface Choice {
  readonly args: readonly string[];
  readonly name: Localized;
  /** The controls of the game that it starts, where they are not the label's. */
  readonly controls?: readonly Control[];
  /** The program reads these arguments only in first place. @internal */
  readonly comesFirst?: boolean;
  /** A player types a secret, so a replay does not list the keys. @internal */
  readonly secretKeys?: boolean;
}

/** A setting that the menu offers. The first choice is the default. */
export interface Switch {
  readonly name: Localized;
  readonly choices: readonly Choice[];
}

export interface Control {
  /** Names of keys. On a touch screen, each becomes a button. */
  readonly keys: readonly string[];
  /** What the menu shows instead of those names, such as `1-9` or `Click`. */
  readonly caption?: Localized;
  readonly does: Localized;
}

/** What the menu shows of a cartridge, and what hosts must know to drive it. */
export interface Label {
  readonly id: string;
  readonly title: Localized;
  readonly summary: Localized;
  readonly origin: Localized;
  readonly switches: readonly Switch[];
  readonly controls: readonly Control[];
  /**
   * What a held key does: repeat at once, for an action game; repeat as when typing, which is the
   * default; or count once.
   */
  readonly heldKeys?: 'action' | 'typing' | 'once';
  /** The program may want any key, even Tab, so a touch screen shows a whole keyboard. */
  readonly wholeKeyboard?: boolean;
  /**
   * What a letter of another script, such as Cyrillic, is taken for: the Latin letter on the same
   * key, or itself. By default it is text, unless `controls` has that Latin letter.
   */
  readonly letters?: 'commands' | 'text';
  /** Clicks and files that come during a Delay are kept, as keys are. */
  readonly takesEverything?: boolean;
  /** Present if the program opens files. Hosts refuse larger ones. */
  readonly files?: {
    readonly maxBytes: number;
    /** Hosts then let the player say how an 8-bit file is stored, and pass it on in UTF-8. */
    readonly isText?: boolean;
  };
}

/** A question that a program is asking. @internal */
export interface Prompt {
  readonly name: string;
  /** Why this text cannot be typed now, in the run's language, unless it can. */
  refusal(text: string): string | undefined;
}

export interface Cartridge extends Label {
  /** Goes up whenever the program answers input differently. */
  readonly revision: number;
  /** Goes up when only its looks change, which retires older checksums. The default is 1. */
  readonly looks?: number;
  /** Every released revision before this one, for the tapes made with them. */
  readonly earlier?: readonly Cartridge[];
  /** The code page of a listing that does not run in 437, for its tapes. @internal */
  readonly encoding?: OtherCodePage;
  /** What `canvas.image` can draw, by name. */
  readonly images?: Images;
  /** Present if the program takes pasted text, which a host types for the player. @internal */
  readonly promptOf?: (console: Console) => Prompt | undefined;
  run(console: Console): Program;
}

/** A switch that is off, or else passes one argument. */
export function toggle(argument: string, name: Localized): Switch {
  return {
    name,
    choices: [
      { args: [], name: { en: 'no', fr: 'non' } },
      { args: [argument], name: { en: 'yes', fr: 'oui' } },
    ],
  };
}
