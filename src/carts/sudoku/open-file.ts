// Opens a file that the player picked, dropped or pasted. The game changes only if a grid is
// chosen.

import type { FileInput } from '../../console/input/input.ts';
import { InputError, printable } from '../../console/text/locale.ts';
import type { Program } from '../../console/program.ts';
import { BOX_WIDTH } from '../shared/box.ts';
import { tell } from '../shared/dialog.ts';
import { puzzleOf } from './puzzles.ts';
import type { GridFile, GameUi } from './game-ui.ts';
import { pickGrid } from './grid-picker.ts';
import type { FoundGrid } from './files/stack.ts';

export type GridReader = (bytes: Uint8Array) => Program<readonly FoundGrid[]>;

type Outcome = readonly FoundGrid[] | InputError;

/** Each seek hands over the same bytes again, and a large file takes long to read. */
const alreadyRead = (): WeakMap<Uint8Array, Outcome> => new WeakMap();

function* gridsOrFault(bytes: Uint8Array, read: GridReader): Program<Outcome> {
  try {
    return yield* read(bytes);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function* pickFromFile(ui: GameUi, { grids, next }: GridFile): Program {
  const index = yield* pickGrid(ui, grids, next);
  ui.file = { grids, next: index === undefined ? next : (index + 1) % grids.length };
  if (index !== undefined) ui.start(puzzleOf(grids[index].text, ui.console.cache), false);
}

export function* openFile(ui: GameUi, { name, bytes }: FileInput, read: GridReader): Program {
  const { console, words } = ui;
  ui.pause();
  const known = console.cache.table(alreadyRead);
  const grids = known.get(bytes) ?? (yield* gridsOrFault(bytes, read));
  known.set(bytes, grids);
  if (grids instanceof InputError) {
    const shownName = printable(name).replaceAll('\n', ' ').slice(0, BOX_WIDTH);
    const text = `${shownName}\n\n${grids.words[console.language]}.\n\n${words.gameKept}`;
    yield* tell(console, words.badFile, text);
  } else if (grids.length > 1) {
    yield* pickFromFile(ui, { grids, next: 0 });
  } else {
    ui.start(puzzleOf(grids[0].text, console.cache), false);
  }
}
