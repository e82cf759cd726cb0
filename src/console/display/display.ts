// What a machine shows: its text screen or its canvas. A display holds the data needed at every
// tick, so it is always loaded. The renderers in `src/render` turn it into cells and pixels.

import type { CanvasDisplay } from './canvas-display.ts';
import type { TextDisplay } from './text-display.ts';

export type Display = TextDisplay | CanvasDisplay;

export function haveSameSize(a: Display, b: Display): boolean {
  return a.width === b.width && a.height === b.height;
}
