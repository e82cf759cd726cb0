// Folders, zips, and several files brought at once.

import { InputError, type Localized } from '../../console/text/locale.ts';
import { NO_PROGRAM } from '../../folders/programs.ts';
import { folderInZip, MAX_ZIP_BYTES } from '../../folders/zip.ts';
import { bytesOf, type Item, safeName } from '../page/files.ts';
import type { Services } from '../services.ts';
import { openFolder } from './open.ts';
import { fileOf, folderNameOf, readFolder } from './read.ts';

export async function openZip(services: Services, file: File): Promise<void> {
  const folder = folderInZip(await bytesOf(file, MAX_ZIP_BYTES));
  if (!(await openFolder(services, safeName(file), folder))) throw new InputError(NO_PROGRAM);
}

/** Loose files that hold no program, such as tapes, go one by one to `openAlone`. */
export async function openSeveral(
  services: Services,
  items: readonly Item[],
  openAlone: (file: File) => Promise<void>,
): Promise<void> {
  const name = folderNameOf(items);
  const count: Localized = { en: `${items.length} files`, fr: `${items.length} fichiers` };
  if (await openFolder(services, name ?? count, await readFolder(items))) return;
  if (name !== undefined || items.some((item) => 'isDirectory' in item && item.isDirectory)) {
    const [en, fr] = [name ?? count.en, name ?? count.fr];
    throw new InputError({ en: `${en}: ${NO_PROGRAM.en}`, fr: `${fr} : ${NO_PROGRAM.fr}` });
  }
  for (const item of items) {
    const file = await fileOf(item);
    if (file) await openAlone(file);
  }
}
