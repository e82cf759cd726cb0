// The entry point of the compare view, which loads on demand with its editor and its styles.

import { transcriptionOf } from '../../cartridge-sources.ts';
import { findSlot, unknownCartridge } from '../../catalog.ts';
import { say } from '../page/language.ts';
import type { Route } from '../routes.ts';
import { loadShims } from '../screen/load-shims.ts';
import type { Opening, Services, View } from '../services.ts';
import './compare.css';
import './editor.css';
import './sizes.css';

export async function loadCompare(services: Services, route: Route): Promise<Opening> {
  const { library, router } = services;
  const slot = findSlot(route.name);
  if (!slot) throw unknownCartridge(route.name);
  const { label } = slot;
  const withTitle = (view: View): View => {
    const heading = say({ en: 'Compare', fr: 'Comparer' });
    if (router.ownsAddress) document.title = `${heading} · ${say(label.title)} · CO40`;
    return view;
  };
  if (!transcriptionOf(label.id)) {
    const { sourceView } = await import('./source-view.ts');
    return () => withTitle(sourceView(services, label));
  }

  const { loadOriginal, PortView } = await import('./port-view.ts');
  const [port, cards, original, stored] = await Promise.all([
    slot.load(),
    library.cards(),
    loadOriginal(services, label.id),
    route.recording === undefined ? undefined : library.read(route.recording),
    loadShims(),
  ]);
  return () => {
    const others = cards.filter(({ id }) => id !== route.recording);
    const view = new PortView(services, { slot, port, cards: others });
    view.open(...original);
    if (stored) view.useTape(stored.card.name ?? label.id, stored.tape);
    else view.playLive(route.args);
    return withTitle(view);
  };
}
