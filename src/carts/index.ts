// The console's own cartridges, in the menu's order. Each has a folder here, with its label in
// `label.ts`, its cartridge in `index.ts` and a `demo.tape`. Only the labels load at power-on.

import type { Cartridge } from '../console/cartridge.ts';
import type { Label } from '../console/label.ts';

const CARTRIDGE_IDS = ['breakout', 'lights-out', 'pendu', 'demineur', 'sudoku'];

export interface CatalogEntry {
  readonly label: Label;
  load(): Promise<Cartridge>;
  /** A smaller download, from `new-game.ts`, that is enough to start a game. @internal */
  readonly loadForNewGame?: () => Promise<Cartridge>;
  /** The text of a short tape that shows the game. */
  readonly demo?: () => Promise<string>;
}

const labels = import.meta.glob<Label>('./*/label.ts', { import: 'label', eager: true });
const cartridges = import.meta.glob<Cartridge>('./*/index.ts', { import: 'cartridge' });
const newGames = import.meta.glob<Cartridge>('./*/new-game.ts', { import: 'cartridge' });
const demos = import.meta.glob<string>('./*/demo.tape', { import: 'default', query: '?raw' });

export const CATALOG: readonly CatalogEntry[] = CARTRIDGE_IDS.map((id) => ({
  label: labels[`./${id}/label.ts`],
  load: cartridges[`./${id}/index.ts`],
  loadForNewGame: newGames[`./${id}/new-game.ts`],
  demo: demos[`./${id}/demo.tape`],
}));
