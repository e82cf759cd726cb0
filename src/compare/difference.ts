// The ways in which an original and its port can differ.

import type { TracedCall } from '../console/draw-tracer.ts';
import type { Both, Pause, SideName } from './side.ts';

/**
 * - `drawing`: both ran a tick, and drew differently. A side may have no call to show for it.
 * - `timing`: `side` drew while the other waited; `pauses` are the waits that put them out of step.
 * - `end`: `side` has ended, and the other has not.
 * - `fault`: `side` has failed.
 * - `endless`: `side` computes without ever waiting, and the host has given up on it.
 */
export type Divergence =
  | { readonly kind: 'drawing'; readonly calls: Both<TracedCall | undefined> }
  | { readonly kind: 'timing'; readonly side: SideName; readonly pauses: Both<Pause> }
  | { readonly kind: 'end'; readonly side: SideName }
  | { readonly kind: 'fault'; readonly side: SideName; readonly error: Error }
  | { readonly kind: 'endless'; readonly side: SideName };

export type Difference = Divergence & {
  /** In milliseconds. */
  readonly time: number;
  /** The line of the listing to look at. */
  readonly line: number;
};
