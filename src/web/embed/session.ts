// One game or one replay on a bare screen. Nothing is stored: no tape, no save and no best time.

import { labelFor } from '../../console/switches.ts';
import { Player } from '../../playback/player.ts';
import type { Run } from '../../playback/run.ts';
import { warnAbout } from '../game/warnings.ts';
import { connectPc } from '../input/pc-controls.ts';
import { bindWords, type Words } from '../page/locale.ts';
import { InputRouter } from '../player/input-router.ts';
import { PAGE_CLOCK } from '../player/page-player.ts';
import type { Speaker } from '../player/speaker.ts';
import type { Frame } from './frame.ts';

const PAUSED = { en: '► Play', fr: '► Lancer' };
const ENDED = { en: '► Again', fr: '► Rejouer' };

export interface SessionEvents {
  end(): void;
  fail(error: unknown): void;
  /** The reader asks for another game, after the end of this one. */
  again(): void;
}

export class Session {
  readonly player: Player<Run>;
  readonly inputs: InputRouter;
  /** The reader plays it, as opposed to watching a tape. */
  readonly isGame: boolean;
  readonly #frame: Frame;
  readonly #events: SessionEvents;
  #wasPlaying = false;
  #hadEnded = false;
  #seeks: (() => void)[] = [];

  constructor(run: Run, frame: Frame, speaker: Speaker, events: SessionEvents) {
    const { notices, locale, keys, monitor } = frame;
    this.#frame = frame;
    this.#events = events;
    this.isGame = run.isLive;
    this.player = new Player(run, PAGE_CLOCK);
    const actions = { takeOver: () => this.#takeOver(), leave: () => events.again() };
    this.inputs = new InputRouter(
      this.player,
      { notices, locale, speaker },
      this.isGame ? actions : {},
    );
    warnAbout(this.player, {
      tell: (words, options) => notices.tell(words, options),
      // The page's handler may unmount the screen, which must not happen inside a step.
      fail: (fault) => queueMicrotask(() => events.fail(fault)),
    });
    if (this.isGame) {
      keys.show(labelFor(run.cartridge, run.machine.args));
      connectPc(this.inputs, monitor.element, keys);
    }
    this.player.events.on('change', () => this.#follow());
  }

  get hasEnded(): boolean {
    const { run, motion, isSeeking } = this.player;
    const { halted, wait } = run.machine;
    if (isSeeking) return false;
    if (this.isGame) return halted;
    return motion !== 'playing' && run.time >= run.end && (halted || wait !== undefined);
  }

  pause(): void {
    this.#wasPlaying = false;
    this.player.pause();
  }

  /** Resolves when the screen has come to rest, even if a later seek has taken it elsewhere. */
  seek(time: number): Promise<void> {
    return new Promise((resolve) => {
      this.#seeks.push(resolve);
      this.player.seek(time);
    });
  }

  dispose(): void {
    this.inputs.dispose();
    this.#settleSeeks();
  }

  get #caption(): Words {
    if (this.hasEnded) return ENDED;
    return this.player.motion === 'playing' ? '' : PAUSED;
  }

  #takeOver(): void {
    const { run, isSeeking } = this.player;
    if (run.machine.halted || isSeeking) return;
    run.takeOver();
    this.player.play();
  }

  #settleSeeks(): void {
    for (const resolve of this.#seeks.splice(0)) resolve();
  }

  #follow(): void {
    const { player, hasEnded } = this;
    const { run } = player;
    if (player.isSeeking) return;
    // A game that was rewound is the reader's again once it has caught up.
    if (this.isGame && !run.isLive && run.time >= run.end) {
      run.resume();
      if (this.#wasPlaying && player.motion !== 'playing') return player.play();
    }
    this.#wasPlaying = player.motion === 'playing';
    this.#frame.monitor.show(run.machine, { marker: this.inputs.marker });
    this.#frame.keys.element.inert = !run.isLive;
    bindWords(this.#frame.caption, this.#caption);
    if (hasEnded && !this.#hadEnded) queueMicrotask(() => this.#events.end());
    this.#hadEnded = hasEnded;
    this.#settleSeeks();
  }
}
