import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../../console/text/locale.ts';
import { compileListing } from '../../languages/index.ts';
import { ListingError, type Place, type Project } from '../../languages/shared/listing.ts';
import { type EncodingOption, encodingOption } from '../encoding.ts';
import { loadListing } from '../files.ts';
import { report, warnAt } from '../report.ts';

/** A message names each file by its path from here, so that an editor can open it. */
async function checkProject(path: string, project: Project): Promise<void> {
  const pathOf = (file: string): string => join(dirname(path), file);
  const moved = (place: Place): Place => ({ ...place, file: place.file && pathOf(place.file) });
  try {
    await compileListing(
      { ...project, name: path },
      {
        acceptsUnit: true,
        warn: ({ place, reason }) => warnAt(path, { place: moved(place), reason }),
      },
    );
  } catch (error) {
    if (!(error instanceof ListingError)) throw error;
    const files = project.files?.map((file) => ({ ...file, name: pathOf(file.name) }));
    throw new ListingError({ ...project, name: path, files }, moved(error.place), error.reason);
  }
}

async function check(paths: string[], { encoding }: EncodingOption): Promise<void> {
  for (const path of paths) {
    try {
      await checkProject(path, await loadListing(path, encoding));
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
