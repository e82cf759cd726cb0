// What a tape's header says of its program. None of our games is imported here.

import type { Cartridge } from './console/cartridge.ts';
import { faultAt } from './console/text/locale.ts';
import type { Project } from './languages/shared/listing.ts';
import { quote } from './tape/faults.ts';
import type { Header } from './tape/tape.ts';

/** The project that a tape carries, unless it is a cartridge's tape. */
export function projectOn(header: Header): Project | undefined {
  const { cart, source, encoding, dialect, files, project } = header;
  if (source === undefined) return undefined;
  return { name: cart, source, encoding, dialect, files, id: project };
}

function findRevision(latest: Cartridge, wanted: number): Cartridge | undefined {
  return [latest, ...(latest.earlier ?? [])].find(({ revision }) => revision === wanted);
}

/** The revision that made a tape: the latest, or one of its earlier ones. */
export function revisionFor(header: Header, latest: Cartridge): Cartridge {
  const cartridge = findRevision(latest, header.revision);
  if (cartridge) return cartridge;
  const [cart, wanted] = [quote(header.cart), header.revision];
  throw faultAt(1, {
    en: `the tape needs revision ${wanted} of ${cart}, and this console has ${latest.revision}: update CO40`,
    fr: `la cassette demande la révision ${wanted} de ${cart}, et cette console a la ${latest.revision} : mettez CO40 à jour`,
  });
}

/** The same for a cartridge that the user has given, which may be the wrong one. */
export function givenCartridgeFor(header: Header, given: Cartridge): Cartridge {
  const [cart, id] = [quote(header.cart), quote(given.id)];
  if (header.cart !== given.id) {
    throw faultAt(1, {
      en: `the tape is of ${cart}, but the cartridge is ${id}`,
      fr: `la cassette est celle de ${cart}, mais la cartouche est ${id}`,
    });
  }
  const cartridge = findRevision(given, header.revision);
  if (cartridge) return cartridge;
  throw faultAt(1, {
    en: `the tape needs revision ${header.revision} of ${cart}, which is neither the cartridge's nor in its "earlier"`,
    fr: `la cassette demande la révision ${header.revision} de ${cart}, qui n’est ni celle de la cartouche ni dans son « earlier »`,
  });
}
