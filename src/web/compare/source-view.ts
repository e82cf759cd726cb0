// The compare view of a game that was built from a written brief: it has only its source to show.

import type { Label } from '../../console/label.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import type { Services, View } from '../services.ts';
import { bar } from './bar.ts';
import { takeFile } from './intake.ts';
import { PortPane } from './port-pane.ts';

export function sourceView(services: Services, { id, title, origin }: Label): View {
  const { pane } = new PortPane(id);
  const play = (): void => services.router.go({ view: 'play', name: id });
  const why = {
    en: `${title.en} has no original listing, so its source is shown alone.`,
    fr: `${title.fr} n’a pas de programme original : voici donc sa source, seule.`,
  };
  const note = element('p', { class: 'co40-notes' }, why, ' ', origin, '.');
  const top = bar(services, id, button({ icon: 'play', words: { en: 'Play', fr: 'Jouer' } }, play));
  return {
    // The field has no game to give keys to, but pasted text and the shortcuts come through it.
    element: element(
      'main',
      { class: 'co40-compare co40-source-alone' },
      services.keyboard.field,
      top,
      note,
      box('sources', pane.element),
    ),
    inputs: undefined,
    restart: play,
    takeFile: (file, isTape) => takeFile(services, file, isTape),
    close: () => pane.editor.dispose(),
  };
}
