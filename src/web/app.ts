// Joins the page's parts, and shows the view that each address asks for.

import { ListingError } from '../languages/shared/listing.ts';
import { loadGame } from './game/view.ts';
import { watchGamepads } from './input/gamepad.ts';
import { Keyboard } from './input/keyboard.ts';
import { type Shortcut, watchShortcuts } from './input/shortcuts.ts';
import { loadMenu } from './menu/view.ts';
import { dropStrayClicks } from './page/double-clicks.ts';
import { pickFile, receiveFiles } from './page/files.ts';
import type { LocaleSetting } from './page/locale.ts';
import { Notices } from './page/notices.ts';
import { toggleFullScreen } from './page/tools.ts';
import { Speaker } from './player/speaker.ts';
import { MENU, type Route, type Router } from './routes.ts';
import type { StartView, Services, View } from './services.ts';
import { Shell } from './shell/shell.ts';
import { Database } from './storage/database.ts';
import { Library } from './storage/library.ts';
import { Listings } from './storage/listings.ts';
import { Saves } from './storage/saves.ts';

const EDITOR_FOR: Partial<Record<Route['view'], Route['view']>> = {
  play: 'edit',
  run: 'code',
  tape: 'code',
};

export class App {
  readonly #services: Services;
  readonly #shell: Shell;
  readonly #signal: AbortSignal;
  #view: View | undefined;
  #closed: unknown;
  /** Counts changes of address, so that a slow load does not open after a later one. */
  #visits = 0;

  constructor(
    root: HTMLElement,
    router: Router,
    locale: LocaleSetting,
    { catalog, originals }: Pick<Services, 'catalog' | 'originals'>,
    signal: AbortSignal,
  ) {
    const notices = new Notices(locale);
    const database = new Database((words) => notices.tell(words, { lasting: true }));
    // Behind a dialog, the game gets no key.
    const inputs = (): View['inputs'] =>
      root.querySelector('dialog[open]') ? undefined : this.#view?.inputs;
    const shortcut = (name: Shortcut): void => this.#shortcut(name);
    this.#signal = signal;
    this.#services = {
      root,
      router,
      locale,
      catalog,
      originals,
      notices,
      keyboard: new Keyboard(root, inputs, signal),
      speaker: new Speaker(),
      library: new Library(database),
      saves: new Saves(database),
      listings: new Listings(database),
      menuMemory: { choices: new Map() },
      chooseFile: () => pickFile((file) => this.#open(file), { multiple: true }),
      pauseGame: () => router.route.view !== 'menu' && this.#view?.inputs?.player?.pause(),
    };
    this.#shell = new Shell(this.#services, () => this.#view?.restart());
    root.append(this.#shell.element, notices.spoken);
    notices.showIn(this.#shell.element);
    this.#services.saves.watch(signal);
    dropStrayClicks(root, () => this.#watchScreen(), signal);
    watchShortcuts(root, shortcut, signal);
    watchGamepads(inputs, shortcut, signal);
    receiveFiles(root, (file) => this.#open(file), signal, router.ownsAddress);
    router.events.on('change', (route) => void this.#visit(route));
    signal.addEventListener('abort', () => this.#dispose());
    void this.#visit(router.route);
  }

  async #visit(route: Route): Promise<void> {
    const { root, notices, router, keyboard } = this.#services;
    const visit = ++this.#visits;
    const isStale = (): boolean => visit !== this.#visits || this.#signal.aborted;
    const hadFocus = root.contains(document.activeElement);
    if (this.#view) this.#closed = this.#view.close();
    this.#view = undefined;
    if (visit > 1) notices.clear();
    this.#closeDialogs();
    await this.#closed;
    const open = await this.#load(route, visit === 1).catch((error: unknown) => {
      if (isStale()) return undefined;
      notices.fail(error);
      // The address stays, so that a reload tries it again.
      router.route = MENU;
      return this.#load(MENU, false);
    });
    if (!open || isStale()) return;
    const view = open();
    this.#view = view;
    if (root.firstElementChild !== view.element) root.firstElementChild?.replaceWith(view.element);
    notices.showIn(view.element);
    const takesFocus = router.ownsAddress || (hadFocus && !keyboard.isElsewhere);
    if (takesFocus) keyboard.takeFocus();
    view.shown?.(takesFocus);
  }

  async #load(route: Route, isFirst: boolean): Promise<StartView> {
    const [services, shell] = [this.#services, this.#shell];
    if (route.view === 'menu') return loadMenu(services, shell);
    if (['edit', 'new', 'code'].includes(route.view))
      return (await import('./editor/view.ts')).loadEditor(services, route);
    if (route.view === 'compare')
      return (await import('./compare/view.ts')).loadCompare(services, route);
    return loadGame(services, shell, route, isFirst).catch((error: unknown) => {
      // A program that does not compile opens at its fault.
      const view = EDITOR_FOR[route.view];
      if (!view || !(error instanceof ListingError)) throw error;
      return this.#load({ view, name: route.name }, isFirst);
    });
  }

  async #open(file: File): Promise<void> {
    // A dialog would hide what is said about the file.
    this.#closeDialogs();
    // A drop makes no click, which would have brought the focus here.
    if (this.#services.keyboard.isElsewhere) this.#services.keyboard.takeFocus();
    try {
      const { openFile } = await import('./open-file.ts');
      await openFile(this.#services, this.#view, file);
    } catch (error) {
      this.#services.notices.fail(error);
    }
  }

  #watchScreen(): () => boolean {
    const { router } = this.#services;
    const [inputs, { page }] = [this.#view?.inputs, router.route];
    return () =>
      this.#view?.inputs !== inputs ||
      router.route.page !== page ||
      inputs?.hasScreenChanged === true;
  }

  #closeDialogs(): void {
    for (const dialog of this.#services.root.querySelectorAll('dialog')) dialog.close();
  }

  #shortcut(name: Shortcut): void {
    const { root, router, speaker } = this.#services;
    const player = router.route.view === 'menu' ? undefined : this.#view?.inputs?.player;
    const actions: Record<Shortcut, () => void> = {
      pause: () => player?.toggle(),
      back: () => player?.step(-1),
      next: () => player?.step(1),
      faster: () => player?.shiftSpeed(1),
      slower: () => player?.shiftSpeed(-1),
      restart: () => this.#view?.restart(),
      mute: () => speaker.toggleMute(),
      fullScreen: () => toggleFullScreen(root),
      menu: () => router.go(MENU),
      buttons: () => root.querySelector<HTMLElement>('button:enabled')?.focus(),
    };
    actions[name]();
  }

  #dispose(): void {
    this.#view?.close();
    this.#shell.dispose();
    this.#services.speaker.dispose();
  }
}
