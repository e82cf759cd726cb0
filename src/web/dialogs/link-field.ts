// A link, with a button that copies it.

import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import { addressOf, type Route } from '../routes.ts';

/** Names that mean "this computer", and then those that only a local network knows. */
const THIS_COMPUTER = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^(?:(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2}|[^.:]+|.+\.(?:local|lan))$/;

/** Says where a link to this host would not work, if there is such a place. */
export function reachWarning(host: string): Words | undefined {
  if (THIS_COMPUTER.test(host)) {
    return {
      en: `A link from here names this computer (${host}), and works nowhere else. To reach someone, send the file.`,
      fr: `Un lien fait ici désigne cet ordinateur (${host}), et ne marche nulle part ailleurs. Pour quelqu’un d’autre, envoyez le fichier.`,
    };
  }
  if (!THIS_NETWORK.test(host)) return undefined;
  return {
    en: `A link from here works only on this network (${host}).`,
    fr: `Un lien fait ici ne marche que sur ce réseau (${host}).`,
  };
}

export class LinkField {
  readonly element: HTMLElement;
  readonly #field: HTMLInputElement;
  readonly #outcome = element('p', { role: 'status' });

  constructor(name: Words, route: Route) {
    const copy = button(
      { icon: 'share', words: { en: 'Copy the link', fr: 'Copier le lien' } },
      () => this.#copy(),
    );
    this.#field = element('input', { type: 'text', readonly: '', 'aria-label': name });
    this.#field.addEventListener('focus', () => this.#field.select());
    this.element = box('link', this.#field, copy, this.#outcome);
    this.show(route);
  }

  show(route: Route): void {
    const link = location.href.split('#')[0] + addressOf(route);
    this.#field.value = link;
    bindWords(this.#outcome, {
      en: `${link.length} characters.`,
      fr: `${link.length} caractères.`,
    });
  }

  async #copy(): Promise<void> {
    this.#field.select();
    try {
      await navigator.clipboard.writeText(this.#field.value);
      bindWords(this.#outcome, { en: 'Copied.', fr: 'Copié.' });
    } catch {
      bindWords(this.#outcome, {
        en: 'The link is selected: copy it yourself.',
        fr: 'Le lien est sélectionné : copiez-le vous-même.',
      });
    }
  }
}
