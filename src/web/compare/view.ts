// The entry point of the compare view, which loads on demand with its editor and its styles.

import { transcriptionOf } from '../../cartridge-sources.ts';
import { findEntry, PROMPT, unknownCartridge } from '../../catalog.ts';
import type { Route } from '../routes.ts';
import { loadGraphics } from '../screen/load-graphics.ts';
import type { StartView, Services, View } from '../services.ts';
import './compare.css';
import './editor.css';
import './sizes.css';

export async function loadCompare(services: Services, route: Route): Promise<StartView> {
  const { library, router, locale, catalog, originals } = services;
  const hasOriginal = originals.has(route.name);
  const entry = findEntry(route.name, hasOriginal ? catalog : undefined);
  if (!entry || entry === PROMPT) throw unknownCartridge(route.name);
  const { label } = entry;
  const withTitle = (view: View): View => {
    const heading = locale.say({ en: 'Compare', fr: 'Comparer' });
    if (router.ownsAddress) document.title = `${heading} · ${locale.say(label.title)} · CO40`;
    return view;
  };
  if (!hasOriginal && !transcriptionOf(label.id)) {
    const { sourceView } = await import('./source-view.ts');
    return () => withTitle(sourceView(services, label));
  }

  const { loadOriginal, PortView } = await import('./port-view.ts');
  const [port, cards, original, stored] = await Promise.all([
    entry.load(),
    library.cards(),
    loadOriginal(services, label.id),
    route.recording === undefined ? undefined : library.read(route.recording),
    loadGraphics(),
  ]);
  return () => {
    const others = cards.filter(({ id }) => id !== route.recording);
    const view = new PortView(services, { entry, port, cards: others });
    view.open(...original);
    if (stored) view.useTape(stored.card.name ?? label.id, stored.tape);
    else view.playLive(route.args);
    return withTitle(view);
  };
}
