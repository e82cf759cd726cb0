// Grids as solvers write them: inside an address, or with nine places for each cell's candidates.

import type { FoundGrid } from './stack.ts';

const CELLS = /(?<!\d)(?:[\d.]{729}|[\d.]{81})(?!\d)/g;
/** An address that no comment mark comes before. */
const ADDRESS = /^([^#%/]{0,200}?)\b[a-z]{2,9}:\/\/(\S+)/i;

/**
 * Replaces a URL that holds grids by those grids, so that its `//` and `#` do not start a comment.
 */
export function withoutAddress(line: string): string {
  const found = line.includes('://') && !/^\s*[;!]/.test(line) ? ADDRESS.exec(line) : null;
  const grids = found?.[2].match(CELLS);
  if (!found || !grids) return line;
  return `${found[1]} ${grids.join(' ')} ${line.slice(found[0].length)}`;
}

/** A row of nine cells, in each of which a digit can only stand at its own place. */
const ROW_OF_CANDIDATES = /^(?:[1.][2.][3.][4.][5.][6.][7.][8.][9.]){9}$/;

/**
 * A cell with a single candidate is a given. Returns undefined if the rows are nine separate grids.
 */
function gridOfCandidates(rows: readonly FoundGrid[]): FoundGrid | undefined {
  if (rows.length < 9 || !rows.every(({ text }) => ROW_OF_CANDIDATES.test(text))) return undefined;
  const places = rows.map(({ text }) => text).join('');
  // Nine real grids of this pattern would have one of each digit at most.
  if (places.replaceAll('.', '').length < 81) return undefined;
  const text = places.replace(/.{9}/g, (cell) => /^\.*(\d)\.*$/.exec(cell)?.[1] ?? '.');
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
  return grids;
}
