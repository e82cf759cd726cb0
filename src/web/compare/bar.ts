// The row of buttons at the top of the compare view.

import { CATALOG } from '../../carts/index.ts';
import { EXAMPLES } from '../../catalog.ts';
import type { Label } from '../../console/label.ts';
import { button } from '../page/button.ts';
import { box, type Child, element } from '../page/dom.ts';
import { settingButtons } from '../page/tools.ts';
import { MENU } from '../routes.ts';
import type { Services } from '../services.ts';
import { Dropdown } from '../page/dropdown.ts';

export const COMPARABLE = [...CATALOG, ...EXAMPLES];

/** Whether we have its source. A cartridge of the page's own may have the id of one of ours. */
export const isBuiltIn = (label: Label): boolean => COMPARABLE.some((each) => each.label === label);

/** The buttons never stop listening to the speaker, so each console makes them only once. */
const settings = new WeakMap<Services, HTMLElement>();

export function bar(services: Services, id: string, ...tools: Child[]): HTMLElement {
  const { router, catalog, originals } = services;
  const ports = catalog.filter(({ label }) => !isBuiltIn(label) && originals.has(label.id));
  const offered = [...ports, ...COMPARABLE];
  const games = new Dropdown({ en: 'Game', fr: 'Jeu' });
  games.offer(
    offered.map(({ label }) => ({
      words: label.title,
      act: () => router.go({ view: 'compare', name: label.id }),
    })),
    offered.findIndex(({ label }) => label.id === id),
  );
  if (!settings.has(services)) settings.set(services, box('settings', ...settingButtons(services)));
  return box(
    'compare-bar',
    button({ icon: 'menu', words: { en: 'Menu', fr: 'Menu' } }, () => router.go(MENU)),
    games.element,
    ...tools,
    element('h1', { class: 'co40-badge' }, element('span', {}, 'CO40')),
    settings.get(services),
  );
}
