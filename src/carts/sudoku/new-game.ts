// The cartridge for a new game in the page. Few players open a file, so its reader loads on demand.

import type { Cartridge } from '../../console/cartridge.ts';
import { label } from './label.ts';
import type { GridReader } from './open-file.ts';
import { LOOKS, REVISION, sudoku } from './play.ts';

let readGrids: GridReader;

export const cartridge: Cartridge = {
  ...label,
  revision: REVISION,
  looks: LOOKS,
  run: (console) => sudoku(console, (bytes) => readGrids(bytes)),
  async prepareForFile() {
    ({ readGrids } = await import('./files/read.ts'));
  },
};
