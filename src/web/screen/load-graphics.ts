// Loads the code for all that is not plain text, which a text game never needs.

import type * as Graphics from './graphics.ts';
import type * as Painters from './painters.ts';

/** Undefined until `loadGraphics` has finished. */
export let graphics: typeof Graphics | undefined;

export async function loadGraphics(): Promise<void> {
  graphics = await import('./graphics.ts');
}

/** Undefined until `loadPainters` has finished. */
export let painters: typeof Painters | undefined;

export async function loadPainters(): Promise<void> {
  [painters] = await Promise.all([import('./painters.ts'), loadGraphics()]);
}
