// <co40-screen>: a bare screen as a tag. Its attributes are the options of `mountScreen`.

import type { Cartridge } from '../../console/cartridge.ts';
import { LOCALES } from '../../console/text/locale.ts';
import { element } from '../page/dom.ts';
import { startsAsTape } from './download.ts';
import { type MountedScreen, mountScreen } from './mount.ts';
import type { ScreenOptions } from './options.ts';

/** The page's own rules win over these. */
const STYLES = ':host { display: block; max-width: 640px } :host([hidden]) { display: none }';

/** It fires `ended` and `error`, which do not bubble. */
export class ScreenElement extends HTMLElement {
  /** @internal */
  static readonly observedAttributes = ['src', 'name', 'args', 'lang', 'paused', 'muted'];
  readonly #shadow = this.attachShadow({ mode: 'open' });
  #mounted: MountedScreen | undefined;
  #cartridge: Cartridge | undefined;

  /** @internal */
  constructor() {
    super();
    this.#shadow.append(element('style', {}, STYLES));
    // One that was set before the script loaded would hide the accessor.
    const { cartridge } = this;
    Reflect.deleteProperty(this, 'cartridge');
    this.#cartridge = cartridge;
  }

  get cartridge(): Cartridge | undefined {
    return this.#cartridge;
  }

  set cartridge(cartridge: Cartridge | undefined) {
    this.#cartridge = cartridge;
    this.#reload();
  }

  get ready(): Promise<void> {
    return this.#screen.ready;
  }

  get time(): number {
    return this.#mounted?.time ?? 0;
  }

  get duration(): number {
    return this.#mounted?.duration ?? 0;
  }

  get paused(): boolean {
    return this.#mounted?.paused ?? this.hasAttribute('paused');
  }

  get ended(): boolean {
    return this.#mounted?.ended ?? false;
  }

  play(): void {
    this.#screen.play();
  }

  pause(): void {
    this.#screen.pause();
  }

  seek(time: number): Promise<void> {
    return this.#screen.seek(time);
  }

  /** @internal */
  connectedCallback(): void {
    const mount = (): unknown => this.isConnected && this.#screen;
    // The parser may not have reached the tag's content yet, nor a script set all its attributes.
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', mount);
    else queueMicrotask(mount);
  }

  /** An element that is only moved keeps its game. @internal */
  disconnectedCallback(): void {
    queueMicrotask(() => this.isConnected || this.#reload());
  }

  /** @internal */
  attributeChangedCallback(_: string, before: string | null, after: string | null): void {
    if (before !== after) this.#reload();
  }

  get #screen(): MountedScreen {
    return (this.#mounted ??= mountScreen(this.#shadow, this.#options()));
  }

  #reload(): void {
    this.#mounted?.unmount();
    this.#mounted = undefined;
    if (this.isConnected) this.connectedCallback();
  }

  /** Beside `src` or a cartridge, the content is only for readers who have no script. */
  #program(): ScreenOptions {
    const [src, cartridge] = [this.getAttribute('src') ?? undefined, this.#cartridge];
    const source = (this.querySelector('pre, script') ?? this).textContent;
    if (startsAsTape(source)) return { src, cartridge, tape: source.trim() };
    if (src !== undefined || cartridge || source.trim() === '') return { src, cartridge };
    const name = this.getAttribute('name') ?? 'PROGRAM';
    return { listing: { name, source: source.replace(/^\n/, '') } };
  }

  #options(): ScreenOptions {
    const tag = this.closest('[lang]')?.getAttribute('lang')?.toLowerCase().split('-')[0];
    return {
      ...this.#program(),
      args: this.getAttribute('args')?.split(/\s+/).filter(Boolean),
      language: LOCALES.find((known) => known === tag),
      paused: this.hasAttribute('paused'),
      muted: this.hasAttribute('muted'),
      onEnd: () => this.dispatchEvent(new Event('ended')),
      onError: (error) =>
        this.dispatchEvent(new ErrorEvent('error', { error, message: error.message })),
    };
  }
}
