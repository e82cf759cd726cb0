// Which project is which, and whose saves a run gets.

import type { Listing, Project } from '../../languages/shared/listing.ts';
import type { Header } from '../../tape/tape.ts';
import type { TapeCard } from './database.ts';

const OWN = 'listing:';

/** Before an example's file name, it gives an id that no project of the user's can hide. */
export const EXAMPLE = 'example:';

export const idOf = ({ id, name }: Pick<Project, 'id' | 'name'>): string => id ?? name;

/** The owner of the saves of a project in the player's menu. */
export const ownerOfProject = (id: string): string => OWN + id;

export function hasSameFiles(one: Partial<Project>, other: Partial<Project>): boolean {
  const others = ({ files = [] }: Partial<Project>): string => JSON.stringify(files);
  return one.source === other.source && others(one) === others(other);
}

/**
 * The owner for a tape that this browser did not record. Anyone can write any name or id on a tape,
 * so it gets the saves of `own`, the menu's project of that id, only if it has the very same files.
 * Otherwise it is a guest. A listing never gets a cartridge's saves.
 */
export function ownerOf(header: Header, own?: Listing): string {
  if (header.source === undefined) return header.cart;
  const id = header.project ?? header.cart;
  return own && hasSameFiles(header, own) ? ownerOfProject(id) : `guest:${id}`;
}

/**
 * Tells one game from another: a cartridge's id, the id of a project in the menu, or a guest's
 * owner. It is also the name in the game's `#/play/` address.
 */
export function gameOf({ cart, owner = cart }: Pick<TapeCard, 'cart' | 'owner'>): string {
  return owner.startsWith(OWN) ? owner.slice(OWN.length) : owner;
}
