// The inputs that a tape can hold.

import type { Gesture, TapeEvent } from '../console/input/input.ts';

export const KEY = /^\P{Cc}{1,40}$/u;

export const isCoordinate = (value: unknown): value is number => Number.isFinite(value);

export function mouseChange(
  time: number,
  x: unknown,
  y: unknown,
  buttons: unknown,
): TapeEvent | undefined {
  const valid = isCoordinate(x) && isCoordinate(y) && isCoordinate(buttons);
  return valid && buttons === (buttons & 7) ? { kind: 'mouse', time, x, y, buttons } : undefined;
}

/**
 * Stamps a live input with its time, or returns undefined if a tape could not hold it. The fields
 * are listed one by one, since a spread copy takes four times the memory.
 */
export function stamped(gesture: Gesture, time: number): TapeEvent | undefined {
  switch (gesture.kind) {
    case 'key':
    case 'keyup': {
      const { kind, key } = gesture;
      if (!KEY.test(key)) return undefined;
      return kind === 'key' && gesture.isHeld
        ? { kind, time, key, isHeld: true }
        : { kind, time, key };
    }
    case 'mouse':
      return mouseChange(time, gesture.x, gesture.y, gesture.buttons);
    case 'click': {
      const { x, y, button } = gesture;
      return isCoordinate(x) && isCoordinate(y) ? { kind: 'click', time, x, y, button } : undefined;
    }
    case 'file': {
      const name = gesture.name.replace(/\p{Cc}/gu, '').slice(0, 255);
      return { kind: 'file', time, name, bytes: gesture.bytes };
    }
  }
}
