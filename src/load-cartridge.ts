// Loads the console's own cartridges, for users of the package.

import type { Cartridge } from './console/cartridge.ts';
import type { Tape } from './tape/tape.ts';

/** The latest revision of a cartridge, by its id; or the revision or listing that a tape needs. */
export async function loadCartridge(wanted: string | Tape): Promise<Cartridge> {
  // On demand, so that a page that imports `co40` for its own cartridge gets none of ours.
  const { cartridgeFor, findEntry, unknownCartridge } = await import('./catalog.ts');
  if (typeof wanted !== 'string') return cartridgeFor(wanted.header);
  const entry = findEntry(wanted);
  if (!entry) throw unknownCartridge(wanted);
  return entry.load();
}
