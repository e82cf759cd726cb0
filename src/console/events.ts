// What a machine tells its hosts. A host that only replays listens to none of the requests.

import type { Emitter } from 'mitt';
import type { Input } from './input/input.ts';
import type { Localized } from './text/locale.ts';

export type MachineEvents = Emitter<{
  /** A wait began or the program ended: what is shown now is a frame. */
  frame: undefined;
  /** An input left the tape, whether the program got it or not. */
  input: Input;
  halt: undefined;
  /** The speaker's new tone in hertz; 0 is silence. */
  sound: number;
  /** @internal */
  bell: undefined;
  /** Words for a screen reader. */
  announce: string;
  /** Something that the player should know, and that is not the program's to draw. @internal */
  notice: Localized;
  /** An entry of the store was written, or removed if it has no value. @internal */
  store: { key: string; value: string | undefined };
  /** A time beat the best that this run knows of. @internal */
  record: { key: string; value: number };
  /** @internal */
  pickFile: undefined;
  /** @internal */
  saveFile: { name: string; text: string };
}>;
