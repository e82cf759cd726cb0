import type { Cartridge } from '../../console/cartridge.ts';
import { readGrids } from './files/read.ts';
import { readGridsOfRevision1 } from './files/revision-1.ts';
import { label } from './label.ts';
import { LOOKS, REVISION, sudoku } from './play.ts';

export const cartridge: Cartridge = {
  ...label,
  revision: REVISION,
  looks: LOOKS,
  run: (console) => sudoku(console, readGrids),
  earlier: [
    {
      ...label,
      revision: 1,
      looks: LOOKS,
      run: (console) => sudoku(console, readGridsOfRevision1),
    },
  ],
};
