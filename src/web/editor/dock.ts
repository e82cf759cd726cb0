// The panels under the screen, one at a time: the reference, the log, and any that are added.

import mitt, { type Emitter } from 'mitt';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import type { Words } from '../page/locale.ts';
import { Tabs } from './tabs.ts';

const ENLARGE = {
  icon: 'full',
  iconOnly: true,
  words: { en: 'Larger panel', fr: 'Panneau plus grand' },
} as const;

export class Dock {
  readonly events: Emitter<{ show: string }> = mitt();
  readonly element: HTMLElement;
  /** The id of the chosen panel. */
  shown = '';
  readonly #tabs = new Tabs({ en: 'Panels', fr: 'Panneaux' }, (id) => this.#pick(id));
  readonly #body = box('dock-body');
  readonly #panels = new Map<string, HTMLElement>();

  constructor() {
    const enlarge = button(ENLARGE, () =>
      enlarge.setAttribute('aria-pressed', String(this.element.classList.toggle('co40-enlarged'))),
    );
    enlarge.setAttribute('aria-pressed', 'false');
    this.element = box('dock', this.#tabs.element, enlarge, this.#body);
  }

  /** Returns the panel's tab. The first panel is chosen. */
  add(id: string, title: Words, content: HTMLElement): HTMLElement {
    const panel = element(
      'div',
      { role: 'tabpanel', 'aria-label': title, tabindex: 0, 'data-own-keys': '' },
      content,
    );
    panel.hidden = true;
    const tab = this.#tabs.add(id, title);
    this.#panels.set(id, this.#body.appendChild(panel));
    if (!this.shown) this.#choose(id);
    return tab;
  }

  /** On a phone, this also unfolds the dock. */
  show(id: string): void {
    this.element.classList.add('co40-unfolded');
    this.#choose(id);
  }

  #pick(id: string): void {
    if (id === this.shown) this.element.classList.toggle('co40-unfolded');
    else this.element.classList.add('co40-unfolded');
    this.#choose(id);
  }

  #choose(id: string): void {
    this.shown = id;
    this.#tabs.mark(id);
    for (const [each, panel] of this.#panels) panel.hidden = each !== id;
    this.events.emit('show', id);
  }
}
