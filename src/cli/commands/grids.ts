import type { Command } from 'commander';
import { readAllGrids } from '../../carts/sudoku/files/read.ts';
import { MAX_FILE_BYTES } from '../../carts/sudoku/label.ts';
import { parseGrid } from '../../carts/sudoku/logic/grid.ts';
import { solve } from '../../carts/sudoku/logic/solver.ts';
import { decodeFile } from '../../console/text/encodings.ts';
import { type EncodingOption, encodingOption, tellEncoding } from '../encoding.ts';
import { about, readBytes } from '../files.ts';

const COUNTS = ['0', '1', '2+'];

async function grids(path: string, { encoding }: EncodingOption): Promise<void> {
  const bytes = await readBytes(path, MAX_FILE_BYTES);
  // A spreadsheet's binary file contains zeros, so no encoding applies to it.
  if (!bytes.includes(0)) tellEncoding(path, decodeFile(bytes, encoding).assumed);
  for (const { text } of await about(path, () => readAllGrids(bytes, encoding))) {
    process.stdout.write(`${text}\t${COUNTS[solve(parseGrid(text)).count]}\n`);
  }
}

export function register(program: Command): void {
  program
    .command('grids')
    .description('print each Sudoku grid in a file, and whether it has 0, 1 or 2+ solutions')
    .argument('<file>')
    .addOption(encodingOption('the file'))
    .addHelpText('after', '\nExample:\n  co40 grids grille.csv')
    .action(grids);
}
