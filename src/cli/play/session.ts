// One run in the terminal, live or from a tape. Whatever happens, a key or a timer or a new size,
// it takes one turn: catch up with the clock, answer, paint, and sleep until there is more to do.

import { AnsiPainter } from '../../render/ansi.ts';
import { decodeFile, type Encoding } from '../../console/text/encodings.ts';
import type { Gesture } from '../../console/input/input.ts';
import type { Locale, Localized } from '../../console/text/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import { labelFor } from '../../console/switches.ts';
import type { Run } from '../../playback/run.ts';
import type { Typed } from './decode.ts';
import { InputRouter } from './input-router.ts';
import { fits, layOut, type Scene } from './layout.ts';
import { Pacer } from './pacer.ts';
import type { StoreFile } from './store-file.ts';
import { Terminal } from './terminal.ts';
import { drifted, LEAVE, notKept, readAs, WATCHING } from './words.ts';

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

const SKIP = 5000;
const [SLOWEST, FASTEST] = [0.25, 8];

export class Session {
  readonly #run: Run;
  readonly #settings: Settings;
  readonly #terminal = new Terminal();
  readonly #painter = new AnsiPainter();
  readonly #pacer: Pacer;
  readonly #inputs: InputRouter;
  #watching = { speed: 1, isPaused: false };
  #notice: Localized | undefined;
  #rings = false;
  #failureTold: Error | undefined;
  #timer: NodeJS.Timeout | undefined;
  #resolve: ((ending: Ending) => void) | undefined;

  constructor(run: Run, settings: Settings) {
    this.#run = run;
    this.#settings = settings;
    this.#pacer = new Pacer(run, settings.timeout);
    this.#inputs = new InputRouter(
      run,
      (gesture) => this.#send(gesture),
      (words) => (this.#notice = words),
    );
    if (run.isLive) this.#serveProgram();
  }

  /** The terminal has been given back by the time that this settles. */
  play(): Promise<Ending> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
      const { events } = this.#terminal;
      events.on('typed', (typed) => this.#turn(() => this.#take(typed)));
      events.on('spoilt', () => this.#turn(() => this.#painter.forget()));
      events.on('signal', (signal) => this.#stop({ signal }));
      this.#terminal.borrow();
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

  #turn(answer?: () => void): void {
    const run = this.#run;
    clearTimeout(this.#timer);
    try {
      this.#pacer.catchUp();
      answer?.();
      this.#keepStore();
      const isOver = run.machine.halted || (!run.isLive && run.time >= run.end);
      if (isOver && !this.#pacer.isSeeking) this.#stop({});
      if (!this.#resolve) return;
      this.#paint();
      // A tape's clock is on show, and its end is no business of the machine's.
      const nextSecond = run.time - (run.time % 1000) + 1000;
      const notAfter = run.isLive ? Infinity : Math.min(run.end, nextSecond);
      this.#timer = setTimeout(() => this.#turn(), this.#pacer.sleep(notAfter));
    } catch (error) {
      this.#stop({ error });
    }
  }

  #stop(ending: Ending): void {
    if (!this.#resolve) return;
    clearTimeout(this.#timer);
    // Saving comes first, while signals are still caught: a window that closes sends several.
    this.#settings.store.flush();
    try {
      this.#settings.keepTape();
    } catch (error) {
      ending = { ...ending, error };
    }
    this.#terminal.giveBack();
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
    const leaves = typed.findIndex((each) => each.kind === 'key' && each.key === LEAVE.keys[0]);
    const wanted = leaves < 0 ? typed : typed.slice(0, leaves);
    this.#notice = undefined;
    if (!this.#run.isLive) {
      for (const each of wanted) if (each.kind === 'key') this.#steerTape(each.key);
    } else if (fits(this.#inputs.picture, this.#terminal.size)) {
      this.#inputs.take(wanted);
    }
    if (leaves >= 0) this.#stop({});
  }

  #send(gesture: Gesture): void {
    const run = this.#run;
    run.send(gesture.kind === 'file' ? { ...gesture, bytes: this.#asStated(gesture) } : gesture);
    // A program that is computing gets its input in a later slice, or a paste would starve Ctrl+C.
    if (run.machine.wait) this.#pacer.catchUp();
  }

  /** A text file goes on in UTF-8 if its encoding was stated. Pasted text, which has no name, is so. */
  #asStated({ name, bytes }: { name: string; bytes: Uint8Array }): Uint8Array {
    const { encoding } = this.#settings;
    if (!this.#run.cartridge.files?.isText || name === '') return bytes;
    const { text, assumed } = decodeFile(bytes, encoding);
    if (assumed) this.#notice = readAs(assumed);
    return encoding ? new TextEncoder().encode(text) : bytes;
  }

  #steerTape(key: string): void {
    const watching = this.#watching;
    if (this.#run.isLive) return;
    if (key === ' ') watching.isPaused = !watching.isPaused;
    else if (key === 'ArrowLeft') this.#pacer.skip(-SKIP);
    else if (key === 'ArrowRight') this.#pacer.skip(SKIP);
    else if (key === '-') watching.speed = Math.max(SLOWEST, watching.speed / 2);
    else if (key === '+' || key === '=') watching.speed = Math.min(FASTEST, watching.speed * 2);
    else if (key === 'Escape' || key === 'q') this.#stop({});
    else if (key === 'Enter' && !this.#pacer.isSeeking) {
      this.#run.takeOver(this.#settings.store.source);
      this.#watching = { speed: 1, isPaused: false };
      this.#serveProgram();
    }
  }

  /** A game that does not fit the window cannot be seen, so it waits. */
  #paint(): void {
    const { language, fitColours } = this.#settings;
    const { speed, isPaused } = this.#watching;
    const [scene, { size }] = [this.#scene(), this.#terminal];
    this.#pacer.speed = fits(scene.picture, size) && !isPaused ? speed : 0;
    const ansi = fitColours(this.#painter.paint(layOut(scene, size, language)));
    this.#terminal.write(this.#rings ? `${ansi}\x07` : ansi);
    this.#rings = false;
  }

  #scene(): Scene {
    const { cartridge, machine, isLive, time, end, drift } = this.#run;
    const { language } = this.#settings;
    const { speed, isPaused } = this.#watching;
    const { picture, filePrompt } = this.#inputs;
    const text = filePrompt.prompt
      ? filePrompt.prompt.question[language] + filePrompt.prompt.answer
      : (drift ? drifted(drift.at) : this.#notice)?.[language];
    return {
      picture,
      title: cartridge.title[language],
      controls: [...(isLive ? labelFor(cartridge, machine.args).controls : WATCHING), LEAVE],
      status: isLive
        ? ''
        : `${isPaused ? '■' : '►'} ${clockTime(time)} / ${clockTime(end)}  ×${speed}`,
      message: text === undefined ? undefined : { text, isTyped: filePrompt.prompt !== undefined },
    };
  }
}
