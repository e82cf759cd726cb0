// Starts a debugging session on a player, by building its tape's listing for debugging.

import { cartridgeFor } from '../../../catalog.ts';
import { InputError } from '../../../console/text/locale.ts';
import { DebugSession } from '../../../playback/debugger/session.ts';
import type { Player } from '../../../playback/player.ts';
import type { Run } from '../../../playback/run.ts';
import { PAGE_CLOCK } from '../../player/page-player.ts';
import type { Workbench } from '../workbench.ts';

const NO_STEPS = {
  en: 'Programs in this language cannot be run step by step.',
  fr: 'Les programmes de ce langage ne s’exécutent pas pas à pas.',
};

/** It never ends if the player is replaced first, and then nothing is waiting for it. */
function endOfSeek(player: Player<Run>): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (player.isSeeking) return;
      player.events.off('change', check);
      resolve();
    };
    player.events.on('change', check);
    check();
  });
}

export async function attach(
  { services, draft }: Workbench,
  player: Player<Run>,
): Promise<DebugSession> {
  const { run } = player;
  const [cartridge, store] = await Promise.all([
    cartridgeFor(run.tape.header, undefined, { debug: true }),
    services.saves.sourceFor(draft.owner),
  ]);
  if (!cartridge.sites) throw new InputError(NO_STEPS);
  await endOfSeek(player);
  return new DebugSession(cartridge, player, PAGE_CLOCK, () => run.takeOver(store));
}
