// co40 seal: a tape written again, with the checksums that a recording would have.

import type { Command } from 'commander';
import { trimmerOf } from '../../folders/used-files.ts';
import { sealed } from '../../playback/seal.ts';
import { writeTape } from '../../tape/write.ts';
import { cartridgeOption } from '../cartridge-module.ts';
import { dialectOption } from '../dialect.ts';
import { diskOption } from '../disk.ts';
import { encodingOption } from '../encoding.ts';
import { about, loadTape } from '../files.ts';
import { checkOutput, saveOutput } from '../output.ts';
import {
  failIfFaulted,
  playThrough,
  type ReplayOptions,
  startReplay,
  warnOfDrift,
} from '../replay.ts';
import { timeoutOption } from '../watchdog.ts';

async function seal(path: string, options: ReplayOptions & { output: string }): Promise<void> {
  const run = await startReplay(path, await loadTape(path), options);
  await checkOutput(options.output);
  await playThrough('sealing', run, options.timeout);
  warnOfDrift(path, run);
  const whole = await about(path, () => sealed(run));
  await saveOutput(options.output, writeTape((await trimmerOf(run))() ?? whole));
  failIfFaulted(run);
}

export function register(program: Command): void {
  program
    .command('seal')
    .description('write a tape again with screen checksums')
    .argument('<tape>')
    .requiredOption('-o, --output <file>', 'the tape to write')
    .option('--listing <file>', 'run this listing, and put its source on the tape')
    .addOption(cartridgeOption())
    .addOption(diskOption())
    .addOption(encodingOption())
    .addOption(dialectOption())
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  co40 seal typed.tape -o sealed.tape')
    .action(seal);
}
