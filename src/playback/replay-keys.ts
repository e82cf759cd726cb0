// The keys that steer a replay in every host. A host adds its own for what else it can do.

import type { Player } from './player.ts';

const JUMP = 5000;

/** Returns whether the key is one of them. */
export function steerReplay(player: Player, key: string, isRepeat = false): boolean {
  if (key === 'ArrowLeft') player.jump(-JUMP);
  else if (key === 'ArrowRight') player.jump(JUMP);
  else if (key === ' ' && !isRepeat) player.toggle();
  else return false;
  return true;
}
