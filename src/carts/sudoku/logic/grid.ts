// The 81 cells, counted row after row from 0, and the three constraints that bind them.

/** A digit for each cell; 0 is a blank. */
export type Grid = readonly number[];

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const NINE: readonly number[] = upTo(9);
export const DIGITS: readonly number[] = NINE.map((index) => index + 1);
export const CELLS: readonly number[] = upTo(81);
export const EMPTY_GRID: Grid = CELLS.map(() => 0);

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const blockOf = (cell: number): number =>
  Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);

/** The cells of the nine rows, then of the nine columns, then of the nine blocks. */
export const UNITS: readonly (readonly number[])[] = [rowOf, columnOf, blockOf].flatMap((unitOf) =>
  NINE.map((unit) => CELLS.filter((cell) => unitOf(cell) === unit)),
);

/** Whether two different cells share a row, a column or a block. */
export function sees(a: number, b: number): boolean {
  return (
    a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || blockOf(a) === blockOf(b))
  );
}

export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) =>
  CELLS.filter((other) => sees(cell, other)),
);

/** A set of digits is a number, in which each has its bit. A blank has none. */
export const bitOf = (digit: number): number => (1 << digit) >> 1;

export const digitsIn = (set: number): number[] => DIGITS.filter((digit) => set & bitOf(digit));

/** The set of the digits that no peer of a cell holds. */
export function freeDigits(grid: Grid, cell: number): number {
  let free = 0x1ff;
  for (const peer of PEERS[cell]) free &= ~bitOf(grid[peer]);
  return free;
}

/** The cells whose digit is also elsewhere in their row, their column or their block. */
export function conflicts(grid: Grid): Set<number> {
  const found = new Set<number>();
  for (const unit of UNITS) {
    let once = 0;
    let twice = 0;
    for (let place = 0; place < 9; place++) {
      const bit = bitOf(grid[unit[place]]);
      twice |= once & bit;
      once |= bit;
    }
    if (twice !== 0) for (const cell of unit) if (twice & bitOf(grid[cell])) found.add(cell);
  }
  return found;
}

export function isSolved(grid: Grid): boolean {
  return !grid.includes(0) && conflicts(grid).size === 0;
}

/** From 81 characters, of which any but 1 to 9 is a blank. */
export function parseGrid(text: string): Grid {
  return CELLS.map((cell) => Number(text[cell]) || 0);
}

/** 81 characters, with `.` for a blank. */
export function gridText(grid: Grid): string {
  return grid.map((digit) => digit || '.').join('');
}
