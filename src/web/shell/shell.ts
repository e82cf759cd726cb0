// The PC itself: a monitor, the transport bar under it, and a panel of buttons. It shows the menu and
// every game, so it is built once and kept.

import { labelFor } from '../../console/switches.ts';
import { TouchKeys } from '../input/touch-keys.ts';
import { controlsCard } from '../input/controls-card.ts';
import { box, element } from '../page/dom.ts';
import { TransportBar } from '../player/transport-bar.ts';
import type { InputRouter } from '../player/input-router.ts';
import { Monitor } from '../screen/monitor.ts';
import type { Services } from '../services.ts';
import { preference, setPreference } from '../storage/preferences.ts';
import { Caption, isCovered } from './caption.ts';
import { Panel } from './panel.ts';
import type { ShownGame } from './shown-game.ts';

export class Shell {
  readonly element: HTMLElement;
  readonly #services: Services;
  readonly #monitor = new Monitor();
  readonly #transport = new TransportBar();
  readonly #panel: Panel;
  readonly #keys: TouchKeys;
  readonly #caption = new Caption();
  readonly #bezel = box('bezel', this.#monitor.element, this.#caption.element);
  readonly #card = element('section', {
    class: 'co40-card',
    tabindex: 0,
    'aria-label': { en: 'Controls', fr: 'Commandes' },
  });
  readonly #restart: () => void;
  #inputs: InputRouter | undefined;
  #showsPixels = preference('pixels') === 'true';
  #cardIsLive: boolean | undefined;

  constructor(services: Services, restart: () => void) {
    this.#services = services;
    this.#restart = restart;
    this.#keys = new TouchKeys(() => this.#inputs, services.locale);
    this.#panel = new Panel(services, {
      restart,
      togglePixels: () => this.#togglePixels(),
      toggleKeys: () => this.#showKeys(!this.element.classList.contains('co40-with-keys')),
    });
    this.element = element(
      'main',
      { class: 'co40-shell' },
      this.#bezel,
      this.#transport.element,
      this.#panel.element,
      box('side', this.#card, this.#keys.element),
    );
    this.#showKeys(matchMedia('(pointer: coarse)').matches);
    this.#monitor.events.on('click', ({ x, y, button }) => this.#inputs?.click(x, y, button));
    this.#monitor.events.on('loadFailed', (error) => services.notices.fail(error));
  }

  /** Shows a game, or without one the menu. */
  attach(inputs: InputRouter, game?: ShownGame): void {
    const { field } = this.#services.keyboard;
    this.#inputs = inputs;
    this.#cardIsLive = undefined;
    if (field.parentElement !== this.#bezel) this.#bezel.prepend(field);
    this.#transport.attach(game?.inputs);
    this.#panel.attach(game);
    const { cartridge, machine } = inputs.player.run;
    this.#keys.show(labelFor(cartridge, machine.args));
    inputs.player.events.on('change', () => this.#show(inputs));
    if (game && cartridge.cpu)
      this.#addPc(game).catch((error) => this.#services.notices.fail(error));
  }

  dispose(): void {
    this.#monitor.dispose();
  }

  async #addPc(game: ShownGame): Promise<void> {
    const { connectPc, cpuPicker } = await import('./pc.ts');
    if (game.inputs !== this.#inputs) return;
    connectPc(game.inputs, this.#monitor.element, this.#keys);
    this.#panel.pixels.after(
      cpuPicker(game, () => {
        this.#restart();
        this.#services.keyboard.focus();
      }),
    );
  }

  #show({ player, marker }: InputRouter): void {
    const { machine, cartridge, isLive } = player.run;
    this.#caption.show(player);
    this.#monitor.element.classList.toggle('co40-covered', isCovered(player));
    if (player.isSeeking) return;
    this.#monitor.show(machine, { pixels: this.#showsPixels, marker });
    this.#panel.pixels.hidden = !machine.display.hasPixels;
    this.#panel.pixels.setAttribute('aria-pressed', String(this.#showsPixels));
    if (isLive !== this.#cardIsLive)
      this.#card.replaceChildren(controlsCard(labelFor(cartridge, machine.args), isLive));
    this.#cardIsLive = isLive;
    this.#keys.element.inert = !isLive;
  }

  #showKeys(shown: boolean): void {
    this.#panel.keys.setAttribute('aria-pressed', String(shown));
    this.element.classList.toggle('co40-with-keys', shown);
  }

  #togglePixels(): void {
    this.#showsPixels = !this.#showsPixels;
    setPreference('pixels', this.#showsPixels);
    if (this.#inputs) this.#show(this.#inputs);
  }
}
