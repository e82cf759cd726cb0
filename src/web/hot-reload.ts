// Under `npm start`, an edit reloads the page, and a reload resumes the recorded game. For the
// author of a cartridge it must be at the very same moment, even if the game had ended or crashed.

import type { MountedConsole } from './mount.ts';
import type { Route } from './routes.ts';
import { Database } from './storage/database.ts';
import { Library } from './storage/library.ts';

const TIME_TO_SAVE = 200;

export async function prepareForReload(mounted: MountedConsole): Promise<void> {
  // This stops the game, and stores its last moves.
  mounted.unmount();
  await new Promise((resolve) => setTimeout(resolve, TIME_TO_SAVE));
  const recording = (history.state as Pick<Route, 'recording'> | null)?.recording;
  if (recording === undefined) return;
  const library = new Library(new Database(() => {}));
  const stored = await library.find(recording);
  if (stored) await library.amend(stored.card.id, () => ({ resumable: true }));
}
