// The notices that offer to go on with a game that was left unfinished.

import { clockTime } from '../../console/text/clock-time.ts';
import type { Services } from '../services.ts';
import { gameOf } from '../storage/projects.ts';
import type { Game } from './game.ts';

const RESTORED = {
  en: 'Your game is back where it stood.',
  fr: 'Votre partie est là où vous l’aviez laissée.',
};

/** After a tab was closed, its game is offered beside the new one. */
export async function offerEarlierGame(services: Services, { run }: Game): Promise<void> {
  const { library, notices, router } = services;
  const { route } = router;
  const earlier = (await library.unfinished()).find((card) => gameOf(card) === route.name);
  if (!earlier || run.inputs.length > 0 || router.route.name !== route.name) return;
  const at = clockTime(earlier.end);
  const resume = {
    words: { en: 'Resume it', fr: 'La reprendre' },
    act: () => router.go({ view: 'play', name: route.name, recording: earlier.id }),
  };
  const withdraw = notices.tell(
    { en: `Your last game stopped at ${at}.`, fr: `Votre dernière partie s’est arrêtée à ${at}.` },
    { actions: [resume] },
  );
  run.machine.events.on('input', withdraw);
}

/** A game that has been brought back waits, paused, for the player to choose. */
export function offerToGoOn({ notices }: Services, { player }: Game, restart: () => void): void {
  const actions = [
    { words: { en: 'Resume', fr: 'Reprendre' }, act: () => player.play() },
    { words: { en: 'New game', fr: 'Nouvelle partie' }, act: restart },
  ];
  const withdraw = notices.tell(RESTORED, { lasting: true, actions });
  player.events.on('change', () => {
    if (player.motion !== 'paused' || !player.run.isLive) withdraw();
  });
}
