// Loads the code for all that is not plain text, which a text game never needs.

import { InputError } from '../../console/text/locale.ts';
import type * as Graphics from './graphics.ts';
import type * as Painters from './painters.ts';

const NO_GRAPHICS = {
  en: 'The graphics could not be loaded. Check the connection, and reload the page.',
  fr: 'Les graphismes n’ont pas pu être chargés. Vérifiez la connexion, et rechargez la page.',
};

function explain(): never {
  throw new InputError(NO_GRAPHICS);
}

/** Undefined until `loadGraphics` has finished. */
export let graphics: typeof Graphics | undefined;

export async function loadGraphics(): Promise<void> {
  graphics = await import('./graphics.ts').catch(explain);
}

/** Undefined until `loadPainters` has finished. */
export let painters: typeof Painters | undefined;

export async function loadPainters(): Promise<void> {
  [painters] = await Promise.all([import('./painters.ts').catch(explain), loadGraphics()]);
}
