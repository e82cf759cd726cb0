// What the left screen says when no original runs on it.

import { EXAMPLES } from '../../catalog.ts';
import type { Label } from '../../console/label.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import type { Words } from '../page/locale.ts';
import { addressOf } from '../routes.ts';
import type { Services } from '../services.ts';
import { type Published, PUBLISHED } from './originals.ts';

const BRING = {
  en: 'Drop or paste it here, alone or inside its article. It stays in this browser.',
  fr: 'Déposez-le ou collez-le ici, seul ou dans son article. Il reste dans ce navigateur.',
};

const FAULTY = {
  en: 'The listing does not compile. Mend it below, and run it again.',
  fr: 'Le programme ne se compile pas. Corrigez-le ci-dessous, et relancez-le.',
};

function message(title: Words, ...rest: HTMLElement[]): HTMLElement {
  return box('stand-in-text', element('h3', {}, title), ...rest);
}

function exampleLinks({ router }: Services): HTMLElement[] {
  return EXAMPLES.map(({ label }) => {
    const route = { view: 'compare', name: label.id } as const;
    const link = element('a', { href: addressOf(route) }, label.title);
    link.addEventListener('click', (event) => {
      event.preventDefault();
      router.go(route);
    });
    return link;
  });
}

function fetchButton(published: Published, get: (from: Published) => Promise<void>): HTMLElement {
  const { repository } = published;
  const words = { en: `Get it from ${repository}`, fr: `Le prendre sur ${repository}` };
  const made = button({ icon: 'download', words }, async () => {
    made.disabled = true;
    await get(published);
    made.disabled = false;
  });
  return made;
}

export function missingOriginalMessage(
  services: Services,
  { id, origin }: Label,
  get: (from: Published) => Promise<void>,
): HTMLElement {
  const published = PUBLISHED[id];
  const choose = {
    icon: 'open',
    words: { en: 'Choose a file…', fr: 'Choisir un fichier…' },
  } as const;
  return message(
    { en: 'Bring the original', fr: 'Apportez l’original' },
    element('p', { class: 'co40-credit' }, origin),
    element('p', {}, BRING),
    box('row', button(choose, services.chooseFile), published && fetchButton(published, get)),
    element(
      'p',
      {},
      { en: 'Or try ours:', fr: 'Ou essayez les nôtres :' },
      ...exampleLinks(services),
    ),
  );
}

export function notRunningMessage(): HTMLElement {
  return message({ en: 'Not running', fr: 'À l’arrêt' }, element('p', {}, FAULTY));
}
