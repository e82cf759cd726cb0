import type { Cartridge } from '../../console/cartridge.ts';
import type { Locale } from '../../console/text/locale.ts';
import type { Project } from '../../languages/shared/listing.ts';
import type { Tape } from '../../tape/tape.ts';

/** With a tape, the screen replays it. Without one, the reader plays. */
export interface ScreenOptions {
  /** The address of a listing or of a tape, or a link that the console made. */
  readonly src?: string;
  readonly listing?: Project;
  readonly cartridge?: Cartridge;
  /** A tape, or the text of its file. */
  readonly tape?: Tape | string;
  readonly args?: readonly string[];
  /** By default, the browser's. */
  readonly language?: Locale;
  /** It waits at its start for a click, a key or `play`. */
  readonly paused?: boolean;
  readonly muted?: boolean;
  /** The program has ended, or the replay has reached the end of its tape. */
  readonly onEnd?: () => void;
  /** The program could not be loaded, or has failed. The screen shows the message too. */
  readonly onError?: (error: Error) => void;
}
