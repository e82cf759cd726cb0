// Finds the frames at which a program has drawn something new, by comparing with a copy. A dirty
// flag would not do: a listing may write straight to video memory, and many redraw what was there.

import type { Machine } from './machine.ts';

export interface WatchOptions {
  /** Frames before this time are skipped, so the first one after them counts as a change. */
  readonly from?: number;
  /** What the machine shows now is not a change. For a machine just restored from a snapshot. */
  readonly hasSeenCurrent?: boolean;
}

export function watchChanges(
  machine: Machine,
  onChange: () => void,
  { from = 0, hasSeenCurrent = false }: WatchOptions = {},
): void {
  let seen = hasSeenCurrent ? machine.display.copy() : undefined;
  let seenAlert = machine.alertMessage;
  machine.events.on('frame', () => {
    if (machine.clock.now < from) return;
    const { display, alertMessage } = machine;
    if (!seen || !display.equals(seen)) seen = display.copy(seen);
    else if (alertMessage === seenAlert) return;
    seenAlert = alertMessage;
    onChange();
  });
}
