// Grids as solvers write them: inside an address, or with nine places for each cell's candidates.

import { faultAt } from '../../../console/text/locale.ts';
import { BROKEN_CANDIDATES } from './faults.ts';
import type { FoundGrid } from './stack.ts';

const ADDRESS = /(?:\b[a-z]{2,9}:\/\/|\b[a-z\d-]{1,63}\.[a-z]{2,9}\/)\S+/gi;
const COMMENT_MARK = /^\s*[;!%]|#|\/\/|\/\*/;
const CELLS = /(?<!\d)(?:[\d.]{729}|[\d.]{81})(?!\d)/g;
/** A grid with other blanks, or with a cell too few or too many. It is judged as a line would be. */
const NEARLY_CELLS = /[\d.*_-]{60,}/g;

/** Its grids, or else what comes before any comment mark in it. */
function gistOf(address: string): string {
  const plain = address.replace(/%2e/gi, '.').replace(/%[\da-f]{2}/gi, ' ');
  const grids = plain.match(CELLS) ?? plain.match(NEARLY_CELLS);
  return grids?.join(' ') ?? address.split(/\/\/|#/, 1)[0];
}

/** The `//` and `#` of an address start no comment. One that holds grids is replaced by them. */
export function withoutAddress(line: string): string {
  const first = line.includes('/') ? line.search(ADDRESS) : -1;
  if (first < 0 || COMMENT_MARK.test(line.slice(0, first))) return line;
  return line.replace(ADDRESS, (address) => ` ${gistOf(address)} `);
}

/** A row of nine cells. A candidate stands at its own place, as itself or as a 1. */
const ROW_OF_CANDIDATES = /^(?:[1.][2.][3.][4.][5.][6.][7.][8.][9.]){9}$|^[1.]{81}$/;
/** No puzzle has fewer. Nine real grids of that pattern would be all but empty. */
const FEWEST_GIVENS = 17;
/** So many rows of candidates outside a whole grid are the remains of one. */
const MOST_STRAY_ROWS = 4;

const isRowOfCandidates = ({ text }: FoundGrid): boolean => ROW_OF_CANDIDATES.test(text);
const repeatsDigit = ({ text }: FoundGrid): boolean => /(\d).*\1/.test(text);

/** A cell with a single candidate is a given. Undefined if these are nine separate grids. */
function gridOfCandidates(rows: readonly FoundGrid[]): FoundGrid | undefined {
  if (rows.length < 9 || !rows.every(isRowOfCandidates)) return undefined;
  const places = rows.map(({ text }) => text).join('');
  if (places.replaceAll('.', '').length < FEWEST_GIVENS) return undefined;
  const text = places.replace(/.{9}/g, (cell) =>
    /^\.*\d\.*$/.test(cell) ? String(cell.search(/\d/) + 1) : '.',
  );
  return { line: rows[0].line, text };
}

/** The 729 places of a grid of candidates are first read as nine grids, however they are laid out. */
export function withCandidatesJoined(found: readonly FoundGrid[]): FoundGrid[] {
  const grids: FoundGrid[] = [];
  for (let index = 0; index < found.length;) {
    const joined = gridOfCandidates(found.slice(index, index + 9));
    grids.push(joined ?? found[index]);
    index += joined ? 9 : 1;
  }
  const strays = grids.filter((grid) => isRowOfCandidates(grid) && repeatsDigit(grid));
  if (strays.length > MOST_STRAY_ROWS) throw faultAt(strays[0].line, BROKEN_CANDIDATES);
  return grids;
}
