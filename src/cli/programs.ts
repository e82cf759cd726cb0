// The programs of a folder or a zip that a command names.

import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Encoding } from '../console/text/encodings.ts';
import { baseName, type Folder, isZip } from '../folders/folder.ts';
import { NO_PROGRAM, type Program, Survey } from '../folders/programs.ts';
import { namedBy, neighboursOf, withData, withSources } from '../folders/project.ts';
import type { Project } from '../languages/shared/listing.ts';
import { about, badInput, loadFolder, loadListing, readTelling, warnOfLeftOut } from './files.ts';
import { folderAround } from './folders.ts';

export function isFolderOrZip(path: string): boolean {
  return isZip(path) || (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);
}

export async function programsIn(
  path: string,
  folder: Folder,
  encoding?: Encoding,
): Promise<Program[]> {
  const survey = new Survey(folder, encoding);
  while (!survey.isOver) await survey.step();
  if (survey.programs.length === 0) throw badInput(`${path}: ${NO_PROGRAM.en}`);
  return survey.programs;
}

/** Names them all, with why each does not run. */
function askWhich(path: string, programs: readonly Program[]): never {
  const lines = programs.map((each) => `  ${each.path}: ${each.fault?.message ?? 'ok'}`);
  const example = programs.find(({ fault }) => !fault) ?? programs[0];
  const advice = `choose one, as in: co40 play ${path} --program ${example.path}`;
  throw badInput(`${path}: there are ${programs.length} programs:\n${lines.join('\n')}\n${advice}`);
}

async function entryIn(
  path: string,
  folder: Folder,
  wanted?: string,
  encoding?: Encoding,
): Promise<Program> {
  if (wanted === undefined) {
    const programs = await programsIn(path, folder, encoding);
    return programs.length === 1 ? programs[0] : askWhich(path, programs);
  }
  const key = wanted.replaceAll('\\', '/').toUpperCase();
  const exact = folder.files.filter((file) => file.path.toUpperCase() === key);
  const alike = folder.files.filter((file) => baseName(file.path).toUpperCase() === key);
  const [file, other] = exact.length > 0 ? exact : alike;
  if (other) throw badInput(`${path}: "${wanted}" may be ${file.path} or ${other.path}`);
  if (!file) throw badInput(`${path}: there is no file "${wanted}"`);
  return { path: file.path, file };
}

async function loadFromFolder(
  path: string,
  wanted?: string,
  encoding?: Encoding,
): Promise<Project> {
  const folder = await loadFolder(path, encoding);
  warnOfLeftOut(path, folder.leftOut);
  const { file, fault } = await entryIn(path, folder, wanted, encoding);
  if (!file) throw badInput(`${path}: ${fault?.message}`);
  const around = neighboursOf(folder.files, file.path);
  const { project, leftOut } = await about(path, async () => {
    const listing = readTelling(join(path, file.path), file.read(), encoding);
    return withData(await withSources(listing, () => around, encoding), around, { takesAll: true });
  });
  warnOfLeftOut(path, leftOut);
  return project;
}

/** A listing with the files beside it, or a program of a folder or a zip. */
export async function loadWholeProgram(
  path: string,
  wanted?: string,
  encoding?: Encoding,
): Promise<Project> {
  if (isFolderOrZip(path)) return loadFromFolder(path, wanted, encoding);
  if (wanted !== undefined) throw badInput(`${path}: --program is for a folder or a zip`);
  const listing = await loadListing(path, encoding);
  const folder = await about(path, () => folderAround(dirname(path)));
  const around = neighboursOf(folder.files, listing.name);
  const { project, leftOut } = withData(listing, around, { takesAll: true });
  warnOfLeftOut(path, [...namedBy(listing, folder.leftOut), ...leftOut]);
  return project;
}
