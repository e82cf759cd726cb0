// What a listing's PC needs of a screen besides keys and clicks. It loads with such a listing.

import { box } from '../page/dom.ts';
import type { InputRouter } from '../player/input-router.ts';
import { followMouse } from './mouse.ts';
import type { TouchKeys } from './touch-keys.ts';

/** Keys of their own, for a program that reads the keyboard itself. */
const MODIFIERS = {
  Shift: { en: '◄ Shift', fr: '◄ Maj' },
  Control: 'Ctrl',
  Alt: 'Alt',
  RightShift: { en: 'Shift ►', fr: 'Maj ►' },
};

export function connectPc(inputs: InputRouter, screen: HTMLElement, keys: TouchKeys): void {
  if (inputs.lifetime.signal.aborted) return;
  const { run, events } = inputs.player;
  const modifiers = box(
    'key-row',
    ...Object.entries(MODIFIERS).map(([key, words]) => keys.key(key, words)),
  );
  // A whole keyboard has a row for the program's own controls, such as the prompt's Break.
  const { wholeKeyboard, controls } = run.cartridge;
  const own = controls.flatMap(({ keys: [key], does }) => (key ? keys.key(key, does) : []));
  const commands = box('key-row', ...own);
  const showKeys = (): void => {
    if (wholeKeyboard && own.length > 0 && !commands.parentElement) keys.element.prepend(commands);
    if (run.machine.peripherals?.wantsReleases && !modifiers.parentElement)
      keys.element.append(modifiers);
  };
  followMouse(screen, inputs);
  events.on('change', showKeys);
  // Shift and the symbols' key draw the keyboard anew.
  keys.element.addEventListener('click', showKeys, { signal: inputs.lifetime.signal });
  showKeys();
}
