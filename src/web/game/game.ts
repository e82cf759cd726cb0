// One run in the page, with its player and its recording.

import type { StoreSource } from '../../console/storage/store.ts';
import type { Run } from '../../playback/run.ts';
import { bytesOf, safeName } from '../page/files.ts';
import type { Player } from '../../playback/player.ts';
import { PagePlayer } from '../player/page-player.ts';
import { InputRouter } from '../player/input-router.ts';
import { MENU } from '../routes.ts';
import type { Services } from '../services.ts';
import { Autosave } from '../storage/autosave.ts';
import { newId, type TapeCard } from '../storage/database.ts';
import { branchOf } from '../storage/card-fields.ts';
import { gameOf } from '../storage/projects.ts';
import { serveWhileLive } from './host-services.ts';
import { warnAbout } from './warnings.ts';

export interface GameSetup {
  readonly run: Run;
  /** Whose saves it reads and writes while it is live. */
  readonly owner: string;
  /** The library's card, when the tape came from there. */
  readonly card?: TapeCard;
  readonly speed?: number;
}

export class Game {
  readonly run: Run;
  readonly owner: string;
  readonly player: Player<Run>;
  readonly inputs: InputRouter;
  /** The owner's saves, as they are whenever it is asked. */
  readonly store: StoreSource;
  readonly #services: Services;
  readonly #card: TapeCard | undefined;
  readonly #lifetime = new AbortController();
  #autosave: Autosave | undefined;

  constructor(services: Services, { run, owner, card, speed }: GameSetup, store: StoreSource) {
    const { notices, router, saves } = services;
    this.#services = services;
    this.owner = owner;
    this.store = store;
    this.#card = card;
    this.run = run;
    this.player = new PagePlayer(run, speed);
    this.inputs = new InputRouter(this.player, services, {
      takeOver: () => this.takeOver(),
      leave: () => router.go(MENU),
    });
    const open = (file: File): unknown => this.open(file).catch((error) => notices.fail(error));
    serveWhileLive(run, { saves, owner, open });
    warnAbout(this.player, notices);
    this.#keepStored();
  }

  /** Its name in a `#/play/` address. */
  get name(): string {
    return gameOf({ cart: this.run.tape.header.cart, owner: this.owner });
  }

  /** Goes live from here. The original recording is kept in the library. */
  takeOver(): void {
    const { run, player, store } = this;
    if (run.isLive || run.machine.halted || player.isSeeking || this.#isClosed) return;
    const branch = branchOf(this.#leaveBehind(), run.time);
    run.takeOver(store);
    this.#record().branch = branch;
    const { omitted } = run.tape.header;
    if (omitted)
      void import('./omitted-files.ts').then((it) =>
        it.tellOfOmitted(this.#services.notices, omitted),
      );
    player.play();
    player.events.emit('change');
    this.#services.keyboard.focus();
  }

  /** Brings a stored game back to where it stood, and leaves it paused. */
  resume(reached: () => void): void {
    const { run, player, store } = this;
    player.seek(run.end, () => {
      const isIntact = !run.drift;
      // Report a drift now, since going live clears it.
      player.events.emit('change');
      // If the program now crashes on the way, stay in replay so that the rest of the recording is
      // kept.
      if (run.machine.halted) return;
      if (isIntact) run.resume(store);
      else run.takeOver(store);
      const autosave = this.#record();
      if (isIntact && this.#card) autosave.continueWith(this.#card);
      else if (this.#card) autosave.branch = branchOf(this.#card, run.time);
      reached();
    });
  }

  /** Passes a file to a live program that opens files. Returns whether the program is one. */
  async open(file: File): Promise<boolean> {
    const { run, player } = this;
    const limit = run.cartridge.files?.maxBytes;
    if (limit === undefined || !run.isLive || run.machine.halted) return false;
    if (file.size > limit) {
      const size = limit / 2 ** 20;
      this.#services.notices.tell({
        en: `${file.name} is larger than the limit of ${size} MiB.`,
        fr: `${file.name} dépasse la limite de ${size} Mio.`,
      });
      return true;
    }
    const bytes = await bytesOf(file, limit);
    await run.cartridge.prepareForFile?.();
    if (run.isLive) {
      if (player.motion === 'paused') player.play();
      player.send({ kind: 'file', name: safeName(file), bytes });
    }
    return true;
  }

  /** Resolves when all that has been played is stored. */
  async flush(): Promise<void> {
    await this.#autosave?.flush();
  }

  close(): Promise<void> {
    this.player.pause();
    this.#lifetime.abort();
    this.inputs.dispose();
    return this.flush();
  }

  get #isClosed(): boolean {
    return this.#lifetime.signal.aborted;
  }

  /** Stores the tape as it is now, and returns its identity in the library. */
  #leaveBehind(): Pick<TapeCard, 'id' | 'branch'> {
    const { tape } = this.run;
    this.#autosave?.abandon(tape);
    const kept = this.#autosave ?? this.#card;
    if (kept) return kept;
    const id = newId();
    void this.#services.library.write(tape, { id, resumable: false, leftBehind: true });
    return { id };
  }

  #keepStored(): void {
    const { signal } = this.#lifetime;
    if (this.run.isLive) this.#record();
    this.player.events.on('change', () => this.#autosave?.touch());
    document.addEventListener('visibilitychange', () => void this.flush(), { signal });
    window.addEventListener('pagehide', () => void this.flush(), { signal });
  }

  #record(): Autosave {
    const { library, router } = this.#services;
    const { args, source } = this.run.tape.header;
    // With its recording in the history entry, a reload finds the game again.
    this.#autosave = new Autosave(library, this.run, (recording) => {
      if (!this.#isClosed) router.replace({ view: 'play', name: this.name, args, recording });
    });
    if (source !== undefined) this.#autosave.owner = this.owner;
    return this.#autosave;
  }
}
