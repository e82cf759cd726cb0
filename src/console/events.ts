// The events that a machine sends to its host. A replay ignores the requests among them.

import type { Emitter } from 'mitt';
import type { Input } from './input/input.ts';
import type { Localized } from './text/locale.ts';

export type MachineEvents = Emitter<{
  /** A wait began or the program ended: what is shown now is a frame. */
  frame: undefined;
  /** An input was read from the tape, whether or not it reached the program. */
  input: Input;
  halt: undefined;
  /** The speaker's new tone in hertz; 0 is silence. */
  sound: number;
  /** @internal */
  bell: undefined;
  /** Words for a screen reader. */
  announce: string;
  /**
   * A message for the player, which the host shows outside the machine's screen.
   * @internal
   */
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
