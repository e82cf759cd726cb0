// Classifies one line of a file. Where a line is ambiguous, `stack.ts` decides from its neighbours.

import type { Localized } from '../../../console/text/locale.ts';
import { LINE_TOO_LONG, notACell, wrongCellCount } from './faults.ts';

export type LineKind =
  /** Nothing, or only a comment. */
  | { readonly kind: 'gap' }
  /** A border. */
  | { readonly kind: 'rule' }
  /** A title, or the names of columns. */
  | { readonly kind: 'words' }
  /** Whole grids, of 81 characters each. */
  | { readonly kind: 'grids'; readonly grids: readonly string[] }
  /** A character for each cell, and a space for each field that is empty. */
  | { readonly kind: 'cells'; readonly cells: string }
  /** Nearly a row, or nearly a whole grid. */
  | { readonly kind: 'bad row' | 'bad grid'; readonly cause: Localized };

const BLANKS = String.raw`.0xX?·•□_*–—\-`;
const CELL_RUNS = new RegExp(`[1-9${BLANKS}]+`, 'g');
const NOT_CELLS = new RegExp(`[^1-9${BLANKS},]`, 'gu');
/** A spreadsheet's `#REF!` is a faulty cell, and no comment. */
const COMMENT = /#(?!N\/A|[A-Z/0]{3,6}[!?])|\/\/|^\s*(?:%|\/\*)/;
/**
 * `;` and `!` also separate cells. They start a comment only if a longer text with few fields
 * follows.
 */
const COMMENT_LINE = /^\s*(?:;+(?! ?"?[^;]?"? ?(?:;|$))(?:[^;]*;){0,2}[^;]*|!+ [^!|]*)$/;
/** A trailing comment: words after the line's only `;`, too short to hold a whole grid. */
const TRAILING_COMMENT = / ;(?<=^[^;]*;) ?\p{L}{2}[^;]{0,70}$/u;
/** A fast path for the commonest kind of line. */
const PLAIN_ROW = /^[\d.]([|,; ]?)(?:[\d.]\1){7}[\d.]$/;
const UPRIGHTS = /[│┃║¦]/g;
/** What stands between cells and means nothing. */
const DECORATION = /[\s"'“”‘’`[\](){}:!/+=\u2500-\u257f]/g;
const DATE = /^\W*(?:\d{4}([-./])\d\d\1\d\d|\d\d([-./])\d\d\2\d{4})(?:[ T][\d:]+)?[\s",;]*$/;
/** `A |`, `Row 1:` or a list's name, in front of the cells. */
const ROW_NAME =
  /^[ "|]*(?:(?:row|line|ligne|[rl]) ?\d|[a-j])\b[ "]*[,;:|\t]?|^[\w "{]{1,30}[=:](?= *\[)/i;
/** How programs write a cell: `5.0` for 5, and `-1`, `null` or `NaN` for a blank. */
const PROGRAM_CELL =
  /(?<![^\s,;|["])(?:(\d)(?:\.0+|(?:\.0+)?e\+0+)|-1(?=[,;\]])|null|none|nan)(?![^\s,;|\]"])/gi;

/** A line with this many cells is meant as a whole grid, whatever else it holds. */
const MOST_OF_A_GRID = 60;
const LONGEST_LINE = 20_000;

/** `-` and its like also draw borders. */
export const isStrokes = (text: string): boolean => /^[-–—_*]+$/.test(text);

/** Whatever stands for a blank becomes a dot. */
export const dotted = (cells: string): string => cells.replace(/[^1-9.]/g, '.');

function gridsIn(cells: string): LineKind {
  return { kind: 'grids', grids: dotted(cells).match(/.{81}/g) ?? [] };
}

/** Three blocks between bars, with spaces for blanks: only its position tells a digit's column. */
function framedCells(text: string): string | undefined {
  const inner = /^ *\|(.*\|.*\|.*)\| *$/.exec(text.slice(0, 80))?.[1] ?? text;
  const parts = /^([ 1-9]*)\|([ 1-9]{3,9})\|([ 1-9]*)$/.exec(inner);
  const width = parts?.[2].length ?? 0;
  if (!parts || width % 2 === 0) return undefined;
  const blocks = [parts[1].padStart(width).slice(-width), parts[2], parts[3].padEnd(width)];
  // Blocks are 3, 5, 7 or 9 wide: `123`, `1 2 3`, ` 1 2 3 ` or ` 1  2  3 `.
  const [middle, step] = [(width - 1) / 2, Math.round(width / 3)];
  const cells = blocks.map((block) => block[middle - step] + block[middle] + block[middle + step]);
  const isWhole = cells.join('').replaceAll(' ', '') === text.replace(/\D/g, '');
  return isWhole ? cells.join('') : undefined;
}

/** The line without its decoration, and with a comma for each separator. */
function bare(text: string): string {
  const separators = /[,;|]/.test(text) ? /[,;|]/g : /\t/g;
  const inner = /^\s*\|((?:[^|]*\|){8,}[^|]*)\|\s*$/.exec(text.slice(0, 1000))?.[1];
  return (inner ?? text)
    .replace(ROW_NAME, '')
    .replace(PROGRAM_CELL, (_, digit?: string) => digit ?? '.')
    .replace(separators, ',')
    .replace(DECORATION, '');
}

function classifyFields(text: string): LineKind {
  const fields = text.split(',');
  const cells = fields.join('');
  if (cells.length > 0 && cells.length % 81 === 0) return gridsIn(cells);
  const long = fields.find((field) => field.length > 1);
  if (long !== undefined && fields.length === 9 && cells.length !== 9) {
    return { kind: 'bad row', cause: notACell(long) };
  }
  const spread = long === undefined ? fields.map((field) => field || ' ').join('') : cells;
  if (cells === '') return fields.length < 9 ? { kind: 'gap' } : { kind: 'cells', cells: spread };
  if (spread.length === 81) return gridsIn(spread);
  if (cells.length < MOST_OF_A_GRID) return { kind: 'cells', cells: spread };
  return { kind: 'bad grid', cause: wrongCellCount(cells.length) };
}

/**
 * Classifies a line with characters that are not cells: a row with a caption, a typo, or plain
 * words.
 */
function classifyWords(line: string, text: string): LineKind {
  const fields = text.split(',');
  const isWord = (field: string): boolean => field.search(NOT_CELLS) >= 0;
  const inner = fields.slice(
    fields.findIndex((field) => !isWord(field)),
    fields.findLastIndex((field) => !isWord(field)) + 1,
  );
  const hasCells = inner.length >= 3 && inner.some((field) => field !== '' && !isWord(field));
  if (hasCells && !inner.some(isWord)) {
    const shape = classifyFields(inner.join(','));
    const isRow = shape.kind === 'cells' && shape.cells.length === 9;
    if (isRow || shape.kind === 'grids') return shape;
  }

  const words = fields.filter(isWord);
  const nonCells = text.match(NOT_CELLS) ?? [];
  const cellCount = text.replace(NOT_CELLS, '').replaceAll(',', '').length;
  const isTable = fields.length >= 9;
  const isTypo = isTable ? hasCells && words.length <= 2 : nonCells.length <= 2 && cellCount >= 6;
  const cause = notACell(isTable ? words[0] : nonCells.join(''));
  if (isTypo) return { kind: cellCount < MOST_OF_A_GRID ? 'bad row' : 'bad grid', cause };
  const long = line
    .match(CELL_RUNS)
    ?.find((run) => run.length >= MOST_OF_A_GRID && /[1-9]/.test(run));
  return long ? { kind: 'bad grid', cause: wrongCellCount(long.length) } : { kind: 'words' };
}

/** Nine plain dashes may be a row of blanks, so they do not count as a border. */
function isRule(line: string, marks: string): boolean {
  const isDrawn = /[+=\u2500-\u257f]/.test(line);
  if (marks === '') return isDrawn;
  if (isStrokes(marks)) return isDrawn || marks.length !== 9;
  return /^[-.~]+$/.test(marks) && /---|~|^\.{11,40}$/.test(marks);
}

/** Removes the comment, and normalises ellipses, full-width characters and vertical bars. */
function plain(line: string): string {
  return line
    .split(COMMENT, 1)[0]
    .replace(COMMENT_LINE, '')
    .replace(TRAILING_COMMENT, '')
    .replace(/[…\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replace(UPRIGHTS, '|');
}

export function classifyLine(whole: string): LineKind {
  if (PLAIN_ROW.test(whole)) return { kind: 'cells', cells: whole.replace(/[|,; ]/g, '') };
  const line = plain(whole);
  if (line.trim() === '' && !line.includes('\t'.repeat(8))) return { kind: 'gap' };

  // Whole grids may share their line with anything: a name, a rating, their solution.
  const grids = line.match(CELL_RUNS)?.filter((run) => run.length % 81 === 0 && !isStrokes(run));
  if (grids?.length) return gridsIn(grids.join(''));

  if (line.length > LONGEST_LINE) return { kind: 'bad grid', cause: LINE_TOO_LONG };
  if (DATE.test(line.slice(0, 80))) return { kind: 'words' };
  const placed = /^[ 1-9]{9}$/.test(line) ? line : framedCells(line);
  if (placed !== undefined) return { kind: 'cells', cells: placed };

  const text = bare(line);
  if (isRule(line, text.replaceAll(',', ''))) return { kind: 'rule' };
  return text.search(NOT_CELLS) < 0 ? classifyFields(text) : classifyWords(line, text);
}
