// The row of buttons at the top of the editor.

import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { bindWords } from '../page/locale.ts';
import { settingButtons } from '../page/tools.ts';
import { MENU } from '../routes.ts';
import type { Services } from '../services.ts';
import { ICONS } from './icons.ts';
import { showProject } from './project-dialog.ts';
import { shareDraft } from './share.ts';
import type { Workbench } from './workbench.ts';

const AGAIN = {
  en: 'Run the edited program on the same keys and clicks, up to the same moment (Ctrl+Shift+Enter)',
  fr: 'Lancer le programme modifié avec les mêmes touches et clics, jusqu’au même instant (Ctrl+Maj+Entrée)',
};

/** The buttons never stop listening to the speaker, so each console makes them only once. */
const settings = new WeakMap<Services, HTMLElement>();

export function toolbar(bench: Workbench): HTMLElement {
  const { services, stage, tools } = bench;
  const run = button({ icon: 'play', words: { en: 'Run', fr: 'Exécuter' } }, () => bench.run());
  const again = button(
    { icon: ICONS.again, words: { en: 'Run to this moment', fr: 'Rejouer jusqu’ici' } },
    () => bench.runAgain(),
  );
  bindWords(run, { en: 'Run afresh (Ctrl+Enter)', fr: 'Exécuter du début (Ctrl+Entrée)' }, 'title');
  bindWords(again, AGAIN, 'title');
  run.classList.add('co40-run');
  again.disabled = true;
  stage.events.on('run', () => (again.disabled = false));
  tools.prepend(run, again);
  if (!settings.has(services)) settings.set(services, box('settings', ...settingButtons(services)));
  const bar = box(
    'toolbar',
    button({ icon: 'menu', words: { en: 'Menu', fr: 'Menu' } }, () => services.router.go(MENU)),
    button({ icon: 'open', words: { en: 'Program', fr: 'Programme' } }, () => showProject(bench)),
    tools,
    button({ icon: 'share', words: { en: 'Share', fr: 'Partager' } }, () => shareDraft(bench)),
    element('h1', { class: 'co40-badge' }, element('span', {}, 'CO40')),
    stage.pixels,
    settings.get(services),
  );
  // Otherwise a click would give the keys to the screen, wherever the command had put them.
  bar.dataset.ownKeys = '';
  return bar;
}
