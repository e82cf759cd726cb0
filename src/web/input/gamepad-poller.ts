// A gamepad as a keyboard. It is polled only while one is connected.

import type { InputRouter } from '../player/input-router.ts';
import { PadReader } from './pad-layouts.ts';
import type { Shortcut } from './shortcuts.ts';

const POLL = 16;
const FIRST_REPEAT = 350;
const REPEAT = 90;

export function pollGamepads(
  connected: () => Gamepad[],
  inputs: () => InputRouter | undefined,
  shortcut: (name: Shortcut) => void,
  signal: AbortSignal,
): void {
  /** For each key that is down: when it next repeats, and the router that it last went to. */
  const held = new Map<string, { due: number; to: InputRouter | undefined }>();
  const readers = new Map<number, PadReader>();
  let timer: number | undefined;

  function keysDown(pad: Gamepad): string[] {
    const reader = readers.get(pad.index) ?? new PadReader();
    readers.set(pad.index, reader);
    return reader.keysDown(pad);
  }

  function poll(): void {
    const pads = signal.aborted ? [] : connected();
    const down = new Set(pads.flatMap(keysDown));
    const now = performance.now();
    for (const [key, { to }] of held) {
      if (!down.has(key) && held.delete(key)) to?.release(key);
    }
    for (const key of down) {
      const before = held.get(key);
      if (before && (now < before.due || !key.startsWith('Arrow'))) continue;
      held.set(key, { due: now + (before ? REPEAT : FIRST_REPEAT), to: inputs() ?? before?.to });
      if (key === 'menu' || key === 'pause') shortcut(key);
      else inputs()?.press(key, before !== undefined);
    }
    timer = pads.length > 0 ? window.setTimeout(poll, POLL) : undefined;
  }

  window.addEventListener('gamepadconnected', () => timer ?? poll(), { signal });
  window.addEventListener('gamepaddisconnected', ({ gamepad }) => readers.delete(gamepad.index), {
    signal,
  });
  poll();
}
