// The panel of buttons beside the screen.

import { EXAMPLES, findEntry } from '../../catalog.ts';
import type * as Dialogs from '../dialogs/index.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import type { IconName } from '../page/icons.ts';
import { settingButtons } from '../page/tools.ts';
import { MENU } from '../routes.ts';
import type { Services } from '../services.ts';
import type { ShownGame } from './shown-game.ts';

export interface PanelActions {
  readonly restart: () => void;
  readonly togglePixels: () => void;
  readonly toggleKeys: () => void;
}

const HELP = { icon: 'help', iconOnly: true, words: { en: 'Help', fr: 'Aide' } } as const;
const KEYS = {
  icon: 'keys',
  iconOnly: true,
  words: { en: 'On-screen keys', fr: 'Touches à l’écran' },
} as const;

function tool(icon: IconName, en: string, fr: string, act: () => unknown): HTMLButtonElement {
  return button({ icon, words: { en, fr } }, act);
}

/** The port to compare: that of a game or of an example's listing, or from the menu Breakout. */
function portFor({ originals }: Services, game: ShownGame | undefined): string | undefined {
  const id = game?.run.tape.header.project ?? game?.run.cartridge.id ?? 'breakout';
  if (originals.has(id)) return id;
  if (game?.run.cartridge.programOf) return undefined;
  return (findEntry(id) ?? EXAMPLES.find(({ file }) => file === id))?.label.id;
}

export class Panel {
  readonly element: HTMLElement;
  readonly pixels: HTMLButtonElement;
  readonly keys: HTMLButtonElement;
  readonly #services: Services;
  readonly #share = tool('share', 'Share', 'Partager', () => this.#open('share'));
  readonly #export = tool('export', 'Export', 'Exporter', () => this.#open('exportRun'));
  readonly #compare = tool('compare', 'Compare', 'Comparer', () => this.#goAndCompare());
  readonly #source = tool('code', 'Source', 'Source', () => this.#goAndEdit());
  /** The buttons that mean nothing in the menu. */
  readonly #gameButtons: HTMLButtonElement[];
  #game: ShownGame | undefined;

  constructor(services: Services, actions: PanelActions) {
    const menu = tool('menu', 'Menu', 'Menu', () => services.router.go(MENU));
    const restart = tool('restart', 'Restart', 'Rejouer', actions.restart);
    const tapes = tool('tapes', 'Tapes', 'Cassettes', () => this.#open('library'));
    const help = button(HELP, () => this.#open('help'));
    this.#services = services;
    this.#gameButtons = [menu, restart, this.#share, this.#export];
    this.pixels = tool('pixels', 'Pixels', 'Pixels', actions.togglePixels);
    this.keys = button(KEYS, actions.toggleKeys);
    this.element = box(
      'panel',
      element('h1', { class: 'co40-badge' }, element('span', {}, 'CO40')),
      box(
        'tools',
        menu,
        restart,
        tapes,
        this.#share,
        this.#export,
        this.#compare,
        this.#source,
        this.pixels,
      ),
      box('settings', ...settingButtons(services), this.keys, help),
    );
  }

  /** In the menu there is no game. */
  attach(game: ShownGame | undefined): void {
    this.#game = game;
    for (const gameButton of this.#gameButtons) gameButton.disabled = !game;
    this.#compare.disabled = portFor(this.#services, game) === undefined;
    this.#source.hidden =
      game?.run.tape.header.source === undefined && !game?.run.cartridge.programOf;
    this.#compare.hidden = this.#compare.disabled && !this.#source.hidden;
    if (game?.run.tape.header.dialect)
      import('./dialect-picker.ts').then(
        ({ dialectPicker }) => this.#source.after(...dialectPicker(this.#services, game)),
        (error: unknown) => this.#services.notices.fail(error),
      );
  }

  #goAndEdit(): void {
    if (!this.#game) return;
    const { tape, time, isLive, cartridge, machine } = this.#game.run;
    const program = cartridge.programOf?.(machine);
    const handover = { tape, isLive, owner: this.#game.owner, program };
    this.#services.router.go({ view: 'edit', name: '', at: time, handover });
  }

  #goAndCompare(): void {
    const name = portFor(this.#services, this.#game);
    if (name) this.#services.router.go({ view: 'compare', name });
  }

  async #open(name: keyof typeof Dialogs): Promise<void> {
    const [services, game] = [this.#services, this.#game];
    try {
      game?.player.pause();
      const [dialogs] = await Promise.all([import('../dialogs/index.ts'), game?.flush()]);
      if (name === 'library' || name === 'help') await dialogs[name](services);
      else if (game) await dialogs[name](services, game.run);
    } catch (error) {
      services.notices.fail(error);
    }
  }
}
