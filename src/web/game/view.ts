// The view of a game that is played or watched.

import { findSlot } from '../../catalog.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import type { StoreSource } from '../../console/store.ts';
import { Run } from '../../tape/run.ts';
import { freshTape } from '../fresh-tape.ts';
import { languageEvents, say } from '../page/language.ts';
import type { Route } from '../routes.ts';
import type { Opening, Services, View } from '../services.ts';
import type { Station } from '../station/station.ts';
import { Game, type GameSetup } from './game.ts';
import { gameAt } from './load.ts';
import { offerEarlierGame, offerToGoOn } from './offers.ts';

class GameView implements View {
  readonly element: HTMLElement;
  readonly #services: Services;
  readonly #station: Station;
  /** What a restart plays: the game may have been resumed on an earlier revision. */
  readonly #latest: Cartridge;
  #game: Game | undefined;

  constructor(services: Services, station: Station, latest: Cartridge) {
    this.#latest = latest;
    this.element = station.element;
    this.#services = services;
    this.#station = station;
    languageEvents.on('change', this.#followLanguage);
  }

  get seat(): View['seat'] {
    return this.#game?.seat;
  }

  show(setup: GameSetup, store: StoreSource): Game {
    this.#game = new Game(this.#services, setup, store);
    this.#station.attach(this.#game.seat, this.#game);
    this.#showTitle(this.#game);
    return this.#game;
  }

  /** A tape that was opened goes back to its start; a game of one's own starts anew. */
  restart(): void {
    const game = this.#game;
    if (!game) return;
    const { router } = this.#services;
    const isWatched = router.route.view !== 'play' && !game.run.isLive;
    if (isWatched) game.player.seek(0, () => game.player.play());
    else this.#replace(game);
  }

  async takeFile(file: File, isTape: boolean, isListing: boolean): Promise<boolean> {
    if (isTape || isListing || !this.#game) return false;
    return this.#game.open(file);
  }

  async close(): Promise<void> {
    const game = this.#game;
    this.#game = undefined;
    languageEvents.off('change', this.#followLanguage);
    await game?.close();
  }

  /** A run keeps its language, so only a game that has not begun can follow the page's. */
  readonly #followLanguage = (): void => {
    if (!this.#game) return;
    this.#showTitle(this.#game);
    if (this.#game.run.isLive && this.#game.run.inputs.length === 0) this.restart();
  };

  #showTitle({ run }: Game): void {
    if (this.#services.router.ownsAddress) document.title = `${say(run.cartridge.title)} · CO40`;
  }

  /** It waits for nothing, or the next key would go to the game that is being left. */
  #replace(game: Game): void {
    const { router, notices } = this.#services;
    const { owner, store } = game;
    const { header } = game.run.tape;
    void game.close();
    notices.clear();
    router.replace({ view: 'play', name: header.cart, args: header.args });
    const run = Run.live(this.#latest, freshTape(this.#latest, header.args, header.source), store);
    this.show({ run, owner }, store).player.play();
  }
}

/** `isFirst` is true for the address that the page was opened at. */
export async function loadGame(
  services: Services,
  station: Station,
  route: Route,
  isFirst: boolean,
): Promise<Opening> {
  const setup = await gameAt(services, route);
  const { cart, source } = setup.run.tape.header;
  const slot = source === undefined ? findSlot(cart, services.slots) : undefined;
  const [latest, store] = await Promise.all([slot?.load(), services.saves.sourceFor(setup.owner)]);
  return () => {
    const view = new GameView(services, station, latest ?? setup.run.cartridge);
    const game = view.show(setup, store);
    if (game.run.isLive) {
      game.player.play();
      if (isFirst) void offerEarlierGame(services, game);
    } else if (route.view === 'play') {
      game.resume(() => offerToGoOn(services, game, () => view.restart()));
    } else if (route.at === undefined) game.player.play();
    else game.player.seek(route.at);
    return view;
  };
}
