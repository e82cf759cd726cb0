// Cuts a stack of rows into grids. Some lines can be read in two ways: `1,2,…,9` is a row or a
// header, and nine dashes or nine empty fields are a row of blanks or a divider. They are read in
// whichever way leaves nine rows to each grid.

import { faultAt, type InputError, type Localized } from '../../../console/text/locale.ts';
import { BREATH, type Program } from '../../../console/program.ts';
import { conflicts, parseGrid } from '../logic/grid.ts';
import { isNumbering, nineColumns } from './columns.ts';
import { wrongCellCount, wrongRowCount } from './faults.ts';
import { dotted, isStrokes } from './lines.ts';

export interface FoundGrid {
  /** The line on which it starts, from 1. */
  readonly line: number;
  /** 81 characters, with `.` for a blank. */
  readonly text: string;
}

/** A row, a line that is nearly one (it has a `cause`), or else a gap between rows. */
export interface StackLine {
  readonly line: number;
  readonly cells?: string;
  readonly cause?: Localized;
}

type Role = 'row' | 'header or row' | 'divider or row' | 'gap' | 'stray' | 'broken';

/** A line with no more cells than this may be a grid's number, or a count. */
const LONGEST_STRAY = 5;
const ROWS_PER_BREATH = 9000;

/** Sets of positions: bit n stands for "after n rows of a grid". */
const NOWHERE = 0;
const BETWEEN_GRIDS = 0b000_000_001;
const BETWEEN_BANDS = 0b001_001_001;
const ANYWHERE = 0b111_111_111;

function roleOf({ cells, cause }: StackLine): Role {
  if (cells === undefined) return cause ? 'stray' : 'gap';
  if (cells.length !== 9) return cells.trim().length <= LONGEST_STRAY ? 'stray' : 'broken';
  if (isNumbering(cells)) return 'header or row';
  return isStrokes(cells) || cells.trim() === '' ? 'divider or row' : 'row';
}

/** Where a line may be passed over, given where dividers may stand. */
function skippableAt(role: Role, dividers: number): number {
  if (role === 'gap' || role === 'divider or row') return dividers;
  return role === 'header or row' || role === 'stray' ? BETWEEN_GRIDS : NOWHERE;
}

/** The indexes of the lines to take as rows, if some choice ends on a whole grid. */
function chooseRows(
  roles: readonly Role[],
  mayBeRow: (role: Role) => boolean,
  dividers: number,
): number[] | undefined {
  // Backwards first: the positions from which the lines that remain can be read.
  const viable = new Uint16Array(roles.length + 1).fill(BETWEEN_GRIDS);
  const takeableAt = (index: number): number => {
    const next = viable[index + 1];
    return mayBeRow(roles[index]) ? (next >> 1) | ((next & 1) << 8) : NOWHERE;
  };
  const passableAt = (index: number): number =>
    viable[index + 1] & skippableAt(roles[index], dividers);
  for (let index = roles.length - 1; index >= 0; index--) {
    viable[index] = takeableAt(index) | passableAt(index);
  }
  if (!(viable[0] & BETWEEN_GRIDS)) return undefined;

  const taken: number[] = [];
  for (const [index, role] of roles.entries()) {
    const position = 1 << (taken.length % 9);
    const isHeader = role === 'header or row' && passableAt(index) & position;
    if (!isHeader && takeableAt(index) & position) taken.push(index);
  }
  return taken;
}

function gridAt(pieces: readonly StackLine[], taken: readonly number[], first: number): FoundGrid {
  const rows = taken.slice(first, first + 9).map((index) => pieces[index]);
  return { line: rows[0].line, text: dotted(rows.map((row) => row.cells).join('')) };
}

/** If several readings leave nine rows, the one that makes no givens clash is the one meant. */
function rowsAmong(pieces: readonly StackLine[], roles: readonly Role[]): number[] | undefined {
  const isSure = (role: Role): boolean => role === 'row';
  const isPossible = (role: Role): boolean => role.endsWith('row');
  // With several grids, a gap inside a band means that a row is missing, unless all rows are
  // spaced.
  const isSpaced = !roles.some((role, index) => isSure(role) && isSure(roles[index + 1]));
  const dividers = isSpaced || roles.filter(isSure).length <= 9 ? ANYWHERE : BETWEEN_BANDS;
  const plainest = chooseRows(roles, isSure, dividers);
  if (plainest) return plainest;
  const withBlankRows = chooseRows(roles, isPossible, BETWEEN_BANDS);
  const withHeader = chooseRows(
    roles,
    (role) => isSure(role) || role === 'header or row',
    dividers,
  );
  // Dividers come at least in pairs, so one alone is more likely a row.
  const isRuled = roles.indexOf('divider or row') < roles.lastIndexOf('divider or row');
  const readings = [
    ...(isRuled ? [withHeader, withBlankRows] : [withBlankRows, withHeader]),
    chooseRows(roles, isPossible, dividers),
  ].filter((taken) => taken !== undefined);
  const isSound = (taken: readonly number[]): boolean =>
    conflicts(parseGrid(gridAt(pieces, taken, 0).text)).size === 0;
  return readings.find(isSound) ?? readings[0];
}

/** The first grid that has too few rows or too many, by the gaps around it. */
function miscounted(pieces: readonly StackLine[], roles: readonly Role[]): InputError {
  let [line, count] = [0, 0];
  for (const [index, role] of roles.entries()) {
    if (role === 'gap' && count % 9 === 0) count = 0;
    else if (role === 'gap' && count > 6 && roles[index - 2] !== 'gap') break;
    else if (role.endsWith('row') && count++ === 0) line = pieces[index].line;
  }
  return faultAt(line, wrongRowCount(count));
}

/** What is wrong with a piece that is no row. */
export function faultOf({ line, cells = '', cause }: StackLine): InputError {
  return faultAt(line, cause ?? wrongCellCount(cells.length));
}

function explain(pieces: readonly StackLine[], roles: readonly Role[]): InputError {
  const isAmongRows = (role: Role, index: number): boolean =>
    role === 'stray' && (roles[index - 1] === 'row' || roles[index + 1] === 'row');
  const culprit = pieces[roles.indexOf('broken')] ?? pieces[roles.findLastIndex(isAmongRows)];
  return culprit ? faultOf(culprit) : miscounted(pieces, roles);
}

export function* gridsOfStack(stack: readonly StackLine[]): Program<FoundGrid[]> {
  const table = nineColumns(stack.map(({ cells }) => cells).filter((row) => row !== undefined));
  const pieces: StackLine[] = [];
  const roles: Role[] = [];
  let nextRow = 0;
  for (const piece of stack) {
    const fitted =
      piece.cells === undefined ? piece : { line: piece.line, cells: table[nextRow++] };
    pieces.push(fitted);
    if (roles.push(roleOf(fitted)) % ROWS_PER_BREATH === 0) yield BREATH;
  }
  const taken = rowsAmong(pieces, roles);
  if (!taken) throw explain(pieces, roles);
  const grids: FoundGrid[] = [];
  for (let first = 0; first < taken.length; first += 9) {
    grids.push(gridAt(pieces, taken, first));
    if ((first + 9) % ROWS_PER_BREATH === 0) yield BREATH;
  }
  return grids;
}
