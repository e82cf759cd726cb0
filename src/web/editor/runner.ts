// Compiles the draft and runs it: afresh, or on the last run's tape up to the same moment.

import { cartridgeFor } from '../../catalog.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { compileListing } from '../../languages/index.ts';
import type { CompileOptions, Project } from '../../languages/shared/listing.ts';
import type { Player } from '../../playback/player.ts';
import { Run } from '../../playback/run.ts';
import type { Tape } from '../../tape/tape.ts';
import { freshTape, onMachine } from '../fresh-tape.ts';
import type { Services } from '../services.ts';
import type { Draft } from './draft.ts';
import type { Saves, Stage } from './stage.ts';

/** Each method throws what does not compile, and gives undefined if a later call overtook it. */
export class Runner {
  /** For every compilation from now on. */
  options: CompileOptions = {};
  /** The files of the run on the stage, which the draft may have left behind. */
  running: Project | undefined;
  readonly #services: Services;
  readonly #draft: Draft;
  readonly #stage: Stage;
  readonly #signal: AbortSignal;
  #calls = 0;

  constructor(services: Services, draft: Draft, stage: Stage, signal: AbortSignal) {
    this.#services = services;
    this.#draft = draft;
    this.#stage = stage;
    this.#signal = signal;
  }

  /** Starts a live run, paused before its first step. */
  async afresh(): Promise<Player<Run> | undefined> {
    const ready = await this.#prepare(compileListing(this.#draft.project, this.options));
    if (!ready) return undefined;
    const [cartridge, saves] = ready;
    return this.#stage.show(Run.live(cartridge, this.#blank(cartridge), saves.store), saves);
  }

  /** Replays the stage's inputs and chance in the draft as it is now. */
  async again(): Promise<Player<Run> | undefined> {
    const ready = await this.#prepare(compileListing(this.#draft.project, this.options));
    const before = this.#stage.player;
    if (!ready || !before) return undefined;
    const [cartridge, saves] = ready;
    const wasPlaying = before.motion === 'playing';
    before.pause();
    const { tape, time } = before.run;
    const { seed, lang, date, cpu, store } = tape.header;
    const header = { ...this.#blank(cartridge).header, seed, lang, date, cpu, store };
    const run = Run.replay(cartridge, {
      header,
      events: tape.events,
      checks: [],
      end: Math.max(tape.end, time),
    });
    return this.#reach(run, saves, time, { goesLive: time >= run.end, plays: wasPlaying });
  }

  /** Shows a tape of the draft as it is, checksums and all, at a time. */
  async watch(tape: Tape, time: number, goesLive = false): Promise<Player<Run> | undefined> {
    const ready = await this.#prepare(cartridgeFor(tape.header, undefined, this.options));
    if (!ready) return undefined;
    return this.#reach(Run.replay(ready[0], tape), ready[1], time, { goesLive, plays: false });
  }

  #reach(
    run: Run,
    saves: Saves,
    time: number,
    then: { goesLive: boolean; plays: boolean },
  ): Player<Run> {
    const player = this.#stage.show(run, saves);
    player.seek(time, () => {
      // If the program now stops on the way, the rest of the tape is kept for the next attempt.
      if (run.machine.halted) return;
      if (then.goesLive) run.takeOver(saves.store);
      if (then.plays && (run.isLive || time < run.end)) player.play();
    });
    return player;
  }

  #blank(cartridge: Cartridge): Tape {
    const args = this.#stage.run?.tape.header.args;
    const blank = freshTape(cartridge, this.#services.locale.current, args, this.running?.source);
    return onMachine(blank, cartridge, this.#draft.machine);
  }

  async #prepare(compiling: Promise<Cartridge>): Promise<[Cartridge, Saves] | undefined> {
    const [call, { project, owner }] = [++this.#calls, this.#draft];
    const [cartridge, store] = await Promise.all([
      compiling,
      this.#services.saves.sourceFor(owner),
    ]);
    if (call !== this.#calls || this.#signal.aborted) return undefined;
    this.running = project;
    return [cartridge, { owner, store }];
  }
}
