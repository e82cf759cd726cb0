// co40 verify: replays tapes against their checksums. A bad tape does not stop the others.

import type { Command } from 'commander';
import { printable } from '../../console/text/locale.ts';
import { cartridgeOption } from '../cartridge-module.ts';
import { dialectOption } from '../dialect.ts';
import { diskOption } from '../disk.ts';
import { encodingOption } from '../encoding.ts';
import { badInput, loadTapeFile } from '../files.ts';
import {
  describeDrift,
  failIfFaulted,
  listingOption,
  playThrough,
  type ReplayOptions,
  RETIRED,
  startReplay,
} from '../replay.ts';
import { report, RunFailure, warn } from '../report.ts';
import { timeoutOption } from '../watchdog.ts';

async function verifyTape(path: string, options: ReplayOptions): Promise<void> {
  const { tape, hasEnd } = await loadTapeFile(path);
  const run = await startReplay(path, tape, options);
  const { length } = tape.checks;
  if (length === 0) throw badInput(`${path}: the tape has no checksums; co40 seal adds them`);
  if (run.checksAreRetired) throw badInput(`${path}: ${RETIRED}; co40 seal makes new ones`);

  await playThrough('verifying', run, options.timeout, () => run.drift !== undefined);
  if (run.drift) throw new RunFailure(describeDrift(run.drift));
  const checkedUntil = tape.checks[length - 1].time;
  if (!hasEnd) {
    warn(`${path}: warning: the tape is cut short, and is checked only up to ${checkedUntil} ms`);
  } else if (run.uncheckedAfter !== undefined) {
    throw new RunFailure(`the replay draws on after the last checksum, at ${checkedUntil} ms`);
  }
  const sums = length === 1 ? '1 checksum' : `${length} checksums`;
  console.log(printable(`${path}: ok, ${sums} over ${checkedUntil} ms`));
  failIfFaulted(run);
}

async function verify(paths: string[], options: ReplayOptions): Promise<void> {
  for (const path of paths) {
    await verifyTape(path, options).catch((error: unknown) =>
      report(error instanceof RunFailure ? new RunFailure(`${path}: ${error.message}`) : error),
    );
  }
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('replay tapes against their checksums, and name the first that differs')
    .argument('<tapes...>')
    .addOption(listingOption())
    .addOption(cartridgeOption())
    .addOption(diskOption())
    .addOption(encodingOption())
    .addOption(dialectOption())
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  co40 verify monday.tape tuesday.tape')
    .action(verify);
}
