// The player on the page's clock. Time stands still while the page is hidden.

import { type Playable, Player } from '../../playback/player.ts';
import type { WallClock } from '../../playback/wall-clock.ts';

export const PAGE_CLOCK: WallClock = {
  now: () => performance.now(),
  after(ms, wake) {
    const timer = setTimeout(wake, ms);
    return () => clearTimeout(timer);
  },
};

export class PagePlayer<Played extends Playable = Playable> extends Player<Played> {
  constructor(run: Played, speed?: number) {
    super(run, PAGE_CLOCK, speed);
    this.#followVisibility();
    document.addEventListener('visibilitychange', this.#followVisibility);
  }

  override dispose(): void {
    document.removeEventListener('visibilitychange', this.#followVisibility);
    super.dispose();
  }

  readonly #followVisibility = (): void => this.setSuspended(document.hidden);
}
