// A cartridge's label: its title, switches and controls. It loads before the cartridge does.

import type { Localized } from './text/locale.ts';

export interface Choice {
  readonly args: readonly string[];
  readonly name: Localized;
  /** The controls of the game that this choice starts, if they differ from the label's. */
  readonly controls?: readonly Control[];
  /**
   * The program reads these arguments only if they come first.
   * @internal
   */
  readonly comesFirst?: boolean;
  /** A player types a secret, so a replay does not list the keys. @internal */
  readonly secretKeys?: boolean;
  /** What the menu says of the game that this choice starts, if not the label's. @internal */
  readonly summary?: Localized;
}

/** A setting that the menu offers. The first choice is the default. */
export interface Switch {
  readonly name: Localized;
  readonly choices: readonly Choice[];
  /**
   * On a label's first switch, it makes the choices modes: the menu lists them under the title, and
   * starts on the one with this index.
   * @internal
   */
  readonly firstMode?: number;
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
  /**
   * The game starts at once and never asks for a key, so the page waits for the player and asks.
   * @internal
   */
  readonly needsCues?: boolean;
  /** Each `▀` lies between two targets, so a click on its lower half is for the row below. @internal */
  readonly hasSeams?: boolean;
  /** The program may want any key, even Tab, so a touch screen shows a whole keyboard. */
  readonly wholeKeyboard?: boolean;
  /**
   * How a letter of another script, such as Cyrillic, is read: as the Latin letter on the same key
   * (`commands`) or as itself (`text`). The default is `text`, unless `controls` lists that Latin
   * letter.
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
