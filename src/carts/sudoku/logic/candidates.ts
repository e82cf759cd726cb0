// The candidates left in a grid, for the solver and the grader.
//
// An option is a digit in a cell: there are 729. A constraint must be met by exactly one option:
// each cell needs a digit, and each row, column and block needs each digit. So there are 324
// constraints, each has nine options, and each option meets four constraints.

import { bitOf, blockOf, CELLS, columnOf, type Grid, NINE, rowOf, UNITS } from './grid.ts';

export const CONSTRAINTS = 324;

export const optionOf = (cell: number, digit: number): number => cell * 9 + digit - 1;
export const cellOf = (option: number): number => Math.floor(option / 9);
const digitOf = (option: number): number => (option % 9) + 1;

/** Constraints 0 to 80 are those of the cells; those of the units follow. */
export const constraintOf = (unit: number, digit: number): number => 81 + unit * 9 + digit - 1;

/** The nine options of each constraint, end to end. */
const OPTIONS = Uint16Array.from([
  ...CELLS.flatMap((cell) => NINE.map((index) => optionOf(cell, index + 1))),
  ...UNITS.flatMap((unit) =>
    NINE.flatMap((index) => unit.map((cell) => optionOf(cell, index + 1))),
  ),
]);

/** The four constraints of each option, and the bit that stands for the option in each. */
const MEETS = new Uint16Array(729 * 4);
const BITS = new Uint16Array(729 * 4);
for (const [index, option] of OPTIONS.entries()) {
  const slot = option * 4 + Math.floor(index / 729);
  MEETS[slot] = Math.floor(index / 9);
  BITS[slot] = 1 << (index % 9);
}

/** The number of bits in each set of nine. */
export const SIZES = new Uint8Array(512);
for (let set = 1; set < 512; set++) SIZES[set] = SIZES[set >> 1] + (set & 1);

/** The option that the lowest bit of `set` stands for in a constraint. */
export function optionAt(constraint: number, set: number): number {
  return OPTIONS[constraint * 9 + 31 - Math.clz32(set & -set)];
}

/** The row, column and block of each cell, end to end. */
const UNITS_OF = Uint8Array.from(
  CELLS.flatMap((cell) => [rowOf(cell), 9 + columnOf(cell), 18 + blockOf(cell)]),
);

/** Working space for `load`: the set of digits given in each unit. */
const held = new Uint16Array(27);

const heldAround = (cell: number): number =>
  held[UNITS_OF[cell * 3]] | held[UNITS_OF[cell * 3 + 1]] | held[UNITS_OF[cell * 3 + 2]];

export class Candidates {
  /** For each constraint, the set of its options that remain; empty once it is met. */
  readonly open = new Uint16Array(CONSTRAINTS);
  readonly digits = new Uint8Array(81);
  /**
   * A constraint that has lost its last option, or −1. If there is one, the other fields are
   * invalid.
   */
  broken = -1;
  /** Constraints that have one option left. */
  readonly #singles = new Uint16Array(CONSTRAINTS);
  #singleCount = 0;

  /**
   * Equivalent to placing each given, but several times faster. Generating a grid spends most of
   * its time here.
   */
  load(grid: Grid): this {
    const { open } = this;
    open.fill(0);
    held.fill(0);
    this.digits.set(grid);
    this.broken = -1;
    this.#singleCount = 0;
    for (let cell = 0; cell < 81; cell++) {
      const bit = bitOf(grid[cell]);
      if (heldAround(cell) & bit) this.broken = cell;
      for (let side = 0; side < 3; side++) held[UNITS_OF[cell * 3 + side]] |= bit;
    }
    for (let cell = 0; cell < 81; cell++) {
      if (grid[cell] !== 0) continue;
      for (let free = 0x1ff & ~heldAround(cell); free !== 0; free &= free - 1) {
        const first = optionAt(cell, free) * 4;
        for (let slot = first; slot < first + 4; slot++) open[MEETS[slot]] |= BITS[slot];
      }
    }
    for (let cell = 0; cell < 81; cell++) if (grid[cell] === 0) this.#review(cell);
    for (let unit = 0; unit < 27; unit++) {
      for (let digit = 1; digit <= 9; digit++) {
        if ((held[unit] & bitOf(digit)) === 0) this.#review(constraintOf(unit, digit));
      }
    }
    return this;
  }

  /** Becomes a copy of candidates whose singles have all been placed. */
  copy(other: Candidates): this {
    this.open.set(other.open);
    this.digits.set(other.digits);
    this.broken = -1;
    this.#singleCount = 0;
    return this;
  }

  has(option: number): boolean {
    return (this.open[MEETS[option * 4]] & BITS[option * 4]) !== 0;
  }

  /** Writes an option's digit, and removes its rivals. */
  place(option: number): void {
    const { open } = this;
    this.digits[cellOf(option)] = digitOf(option);
    for (let slot = option * 4; slot < option * 4 + 4; slot++) {
      const constraint = MEETS[slot];
      let rivals = open[constraint] & ~BITS[slot];
      open[constraint] = 0;
      for (; rivals !== 0; rivals &= rivals - 1) this.remove(optionAt(constraint, rivals));
    }
  }

  remove(option: number): void {
    const { open } = this;
    for (let slot = option * 4; slot < option * 4 + 4; slot++) {
      const constraint = MEETS[slot];
      if ((open[constraint] & BITS[slot]) === 0) continue;
      open[constraint] ^= BITS[slot];
      this.#review(constraint);
    }
  }

  /** Places each option that is the last of its constraint, until none is left. */
  placeSingles(): void {
    while (this.#singleCount > 0 && this.broken < 0) {
      const constraint = this.#singles[--this.#singleCount];
      if (this.open[constraint] !== 0) this.place(optionAt(constraint, this.open[constraint]));
    }
  }

  #review(constraint: number): void {
    const left = this.open[constraint];
    if (left === 0) this.broken = constraint;
    else if ((left & (left - 1)) === 0) this.#singles[this.#singleCount++] = constraint;
  }
}
