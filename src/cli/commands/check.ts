import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { printable } from '../../console/text/locale.ts';
import type { Folder } from '../../folders/folder.ts';
import type { Program } from '../../folders/programs.ts';
import { neighboursOf } from '../../folders/project.ts';
import { compileListing } from '../../languages/index.ts';
import { ListingError, type Place, type Project } from '../../languages/shared/listing.ts';
import { type DialectOption, dialectOption } from '../dialect.ts';
import { type EncodingOption, encodingOption } from '../encoding.ts';
import { about, badInput, loadFolder, loadListing, warnOfLeftOut } from '../files.ts';
import { isFolderOrZip, programsIn } from '../programs.ts';
import { report, warn, warnAt } from '../report.ts';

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

const sayOk = (path: string): unknown => process.stdout.write(`${printable(path)}: ok\n`);

/** A file outside its program's folder has another name in the project than on the disk. */
function reportIn(root: string, folder: Folder, { path, fault }: Program): void {
  if (!(fault instanceof ListingError)) return report(badInput(`${root}: ${fault?.message}`));
  const { place, reason, excerpt } = fault;
  const other = neighboursOf(folder.files, path).find(({ name }) => name === place.file);
  const file = {
    name: join(root, other?.file.path ?? path),
    source: '\n'.repeat(place.line - 1) + excerpt,
  };
  report(new ListingError(file, { ...place, file: undefined }, reason));
}

async function checkFolder(
  root: string,
  { encoding, dialect }: EncodingOption & DialectOption,
): Promise<void> {
  if (dialect) throw badInput(`${root}: --dialect is for one listing, and this may hold several`);
  const folder = await loadFolder(root, encoding);
  warnOfLeftOut(root, folder.leftOut);
  const programs = await programsIn(root, folder, encoding);
  for (const program of programs) {
    if (program.fault) reportIn(root, folder, program);
    else sayOk(join(root, program.path));
  }
  const ready = programs.filter(({ fault }) => !fault);
  warn(`${root}: ${ready.length} of ${programs.length} programs compile`);
}

async function check(paths: string[], options: EncodingOption & DialectOption): Promise<void> {
  for (const path of paths) {
    try {
      if (await about(path, () => isFolderOrZip(path))) await checkFolder(path, options);
      else {
        await checkProject(path, await loadListing(path, options.encoding, options.dialect));
        sayOk(path);
      }
    } catch (error) {
      report(error);
    }
  }
}

export function register(program: Command): void {
  program
    .command('check')
    .description(
      'compile listings, or the programs of folders and zips, and report the first error in each',
    )
    .argument('<file...>')
    .addOption(encodingOption())
    .addOption(dialectOption())
    .addHelpText('after', '\nExample:\n  co40 check BREAKOUT.PAS lights-out.txt games.zip')
    .action(check);
}
