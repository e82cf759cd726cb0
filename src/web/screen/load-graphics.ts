// Loads the code for all that is not plain text, which a text game never needs.

import type * as Graphics from './graphics.ts';

/** Undefined until `loadGraphics` has finished. */
export let graphics: typeof Graphics | undefined;

export async function loadGraphics(): Promise<void> {
  graphics = await import('./graphics.ts');
}
