// The ways in which people reason about a grid. Each makes what progress it can, and returns whether
// it made any.

import {
  type Candidates,
  cellOf,
  CONSTRAINTS,
  constraintOf,
  optionAt,
  optionOf,
  SIZES,
} from './candidates.ts';
import { CELLS, DIGITS, digitsIn, NINE, PEERS, sees, UNITS } from './grid.ts';

export type Technique = (candidates: Candidates) => boolean;

const FIRST_BLOCK = 18;

function removeAll(candidates: Candidates, options: readonly number[]): boolean {
  const present = options.filter((option) => candidates.has(option));
  for (const option of present) candidates.remove(option);
  return present.length > 0;
}

/** One of `cells` holds the digit, so no cell that sees them all does. */
function removeSeenBy(candidates: Candidates, cells: readonly number[], digit: number): boolean {
  const seen = PEERS[cells[0]].filter(
    (peer) => candidates.has(optionOf(peer, digit)) && cells.every((cell) => sees(cell, peer)),
  );
  return removeAll(
    candidates,
    seen.map((cell) => optionOf(cell, digit)),
  );
}

function optionsIn(constraint: number, set: number): number[] {
  const options = [];
  for (; set !== 0; set &= set - 1) options.push(optionAt(constraint, set));
  return options;
}

function placesOf({ open }: Candidates, unit: number, digit: number): number[] {
  const constraint = constraintOf(unit, digit);
  return optionsIn(constraint, open[constraint]).map(cellOf);
}

function singlesFrom(firstConstraint: number): Technique {
  return (candidates) => {
    let placed = false;
    for (let constraint = firstConstraint; constraint < CONSTRAINTS; constraint++) {
      if (SIZES[candidates.open[constraint]] !== 1) continue;
      candidates.place(optionAt(constraint, candidates.open[constraint]));
      placed = true;
    }
    return placed;
  };
}

/** A digit has one place left in a block. */
export const blockSingles = singlesFrom(constraintOf(FIRST_BLOCK, 1));

/** A digit has one place left in any unit, or a cell has one digit left. */
export const singles = singlesFrom(0);

/** A digit's places in one unit all lie in another, which has it nowhere else. */
export const intersections: Technique = (candidates) =>
  UNITS.some((_, unit) =>
    DIGITS.some((digit) => {
      const size = SIZES[candidates.open[constraintOf(unit, digit)]];
      if (size !== 2 && size !== 3) return false;
      return removeSeenBy(candidates, placesOf(candidates, unit, digit), digit);
    }),
  );

/**
 * A family is nine constraints that share nine values. If `size` of them have only `size` values
 * left between them, those values are removed from the others.
 */
function subsets(families: readonly (readonly number[])[], size: number): Technique {
  return (candidates) => {
    const { open } = candidates;
    const grow = (family: readonly number[], chosen: number[], union: number): boolean => {
      if (chosen.length === size) {
        const others = family.filter((constraint) => !chosen.includes(constraint));
        const options = others.flatMap((constraint) =>
          optionsIn(constraint, open[constraint] & union),
        );
        return removeAll(candidates, options);
      }
      const last = chosen.at(-1) ?? -1;
      return family.some(
        (constraint) =>
          constraint > last &&
          open[constraint] !== 0 &&
          SIZES[union | open[constraint]] <= size &&
          grow(family, [...chosen, constraint], union | open[constraint]),
      );
    };
    return families.some((family) => grow(family, [], 0));
  };
}

/** A unit's cells share out the digits (naked sets), and its digits the cells (hidden sets). */
const WITHIN_UNITS = [
  ...UNITS,
  ...UNITS.map((_, unit) => DIGITS.map((digit) => constraintOf(unit, digit))),
];

/** For one digit, the rows share out the columns, and the columns the rows. */
const ACROSS_LINES = [0, 9].flatMap((first) =>
  DIGITS.map((digit) => NINE.map((line) => constraintOf(first + line, digit))),
);

export const pairs = subsets(WITHIN_UNITS, 2);
export const triples = subsets(WITHIN_UNITS, 3);
export const xWing = subsets(ACROSS_LINES, 2);
export const swordfish = subsets(ACROSS_LINES, 3);

/** A cell holds x or y, and sees cells with x or z and with y or z: one of those two holds z. */
export const xyWing: Technique = (candidates) => {
  const { open } = candidates;
  const twos = CELLS.filter((cell) => SIZES[open[cell]] === 2);
  return twos.some((pivot) => {
    const wings = twos.filter((cell) => sees(pivot, cell) && SIZES[open[cell] & open[pivot]] === 1);
    return wings.some((a) =>
      wings.some(
        (b) =>
          (open[a] ^ open[b]) === open[pivot] &&
          removeSeenBy(candidates, [a, b], digitsIn(open[a] & open[b])[0]),
      ),
    );
  });
};

/**
 * Skyscrapers and kites. A digit has two places in each of two units. If one of each see each
 * other, they cannot both hold it, so one of the other two does.
 */
export const turbotFish: Technique = (candidates) =>
  DIGITS.some((digit) => {
    const links = UNITS.map((_, unit) => placesOf(candidates, unit, digit))
      .filter((places) => places.length === 2)
      .flatMap((places) => [places, places.toReversed()]);
    return links.some(([nearA, farA]) =>
      links.some(
        ([nearB, farB]) => sees(nearA, nearB) && removeSeenBy(candidates, [farA, farB], digit),
      ),
    );
  });
