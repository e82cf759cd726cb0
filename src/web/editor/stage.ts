// The screen beside the code, with its transport bar and its run. Runs made here are not recorded in
// the library, which they would soon fill.

import mitt, { type Emitter } from 'mitt';
import type { Machine } from '../../console/machine.ts';
import type { StoreSource } from '../../console/storage/store.ts';
import { labelFor } from '../../console/switches.ts';
import type { Player } from '../../playback/player.ts';
import type { Run } from '../../playback/run.ts';
import { serveWhileLive } from '../game/host-services.ts';
import { warnAbout } from '../game/warnings.ts';
import { connectPc } from '../input/pc-controls.ts';
import { TouchKeys } from '../input/touch-keys.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import { InputRouter } from '../player/input-router.ts';
import { PagePlayer } from '../player/page-player.ts';
import { TransportBar } from '../player/transport-bar.ts';
import { Monitor, type MonitorClick } from '../screen/monitor.ts';
import type { Services } from '../services.ts';
import { preference, setPreference } from '../storage/preferences.ts';

const IDLE = { en: 'Ctrl+Enter runs the program here.', fr: 'Ctrl+Entrée lance le programme ici.' };
const PAUSED = { en: 'PAUSE · press a key', fr: 'PAUSE · une touche pour reprendre' };
const ENDED = { en: 'The program has ended', fr: 'Le programme est terminé' };
const REWOUND = { en: '● takes over from here', fr: '● pour prendre la main ici' };

function captionFor({ run, motion, isSeeking }: Player): Words {
  if (isSeeking) return '';
  if (run.machine.halted) return ENDED;
  if (run.isLive) return motion === 'paused' ? PAUSED : '';
  return motion === 'playing' ? '' : REWOUND;
}

export interface Saves {
  readonly owner: string;
  readonly store: StoreSource;
}

export class Stage {
  /**
   * `run` comes with each new run, before it moves, and `change` follows its player's. `leave` is a
   * key after the program's end.
   */
  readonly events: Emitter<{
    run: Player<Run>;
    change: undefined;
    fault: unknown;
    leave: undefined;
  }> = mitt();
  readonly monitor = new Monitor();
  readonly transport = new TransportBar();
  readonly keys: TouchKeys;
  readonly element: HTMLElement;
  readonly pixels = button(
    { icon: 'pixels', iconOnly: true, words: { en: 'Pixels', fr: 'Pixels' } },
    () => this.#togglePixels(),
  );
  player: Player<Run> | undefined;
  inputs: InputRouter | undefined;
  /** Is offered each click on the screen before the program. Returns whether it took the click. */
  takeClick: ((click: MonitorClick) => boolean) | undefined;
  /** While it is set, the screen shows this machine and not the run's. Call `paint` after a change. */
  standIn: Machine | undefined;
  readonly #services: Services;
  readonly #idle = element('p', { class: 'co40-idle' }, IDLE);
  readonly #caption = element('p', { class: 'co40-caption-on-screen', role: 'status' });
  #showsPixels = preference('pixels') === 'true';

  constructor(services: Services) {
    this.#services = services;
    this.keys = new TouchKeys(() => this.inputs, services.locale);
    this.pixels.hidden = true;
    this.element = box(
      'stage',
      box('bezel', services.keyboard.field, this.monitor.element, this.#idle, this.#caption),
      this.transport.element,
    );
    this.monitor.events.on('click', (click) => {
      if (!this.takeClick?.(click)) this.inputs?.click(click.x, click.y, click.button);
    });
    this.monitor.events.on('loadFailed', (error) => services.notices.fail(error));
  }

  get run(): Run | undefined {
    return this.player?.run;
  }

  /** Puts a run in place of the one before, paused. */
  show(run: Run, { owner, store }: Saves): Player<Run> {
    const services = this.#services;
    const { notices, saves, keyboard } = services;
    const player = new PagePlayer(run, this.player?.speed);
    const takeOver = (): void => {
      if (run.isLive || run.machine.halted || player.isSeeking) return;
      run.takeOver(store);
      player.play();
      player.events.emit('change');
      keyboard.focus();
    };
    this.inputs?.dispose();
    this.player = player;
    this.inputs = new InputRouter(player, services, {
      takeOver,
      leave: () => this.events.emit('leave'),
    });
    // No listing asks for a file.
    serveWhileLive(run, { saves, owner, open: () => {} });
    warnAbout(player, {
      tell: (words, options) => notices.tell(words, options),
      fail: (fault) => this.events.emit('fault', fault),
    });
    this.transport.attach(this.inputs);
    this.keys.show(labelFor(run.cartridge, run.machine.args));
    connectPc(this.inputs, this.monitor.element, this.keys);
    this.#idle.hidden = true;
    player.events.on('change', () => this.paint());
    this.events.emit('run', player);
    return player;
  }

  dispose(): void {
    this.inputs?.dispose();
    this.monitor.dispose();
  }

  paint(): void {
    const { player, inputs } = this;
    if (!player) return;
    const { isLive } = player.run;
    const machine = this.standIn ?? player.run.machine;
    bindWords(this.#caption, this.standIn ? '' : captionFor(player));
    if (!player.isSeeking) {
      this.monitor.show(machine, { pixels: this.#showsPixels, marker: inputs?.marker });
      this.pixels.hidden = !machine.display.hasPixels;
      this.pixels.setAttribute('aria-pressed', String(this.#showsPixels));
      this.keys.element.inert = !isLive;
    }
    this.events.emit('change');
  }

  #togglePixels(): void {
    this.#showsPixels = !this.#showsPixels;
    setPreference('pixels', this.#showsPixels);
    this.paint();
  }
}
