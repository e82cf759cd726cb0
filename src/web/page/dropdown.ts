// A drop-down list that looks like one of the PC's keys.

import { element } from './dom.ts';
import { bindWords, type Words } from './locale.ts';

export interface DropdownItem {
  readonly words: Words;
  readonly act: () => unknown;
}

export class Dropdown {
  readonly element: HTMLSelectElement;
  #items: readonly DropdownItem[] = [];

  /** `afterPointer` is called after a choice by mouse or touch, but not after one by keyboard. */
  constructor(name: Words, afterPointer?: () => void) {
    let isByPointer = false;
    this.element = element('select', { class: 'co40-button co40-list', 'aria-label': name });
    this.element.addEventListener('pointerdown', () => (isByPointer = true));
    this.element.addEventListener('keydown', () => (isByPointer = false));
    this.element.addEventListener('change', () => {
      this.#items[this.element.selectedIndex].act();
      if (isByPointer) afterPointer?.();
    });
  }

  offer(items: readonly DropdownItem[], chosen = 0): void {
    const options = items.map(({ words }) => {
      const option = element('option');
      bindWords(option, words);
      return option;
    });
    this.#items = items;
    this.element.replaceChildren(...options);
    this.element.hidden = items.length === 0;
    this.choose(chosen);
  }

  choose(index: number): void {
    this.element.selectedIndex = index;
  }
}
