// Puts the console in an element of any page.

import { type CatalogEntry, CATALOG } from '../carts/index.ts';
import type { Cartridge } from '../console/cartridge.ts';
import type { Locale } from '../console/text/locale.ts';
import type { Project } from '../languages/shared/listing.ts';
import { App } from './app.ts';
import { box } from './page/dom.ts';
import { LocaleSetting } from './page/locale.ts';
import { MENU, type Route, Router } from './routes.ts';
import './styles/index.css';

export interface MountOptions {
  /** Cartridges of your own, which come first in the menu. */
  readonly cartridges?: readonly Cartridge[];
  /** By a cartridge's id, the listing that it is a port of, for the compare view. */
  readonly originals?: Readonly<Record<string, Project>>;
  /** The id of a cartridge to start at once, instead of the menu. */
  readonly play?: string;
  /** This console's own. By default, the one last chosen, or else the browser's. */
  readonly language?: Locale;
  /** The console has the page to itself: it follows and sets the address, and takes the focus. */
  readonly ownsPage?: boolean;
}

export interface MountedConsole {
  play(id: string, args?: readonly string[]): void;
  unmount(): void;
}

/** The console fills `host`, which should have a height; without one it keeps a shape of its own. */
export function mountConsole(host: HTMLElement, options: MountOptions = {}): MountedConsole {
  const { cartridges = [], originals = {}, play, language, ownsPage = false } = options;
  const lifetime = new AbortController();
  const own = cartridges.map((cartridge): CatalogEntry => ({
    label: cartridge,
    load: async () => cartridge,
  }));
  const start: Route = play === undefined ? MENU : { view: 'play', name: play };
  // A frame filled by `srcdoc` or a data URL has no address, and throws if it is given one.
  const ownsAddress = ownsPage && !['about:', 'data:'].includes(location.protocol);
  const router = new Router(ownsAddress, start, lifetime.signal);
  const root = box('console');
  const locale = new LocaleSetting(root, language);
  if (ownsPage && router.route.view === 'menu' && play !== undefined) router.replace(start);
  if (ownsPage) {
    document.documentElement.lang = locale.current;
    locale.events.on('change', (chosen) => (document.documentElement.lang = chosen));
  }
  host.append(root);
  const shelf = { catalog: [...own, ...CATALOG], originals: new Map(Object.entries(originals)) };
  new App(root, router, locale, shelf, lifetime.signal);
  return {
    play: (name, args) => router.go({ view: 'play', name, args }),
    unmount() {
      lifetime.abort();
      root.remove();
    },
  };
}
