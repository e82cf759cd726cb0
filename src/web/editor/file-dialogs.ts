// Adds, renames and removes a project's files.

import type { ProjectFile } from '../../console/storage/project-file.ts';
import { InputError } from '../../console/text/locale.ts';
import { UNDO } from '../dialogs/deletable.ts';
import { showDialog } from '../dialogs/dialog.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { pickFile } from '../page/files.ts';
import { freeName } from '../storage/names.ts';
import { bringFile } from './bring-file.ts';
import { ICONS } from './icons.ts';
import { nameForm } from './name-form.ts';
import type { Workbench } from './workbench.ts';

const RENAME = { icon: ICONS.rename, words: { en: 'Rename', fr: 'Renommer' } };
const NO_FOLDER = {
  en: 'The name of the main file cannot have a folder.',
  fr: 'Le nom du fichier principal ne peut pas avoir de dossier.',
};

/** Renames the entry, or the file at another index of `draft.files`. */
export function renameForm({ draft, sources }: Workbench, index = 0): HTMLElement {
  const { name } = draft.files[index];
  return nameForm({ name, extension: /\.(\w+)$/.exec(name)?.[1] }, RENAME, (chosen) => {
    if (index === 0 && chosen.includes('/')) throw new InputError(NO_FOLDER);
    draft.setFiles(draft.files.with(index, { ...draft.files[index], name: chosen }));
    if (index > 0) sources.show(chosen);
  });
}

function put({ draft, sources }: Workbench, file: ProjectFile): void {
  draft.setFiles([...draft.files, file]);
  sources.show(file.name);
}

export function addFile(bench: Workbench): void {
  const { services, draft, support } = bench;
  const [extension] = support.language.extensions;
  const taken = draft.files.map(({ name }) => ({ name, source: '' }));
  const form = nameForm(
    {
      name: freeName(`${services.locale.say({ en: 'PART', fr: 'PARTIE' })}.${extension}`, taken),
      extension,
    },
    { icon: ICONS.add, words: { en: 'Create', fr: 'Créer' } },
    (name) => put(bench, { name, text: '' }),
  );
  const choose = button(
    {
      icon: 'open',
      words: { en: 'Take a file of this device…', fr: 'Prendre un fichier de cet appareil…' },
    },
    () => {
      dialog.close();
      pickFile((file) =>
        bringFile(bench, file).catch((error: unknown) => services.notices.fail(error)),
      );
    },
  );
  const dialog = showDialog(
    services,
    { en: 'Add a file', fr: 'Ajouter un fichier' },
    form,
    box('row', choose),
  );
  dialog.addEventListener('close', () => bench.focusCode());
}

function remove(bench: Workbench, file: ProjectFile): void {
  const { draft, services } = bench;
  const act = (): void => {
    try {
      put(bench, file);
    } catch (error) {
      services.notices.fail(error);
    }
  };
  draft.setFiles(draft.files.filter(({ name }) => name !== file.name));
  services.notices.tell(
    {
      en: `${file.name} is removed from the program.`,
      fr: `${file.name} est retiré du programme.`,
    },
    { lasting: true, actions: [{ words: UNDO, act }] },
  );
}

export function showFile(bench: Workbench): void {
  const { services, draft, sources } = bench;
  const index = Math.max(
    0,
    draft.files.findIndex(({ name }) => name === sources.file),
  );
  const file = draft.files[index];
  const removal = button(
    { icon: 'bin', words: { en: 'Remove this file', fr: 'Retirer ce fichier' } },
    () => {
      dialog.close();
      remove(bench, file);
    },
  );
  const isEntry = element(
    'p',
    {},
    {
      en: 'This is the main file, which gives the program its name.',
      fr: 'C’est le fichier principal, qui donne son nom au programme.',
    },
  );
  const dialog = showDialog(
    services,
    file.name,
    renameForm(bench, index),
    index > 0 ? box('row', removal) : isEntry,
  );
  dialog.addEventListener('close', () => bench.focusCode());
}
