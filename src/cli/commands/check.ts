import type { Command } from 'commander';
import { printable } from '../../console/text/locale.ts';
import { type EncodingOption, encodingOption } from '../encoding.ts';
import { compileWithWarnings, loadListing } from '../files.ts';
import { report } from '../report.ts';

async function check(paths: string[], { encoding }: EncodingOption): Promise<void> {
  for (const path of paths) {
    try {
      // A message names the file as it was given, so that an editor can open it.
      await compileWithWarnings({ ...(await loadListing(path, encoding)), name: path });
      process.stdout.write(`${printable(path)}: ok\n`);
    } catch (error) {
      report(error);
    }
  }
}

export function register(program: Command): void {
  program
    .command('check')
    .description('compile listings, and report the first error in each')
    .argument('<file...>')
    .addOption(encodingOption())
    .addHelpText('after', '\nExample:\n  co40 check BREAKOUT.PAS lights-out.txt')
    .action(check);
}
