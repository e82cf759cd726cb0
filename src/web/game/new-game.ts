// Starts a new game. A listing or a tape needs `load.ts`, which is downloaded on demand.

import { findEntry } from '../../catalog.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { Run } from '../../playback/run.ts';
import { freshTape, onMachine } from '../fresh-tape.ts';
import type { Route } from '../routes.ts';
import type { Services } from '../services.ts';
import { preference } from '../storage/preferences.ts';
import type { GameSetup } from './game.ts';

interface Playable {
  readonly cartridge: Cartridge;
  /** Whose saves it uses. */
  readonly owner: string;
  readonly source?: string;
}

async function playableNamed(services: Services, name: string): Promise<Playable> {
  const entry = findEntry(name, services.catalog);
  const cartridge = await (entry?.loadForNewGame?.() ?? entry?.load());
  if (cartridge) return { cartridge, owner: cartridge.id };
  return (await import('./load.ts')).compileNamed(services, name);
}

async function newGameAt(services: Services, { name, args }: Route): Promise<GameSetup> {
  const { cartridge, owner, source } = await playableNamed(services, name);
  const blank = freshTape(cartridge, services.locale.current, args, source);
  const tape = onMachine(blank, cartridge, preference(`cpu.${owner}`));
  return { run: Run.live(cartridge, tape, await services.saves.sourceFor(owner)), owner };
}

/** At a `play` address the run is live, unless it is a stored game that has yet to be resumed. */
export async function gameAt(services: Services, route: Route): Promise<GameSetup> {
  const isNew = route.view === 'play' && !route.recording;
  const recorded = isNew ? undefined : await (await import('./load.ts')).tapeAt(services, route);
  return recorded ?? newGameAt(services, route);
}
