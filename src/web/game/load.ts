// Finds the listing or the tape that an address names, and makes its run.

import {
  cartridgeFor,
  ALL_EXAMPLES,
  findEntry,
  projectOn,
  unknownCartridge,
} from '../../catalog.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { InputError } from '../../console/text/locale.ts';
import type { Project } from '../../languages/shared/listing.ts';
import { Run } from '../../playback/run.ts';
import type { Header, Tape } from '../../tape/tape.ts';
import { freshTape } from '../fresh-tape.ts';
import type { Route } from '../routes.ts';
import type { Services } from '../services.ts';
import type { TapeCard } from '../storage/database.ts';
import { EXAMPLE, gameOf, idOf, ownerOf, ownerOfProject } from '../storage/projects.ts';
import type { GameSetup } from './game.ts';

const NO_SUCH_TAPE = {
  en: 'That tape is not in this browser’s library.',
  fr: 'Cette cassette n’est pas dans la bibliothèque de ce navigateur.',
};

async function projectInMenu({ listings }: Services, id: string): Promise<Project | undefined> {
  const own = (await listings.inMenu()).find((kept) => idOf(kept) === id);
  if (own) return own;
  const example = await ALL_EXAMPLES.find(
    ({ file }) => file === id.replace(EXAMPLE, ''),
  )?.listing();
  return example && { ...example, id };
}

async function ownerFor(services: Services, header: Header, card?: TapeCard): Promise<string> {
  if (header.source === undefined) return ownerOf(header);
  return (
    card?.owner ?? ownerOf(header, await projectInMenu(services, header.project ?? header.cart))
  );
}

/** The project that an address names, and the owner of its saves. */
export async function findProject(services: Services, name: string): Promise<[Project, string]> {
  const own = await projectInMenu(services, name);
  if (own) return [own, ownerOfProject(name)];
  // A project that came in a link is in no menu, but the tapes played with it carry it.
  const cards = await services.library.cards();
  const card =
    cards.find((each) => gameOf(each) === name) ?? cards.find(({ cart }) => cart === name);
  const header = card && (await services.library.read(card.id))?.tape.header;
  const project = header && projectOn(header);
  if (!project) throw unknownCartridge(name, services.catalog);
  return [project, await ownerFor(services, header, card)];
}

/**
 * An example without a port lends its listing the controls of its label, until it is changed.
 * It paces itself, so it needs no processor.
 */
async function withControls(cartridge: Cartridge, source?: string): Promise<Cartridge> {
  const example = ALL_EXAMPLES.find(({ file, load }) => file === cartridge.id && !load);
  if (!example || (await example.listing()).source !== source) return cartridge;
  const { controls, heldKeys } = example.label;
  return { ...cartridge, controls, heldKeys, wholeKeyboard: false, cpu: undefined };
}

export async function compileNamed(
  services: Services,
  name: string,
): Promise<{ cartridge: Cartridge; owner: string; source: string }> {
  const [project, owner] = await findProject(services, name);
  const { compileListing } = await import('../../languages/index.ts');
  const { source } = project;
  return { cartridge: await withControls(await compileListing(project), source), owner, source };
}

async function replay(services: Services, tape: Tape, card?: TapeCard): Promise<GameSetup> {
  const cartridge = await cartridgeFor(tape.header, services.catalog);
  const run = Run.replay(await withControls(cartridge, tape.header.source), tape);
  return { run, card, owner: await ownerFor(services, tape.header, card) };
}

async function demoOf({ catalog }: Services, name: string): Promise<Tape> {
  const demo = findEntry(name, catalog)?.demo;
  if (!demo) throw unknownCartridge(name, catalog);
  const [{ readTape }, text] = await Promise.all([import('../../tape/read.ts'), demo()]);
  return readTape(text).tape;
}

/** Returns `undefined` for a `play` address whose recording cannot be resumed. */
export async function tapeAt(services: Services, route: Route): Promise<GameSetup | undefined> {
  const { view, name, recording } = route;
  if (view === 'demo') return replay(services, await demoOf(services, name));
  if (view === 'tape' || view === 'run') {
    const { unpackTape } = await import('../../tape/link.ts');
    const setup = await replay(services, unpackTape(name));
    if (view === 'tape') return setup;
    // A link to play gives the program and its settings, and the chance is new.
    const { cartridge, tape } = setup.run;
    const { seed, lang, date } = freshTape(
      cartridge,
      services.locale.current,
      [],
      tape.header.source,
    ).header;
    const blank = { header: { ...tape.header, seed, lang, date }, events: [], checks: [], end: 0 };
    const store = await services.saves.sourceFor(setup.owner);
    return { ...setup, run: Run.live(cartridge, blank, store) };
  }

  const { library } = services;
  const stored = await (view === 'watch'
    ? library.read(name)
    : recording
      ? library.find(recording)
      : undefined);
  // Earlier versions also stored games that were only looked at.
  const isResumable = stored?.card.resumable && stored.tape.events.length > 0;
  if (view === 'play' && !isResumable) return undefined;
  if (!stored) throw new InputError(NO_SUCH_TAPE);
  return replay(services, stored.tape, stored.card);
}
