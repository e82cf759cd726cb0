// A minefield: L rows of C columns, whose cells are numbered row after row from 0.

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A field's size and number of mines, as the player chooses them. */
export interface FieldSpec extends Size {
  readonly mines: number;
}

export interface Field extends FieldSpec {
  /** 1 where there is a mine. */
  readonly mined: Uint8Array;
  /** The mines among each cell's neighbours. */
  readonly counts: Uint8Array;
  readonly neighbours: Neighbours;
}

/** For each cell, the eight around it, or fewer on an edge. */
export type Neighbours = readonly (readonly number[])[];

export const cellCount = ({ rows, columns }: Size): number => rows * columns;

export const rowOf = ({ columns }: Size, cell: number): number => Math.floor(cell / columns);

export const columnOf = ({ columns }: Size, cell: number): number => cell % columns;

export const sameSpec = (a: FieldSpec, b: FieldSpec): boolean =>
  a.rows === b.rows && a.columns === b.columns && a.mines === b.mines;

function cellsAround(size: Size, cell: number): number[] {
  const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
  const around: number[] = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, size.rows - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, size.columns - 1); x++) {
      if (y !== row || x !== column) around.push(y * size.columns + x);
    }
  }
  return around;
}

const SIZES_KEPT = 8;
const tables = new Map<string, Neighbours>();

export function neighboursOf(size: Size): Neighbours {
  const key = `${size.rows}x${size.columns}`;
  let ui = tables.get(key);
  if (!ui) {
    ui = Array.from({ length: cellCount(size) }, (_, cell) => cellsAround(size, cell));
    if (tables.size === SIZES_KEPT) tables.clear();
    tables.set(key, ui);
  }
  return ui;
}

export function fieldOf(size: Size, mined: Uint8Array): Field {
  const neighbours = neighboursOf(size);
  const counts = new Uint8Array(mined.length);
  let mines = 0;
  for (let cell = mined.indexOf(1); cell >= 0; cell = mined.indexOf(1, cell + 1)) {
    mines++;
    for (const neighbour of neighbours[cell]) counts[neighbour]++;
  }
  return { rows: size.rows, columns: size.columns, mines, mined, counts, neighbours };
}

/** A field whose mines are still to be laid. */
export function emptyField(spec: FieldSpec): Field {
  return { ...fieldOf(spec, new Uint8Array(cellCount(spec))), mines: spec.mines };
}

/** 3BV, the fewest digs that clear a field: one for each open area and each number outside them. */
export function fewestDigs({ mined, counts, neighbours }: Field): number {
  const reached = mined.slice();
  let digs = 0;
  for (let cell = 0; cell < reached.length; cell++) {
    if (reached[cell] || counts[cell] > 0) continue;
    digs++;
    const area = [cell];
    reached[cell] = 1;
    for (const zero of area) {
      for (const neighbour of neighbours[zero]) {
        if (!reached[neighbour] && counts[neighbour] === 0) area.push(neighbour);
        reached[neighbour] = 1;
      }
    }
  }
  for (let cell = 0; cell < reached.length; cell++) digs += 1 - reached[cell];
  return digs;
}
