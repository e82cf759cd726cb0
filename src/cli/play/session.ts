// One run in the terminal, live or from a tape. Whatever happens, a key or a timer or a new size,
// it takes one turn: answer it, store what has changed, and paint.

import { AnsiPainter } from '../../render/ansi.ts';
import { decodeFile, type Encoding } from '../../console/text/encodings.ts';
import type { Gesture } from '../../console/input/input.ts';
import type { Locale, Localized } from '../../console/text/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import type { Control } from '../../console/label.ts';
import { labelFor } from '../../console/switches.ts';
import { Player } from '../../playback/player.ts';
import { steerReplay } from '../../playback/replay-keys.ts';
import { Pointing } from '../../playback/pointing.ts';
import type { Run } from '../../playback/run.ts';
import type { WallClock } from '../../playback/wall-clock.ts';
import { watchdog } from '../watchdog.ts';
import type { Typed } from './decode.ts';
import { InputRouter } from './input-router.ts';
import { fits, layOut, type TerminalContent } from './layout.ts';
import type { StoreFile } from './store-file.ts';
import { Terminal } from './terminal.ts';
import { drifted, LEAVE, LEAVE_OTHERWISE, notKept, readAs, WATCHING } from './words.ts';

export interface Settings {
  readonly language: Locale;
  readonly store: StoreFile;
  readonly timeout: number;
  /** How the text files that the program opens are stored. */
  readonly encoding?: Encoding;
  /** Writes the recording, if one is wanted. */
  readonly keepTape: () => void;
  readonly fitColours: (ansi: string) => string;
}

/** Why a session stopped, if it was neither the end of the run nor the user's wish. */
export interface Ending {
  readonly signal?: NodeJS.Signals;
  readonly error?: unknown;
}

export class Session {
  readonly #run: Run;
  readonly #settings: Settings;
  readonly #terminal = new Terminal();
  readonly #painter = new AnsiPainter();
  readonly #player: Player;
  readonly #inputs: InputRouter;
  #stayAlive!: () => true;
  #notice: Localized | undefined;
  #rings = false;
  #failureTold: Error | undefined;
  #resolve: ((ending: Ending) => void) | undefined;

  constructor(run: Run, settings: Settings) {
    this.#run = run;
    this.#settings = settings;
    this.#player = new Player(run, this.#clock());
    this.#inputs = new InputRouter(
      run,
      new Pointing(this.#player),
      (gesture) => this.#send(gesture),
      (words) => (this.#notice = words),
    );
    this.#watchAfresh();
    run.events.on('boot', () => this.#watchAfresh());
    if (run.isLive) this.#serveProgram();
  }

  /** Resolves after the terminal has been restored. */
  play(): Promise<Ending> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
      const { events } = this.#terminal;
      events.on('typed', (typed) => this.#turn(() => this.#take(typed)));
      events.on('redraw', () => this.#turn(() => this.#painter.forget()));
      events.on('signal', (signal) => this.#stop({ signal }));
      this.#turn(() => {
        this.#player.play();
        this.#terminal.open();
      });
    });
  }

  /** Only a live program's requests are answered. */
  #serveProgram(): void {
    const { events } = this.#run.machine;
    const { filePrompt } = this.#inputs;
    this.#settings.store.follow(events);
    events.on('bell', () => (this.#rings = true));
    events.on('notice', (words) => (this.#notice = words));
    events.on('pickFile', () => filePrompt.askToOpen());
    events.on('saveFile', ({ name, text }) => filePrompt.askToSave(name, text));
  }

  /** The player's timers take a turn, as keys do. */
  #clock(): WallClock {
    return {
      now: () => performance.now(),
      after: (ms, wake) => {
        const timer = setTimeout(() => this.#turn(wake), ms);
        return () => clearTimeout(timer);
      },
    };
  }

  #turn(act: () => void): void {
    const run = this.#run;
    try {
      act();
      if (!this.#resolve) return;
      // A game that does not fit the window cannot be seen, so it stops at its next wait.
      this.#player.setSuspended(run.machine.wait !== undefined && !this.#fitsWindow);
      this.#checkTimeout();
      this.#keepStore();
      this.#askForReports();
      const isOver = run.machine.halted || (!run.isLive && run.time >= run.end);
      if (isOver && !this.#player.isSeeking) this.#stop({});
      else this.#paint();
    } catch (error) {
      this.#stop({ error });
    }
  }

  #askForReports(): void {
    const { peripherals } = this.#run.machine;
    if (!peripherals || !this.#run.isLive) return;
    this.#terminal.ask({ pointer: peripherals.wantsPointer, releases: peripherals.wantsReleases });
  }

  get #fitsWindow(): boolean {
    return fits(this.#inputs.picture, this.#terminal.size);
  }

  get #wayOut(): Control {
    const { isLive, cartridge } = this.#run;
    const isTaken = cartridge.controls.some(({ keys }) => keys.includes(LEAVE.keys[0]));
    return isLive && isTaken && this.#fitsWindow ? LEAVE_OTHERWISE : LEAVE;
  }

  /** A pause in the middle of a computation does not count towards its time. */
  #checkTimeout(): void {
    if (this.#player.isMoving || this.#player.isSeeking) this.#stayAlive();
    else this.#watchAfresh();
  }

  #watchAfresh(): void {
    this.#stayAlive = watchdog(this.#run.machine, this.#settings.timeout);
  }

  #stop(ending: Ending): void {
    if (!this.#resolve) return;
    this.#player.dispose();
    // Saving comes first, while signals are still caught: a window that closes sends several.
    this.#settings.store.flush();
    try {
      this.#settings.keepTape();
    } catch (error) {
      ending = { ...ending, error };
    }
    this.#terminal.restore();
    this.#resolve(ending);
    this.#resolve = undefined;
  }

  #keepStore(): void {
    const { store } = this.#settings;
    store.flush();
    if (!store.failure || store.failure === this.#failureTold) return;
    this.#notice = notKept(store.failure.message);
    this.#failureTold = store.failure;
  }

  #take(typed: readonly Typed[]): void {
    const leaves = typed.findIndex((each) => 'key' in each && each.key === this.#wayOut.keys[0]);
    const wanted = leaves < 0 ? typed : typed.slice(0, leaves);
    if (typed.some(({ kind }) => kind === 'key' || kind === 'click' || kind === 'paste'))
      this.#notice = undefined;
    if (!this.#run.isLive) {
      for (const each of wanted) if (each.kind === 'key') this.#steerTape(each.key);
    } else if (this.#fitsWindow) {
      this.#inputs.take(wanted);
    }
    if (leaves >= 0) this.#leave();
  }

  #send(gesture: Gesture): void {
    this.#player.send(
      gesture.kind === 'file' ? { ...gesture, bytes: this.#asStated(gesture) } : gesture,
    );
  }

  /**
   * Converts a text file to UTF-8 if its encoding was given. Pasted text, which has no name,
   * already is.
   */
  #asStated({ name, bytes }: { name: string; bytes: Uint8Array }): Uint8Array {
    const { encoding } = this.#settings;
    if (!this.#run.cartridge.files?.isText || name === '') return bytes;
    const { text, assumed } = decodeFile(bytes, encoding);
    if (assumed) this.#notice = readAs(assumed);
    return encoding ? new TextEncoder().encode(text) : bytes;
  }

  #steerTape(key: string): void {
    const player = this.#player;
    if (this.#run.isLive || steerReplay(player, key)) return;
    if (key === '-') player.shiftSpeed(-1);
    else if (key === '+' || key === '=') player.shiftSpeed(1);
    else if (key === 'Escape' || key === 'q') this.#leave();
    else if (key === 'Enter' && !player.isSeeking) {
      player.setSpeed(1);
      this.#run.takeOver(this.#settings.store.source);
      this.#serveProgram();
      player.play();
    }
  }

  /** The pause brings the run up to the present, where its recording ends. */
  #leave(): void {
    this.#player.pause();
    this.#stop({});
  }

  #paint(): void {
    const { language, fitColours } = this.#settings;
    const buffer = layOut(this.#content(), this.#terminal.size, language);
    const ansi = fitColours(this.#painter.paint(buffer));
    this.#terminal.write(this.#rings ? `${ansi}\x07` : ansi);
    this.#rings = false;
  }

  #content(): TerminalContent {
    const { cartridge, machine, isLive, time, end, drift } = this.#run;
    const { language } = this.#settings;
    const { speed, motion } = this.#player;
    const { picture, filePrompt } = this.#inputs;
    const text = filePrompt.prompt
      ? filePrompt.prompt.question[language] + filePrompt.prompt.answer
      : (drift ? drifted(drift.at) : this.#notice)?.[language];
    return {
      picture,
      title: cartridge.title[language],
      controls: [...(isLive ? labelFor(cartridge, machine.args).controls : WATCHING), this.#wayOut],
      status: isLive
        ? ''
        : `${motion === 'playing' ? '►' : '■'} ${clockTime(time)} / ${clockTime(end)}  ×${speed}`,
      message: text === undefined ? undefined : { text, isTyped: filePrompt.prompt !== undefined },
    };
  }
}
