// Loads the code for canvases and alerts, which a text game never needs.

import type * as Graphics from './graphics.ts';

/** There once `loadGraphics` is done. */
export let graphics: typeof Graphics | undefined;

export async function loadGraphics(): Promise<void> {
  graphics = await import('./graphics.ts');
}
