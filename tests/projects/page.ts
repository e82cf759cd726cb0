// The page without its DOM: it opens files and addresses, and records as its games do.

import { expect } from 'vitest';
import { CATALOG } from '../../src/carts/index.ts';
import type { Localized } from '../../src/console/text/locale.ts';
import { packTape } from '../../src/tape/link.ts';
import type { Tape } from '../../src/tape/tape.ts';
import type { GameSetup } from '../../src/web/game/game.ts';
import { gameAt } from '../../src/web/game/new-game.ts';
import { openFile } from '../../src/web/open-file.ts';
import { addressOf, MENU, type Route, routeOf } from '../../src/web/routes.ts';
import type { Services } from '../../src/web/services.ts';
import { freshStores } from '../support/stores.ts';

/** A page of an empty profile. */
export function freshPage() {
  const stores = freshStores();
  const told: string[] = [];
  const router = { route: MENU, go: (route: Route) => void (router.route = route) };
  const notices = { tell: ({ en }: Localized) => told.push(en), fail: expect.unreachable };
  const locale = { current: 'en' };
  const services = { ...stores, catalog: CATALOG, router, notices, locale } as unknown as Services;
  const visit = (route: Route) => gameAt(services, route);
  return {
    ...stores,
    told,
    services,
    visit,
    play: (name: string) => visit({ view: 'play', name }),
    follow: (tape: Tape) => visit(routeOf(addressOf({ view: 'tape', name: packTape(tape) }))),
    async drop(name: string, content: string | Uint8Array<ArrayBuffer>): Promise<GameSetup> {
      await openFile(services, undefined, new File([content], name));
      return visit(router.route);
    },
  };
}
