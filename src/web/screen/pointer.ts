// Clicks from a mouse, a pen or a finger. A long press is a right click, and the left and right
// buttons together are the middle one.

import { BUTTONS, type Button } from '../../console/input/input.ts';

export const LONG_PRESS = 400;
export const MAX_DRIFT = 12;
const MOUSE_BUTTONS = [BUTTONS[0], BUTTONS[2], BUTTONS[1]];
/** Each of those buttons' bit in `buttons`. */
const BITS = [1, 4, 2];
const LEFT_AND_RIGHT = 3;

/** The button that this event presses, if it presses one. */
function pressed({ button, buttons, ctrlKey }: PointerEvent): Button | undefined {
  if (button >= MOUSE_BUTTONS.length) return undefined;
  if ((buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) return 'middle';
  // On a Mac, Ctrl and a click is the right button.
  return ctrlKey ? 'right' : MOUSE_BUTTONS[button];
}

/** Only the first button down makes a `pointerdown`. Each further one comes as a move. */
function addsButton({ pointerType, button, buttons }: PointerEvent): boolean {
  const bit = BITS[button] ?? 0;
  return pointerType === 'mouse' && (buttons & bit) !== 0 && buttons !== bit;
}

export function watchClicks(
  area: HTMLElement,
  click: (at: PointerEvent, button: Button) => void,
): void {
  let press: { at: PointerEvent; timer: number } | undefined;

  const finish = (button?: Button): void => {
    if (!press) return;
    const { at, timer } = press;
    clearTimeout(timer);
    press = undefined;
    if (button) click(at, button);
  };

  const clickAtOnce = (at: PointerEvent): void => {
    const button = pressed(at);
    finish();
    if (button) click(at, button);
  };

  area.addEventListener('pointerdown', (at) => {
    // A pen's tip is timed as a finger is, but the button on its barrel is a right button.
    if (at.pointerType === 'mouse' || at.button > 0) return clickAtOnce(at);
    finish();
    press = { at, timer: window.setTimeout(() => finish('right'), LONG_PRESS) };
  });
  area.addEventListener('pointermove', (at) => {
    if (addsButton(at)) clickAtOnce(at);
    else if (
      press &&
      Math.hypot(at.clientX - press.at.clientX, at.clientY - press.at.clientY) > MAX_DRIFT
    )
      finish();
  });
  area.addEventListener('pointerup', () => finish('left'));
  area.addEventListener('pointercancel', () => finish());
  area.addEventListener('contextmenu', (event) => event.preventDefault());
  // The keyboard's focus stays where it is, and the middle button does not scroll or paste.
  for (const type of ['mousedown', 'mouseup']) {
    area.addEventListener(type, (event) => event.preventDefault(), true);
  }
}
