// The row of buttons at the top of the compare view.

import { CATALOG } from '../../carts/index.ts';
import { EXAMPLES } from '../../catalog.ts';
import { button } from '../page/button.ts';
import { box, type Child, element } from '../page/dom.ts';
import { settingButtons } from '../page/tools.ts';
import { MENU } from '../routes.ts';
import type { Services } from '../services.ts';
import { Dropdown } from '../page/dropdown.ts';

export const COMPARABLE = [...CATALOG, ...EXAMPLES];

/** The buttons never stop listening to the speaker, so each console makes them only once. */
const settings = new WeakMap<Services, HTMLElement>();

export function bar(services: Services, id: string, ...tools: Child[]): HTMLElement {
  const { router } = services;
  const games = new Dropdown({ en: 'Game', fr: 'Jeu' });
  games.offer(
    COMPARABLE.map(({ label }) => ({
      words: label.title,
      act: () => router.go({ view: 'compare', name: label.id }),
    })),
    COMPARABLE.findIndex(({ label }) => label.id === id),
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
