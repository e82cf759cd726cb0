// Waits for a gamepad. Few players have one, so the code that reads it loads only then.

import type { InputRouter } from '../player/input-router.ts';
import type { Shortcut } from './shortcuts.ts';

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's permissions can forbid gamepads, and plain http may have none.
    return [];
  }
}

export function watchGamepads(
  inputs: () => InputRouter | undefined,
  shortcut: (name: Shortcut) => void,
  signal: AbortSignal,
): void {
  async function start(): Promise<void> {
    const { pollGamepads } = await import('./gamepad-poller.ts');
    pollGamepads(connected, inputs, shortcut, signal);
  }
  if (connected().length > 0) void start();
  else window.addEventListener('gamepadconnected', () => void start(), { signal, once: true });
}
