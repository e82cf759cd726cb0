// What a machine shows: its text screen, its canvas or a graphics mode. A display holds the data
// needed at every tick. The renderers in `src/render` turn it into cells and pixels.

import type { BitmapDisplay } from './bitmap-display.ts';
import type { CanvasDisplay } from './canvas-display.ts';
import type { TextDisplay } from './text-display.ts';

export type Display = TextDisplay | CanvasDisplay | BitmapDisplay;

export function haveSameSize(a: Display, b: Display): boolean {
  return a.width === b.width && a.height === b.height;
}
