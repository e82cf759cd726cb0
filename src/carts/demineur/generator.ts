// Lays the mines. For a field without guessing it starts from a random one and plays it; wherever
// the proof stops it moves a few mines and goes on. Moving mines can spoil what was proved
// earlier, so a field is kept only when a whole proof from the first dig has needed no move.
// Recorded games depend on every random number drawn here.

import { BREATH, type Program } from '../../console/program.ts';
import type { Random } from '../../console/random.ts';
import {
  cellCount,
  type Field,
  fieldOf,
  type Neighbours,
  neighboursOf,
  type FieldSpec,
} from './field.ts';
import { Prover } from './prover.ts';

/** The search gives up after this much work: cells looked at, whatever the machine's speed. */
const workAllowed = (cells: number): number => 100_000 + 600 * cells;
const WORK_PER_BREATH = 50_000;

/** A prime above any field's size, so that steps of this length visit every cell once. */
const STRIDE = 104_729;

/** Mines at random, on any cell but those spared. */
export function scatter(spec: FieldSpec, spared: readonly number[], random: Random): Uint8Array {
  const mined = new Uint8Array(cellCount(spec));
  for (let placed = 0; placed < spec.mines;) {
    const cell = random.below(mined.length);
    if (mined[cell] || spared.includes(cell)) continue;
    mined[cell] = 1;
    placed++;
  }
  return mined;
}

/** The first dig is safe, and so are its neighbours if the mines leave room. */
function sparedCells(spec: FieldSpec, start: number): number[] {
  const area = [start, ...neighboursOf(spec)[start]];
  return spec.mines + area.length <= cellCount(spec) ? area : [start];
}

class Search {
  readonly mined: Uint8Array;
  #prover!: Prover;
  #work = 0;
  readonly #start: number;
  readonly #spared: readonly number[];
  readonly #neighbours: Neighbours;
  readonly #random: Random;

  constructor(spec: FieldSpec, start: number, random: Random) {
    this.#start = start;
    this.#spared = sparedCells(spec, start);
    this.#neighbours = neighboursOf(spec);
    this.#random = random;
    this.mined = scatter(spec, this.#spared, random);
  }

  /** Returns whether the field now needs no guess. */
  *run(): Program<boolean> {
    const allowed = workAllowed(this.mined.length);
    let nextBreath = WORK_PER_BREATH;
    for (;;) {
      this.#prover = new Prover(this.mined, this.#neighbours, this.#start);
      if (this.#prover.advance()) return true;
      do {
        const work = this.#work + this.#prover.work;
        if (work > allowed || !this.#unblock()) return false;
        if (work < nextBreath) continue;
        nextBreath = work + WORK_PER_BREATH;
        yield BREATH;
      } while (!this.#prover.advance());
      this.#work += this.#prover.work + this.mined.length;
    }
  }

  /**
   * Makes the unknown cells around one number all safe or all mines. With no number left, removes a
   * mine from the wall that blocks the way.
   */
  #unblock(): boolean {
    const { known, unknownAround, minesAround } = this.#prover;
    const clue = this.#find((cell) => this.#prover.isClue(cell));
    if (clue === undefined) {
      const wall = this.#find((cell) => known[cell] === 1 && unknownAround[cell] > 0);
      return wall !== undefined && this.#make(0, [wall]);
    }
    const cells = this.#neighbours[clue].filter((cell) => !known[cell]);
    // The smaller change is more likely, so on average the density of mines here stays the same.
    const content = this.#random.below(cells.length) < minesAround[clue] ? 1 : 0;
    return this.#make(content, cells) || this.#make(1 - content, cells);
  }

  /** Makes these cells mines (1) or safe (0) by swapping with others, untouched ones first. */
  #make(content: number, cells: readonly number[]): boolean {
    const { known, unknownAround } = this.#prover;
    const canGive = (cell: number): boolean =>
      this.mined[cell] === content && !cells.includes(cell) && !this.#spared.includes(cell);
    const isUntouched = (cell: number): boolean =>
      !known[cell] && unknownAround[cell] === this.#neighbours[cell].length;
    for (const cell of cells) {
      if (this.mined[cell] === content) continue;
      const other = this.#find((at) => isUntouched(at) && canGive(at)) ?? this.#find(canGive);
      if (other === undefined) return false;
      this.#prover.flip(cell);
      this.#prover.flip(other);
    }
    return true;
  }

  /** A random one of the cells that fit. */
  #find(fits: (cell: number) => boolean): number | undefined {
    const { length } = this.mined;
    let cell = this.#random.below(length);
    for (let tried = 0; tried < length; tried++, cell = (cell + STRIDE) % length) {
      this.#work++;
      if (fits(cell)) return cell;
    }
    return undefined;
  }
}

export interface FieldRequest {
  readonly spec: FieldSpec;
  /** The cell of the first dig. */
  readonly start: number;
  readonly classic: boolean;
}

export interface GeneratedField {
  readonly field: Field;
  /** True if a classic field was requested, or if no field without guessing was found. */
  readonly classic: boolean;
}

export function* generate(
  { spec, start, classic }: FieldRequest,
  random: Random,
): Program<GeneratedField> {
  if (!classic) {
    const search = new Search(spec, start, random);
    if (yield* search.run()) return { field: fieldOf(spec, search.mined), classic: false };
  }
  return { field: fieldOf(spec, scatter(spec, sparedCells(spec, start), random)), classic: true };
}
