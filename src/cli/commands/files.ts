// co40 files: what a listing has written to its disk in `co40 play`.

import { basename } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../../console/text/locale.ts';
import { writtenFiles, zipOf } from '../../folders/written-files.ts';
import { about, badInput } from '../files.ts';
import { checkOutput, saveOutput } from '../output.ts';
import { stateFolder, StoreFile } from '../play/store-file.ts';
import { isFolderOrZip, loadWholeProgram } from '../programs.ts';

interface FilesOptions {
  readonly output?: string;
  readonly program?: string;
}

async function files(listing: string, { output, program }: FilesOptions): Promise<void> {
  const isAmongOthers =
    program !== undefined || (await about(listing, () => isFolderOrZip(listing)));
  const name = isAmongOthers ? (await loadWholeProgram(listing, program)).name : basename(listing);
  const store = new StoreFile(stateFolder(process.env), name);
  const written = writtenFiles(store.source);
  if (store.failure) throw badInput(store.failure.message);
  if (written.length === 0) throw badInput(`${listing}: this listing has written no file`);
  if (output !== undefined) {
    await checkOutput(output);
    await saveOutput(output, zipOf(written));
  }
  for (const { path, bytes } of written) console.log(`${printable(path)}\t${bytes.length}`);
}

export function register(program: Command): void {
  program
    .command('files')
    .description('list the files that a listing wrote when it was played, with their sizes')
    .argument('<listing>')
    .option('--program <file>', 'which program of a folder or a zip')
    .option('-o, --output <file>', 'put them in this zip')
    .addHelpText('after', '\nExample:\n  co40 files GAME.PAS -o saved.zip')
    .action(files);
}
