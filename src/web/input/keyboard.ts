// The keyboard. Keys come from `keydown`; letters made with a dead key come only as text, so an
// invisible text field lies on the screen and holds the focus.

import { element } from '../page/dom.ts';
import type { InputRouter } from '../player/input-router.ts';
import { gameKeyFor, keyFor, type OptionKey } from './key-events.ts';

/** What has a use of its own for the keys, once it is clicked. */
const KEEPS_FOCUS =
  'dialog, input[type=text], select, textarea, [contenteditable], [data-own-keys]';
const PASTES = new Set(['Ctrl+v', 'Shift+Insert']);
const IS_APPLE = /^(Mac|iP)/.test(navigator.platform);

/** Fields and dialogs keep all their keys; a button keeps those that press it or leave it. */
function belongsToPage({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || target.matches('.co40-typing')) return false;
  if (target.closest('dialog, input, select, textarea, [contenteditable], [data-own-keys]'))
    return true;
  return (
    key === 'Tab' || (target.matches('button, a, summary') && (key === 'Enter' || key === ' '))
  );
}

export class Keyboard {
  /** A view puts this in its screen. */
  readonly field = element('textarea', {
    class: 'co40-typing',
    inputmode: 'none',
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-label': {
      en: 'Game screen. Keys go to the game; Alt+Shift+K, or Ctrl+comma and then K, goes to the buttons.',
      fr: 'Écran de jeu. Les touches vont au jeu ; Alt+Maj+K, ou Ctrl+virgule puis K, mène aux boutons.',
    },
  });
  /** The name that each physical key had when it went down, and the router that got it. */
  readonly #down = new Map<string, { key: string; inputs: InputRouter }>();
  #lastOption: OptionKey = 'left';
  readonly #area: HTMLElement;
  readonly #inputs: () => InputRouter | undefined;
  /** A list that a pointer opened has to keep the focus, but the next key is the game's. */
  #clickedList: Element | null = null;

  constructor(area: HTMLElement, inputs: () => InputRouter | undefined, signal: AbortSignal) {
    this.#area = area;
    this.#inputs = inputs;
    area.addEventListener('keydown', (event) => this.#keyDown(event), { signal });
    area.addEventListener('click', (event) => this.#takeFocusBack(event), { signal });
    area.addEventListener(
      'pointerdown',
      ({ target }) => (this.#clickedList = (target as Element).closest('select')),
      { signal },
    );
    window.addEventListener('keydown', (event) => this.#noteModifier(event), { signal });
    window.addEventListener('keyup', ({ code }) => this.#release(code), { signal });
    window.addEventListener('blur', () => this.#releaseAll(), { signal });
    this.field.addEventListener('blur', () => this.#releaseAll());
    this.field.addEventListener('compositionend', () => this.#takeText());
    this.field.addEventListener('input', (event) => {
      if (!(event as InputEvent).isComposing) this.#takeText();
    });
  }

  /** The focus is on another part of the page, such as its own field or a second console. */
  get isElsewhere(): boolean {
    const { activeElement, body } = document;
    return activeElement !== body && !this.#area.contains(activeElement);
  }

  /** Gives the keys to the game, unless the user has turned to something else in the meantime. */
  focus(): void {
    if (!this.isElsewhere) this.takeFocus();
  }

  /** Gives the keys to the game, wherever they were. */
  takeFocus(): void {
    this.field.focus({ preventScroll: true });
  }

  /** After a click the keys are the game's again, unless it went to something that uses them. */
  #takeFocusBack({ detail, target }: MouseEvent): void {
    const isByPointer = detail > 0;
    const isLost = !this.#area.contains(document.activeElement);
    if ((isByPointer || isLost) && !(target as Element).closest(KEEPS_FOCUS)) this.takeFocus();
  }

  #keyDown(event: KeyboardEvent): void {
    const inputs = this.#inputs();
    const leavesList = event.target === this.#clickedList && event.key !== 'Tab';
    this.#clickedList = null;
    if (!inputs || event.defaultPrevented) return;
    if (leavesList) this.focus();
    else if (belongsToPage(event)) return;
    const { run } = inputs.player;
    const isRunning = run.isLive && !run.machine.halted;
    const key =
      keyFor(event, run.cartridge, IS_APPLE && event.altKey ? this.#lastOption : undefined) ??
      (isRunning && run.machine.peripherals?.wantsReleases ? gameKeyFor(event) : undefined);
    if (key === undefined || (!isRunning && /Tab|Ctrl|Alt|F\d/.test(key))) return;
    if (!PASTES.has(key)) event.preventDefault();
    if (!event.repeat) {
      this.#release(event.code);
      this.#down.set(event.code, { key, inputs });
    }
    inputs.press(key, event.repeat);
    if (event.metaKey) this.#release(event.code);
  }

  #noteModifier({ key, code }: KeyboardEvent): void {
    // While Cmd is down, a Mac does not tell that other keys come up.
    if (key === 'Meta') this.#releaseAll();
    if (code === 'AltLeft') this.#lastOption = 'left';
    if (code === 'AltRight') this.#lastOption = 'right';
  }

  #release(code: string): void {
    const down = this.#down.get(code);
    this.#down.delete(code);
    down?.inputs.release(down.key);
  }

  #releaseAll(): void {
    for (const code of this.#down.keys()) this.#release(code);
    this.#inputs()?.player.held.releaseAll();
  }

  #takeText(): void {
    const text = this.field.value.normalize('NFC');
    this.field.value = '';
    for (const character of text.replace(/\p{C}/gu, '')) {
      this.#inputs()?.press(character);
      this.#inputs()?.release(character);
    }
  }
}
