// co40 export: a tape as a GIF, a PNG or an asciicast, by the output's extension.

import { extname } from 'node:path';
import type { Command } from 'commander';
import { cartridgeOption } from '../cartridge-module.ts';
import { dialectOption } from '../dialect.ts';
import { diskOption } from '../disk.ts';
import { encodingOption } from '../encoding.ts';
import { badInput, loadTape } from '../files.ts';
import { checkOutput, saveOutput } from '../output.ts';
import { withProgress } from '../progress.ts';
import {
  failIfFaulted,
  listingOption,
  type ReplayOptions,
  startReplay,
  warnOfDrift,
} from '../replay.ts';
import { timeoutOption, watchdog } from '../watchdog.ts';

async function exportFile(
  path: string,
  options: ReplayOptions & { output: string },
): Promise<void> {
  const { EXPORT_FORMATS, exportRun } = await import('../../playback/export.ts');
  const { output, timeout } = options;
  const format = EXPORT_FORMATS.find((name) => `.${name}` === extname(output).toLowerCase());
  if (!format) throw badInput(`${output}: the output's name must end in .gif, .png or .cast`);
  const run = await startReplay(path, await loadTape(path), options);
  await checkOutput(output);

  const stayAlive = watchdog(run.machine, timeout);
  const bytes = await withProgress('exporting', (show) => {
    const work = exportRun(format, run);
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      show(step.value);
      stayAlive();
    }
  });
  warnOfDrift(path, run);
  await saveOutput(output, bytes);
  failIfFaulted(run);
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write a tape as .gif, .png (its last frame) or .cast (asciicast v2)')
    .argument('<tape>')
    .requiredOption('-o, --output <file>', 'the file to write; its extension gives the format')
    .addOption(listingOption())
    .addOption(cartridgeOption())
    .addOption(diskOption())
    .addOption(encodingOption())
    .addOption(dialectOption())
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  co40 export game.tape -o game.gif')
    .action(exportFile);
}
