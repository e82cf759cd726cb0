import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAllGrids, readGrids } from '../../../src/carts/sudoku/files/read.ts';
import { writeGrid } from '../../../src/carts/sudoku/files/write.ts';
import { MAX_FILE_BYTES } from '../../../src/carts/sudoku/label.ts';
import { parseGrid } from '../../../src/carts/sudoku/logic/grid.ts';
import { SAMPLE_GRID as GRID } from '../../../src/carts/sudoku/puzzles.ts';
import { toBytes } from '../../../src/console/text/cp437.ts';
import { InputError } from '../../../src/console/text/locale.ts';
import { OTHER_GRID, SOLUTION, without } from './support.ts';

const read = (file: string | Uint8Array) =>
  readAllGrids(typeof file === 'string' ? Buffer.from(file) : file).map(({ text }) => text);

const rows = (grid: string, between = '', blank = '.') =>
  grid.match(/.{9}/g)!.map((row) => [...row].map((c) => (c === '.' ? blank : c)).join(between));

const lines = (...parts: (string | string[])[]) => parts.flat().join('\n');

/** Rows in three bands of three blocks. */
function boxed(grid: string, rule: string, draw: (blocks: string[]) => string, blank = '.') {
  const drawn = rows(grid, '', blank).map((row) => draw(row.match(/.../g)!));
  return lines(drawn.slice(0, 3), rule, drawn.slice(3, 6), rule, drawn.slice(6));
}

const spaced = (block: string) => ` ${[...block].join(' ')} `;
const framed = (bar: string) => (blocks: string[]) => bar + blocks.map(spaced).join(bar) + bar;
const numbered = (first: number, between: string) => (row: string, index: number) =>
  first + index + between + row;

const FRAME = '+-------+-------+-------+';
const HEADER = '1,2,3,4,5,6,7,8,9';

const LAYOUTS: Record<string, (grid: string) => string> = {
  "the brief's": (grid) => lines('# From 1.2.3.4, on 25.12.1993', rows(grid, '|')),
  'one line': (grid) => grid,
  'one line, with a name and a rating': (grid) => `g17 ${grid} 7.2 hard`,
  'one line of fields': (grid) => rows(grid, ',', '').join(','),
  'one line in groups': (grid) => rows(grid, '', '0').join('/'),
  compact: (grid) => lines(rows(grid)),
  'dashes for blanks': (grid) => lines(rows(grid, '', '-')),
  'spaced underscores': (grid) => lines(rows(grid, ' ', '_')),
  'stars and tabs': (grid) => lines(rows(grid, '\t', '*')),
  'x for blanks': (grid) => lines(rows(grid, ' ', 'x')),
  'empty fields': (grid) => lines(rows(grid, ',', '')),
  'empty tabs': (grid) => lines(rows(grid, '\t', '')),
  'quoted fields': (grid) => lines(rows(grid, '";"', '').map((row) => `"${row}"`)),
  'a separator ending each row': (grid) => lines(rows(grid, ';', '0').map((row) => `${row};`)),
  'a title and a header': (grid) => lines('Grille n°2,,,,,,,,', HEADER, rows(grid, ',', '')),
  'a header of letters': (grid) => lines('a;b;c;d;e;f;g;h;i', rows(grid, ';', '0')),
  'a date and a number above': (grid) => lines('1993-01-01', '12', rows(grid)),
  'numbered rows': (grid) => lines(`,${HEADER}`, rows(grid, ',', '').map(numbered(1, ','))),
  'lettered rows': (grid) => lines(rows(grid, ' ').map((row, y) => `${'ABCDEFGHI'[y]} | ${row}`)),
  'a column of remarks': (grid) => lines(rows(grid, ',', '0').map((row) => `${row},to check`)),
  pandas: (grid) =>
    lines(',0,1,2,3,4,5,6,7,8', rows(grid, ',', '').map(numbered(0, ','))).replace(
      /(?<=\n.*,\d)/g,
      '.0',
    ),
  'comments after rows': (grid) => lines(rows(grid).map((row) => `${row} // 1. 2. 3.`)),
  'comments between rows': (grid) =>
    lines(
      rows(grid).flatMap((row, y) => [
        ['; 1 2 3 4 5 6', ';; v1.2; 3.4', '! 1.2.3.4.5.'][y % 3],
        row,
      ]),
    ),
  'remarks after semicolons': (grid) => lines(rows(grid, ' ').map((row) => `${row} ; see 1.`)),
  'a comment over semicolons': (grid) => lines('; 1 2 3 4 5 6', rows(grid, ';', '')),
  'a comment of several lines': (grid) => lines('/* Tried:', '1.2.3.4.5', '*/', rows(grid)),
  'indented JSON': (grid) =>
    JSON.stringify(
      rows(grid, '', '0').map((row) => [...row].map(Number)),
      null,
      2,
    ),
  'double spacing': (grid) => rows(grid, ' ').join('\n\n'),
  'Python lists': (grid) => `grid = [[${rows(grid, ', ', '0').join('],\n  [')}]]`,
  JSON: (grid) => `{"board":[[${rows(grid, ',', 'null').join('],[')}]]}`,
  Markdown: (grid) =>
    lines(
      `|${HEADER.replaceAll(',', '|')}|`,
      '|---'.repeat(9) + '|',
      rows(grid, ' | ', ' ').map((row) => `| ${row} |`),
    ),
  'bars and dashes': (grid) => boxed(grid, '---|---|---', (blocks) => blocks.join('|')),
  'bars and crosses': (grid) => boxed(grid, '---+---+---', (blocks) => blocks.join('|'), '-'),
  'a frame': (grid) => lines(FRAME, boxed(grid, FRAME, framed('|')), FRAME),
  'a frame with spaces for blanks': (grid) => lines(FRAME, boxed(grid, FRAME, framed('|'), ' ')),
  'bars with spaces for blanks': (grid) =>
    boxed(grid, '------+------', (blocks) => blocks.map(spaced).join('|').slice(1).trimEnd(), ' '),
  'dotted rules': (grid) =>
    lines(
      '/* 1993 */',
      boxed(grid, '.'.repeat(11), (b) => b.join(' ')),
    ),
  'a round frame': (grid) =>
    lines('.-------.-------.-------.', boxed(grid, ':-------+-------+-------:', framed('|'))),
  'box drawing': (grid) => lines('╔═══════╦═══════╗', boxed(grid, '╟───┼───╢', framed('║'), '·')),
  'full-width digits': (grid) =>
    lines(rows(grid)).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
};

const EMPTY_ROWS = without(GRID, ...Array.from({ length: 27 }, (_, at) => at + (at < 9 ? 0 : 18)));
/** The same grid with its digits renamed, so that its whole first row is 1 to 9. */
const STARTS_IN_ORDER = (SOLUTION.slice(0, 9) + GRID.slice(9)).replace(/\d/g, (digit) =>
  String(SOLUTION.indexOf(digit) + 1),
);

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  test('is read', () => {
    for (const grid of [GRID, OTHER_GRID, SOLUTION, EMPTY_ROWS, STARTS_IN_ORDER]) {
      expect(read(layout(grid)), layout(grid)).toEqual([grid]);
    }
  });

  test('is read several times in one file', () => {
    const grids = [GRID, OTHER_GRID, GRID];
    expect(read(grids.map(layout).join('\n\n'))).toEqual(grids);
  });
});

test('any usual encoding and line end is read', () => {
  const text = lines('Grille du père Noël', rows(GRID, '|'), '');
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const files = [
    `\ufeff${text}`,
    text.replaceAll('\n', '\r\n') + '\x1a',
    text.replaceAll('\n', '\r'),
    text.replaceAll('|', '\u00a0'),
    Buffer.from(text, 'latin1'),
    Buffer.from(toBytes(LAYOUTS['box drawing'](GRID)), 'latin1'),
    utf16,
    Buffer.from(utf16).swap16(),
  ];
  for (const file of files) expect(read(file)).toEqual([GRID]);
});

test("a spreadsheet's margins, spacers and trimmed rows are no cells", () => {
  const table = rows(GRID, ';', '');
  const inMargins = table.map((row) => `;;${row};`);
  const withSpacers = table.map((row) => row.replace(/(?:\d?;){3}/g, '$&;'));
  const trimmed = table.map((row) => row.replace(/;+$/, ''));
  expect(read(lines(';'.repeat(11), inMargins, ';'.repeat(11)))).toEqual([GRID]);
  expect(read(lines(withSpacers))).toEqual([GRID]);
  expect(read(lines(trimmed))).toEqual([GRID]);
  expect(read(lines(table, ';;;;;;;;', table, ';;;;;;;;'))).toEqual([GRID, GRID]);
});

test('a header or nine dashes is read in whichever way leaves nine rows', () => {
  const [, ...eight] = rows(STARTS_IN_ORDER, ',');
  expect(read(lines(HEADER, eight))).toEqual([STARTS_IN_ORDER]);
  expect(read(lines(HEADER, rows(GRID, ',')))).toEqual([GRID]);
  expect(read(lines(HEADER, HEADER, eight))).toEqual([STARTS_IN_ORDER]);
  expect(read(lines('---------', eight))).toEqual([`.........${STARTS_IN_ORDER.slice(9)}`]);
  expect(read(boxed(GRID, '---------', (blocks) => blocks.join('')))).toEqual([GRID]);
  expect(read(boxed(EMPTY_ROWS, '---------', (b) => b.join(''), '-'))).toEqual([EMPTY_ROWS]);
});

test('a full grid that completes the puzzle before it is skipped, and no other', () => {
  expect(read(`${GRID},${SOLUTION}\n${OTHER_GRID}`)).toEqual([GRID, OTHER_GRID]);
  expect(read(lines(rows(GRID), 'Solution', rows(SOLUTION)))).toEqual([GRID]);
  expect(read(lines(OTHER_GRID, SOLUTION, SOLUTION))).toEqual([OTHER_GRID, SOLUTION, SOLUTION]);
  const clashing = `9${SOLUTION.slice(1)}`;
  expect(read(lines(GRID, clashing))).toEqual([GRID, clashing]);
});

test('what is written in the format of the brief reads back', () => {
  const text = writeGrid(parseGrid(GRID), 'A grid');
  expect(text.split('\n').slice(0, 2)).toEqual(['# A grid', '.|9|.|.|.|4|.|.|.']);
  expect(read(text)).toEqual([GRID]);
});

const brief = rows(GRID, '|');
const sparse = rows(GRID, ',', '');

test.each([
  ['a short row', lines('#', brief.with(3, '.|7|6|.|3|.|.|4')), /^line 5: 8 cells/],
  ['a very short row', lines(brief.with(3, '1|2')), /^line 4: 2 cells/],
  ['a long row', lines(brief.with(0, `${brief[0]}|1`)), /^line 1: 10 cells/],
  ['a lost comma', lines(sparse.with(4, '9,,3,,7,,,2')), /^line 5: 8 cells/],
  ['an extra comma', lines(sparse.with(4, '9,,3,,,,7,,,2')), /^line 5: 10 cells/],
  ['a letter', lines(brief.with(2, '.|.|k|.|.|.|.|3|6')), /^line 3: "k" is neither/],
  ['a letter first', lines(brief.with(0, 'k|9|.|.|.|4|.|.|.')), /^line 1: "k" is neither/],
  ['a formula error', lines(sparse.with(1, ',#REF!,,,,,,,8')), /^line 2: "#REF" is neither/],
  ['a number above 9', lines(sparse.with(1, '10,,,,,,,,8')), /^line 2: "10" is neither/],
  ['a fault under a long comment', lines('/*', '', '*/', brief.with(0, '1|2')), /^line 4: 2 cells/],
  ['eight rows', lines('#', brief.slice(1)), /^line 2: .* has 8 rows/],
  ['ten rows', lines(brief, brief[0]), /^line 1: .* has 10 rows/],
  ['a row in the wrong grid', lines(brief.slice(1), '', brief, brief[0]), /^line 1: .* 8 rows/],
  ['a short second grid', lines(brief, '', brief.slice(2)), /^line 11: .* has 7 rows/],
  ['a short line among grids', lines(GRID, GRID.slice(1), GRID), /^line 2: 80 cells/],
  ['a slip in a line', lines(GRID, GRID.replace('7', 'z')), /^line 2: "z" is neither/],
  ['a 4×4 grid', lines('1..4', '.4..', '..2.', '2..3'), /^line 1: 4 cells/],
  ['prose', 'Dear all,\nno grid today.\n', /^line 2: the file ends without a grid/],
  ['nothing', '', /^line 1: the file ends without a grid/],
  ['a workbook', 'PK\x03\x04\0\0', /save it as CSV/],
  ['an endless line', ','.repeat(30_000), /^line 1: more than 20,000 characters/],
])('%s is refused with its line and cause', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('8 MiB is read, and one byte more is refused', () => {
  const file = `${GRID}\n#`.padEnd(MAX_FILE_BYTES);
  expect(read(file)).toEqual([GRID]);
  expect(() => read(`${file} `)).toThrow('limit of 8 MiB');
});

test('a long file lets the host breathe', () => {
  expect([...readGrids(Buffer.from(`${GRID}\n`.repeat(2000)))].length).toBeGreaterThan(10);
});

test('a damaged file gives grids or a message, never a crash', () => {
  const damage = fc.string({ unit: fc.constantFrom(...'19.,;|-+# \t\n\rax"'), maxLength: 4 });
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(12), damage), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(LAYOUTS)), edits, (layout, changes) => {
      const text = changes.reduce(
        (file, [at, cut, put]) => file.slice(0, at) + put + file.slice(at + cut),
        layout(GRID),
      );
      try {
        return read(text).every((grid) => /^[1-9.]{81}$/.test(grid));
      } catch (error) {
        return error instanceof InputError && /^line [1-9]/.test(error.message);
      }
    }),
    { numRuns: 3000 },
  );
});
