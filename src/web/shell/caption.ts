// What the page says over the screen when a game stands still, and what to press.

import type { Player } from '../../playback/player.ts';
import { element } from '../page/dom.ts';
import type { Words } from '../page/locale.ts';

/** With a title it is a sign in the middle of the screen. Without, it is a tag on the edge. */
interface Cue {
  readonly title?: Words;
  readonly hint: Words;
}

const READY: Cue = {
  title: { en: 'Ready?', fr: 'Prêt ?' },
  hint: { en: 'Press a key to start', fr: 'Une touche pour commencer' },
};
const WAITING: Cue = {
  title: { en: 'Game paused', fr: 'Partie en pause' },
  hint: { en: 'Press a key or click to go on', fr: 'Une touche ou un clic pour reprendre' },
};
const OVER: Cue = {
  title: { en: 'Game over', fr: 'Fin de partie' },
  hint: { en: 'Press a key to quit, or Restart', fr: 'Une touche pour quitter, ou Rejouer' },
};
const STOPPED: Cue = { hint: { en: 'Press a key to go on', fr: 'Une touche pour continuer' } };
const PAUSED: Cue = {
  hint: { en: 'PAUSE · press a key', fr: 'PAUSE · une touche pour reprendre' },
};
const ENDED: Cue = {
  hint: { en: 'Press a key for the menu', fr: 'Une touche pour revenir au menu' },
};
const REWOUND: Cue = { hint: { en: '● takes over from here', fr: '● pour prendre la main ici' } };

/** A paused, timed game is hidden, or it could be solved while its timer is stopped. */
export const isCovered = ({ motion, isTimed }: Player): boolean => motion === 'paused' && isTimed;

/** One who pauses a game may want to look at it. One who finds it paused must be told. */
function cueFor(player: Player, hasPlayed: boolean): Cue | undefined {
  const { run, motion, isSeeking, awaitsPlayer } = player;
  const { halted, wait, isGameOver } = run.machine;
  if (isSeeking) return undefined;
  if (halted) return run.isLive ? ENDED : undefined;
  if (!run.isLive) return motion === 'playing' ? undefined : REWOUND;
  if (awaitsPlayer) return READY;
  if (motion === 'paused') return isCovered(player) || !hasPlayed ? WAITING : PAUSED;
  if (!run.cartridge.needsCues || wait?.kind !== 'input') return undefined;
  return isGameOver ? OVER : STOPPED;
}

export class Caption {
  readonly element = element('p', { class: 'co40-caption-on-screen', role: 'status' });
  #lastPlayed: Player | undefined;
  #cue: Cue | undefined;

  show(player: Player): void {
    if (player.motion !== 'paused') this.#lastPlayed = player;
    const cue = cueFor(player, this.#lastPlayed === player);
    if (cue === this.#cue) return;
    this.#cue = cue;
    this.element.replaceChildren();
    if (cue?.title) this.element.append(element('strong', {}, cue.title), ' ');
    if (cue) this.element.append(element('span', {}, cue.hint));
  }
}
