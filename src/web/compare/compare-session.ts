// One run in the compare view: a port beside its original, or alone while none can run.

import { Comparison } from '../../compare/comparison.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { Run } from '../../playback/run.ts';
import type { Tape } from '../../tape/tape.ts';
import type { Player } from '../../playback/player.ts';
import { PagePlayer } from '../player/page-player.ts';
import { InputRouter } from '../player/input-router.ts';
import type { Services } from '../services.ts';

/** An original that computes for more of the player's slices, about five seconds, is stopped. */
const MAX_SLICES_PER_TICK = 200;

const STUCK = {
  en: 'The original never waits from here on. Go back a little to take over, or change the listing.',
  fr: 'L’original n’attend plus à partir d’ici. Revenez un peu en arrière pour prendre la main, ou modifiez le programme.',
};

export class CompareSession {
  readonly run: Comparison | Run;
  readonly comparison: Comparison | undefined;
  readonly player: Player;
  readonly inputs: InputRouter;
  /** The user is playing this tape, as opposed to watching a stored one. */
  isOwnGame = false;
  readonly #services: Services;
  #computing = { tick: 0, slices: 0 };

  constructor(
    services: Services,
    port: Cartridge,
    original: Cartridge | undefined,
    tape: Tape,
    speed?: number,
  ) {
    this.#services = services;
    this.comparison = original && new Comparison({ original, port }, tape);
    this.run = this.comparison ?? Run.replay(port, tape);
    this.player = new PagePlayer(this.run, speed);
    this.inputs = new InputRouter(this.player, services, {
      takeOver: () => this.#takeOver(),
    });
    this.player.events.on('change', () => this.#stopIfEndless());
  }

  /**
   * Seeks to the tape's end, or to a difference. The user's own game then goes live, but stays
   * paused if it would move without waiting for input.
   */
  catchUp(onceLive?: () => void): void {
    const { run, player } = this;
    player.seek(run.end, () => {
      if (!this.isOwnGame || this.comparison?.lockstep.difference) return;
      run.resume();
      const isNew = this.comparison !== undefined && run.time === 0;
      if (isNew || run.machine.wait?.kind === 'input') player.play();
      onceLive?.();
    });
  }

  /** Lets both sides go on past their difference: through the rest of the tape, and then live. */
  goOnApart(): void {
    const { comparison, player } = this;
    if (!comparison?.goOnApart()) return void this.#services.notices.tell(STUCK);
    this.#services.keyboard.focus();
    this.isOwnGame ||= comparison.time >= comparison.end;
    if (this.isOwnGame) this.catchUp(() => player.play());
    else player.play();
    player.events.emit('change');
  }

  #takeOver(): void {
    const { run, player } = this;
    if (run.isLive || run.machine.halted || player.isSeeking) return;
    if (this.comparison?.lockstep.difference && !this.comparison.goOnApart())
      return void this.#services.notices.tell(STUCK);
    run.takeOver();
    this.isOwnGame = true;
    player.play();
    player.events.emit('change');
    this.#services.keyboard.focus();
  }

  #stopIfEndless(): void {
    const { comparison } = this;
    if (!comparison || comparison.lockstep.difference) return;
    const { wait, halted, ticks } = comparison.lockstep.sides.original.machine;
    if (wait || halted || ticks !== this.#computing.tick)
      this.#computing = { tick: ticks, slices: 0 };
    else if (++this.#computing.slices > MAX_SLICES_PER_TICK) comparison.giveUp();
  }
}
