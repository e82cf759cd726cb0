// A tape may stop while keys or buttons are down. The player who goes on from it holds none.

import type { Gesture, TapeEvent } from '../../input/input.ts';
import { scanCodeOf } from './scan-codes.ts';

export function releasesAfter(events: readonly TapeEvent[]): Gesture[] {
  const down = new Map<number | undefined, string>();
  for (const event of events) {
    if (event.kind === 'key' && event.isHeld) down.set(scanCodeOf(event.key), event.key);
    if (event.kind === 'keyup') down.delete(scanCodeOf(event.key));
  }
  const keys = Array.from(down.values(), (key): Gesture => ({ kind: 'keyup', key }));
  const mouse = events.findLast((event) => event.kind === 'mouse');
  return mouse?.buttons ? [...keys, { ...mouse, buttons: 0 }] : keys;
}
