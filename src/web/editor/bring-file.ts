// Adds a file of the user's device to the open project.

import type { ProjectFile } from '../../console/storage/project-file.ts';
import { toBase64 } from '../../console/text/bytes.ts';
import { decodeFile } from '../../console/text/encodings.ts';
import { MAX_SOURCE_BYTES } from '../../languages/shared/listing.ts';
import { UNDO } from '../dialogs/deletable.ts';
import { bytesOf, safeName } from '../page/files.ts';
import type { Workbench } from './workbench.ts';

const hasName = (file: ProjectFile, name: string): boolean =>
  file.name.toUpperCase() === name.toUpperCase();

/** Only a source is read as text. Any other file reaches the program's disk byte for byte. */
async function read({ draft, support }: Workbench, file: File): Promise<ProjectFile> {
  const [name, bytes] = [safeName(file), await bytesOf(file, MAX_SOURCE_BYTES)];
  const extensions = [...support.language.extensions, 'inc'];
  const isSource = extensions.some((each) => name.toLowerCase().endsWith(`.${each.toLowerCase()}`));
  if (!isSource || bytes.length > MAX_SOURCE_BYTES) return { name, base64: toBase64(bytes) };
  const { text } = decodeFile(bytes, draft.project.encoding);
  return { name, text: text.replace(/\r\n?/g, '\n') };
}

/** Returns the file whose place it takes, which is never the entry. */
function put({ draft, sources }: Workbench, file: ProjectFile): ProjectFile | undefined {
  const { files } = draft;
  const index = files.findIndex((each) => hasName(each, file.name));
  draft.setFiles(index > 0 ? files.with(index, file) : [...files, file]);
  sources.show(file.name);
  return files[index];
}

/** Whether a file that reads as code is a part of the project, and not a program of its own. */
export async function isPart(bench: Workbench, file: File): Promise<boolean> {
  const [entry, ...others] = bench.draft.files;
  if (hasName(entry, file.name)) return false;
  if (/\.inc$/i.test(file.name) || others.some((each) => hasName(each, file.name))) return true;
  const source = await read(bench, file);
  return 'text' in source && bench.support.language.isLibrary?.(source.text) === true;
}

export async function bringFile(bench: Workbench, brought: File): Promise<void> {
  const { notices } = bench.services;
  const file = await read(bench, brought);
  const [{ name }, earlier] = [file, put(bench, file)];
  if (!earlier)
    return void notices.tell({
      en: `${name} is added to the program.`,
      fr: `${name} est ajouté au programme.`,
    });
  const act = (): void => {
    try {
      put(bench, earlier);
    } catch (error) {
      notices.fail(error);
    }
  };
  notices.tell(
    {
      en: `This replaces the program’s earlier ${name}.`,
      fr: `Ceci remplace l’ancien ${name} du programme.`,
    },
    { lasting: true, actions: [{ words: UNDO, act }] },
  );
}
