// Puts a bare screen in an element of any page.

import { Speaker } from '../player/speaker.ts';
import { Frame } from './frame.ts';
import { load, type Loaded } from './load.ts';
import type { ScreenOptions } from './options.ts';
import { Session } from './session.ts';

/** Times are in milliseconds. */
export interface MountedScreen {
  /** Resolves when the program is loaded, or when the screen shows why it cannot be. */
  readonly ready: Promise<void>;
  readonly time: number;
  /** The length of the tape, or of the game so far. */
  readonly duration: number;
  readonly paused: boolean;
  readonly ended: boolean;
  /** After the end, it starts again. */
  play(): void;
  pause(): void;
  seek(time: number): Promise<void>;
  unmount(): void;
}

class BareScreen implements MountedScreen {
  readonly ready: Promise<void>;
  readonly #options: ScreenOptions;
  readonly #lifetime = new AbortController();
  readonly #speaker = new Speaker();
  readonly #frame: Frame;
  #loaded: Loaded | undefined;
  #session: Session | undefined;
  #startsPaused: boolean;
  #isInView = false;
  /** The page has called `play`, so the screen goes on even out of view. */
  #isDriven = false;

  constructor(host: ParentNode, options: ScreenOptions) {
    const { signal } = this.#lifetime;
    this.#options = options;
    this.#startsPaused = options.paused ?? false;
    this.#speaker.isMuted = true;
    this.#frame = new Frame(() => this.#session?.inputs, signal, options.language);
    const { element, monitor, keyboard } = this.#frame;
    monitor.events.on('click', ({ x, y, button }) => this.#session?.inputs.click(x, y, button));
    monitor.events.on('loadFailed', (error) => this.#fail(error));
    keyboard.field.addEventListener('focus', () => this.#allowSound());
    host.append(element);

    const watcher = new IntersectionObserver((changes) => {
      this.#isInView = changes[changes.length - 1].isIntersecting;
      this.#followView();
    });
    watcher.observe(element);
    signal.addEventListener('abort', () => watcher.disconnect());
    document.addEventListener('visibilitychange', () => this.#followView(), { signal });
    this.ready = this.#load().catch((error: unknown) => this.#fail(error));
  }

  get time(): number {
    return this.#session?.player.run.time ?? 0;
  }

  get duration(): number {
    return this.#session?.player.run.end ?? 0;
  }

  get paused(): boolean {
    const session = this.#session;
    return session ? session.player.motion !== 'playing' || session.hasEnded : this.#startsPaused;
  }

  get ended(): boolean {
    return this.#session?.hasEnded ?? false;
  }

  play(): void {
    this.#startsPaused = false;
    this.#isDriven = true;
    this.#allowSound();
    if (this.ended) return this.#start()?.player.play();
    this.#followView();
    this.#session?.player.play();
  }

  pause(): void {
    this.#startsPaused = true;
    this.#session?.pause();
  }

  async seek(time: number): Promise<void> {
    if (Number.isNaN(Number(time))) throw new RangeError('A time is a number of milliseconds.');
    await this.ready;
    await this.#session?.seek(time);
  }

  unmount(): void {
    if (this.#lifetime.signal.aborted) return;
    this.#session?.dispose();
    this.#session = undefined;
    this.#speaker.dispose();
    this.#lifetime.abort();
  }

  async #load(): Promise<void> {
    this.#loaded = await load(this.#options, this.#frame.locale.current);
    const { at = 0, warning } = this.#loaded;
    const player = this.#start()?.player;
    if (player && warning) this.#frame.notices.tell(warning, { lasting: true });
    if (at > 0 || this.#startsPaused) player?.seek(at);
    if (!this.#startsPaused) player?.play();
  }

  #start(): Session | undefined {
    if (!this.#loaded || this.#lifetime.signal.aborted) return undefined;
    this.#session?.dispose();
    this.#frame.notices.clear();
    this.#session = new Session(this.#loaded.start(), this.#frame, this.#speaker, {
      end: () => this.#options.onEnd?.(),
      fail: (error) => this.#fail(error),
      again: () => this.#start()?.player.play(),
    });
    this.#followView();
    return this.#session;
  }

  /** A game lower in the page must not be lost before the reader gets to it. */
  #followView(): void {
    this.#session?.player.setSuspended(document.hidden || !(this.#isInView || this.#isDriven));
  }

  /** A screen that started by itself is silent until the reader turns to it. */
  #allowSound(): void {
    this.#speaker.isMuted = this.#options.muted ?? false;
  }

  #fail(error: unknown): void {
    if (this.#lifetime.signal.aborted) return;
    this.#frame.notices.fail(error);
    const thrown = error instanceof Error ? error : new Error(String(error));
    queueMicrotask(() => this.#options.onError?.(thrown));
  }
}

/** The screen takes the width of `host`, and is three quarters as high. */
export function mountScreen(host: HTMLElement | ShadowRoot, options: ScreenOptions): MountedScreen {
  return new BareScreen(host, options);
}
