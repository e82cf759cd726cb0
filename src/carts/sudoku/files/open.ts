// A file that the player picked, dropped or pasted. Unless a grid comes of it, the game stays.

import type { FileInput } from '../../../console/input/input.ts';
import { InputError, printable } from '../../../console/text/locale.ts';
import type { Program } from '../../../console/program.ts';
import { BOX_WIDTH } from '../../shared/box.ts';
import { tell } from '../../shared/dialog.ts';
import { puzzleOf } from '../puzzles.ts';
import type { Table } from '../table.ts';
import { pickGrid } from './picker.ts';
import type { FoundGrid } from './stack.ts';

export interface GridFile {
  readonly grids: readonly FoundGrid[];
  /** The grid to offer first. */
  readonly next: number;
}

export type GridReader = (bytes: Uint8Array) => Program<readonly FoundGrid[]>;

type Outcome = readonly FoundGrid[] | InputError;

/** Each seek hands over the same bytes again, and a large file takes long to read. */
const alreadyRead = new WeakMap<Uint8Array, { read: GridReader; outcome: Outcome }>();

function* gridsOrFault(bytes: Uint8Array, read: GridReader): Program<Outcome> {
  const known = alreadyRead.get(bytes);
  if (known?.read === read) return known.outcome;
  try {
    return yield* read(bytes);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function* pickFromFile(table: Table, { grids, next }: GridFile): Program {
  const index = yield* pickGrid(table, grids, next);
  table.file = { grids, next: index === undefined ? next : (index + 1) % grids.length };
  if (index !== undefined) table.start(puzzleOf(grids[index].text), false);
}

export function* openFile(table: Table, { name, bytes }: FileInput, read: GridReader): Program {
  const { console, words } = table;
  table.pause();
  const grids = yield* gridsOrFault(bytes, read);
  alreadyRead.set(bytes, { read, outcome: grids });
  if (grids instanceof InputError) {
    const shownName = printable(name).replaceAll('\n', ' ').slice(0, BOX_WIDTH);
    const text = `${shownName}\n\n${grids.words[console.language]}.\n\n${words.gameKept}`;
    yield* tell(console, words.badFile, text);
  } else if (grids.length > 1) {
    yield* pickFromFile(table, { grids, next: 0 });
  } else {
    table.start(puzzleOf(grids[0].text), false);
  }
}
