// A starting grid, with what is known of its solutions.

import { optionOf } from '../logic/candidates.ts';
import { bitOf, CELLS, freeDigits, type Grid } from '../logic/grid.ts';
import { grade, type Level } from '../logic/levels.ts';
import { solve } from '../logic/solver.ts';

export class Puzzle {
  readonly givens: Grid;
  /** 2 stands for any number above 1. */
  readonly solutions: number;
  /**
   * Only a grid with one solution has a level. One that our techniques cannot solve is `expert`.
   */
  readonly level: Level | undefined;
  readonly #solution: Grid | undefined;
  readonly #fits = new Map<number, boolean>();

  constructor(givens: Grid) {
    const { count, first } = solve(givens);
    this.givens = givens;
    this.solutions = count;
    this.level = count === 1 ? (grade(givens) ?? 'expert') : undefined;
    this.#solution = first;
  }

  /** Whether some solution has this digit in this cell, which is not a given. */
  fits(cell: number, digit: number): boolean {
    if (this.#solution?.[cell] === digit) return true;
    if (this.solutions < 2) return false;
    const option = optionOf(cell, digit);
    const fits = this.#fits.get(option) ?? solve(this.givens.with(cell, digit), 1).count > 0;
    this.#fits.set(option, fits);
    return fits;
  }

  /**
   * The solution that keeps what it can of the player's digits. Among several, it takes the lowest
   * digits, so that a tape does not depend on the order in which the solver searches.
   */
  solutionNear(digits: Grid): Grid | undefined {
    if (this.solutions < 2) return this.#solution;
    let [grid, witness] = [this.givens, this.#solution];
    const keep = (cell: number, digit: number): void => {
      if (grid[cell] !== 0 || (freeDigits(grid, cell) & bitOf(digit)) === 0) return;
      const tried = grid.with(cell, digit);
      const solution = witness?.[cell] === digit ? witness : solve(tried, 1).first;
      if (solution) [grid, witness] = [tried, solution];
    };
    for (const cell of CELLS) if (digits[cell] !== 0) keep(cell, digits[cell]);
    for (const cell of CELLS) for (let digit = 1; digit <= 9; digit++) keep(cell, digit);
    return grid;
  }
}
