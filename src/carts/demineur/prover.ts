// Plays a field as a careful player would, and stops where that player would have to guess.
// It reasons from one number, from two numbers that share cells, and from the mines left.
// It sees the mines, but only to learn what a cell holds once reasoning has decided that cell.

import type { Neighbours } from './field.ts';

/** Cells that wait to be looked at, each at most once. */
class CellQueue {
  readonly #cells: number[] = [];
  readonly #waits: Uint8Array;

  constructor(cellCount: number) {
    this.#waits = new Uint8Array(cellCount);
  }

  add(cell: number): void {
    if (!this.#waits[cell]) this.#cells.push(cell);
    this.#waits[cell] = 1;
  }

  take(): number | undefined {
    const cell = this.#cells.pop();
    if (cell !== undefined) this.#waits[cell] = 0;
    return cell;
  }
}

export class Prover {
  /** 1 for each cell that is known, as safe or as a mine. */
  readonly known: Uint8Array;
  /** For each cell, how many of its neighbours are unknown, and how many of those are mines. */
  readonly unknownAround: Uint8Array;
  readonly minesAround: Uint8Array;
  /** How many times a number was looked at. */
  work = 0;
  #unknownLeft: number;
  #minesLeft = 0;
  readonly #mined: Uint8Array;
  readonly #neighbours: Neighbours;
  readonly #singles: CellQueue;
  readonly #pairs: CellQueue;
  /** While one number is compared with the others: the unknown cells that it shares with each. */
  readonly #shared: Uint8Array;

  constructor(mined: Uint8Array, neighbours: Neighbours, start: number) {
    const { length } = mined;
    this.#mined = mined;
    this.#neighbours = neighbours;
    this.#unknownLeft = length;
    this.#singles = new CellQueue(length);
    this.#pairs = new CellQueue(length);
    this.#shared = new Uint8Array(length);
    this.known = new Uint8Array(length);
    this.unknownAround = new Uint8Array(length);
    this.minesAround = new Uint8Array(length);
    for (let cell = 0; cell < length; cell++) {
      this.unknownAround[cell] = neighbours[cell].length;
      if (mined[cell]) this.#countMine(cell, 1);
    }
    this.#learn(start);
  }

  /** Reasons as far as it can, and returns whether that clears the field. */
  advance(): boolean {
    while (this.#minesLeft > 0 && this.#minesLeft < this.#unknownLeft) {
      const single = this.#singles.take();
      const cell = single ?? this.#pairs.take();
      if (cell === undefined) return false;
      this.work++;
      if (!this.isClue(cell)) continue;
      if (single === undefined) this.#compare(cell);
      else this.#read(cell);
    }
    return true;
  }

  /** Whether a cell shows a number that touches unknown cells. */
  isClue(cell: number): boolean {
    return this.known[cell] === 1 && !this.#mined[cell] && this.unknownAround[cell] > 0;
  }

  /** Adds or removes a mine in mid-proof. What was proved before may then no longer follow. */
  flip(cell: number): void {
    this.#mined[cell] ^= 1;
    if (!this.known[cell]) this.#countMine(cell, this.#mined[cell] ? 1 : -1);
    this.#reconsiderAround(cell);
  }

  #read(clue: number): void {
    const mines = this.minesAround[clue];
    if (mines > 0 && mines < this.unknownAround[clue]) return this.#pairs.add(clue);
    for (const cell of this.#neighbours[clue]) this.#learn(cell);
  }

  #compare(clue: number): void {
    const others: number[] = [];
    for (const cell of this.#neighbours[clue]) {
      if (this.known[cell]) continue;
      for (const other of this.#neighbours[cell]) {
        if (other !== clue && this.isClue(other) && this.#shared[other]++ === 0) others.push(other);
      }
    }
    const partner = others.find((other) => this.#decide(clue, other, this.#shared[other]));
    for (const other of others) this.#shared[other] = 0;
    if (partner === undefined) return;
    const [own, theirs] = [this.#neighbours[clue], this.#neighbours[partner]];
    for (const cell of own) if (!theirs.includes(cell)) this.#learn(cell);
    for (const cell of theirs) if (!own.includes(cell)) this.#learn(cell);
    this.#pairs.add(clue);
  }

  /**
   * If one number needs as many more mines than another as it has cells to itself, then those
   * cells are all mines, and the other's own cells are all safe.
   */
  #decide(a: number, b: number, shared: number): boolean {
    const onlyA = this.unknownAround[a] - shared;
    const onlyB = this.unknownAround[b] - shared;
    const excess = this.minesAround[a] - this.minesAround[b];
    return onlyA + onlyB > 0 && (excess === onlyA || -excess === onlyB);
  }

  #learn(cell: number): void {
    if (this.known[cell]) return;
    this.known[cell] = 1;
    this.#unknownLeft--;
    if (this.#mined[cell]) this.#countMine(cell, -1);
    for (const neighbour of this.#neighbours[cell]) this.unknownAround[neighbour]--;
    this.#reconsiderAround(cell);
  }

  #countMine(cell: number, change: number): void {
    this.#minesLeft += change;
    for (const neighbour of this.#neighbours[cell]) this.minesAround[neighbour] += change;
  }

  #reconsiderAround(cell: number): void {
    if (this.isClue(cell)) this.#singles.add(cell);
    for (const other of this.#neighbours[cell]) if (this.isClue(other)) this.#singles.add(other);
  }
}
