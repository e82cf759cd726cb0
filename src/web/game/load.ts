// Finds the game or the tape that an address names, and makes its run.

import { cartridgeFor, EXAMPLES, findEntry, unknownCartridge } from '../../catalog.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { InputError } from '../../console/text/locale.ts';
import type { Listing } from '../../languages/shared/listing.ts';
import { Run } from '../../playback/run.ts';
import type { Header, Tape } from '../../tape/tape.ts';
import { freshTape } from '../fresh-tape.ts';
import type { Route } from '../routes.ts';
import type { Services } from '../services.ts';
import type { TapeCard } from '../storage/database.ts';
import { ownerOf } from '../storage/saves.ts';
import type { GameSetup } from './game.ts';

const NO_SUCH_TAPE = {
  en: 'That tape is not in this browser’s library.',
  fr: 'Cette cassette n’est pas dans la bibliothèque de ce navigateur.',
};

async function listingInMenu({ listings }: Services, name: string): Promise<Listing | undefined> {
  const own = (await listings.inMenu()).find((kept) => kept.name === name);
  return own ?? EXAMPLES.find(({ file }) => file === name)?.listing();
}

/** A listing that came in a link is in no menu, but the tapes played with it carry it. */
async function listingOnTape({ library }: Services, name: string): Promise<Listing | undefined> {
  const card = (await library.cards()).find(({ cart }) => cart === name);
  const { source, encoding } = (card && (await library.read(card.id))?.tape.header) ?? {};
  return source === undefined ? undefined : { name, source, encoding };
}

async function ownerFor(services: Services, header: Header): Promise<string> {
  if (header.source === undefined) return ownerOf(header);
  return ownerOf(header, await listingInMenu(services, header.cart));
}

export async function newGame(
  services: Services,
  cartridge: Cartridge,
  { args, source }: Partial<Header>,
): Promise<GameSetup> {
  const tape = freshTape(cartridge, services.locale.current, args, source);
  const owner = await ownerFor(services, tape.header);
  return { run: Run.live(cartridge, tape, await services.saves.sourceFor(owner)), owner };
}

async function newGameAt(services: Services, { name, args }: Route): Promise<GameSetup> {
  const entry = findEntry(name, services.catalog);
  if (entry) return newGame(services, await entry.load(), { args });
  const listing = (await listingInMenu(services, name)) ?? (await listingOnTape(services, name));
  if (!listing) throw unknownCartridge(name, services.catalog);
  const { compileListing } = await import('../../languages/index.ts');
  return newGame(services, await compileListing(listing), { args, source: listing.source });
}

async function replay(services: Services, tape: Tape, card?: TapeCard): Promise<GameSetup> {
  const run = Run.replay(await cartridgeFor(tape.header, services.catalog), tape);
  return { run, card, owner: await ownerFor(services, tape.header) };
}

async function demoOf({ catalog }: Services, name: string): Promise<Tape> {
  const demo = findEntry(name, catalog)?.demo;
  if (!demo) throw unknownCartridge(name, catalog);
  const [{ readTape }, text] = await Promise.all([import('../../tape/read.ts'), demo()]);
  return readTape(text).tape;
}

/** At a `play` address the run is live, unless it is a stored game that has yet to be resumed. */
export async function gameAt(services: Services, route: Route): Promise<GameSetup> {
  const { view, name, recording } = route;
  if (view === 'demo') return replay(services, await demoOf(services, name));
  if (view === 'tape') {
    const { unpackTape } = await import('../../tape/link.ts');
    return replay(services, unpackTape(name));
  }
  const { library } = services;
  const stored = await (view === 'watch'
    ? library.read(name)
    : recording
      ? library.find(recording)
      : undefined);
  // Earlier versions also stored games that were only looked at.
  const isResumable = stored?.card.resumable && stored.tape.events.length > 0;
  if (view === 'play' && !isResumable) return newGameAt(services, route);
  if (!stored) throw new InputError(NO_SUCH_TAPE);
  return replay(services, stored.tape, stored.card);
}
