// The player's pointer, for a program that uses the mouse. A button is recorded at once, and
// movement only so often, which keeps the tape small.

import type { MouseChange } from '../console/input/input.ts';
import type { Player } from './player.ts';

/** The least time between two recorded moves, in milliseconds. */
const MOVE_GAP = 30;

type Change = Omit<MouseChange, 'time' | 'kind'>;

export class Pointing {
  readonly #player: Player;
  #sent: Change | undefined;
  #latest: Change | undefined;
  #isResting = false;

  constructor(player: Player) {
    this.#player = player;
  }

  /** A move in a paused game is not recorded, but a button that was down may come up. */
  report(change: Change): void {
    this.#latest = change;
    if (!this.#isResting || change.buttons !== this.#sent?.buttons) this.#send();
  }

  #send(): void {
    const [player, latest, sent] = [this.#player, this.#latest, this.#sent];
    const { isLive, machine } = player.run;
    if (!latest || !isLive || !machine.peripherals?.wantsPointer) return;
    const isRelease = ((sent?.buttons ?? 0) & ~latest.buttons) !== 0;
    const isSame = sent?.x === latest.x && sent.y === latest.y && sent.buttons === latest.buttons;
    if (isSame || !(player.isMoving || player.motion === 'stepping' || isRelease)) return;
    this.#sent = latest;
    player.send({ kind: 'mouse', ...latest });
    if (this.#isResting) return;
    this.#isResting = true;
    player.clock.after(MOVE_GAP, () => {
      this.#isResting = false;
      this.#send();
    });
  }
}
