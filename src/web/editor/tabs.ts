// A row of tabs, of which one is chosen.

import { type Child, element } from '../page/dom.ts';
import type { Words } from '../page/locale.ts';

const MOVES: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

export class Tabs {
  readonly element: HTMLElement;
  readonly #tabs = new Map<string, HTMLButtonElement>();
  readonly #choose: (id: string) => void;

  constructor(name: Words, choose: (id: string) => void) {
    this.#choose = choose;
    this.element = element('div', {
      class: 'co40-tabs',
      role: 'tablist',
      'aria-label': name,
      'data-own-keys': '',
    });
    this.element.addEventListener('keydown', ({ key, target }) => {
      const tabs = [...this.#tabs.values()].filter((tab) => tab.offsetParent);
      const move = MOVES[key];
      const next =
        move && tabs.at((tabs.indexOf(target as HTMLButtonElement) + move) % tabs.length);
      if (!next) return;
      next.click();
      next.focus();
    });
  }

  add(id: string, caption: Child): HTMLButtonElement {
    const tab = element(
      'button',
      { type: 'button', role: 'tab', 'data-tab': id, 'aria-selected': 'false', tabindex: -1 },
      caption,
    );
    tab.addEventListener('click', () => this.#choose(id));
    this.#tabs.set(id, tab);
    return this.element.appendChild(tab);
  }

  clear(): void {
    this.#tabs.clear();
    this.element.replaceChildren();
  }

  mark(chosen: string): void {
    for (const [id, tab] of this.#tabs) {
      tab.setAttribute('aria-selected', String(id === chosen));
      tab.tabIndex = id === chosen ? 0 : -1;
      if (id === chosen) this.element.scrollLeft = tab.offsetLeft - this.element.clientWidth / 2;
    }
  }
}
