// On-screen keys: a cartridge's declared controls, or a whole keyboard for a listing.

import type { Control, Label } from '../../console/label.ts';
import { box, element } from '../page/dom.ts';
import type { LocaleSetting, Words } from '../page/locale.ts';
import { keyName } from '../../console/input/key-names.ts';
import type { InputRouter } from '../player/input-router.ts';

const LETTER_ROWS = {
  en: ['1234567890', 'qwertyuiop', 'asdfghjkl-', 'zxcvbnm,.'],
  fr: ['1234567890', 'azertyuiop', 'qsdfghjklm', 'wxcvbn,.-'],
};
const SYMBOL_ROWS = ['!?:;\'"()[]\\', '+*/=<>#$%&^', 'éèàùçêâîô@'];
const FUNCTION_KEYS = Array.from({ length: 10 }, (_, index) => `F${index + 1}`);
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'];
const FIRST_REPEAT = 350;
const REPEAT = 90;

type Layer = 'letters' | 'capitals' | 'symbols';

const isArrow = (key: string): boolean => ARROWS.includes(key);

export class TouchKeys {
  readonly element = element('div', {
    class: 'co40-keys',
    role: 'group',
    'aria-label': { en: 'On-screen keys', fr: 'Touches à l’écran' },
  });
  readonly #inputs: () => InputRouter | undefined;
  readonly #locale: LocaleSetting;

  constructor(inputs: () => InputRouter | undefined, locale: LocaleSetting) {
    this.#locale = locale;
    this.#inputs = inputs;
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  show({ wholeKeyboard, controls }: Label): void {
    if (wholeKeyboard) this.#showKeyboard('letters');
    else this.#showControls(controls);
  }

  #showControls(controls: readonly Control[]): void {
    const arrows = ARROWS.filter((arrow) => controls.some(({ keys }) => keys.includes(arrow)));
    const others = controls.filter(({ keys }) => keys.length > 0 && !keys.every(isArrow));
    // A control with one key is named by what it does; a set of keys, such as digits, by the keys.
    const sets = others.filter(({ keys }) => keys.length > 1);
    const singles = others.filter(({ keys }) => keys.length === 1);
    const groups = [
      ...sets.map(({ keys }) =>
        box('key-set', ...keys.filter((key) => !isArrow(key)).map((key) => this.key(key))),
      ),
      box(arrows.length > 2 ? 'cross' : 'paddle', ...arrows.map((key) => this.key(key))),
      box('key-actions', ...singles.map(({ keys, does }) => this.key(keys[0], does))),
    ];
    this.element.replaceChildren(...groups.filter((group) => group.childElementCount > 0));
  }

  #showKeyboard(layer: Layer): void {
    const rows =
      layer === 'symbols'
        ? [FUNCTION_KEYS, ...SYMBOL_ROWS.map((row) => [...row])]
        : LETTER_ROWS[this.#locale.current].map((row) => [
            ...(layer === 'capitals' ? row.toUpperCase() : row),
          ]);
    const extras =
      layer === 'symbols' ? ['Home', 'End', 'PageUp', 'PageDown', 'Insert', 'Delete'] : [];
    const line = (...keys: HTMLElement[]): HTMLElement => box('key-row', ...keys);
    const named = (...keys: string[]): HTMLElement[] => keys.map((key) => this.key(key));
    const shift = (to: Layer, words: Words): HTMLElement => {
      const key = element(
        'button',
        { type: 'button', class: 'co40-button', 'aria-pressed': String(layer === to) },
        words,
      );
      key.addEventListener('click', () => this.#showKeyboard(layer === to ? 'letters' : to));
      return key;
    };
    this.element.replaceChildren(
      ...rows.map((row) => line(...row.map((key) => this.key(key, key)))),
      line(
        shift('capitals', { en: 'Shift', fr: 'Maj' }),
        shift('symbols', 'F1 ?'),
        ...named(' ', 'Backspace', 'Enter'),
      ),
      line(...named(...(extras.length > 0 ? extras : ['Escape', 'Tab', ...ARROWS]))),
    );
  }

  key(key: string, words: Words = keyName(key)): HTMLElement {
    const made = element(
      'button',
      { type: 'button', class: 'co40-button', 'data-key': key },
      words,
    );
    let timer: number | undefined;
    const press = (isRepeat: boolean): void => {
      this.#inputs()?.press(key, isRepeat);
      const repeats = made.isConnected && (isArrow(key) || key === 'Backspace');
      if (repeats) timer = window.setTimeout(() => press(true), isRepeat ? REPEAT : FIRST_REPEAT);
    };
    const release = (): void => {
      clearTimeout(timer);
      this.#inputs()?.release(key);
    };
    made.addEventListener('pointerdown', (event) => {
      // Keeps the focus on the screen.
      event.preventDefault();
      release();
      press(false);
    });
    for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
      made.addEventListener(type, release);
    // A keyboard or a screen reader presses a button with no pointer at all.
    made.addEventListener('click', (event) => {
      if (event.detail > 0 || event.pointerType) return;
      press(false);
      release();
    });
    return made;
  }
}
