// Saves that an import replaced or rejected. They are stored with the others, so that backups carry
// them, under an owner that no run has.

import { isSave } from './damage.ts';
import type { Save } from './database.ts';
import type { Saves } from './saves.ts';

const PREFIX = 'aside:';

export function setAside(save: Save): Save {
  return { ...save, owner: PREFIX + save.owner, key: `${save.updated}:${save.key}` };
}

/** As they were before they were set aside, the latest first. */
export async function savesAside(saves: Saves): Promise<Save[]> {
  return (await saves.all())
    .filter((save) => isSave(save) && save.owner.startsWith(PREFIX))
    .map((save) => ({
      ...save,
      owner: save.owner.slice(PREFIX.length),
      key: save.key.slice(save.key.indexOf(':') + 1),
    }))
    .sort((a, b) => b.updated - a.updated);
}

export function discard(saves: Saves, save: Save): Promise<void> {
  const { owner, key } = setAside(save);
  return saves.write(owner, key, undefined);
}

/** Puts a save back in use, and sets aside the one that was. */
export async function bringBack(saves: Saves, save: Save): Promise<void> {
  const { owner, key, value } = save;
  const present = (await saves.all()).find((other) => other.owner === owner && other.key === key);
  if (isSave(present) && !(await saves.offer(setAside(present)))) return;
  const updated = Math.max(Date.now(), present?.updated || 0);
  const isInUse = await saves.offer({ owner, key, value, updated });
  if (isInUse && present?.updated !== save.updated) await discard(saves, save);
}
