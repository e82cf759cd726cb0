// The view of a game that is played or watched.

import { findEntry } from '../../catalog.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { UNLIMITED } from '../../console/clock/cpu.ts';
import type { StoreSource } from '../../console/storage/store.ts';
import { Run } from '../../playback/run.ts';
import type { Tape } from '../../tape/tape.ts';
import { freshTape, onMachine } from '../fresh-tape.ts';
import { CLIPBOARD } from '../page/files.ts';
import type { Route } from '../routes.ts';
import type { StartView, Services, View } from '../services.ts';
import type { Shell } from '../shell/shell.ts';
import { preference } from '../storage/preferences.ts';
import { Game, type GameSetup } from './game.ts';
import { gameAt } from './new-game.ts';
import { offerEarlierGame, offerToGoOn } from './offers.ts';

const KEEPS_LOCALE = {
  en: 'A game that is under way keeps its language.',
  fr: 'Une partie commencée garde sa langue.',
};

class GameView implements View {
  readonly element: HTMLElement;
  readonly #services: Services;
  readonly #shell: Shell;
  /** What a restart plays: the game may have been resumed on an earlier revision. */
  readonly #latest: Cartridge;
  #game: Game | undefined;

  constructor(services: Services, shell: Shell, latest: Cartridge) {
    this.#latest = latest;
    this.element = shell.element;
    this.#services = services;
    this.#shell = shell;
    services.locale.events.on('change', this.#followLocale);
  }

  get inputs(): View['inputs'] {
    return this.#game?.inputs;
  }

  show(setup: GameSetup, store: StoreSource): Game {
    this.#game = new Game(this.#services, setup, store);
    this.#shell.attach(this.#game.inputs, this.#game);
    this.#showTitle(this.#game);
    return this.#game;
  }

  /** A tape that was opened goes back to its start; a game of one's own starts anew. */
  restart(): void {
    const game = this.#game;
    if (!game) return;
    const { router, notices, locale } = this.#services;
    const isWatched = router.route.view !== 'play' && !game.run.isLive;
    if (isWatched) return game.player.seek(0, () => game.player.play());
    const { args, source, cpu = UNLIMITED } = game.run.tape.header;
    const typed = game.run.cartridge.programOf?.(game.run.machine).source;
    notices.clear();
    const machine = preference(`cpu.${game.owner}`) ?? cpu;
    const blank = freshTape(this.#latest, locale.current, args, source);
    this.#replace(game, onMachine(blank, this.#latest, machine)).player.begin();
    if (typed) this.#retype(typed).catch((error: unknown) => notices.fail(error));
  }

  async takeFile(file: File, isTape: boolean, isListing: boolean): Promise<boolean> {
    if (file.name === CLIPBOARD && !isTape) {
      const [{ typePasted }, text] = await Promise.all([import('./paste.ts'), file.text()]);
      if (this.#game && typePasted(this.#game.inputs, text, isListing)) return true;
    }
    if (!this.#game || isTape || isListing) return false;
    return this.#game.open(file);
  }

  async close(): Promise<void> {
    const game = this.#game;
    this.#game = undefined;
    this.#services.locale.events.off('change', this.#followLocale);
    await game?.close();
  }

  /** A run has one locale. One that awaits its first input is dealt again, alike but for that. */
  readonly #followLocale = (): void => {
    const game = this.#game;
    if (!game) return;
    const { run, player } = game;
    const { notices, locale } = this.#services;
    const { header } = run.tape;
    this.#showTitle(game);
    if (!run.isLive || header.source !== undefined || header.lang === locale.current) return;
    if (run.inputs.length > 0 || run.machine.wait?.kind !== 'input')
      return void notices.tell(KEEPS_LOCALE);
    const wasPlaying = player.motion === 'playing';
    player.pause();
    const blank = freshTape(this.#latest, locale.current, header.args);
    const next = this.#replace(game, { ...blank, header: { ...blank.header, seed: header.seed } });
    next.run.moveTo(run.time);
    if (wasPlaying) next.player.play();
    else next.player.pause();
  };

  async #retype(program: string): Promise<void> {
    const { retype } = await import('./paste.ts');
    if (this.#game) retype(this.#game.inputs, program, this.#services.notices);
  }

  #showTitle({ run }: Game): void {
    const { router, locale } = this.#services;
    if (router.ownsAddress) document.title = `${locale.say(run.cartridge.title)} · CO40`;
  }

  /** This is synchronous, or the next key would go to the old game. */
  #replace(game: Game, blank: Tape): Game {
    const { owner, store } = game;
    const { header } = blank;
    void game.close();
    this.#services.router.replace({ view: 'play', name: game.name, args: header.args });
    const run = Run.live(this.#latest, blank, store);
    return this.show({ run, owner, speed: game.player.speed }, store);
  }
}

/** `isFirst` is true for the address that the page was opened at. */
export async function loadGame(
  services: Services,
  shell: Shell,
  route: Route,
  isFirst: boolean,
): Promise<StartView> {
  const setup = await gameAt(services, route);
  const { cart, source } = setup.run.tape.header;
  // A new game is of the latest revision already, and may have come in a smaller download.
  const isStored = source === undefined && !setup.run.isLive;
  const entry = isStored ? findEntry(cart, services.catalog) : undefined;
  const [latest, store] = await Promise.all([entry?.load(), services.saves.sourceFor(setup.owner)]);
  return () => {
    const view = new GameView(services, shell, latest ?? setup.run.cartridge);
    const game = view.show(setup, store);
    if (game.run.isLive) {
      game.player.begin();
      if (isFirst) void offerEarlierGame(services, game);
    } else if (route.view === 'play') {
      game.resume(() => offerToGoOn(services, game, () => view.restart()));
    } else if (route.at === undefined) game.player.play();
    else game.player.seek(route.at);
    return view;
  };
}
