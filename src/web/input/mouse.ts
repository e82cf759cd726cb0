// The pointer or a finger as the PC's mouse, for a program that asks for one. A finger presses the
// left button when it lifts or drags, and the right one when it rests.

import { clamp } from '../../console/clamp.ts';
import { Pointing } from '../../playback/pointing.ts';
import type { InputRouter } from '../player/input-router.ts';
import { LONG_PRESS, MAX_DRIFT } from '../screen/pointer.ts';

const [LEFT, RIGHT, ALL] = [1, 2, 7];

class PageMouse {
  readonly #area: HTMLElement;
  readonly #inputs: InputRouter;
  readonly #pointing: Pointing;
  /** A finger that is down: where it landed, and its button once that is known. */
  #touch: { start: PointerEvent; timer: number; button: number } | undefined;
  /** The press that ends a pause goes no further. */
  #isWaking = false;

  constructor(area: HTMLElement, inputs: InputRouter) {
    this.#area = area;
    this.#inputs = inputs;
    this.#pointing = new Pointing(inputs.player);
  }

  get isWanted(): boolean {
    const { isLive, machine } = this.#inputs.player.run;
    return isLive && !machine.halted && (machine.peripherals?.wantsPointer ?? false);
  }

  take(event: PointerEvent): void {
    if (event.type === 'pointerdown') this.#isWaking = this.#inputs.player.motion === 'paused';
    if (event.buttons === 0 && event.type === 'pointermove') this.#isWaking = false;
    if (!this.isWanted || !event.isPrimary || this.#isWaking) return;
    // A drag goes on beyond the screen's edge, and its end is not missed.
    if (event.type === 'pointerdown') this.#area.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') return this.#takeTouch(event);
    this.#report(event, event.buttons & ALL);
  }

  #takeTouch(event: PointerEvent): void {
    if (event.type === 'pointerdown') {
      const timer = window.setTimeout(() => this.#press(RIGHT), LONG_PRESS);
      this.#touch = { start: event, timer, button: 0 };
      return this.#report(event, 0);
    }
    const touch = this.#touch;
    if (!touch) return;
    const { clientX, clientY } = touch.start;
    const hasDrifted = Math.hypot(event.clientX - clientX, event.clientY - clientY) > MAX_DRIFT;
    if (hasDrifted || event.type === 'pointerup') this.#press(LEFT);
    if (event.type !== 'pointermove') {
      clearTimeout(touch.timer);
      this.#touch = undefined;
    }
    if (touch.button) this.#report(hasDrifted ? event : touch.start, this.#touch?.button ?? 0);
  }

  #press(button: number): void {
    const touch = this.#touch;
    if (touch?.button !== 0) return;
    touch.button = button;
    this.#report(touch.start, button);
  }

  /** Text and graphics both fill the screen. Cells count from 1, and pixels from 0. */
  #report({ clientX, clientY }: PointerEvent, buttons: number): void {
    const { display } = this.#inputs.player.run.machine;
    const { left, top, width, height } = this.#area.getBoundingClientRect();
    const along = (share: number, count: number): number =>
      clamp(Math.floor(share * count), 0, count - 1) + Number(display.kind === 'text');
    const x = along((clientX - left) / width, display.width);
    const y = along((clientY - top) / height, display.height);
    this.#pointing.report({ x, y, buttons });
  }
}

/** Gives a screen's pointer to a run, until its router is disposed of. */
export function followMouse(area: HTMLElement, inputs: InputRouter): void {
  const { player } = inputs;
  const { signal } = inputs.lifetime;
  const mouse = new PageMouse(area, inputs);
  // These come before the screen's own listeners, whose click may end a pause.
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    area.addEventListener(type, (event) => mouse.take(event), { signal, capture: true });
  }
  const style = (isWanted: boolean): void => {
    const hasCursor = player.isMoving && player.run.machine.screen.mouseCursor !== undefined;
    area.style.cursor = isWanted && hasCursor ? 'none' : '';
    area.style.touchAction = isWanted ? 'none' : '';
  };
  player.events.on('change', () => style(mouse.isWanted));
  inputs.followsMouse = true;
  signal.addEventListener('abort', () => style(false));
  style(mouse.isWanted);
}
