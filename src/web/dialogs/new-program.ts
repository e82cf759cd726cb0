// A new program, in any language that the console runs.

import { LANGUAGES } from '../../languages/registry.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import type { Services } from '../services.ts';
import { showDialog } from './dialog.ts';

export function languageButtons({ router }: Services): HTMLElement {
  const buttons = LANGUAGES.filter(({ compiler }) => compiler).map(({ id, name }) =>
    button({ words: name }, () => router.go({ view: 'new', name: id })),
  );
  return box('row', ...buttons);
}

export function newProgram(services: Services): void {
  const question = element('p', {}, { en: 'In which language?', fr: 'Dans quel langage ?' });
  const buttons = languageButtons(services);
  showDialog(services, { en: 'New program', fr: 'Nouveau programme' }, question, buttons);
  buttons.querySelector('button')?.focus();
}
