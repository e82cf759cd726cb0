// What a listing's PC needs of a screen besides keys and clicks. It loads with such a listing.

import type { InputRouter } from '../player/input-router.ts';
import { followMouse } from './mouse.ts';
import type { TouchKeys } from './touch-keys.ts';

export function connectPc(inputs: InputRouter, screen: HTMLElement, keys: TouchKeys): void {
  if (inputs.lifetime.signal.aborted) return;
  const { run, events } = inputs.player;
  const showKeys = (): void => {
    if (run.machine.peripherals?.wantsReleases) keys.showModifiers();
  };
  followMouse(screen, inputs);
  events.on('change', showKeys);
  showKeys();
}
