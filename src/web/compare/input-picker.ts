// The list of inputs that the original and the port can run on: a new game, with or without a
// switch; the cartridge's demo; or a tape of the library.

import type { CatalogEntry } from '../../carts/index.ts';
import { InputError, type Locale, type Localized } from '../../console/text/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import { readTape } from '../../tape/read.ts';
import type { Tape } from '../../tape/tape.ts';
import { formatDate } from '../page/locale.ts';
import type { Services } from '../services.ts';
import type { TapeCard } from '../storage/database.ts';
import { Dropdown, type DropdownItem } from '../page/dropdown.ts';

export interface TapeActions {
  playLive(args: readonly string[]): unknown;
  replay(tape: Tape): unknown;
}

const MAX_LISTED_TAPES = 30;

const LIVE = { en: 'Live', fr: 'En direct' };
const GONE = {
  en: 'That tape is no longer in the library.',
  fr: 'Cette cassette n’est plus dans la bibliothèque.',
};

function nameOf({ name, end, updated }: TapeCard): Localized {
  const inLanguage = (locale: Locale): string => {
    const date = formatDate(updated, locale, 'short');
    return `${name ?? date} (${clockTime(end)})`;
  };
  return { en: inLanguage('en'), fr: inLanguage('fr') };
}

export class InputPicker {
  readonly list: Dropdown;
  readonly #services: Services;
  readonly #actions: TapeActions;
  readonly #items: DropdownItem[] = [];
  /** The arguments of each live item. */
  readonly #switches: (readonly string[])[];

  constructor(
    services: Services,
    { label, demo }: CatalogEntry,
    cards: TapeCard[],
    actions: TapeActions,
  ) {
    this.#services = services;
    this.#actions = actions;
    this.list = new Dropdown({ en: 'Input', fr: 'Entrées' }, () => services.keyboard.focus());
    const switches = label.switches.flatMap(({ choices }) => choices.slice(1));
    this.#switches = [[], ...switches.map(({ args }) => args)];
    for (const args of this.#switches) {
      const words = { en: [LIVE.en, ...args].join(' '), fr: [LIVE.fr, ...args].join(' ') };
      this.#items.push({ words, act: () => actions.playLive(args) });
    }
    if (demo) this.#add({ en: 'Demo', fr: 'Démo' }, async () => readTape(await demo()).tape);
    const own = cards.filter(({ cart, inputs }) => cart === label.id && inputs > 0);
    for (const card of own.slice(0, MAX_LISTED_TAPES))
      this.#add(nameOf(card), () => this.#read(card));
    this.list.offer(this.#items);
  }

  /** Selects the item for a live game with these arguments. */
  showLive(args: readonly string[]): void {
    this.list.choose(Math.max(0, this.#switches.map(String).indexOf(String(args))));
  }

  /** Adds a tape that the user has brought, and runs it. */
  insert(name: string, tape: Tape): void {
    const item = this.#add({ en: name, fr: name }, async () => tape);
    this.list.offer(this.#items, this.#items.length - 1);
    item.act();
  }

  #add(words: Localized, load: () => Promise<Tape>): DropdownItem {
    const act = (): Promise<unknown> =>
      load()
        .then((tape) => this.#actions.replay(tape))
        .catch((error: unknown) => this.#services.notices.fail(error));
    this.#items.push({ words, act });
    return { words, act };
  }

  async #read({ id }: TapeCard): Promise<Tape> {
    const stored = await this.#services.library.read(id);
    if (!stored) throw new InputError(GONE);
    return stored.tape;
  }
}
