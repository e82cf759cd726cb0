// What every view of one console shares.

import type { CatalogEntry } from '../carts/index.ts';
import type { Project } from '../languages/shared/listing.ts';
import type { Keyboard } from './input/keyboard.ts';
import type { MenuMemory } from './menu/memory.ts';
import type { LocaleSetting } from './page/locale.ts';
import type { Notices } from './page/notices.ts';
import type { InputRouter } from './player/input-router.ts';
import type { Speaker } from './player/speaker.ts';
import type { Router } from './routes.ts';
import type { Library } from './storage/library.ts';
import type { Listings } from './storage/listings.ts';
import type { Saves } from './storage/saves.ts';

export interface Services {
  /** The console's outermost element. */
  readonly root: HTMLElement;
  readonly catalog: readonly CatalogEntry[];
  /** The listings that the page has given for ports, by their ids. */
  readonly originals: ReadonlyMap<string, Project>;
  readonly router: Router;
  readonly locale: LocaleSetting;
  readonly notices: Notices;
  readonly keyboard: Keyboard;
  readonly speaker: Speaker;
  readonly library: Library;
  readonly saves: Saves;
  readonly listings: Listings;
  readonly menuMemory: MenuMemory;
  /** Asks for a file, and opens it as if it had been dropped. */
  readonly chooseFile: () => void;
  /** For a dialog that opens over a game, which gets no key meanwhile. */
  readonly pauseGame: () => void;
}

/** What an address shows. */
export interface View {
  readonly element: HTMLElement;
  /** Where keys go. */
  readonly inputs: InputRouter | undefined;
  /** Called once the element is in the page. */
  shown?(takesFocus: boolean): void;
  restart(): void;
  /** Is offered a dropped or pasted file before anything else. Returns whether it took the file. */
  takeFile?(file: File, isTape: boolean, isListing: boolean): Promise<boolean>;
  /** If it returns a promise, the next view waits for it, and so sees all that this one stored. */
  close(): unknown;
}

/** Starts a view that is already loaded. Anything that can fail has been done by then. */
export type StartView = () => View;
