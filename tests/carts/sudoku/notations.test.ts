import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAllGrids } from '../../../src/carts/sudoku/files/read.ts';
import { SAMPLE_GRID as GRID } from '../../../src/carts/sudoku/puzzles.ts';
import { cartridgeFor } from '../../../src/catalog.ts';
import type { Encoding } from '../../../src/console/text/encodings.ts';
import { frameOf } from '../../../src/render/frame.ts';
import { readTape } from '../../../src/tape/read.ts';
import { Run } from '../../../src/playback/run.ts';
import { OTHER_GRID } from './support.ts';

const fault = (name: string) => readFileSync(new URL(`../../faults/${name}`, import.meta.url));
const read = (file: string | Uint8Array, encoding?: Encoding) =>
  readAllGrids(Buffer.from(file), encoding).map(({ text }) => text);

const FAULTS_GRID =
  '..3456789.5678.1237.9123.5621.365897365.97214897214.65531642978642978531978531...';
const ZEROS = GRID.replaceAll('.', '0');

const placesOf = (grid: string) =>
  grid.replace(/./g, (cell) =>
    cell === '.' ? '12.4..7.9' : cell.padStart(Number(cell), '.').padEnd(9, '.'),
  );
const cut = (text: string, length: number) => text.match(new RegExp(`.{${length}}`, 'g'))!;

test.each(['address.txt', 'candidates-729.txt'])('%s is one grid', (name) => {
  expect(read(fault(name))).toEqual([FAULTS_GRID]);
});

test.each([
  `https://example.invalid/sudoku?${ZEROS}`,
  `https://example.invalid/#${GRID}`,
  `http://example.invalid/play.aspx?p=${GRID}&level=2`,
  `Lundi : <https://example.invalid/grid-${ZEROS}.html>`,
  `[InternetShortcut]\nURL=https://example.invalid/${ZEROS}/`,
  `https://example.invalid/?bd=${placesOf(GRID)}`,
  `# From https://example.invalid/?bd=${OTHER_GRID}\n${GRID}`,
  `https://example.invalid/grids/12\n${GRID}`,
  `https://example.invalid/12 ${GRID}`,
  `example.invalid/#${ZEROS}`,
  `28/12/1993 https://example.invalid/?p=${ZEROS}`,
  `https://example.invalid/?p=Lundi%20${ZEROS}`,
  `https://example.invalid/?p=${GRID.replaceAll('.', '%2E')}`,
  `https://example.invalid/?p=${GRID.replaceAll('.', '-')}`,
  `https://example.invalid/?p=${GRID.replaceAll('.', '_')}`,
  `${GRID} # after https://example.invalid/?bd=${OTHER_GRID}`,
])('an address gives its grid (%#)', (file) => expect(read(file)).toEqual([GRID]));

test('no address is passed over, on one line or with a cell missing', () => {
  const [one, other] = [GRID, OTHER_GRID].map((grid) => `https://example.invalid/?p=${grid}`);
  expect(read(`${one} ${other}`)).toEqual([GRID, OTHER_GRID]);
  expect(() => read(`${one}\n${other.slice(0, -1)}`)).toThrow(/line 2: 80 cells/);
});

test.each([
  placesOf(GRID),
  placesOf(GRID).replace(/\d/g, '1').replaceAll('.', '0'),
  placesOf(GRID).replaceAll('12.4..7.9', '.........'),
  placesOf(GRID).replaceAll('.', '0'),
  cut(placesOf(GRID), 9).join(' '),
  cut(placesOf(GRID), 81).join('\n'),
  cut(placesOf(GRID), 9).join('\n'),
  cut(placesOf(GRID), 81)
    .map((row) => cut(row, 9).join('|'))
    .join('\n'),
])('nine places a cell make one grid, in any layout (%#)', (file) => {
  expect(read(`${OTHER_GRID}\n${file}\n${OTHER_GRID}`)).toEqual([OTHER_GRID, GRID, OTHER_GRID]);
});

test.each([
  placesOf(GRID).replace('12.4..7.9', '21.4..7.9'),
  cut(placesOf(GRID), 81).slice(1).join('\n'),
])('candidates with a slip or a row missing give no false grids (%#)', (file) => {
  expect(() => read(file)).toThrow(/line 1: these look like candidates/);
});

test('nine grids on a line are still nine', () => {
  expect(read(GRID.repeat(9))).toHaveLength(9);
  expect(read('.'.repeat(729))).toHaveLength(9);
});

const MIDDLE_DOTS = Buffer.from(cut(GRID.replaceAll('.', '·'), 9).join('\n'), 'latin1');

test('an 8-bit file is read as stated', () => {
  expect(read(MIDDLE_DOTS, 'windows-1252')).toEqual([GRID]);
});

async function isRefused(revision: number, bytes: Buffer): Promise<boolean> {
  const header = { co40: 1, cart: 'sudoku', revision, lang: 'en', args: ['/LEVEL=BEGINNER'] };
  const rows = [header, [1, 'file', 'a.txt', bytes.toString('base64')]];
  const { tape } = readTape(rows.map((row) => JSON.stringify(row)).join('\n'));
  const run = Run.replay(await cartridgeFor(tape.header), tape);
  run.moveTo(run.end);
  return frameOf(run.machine).text.some((row) => row.includes('a.txt'));
}

test('a tape of revision 1 reads its files as that revision did', async () => {
  expect(await isRefused(1, fault('address.txt'))).toBe(true);
  expect(await isRefused(2, fault('address.txt'))).toBe(false);
  expect(await isRefused(1, MIDDLE_DOTS)).toBe(false);
});
