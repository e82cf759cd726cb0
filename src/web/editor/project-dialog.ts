// The program as a whole: rename, copy, download or delete it, or go to another.

import { strToU8, zipSync } from 'fflate';
import { fromBase64 } from '../../console/text/bytes.ts';
import { UNDO } from '../dialogs/deletable.ts';
import { showDialog } from '../dialogs/dialog.ts';
import { folderButtons } from '../dialogs/folder-buttons.ts';
import { languageButtons } from '../dialogs/new-program.ts';
import { writtenFilesOf } from '../dialogs/written-files.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { MENU } from '../routes.ts';
import { newId } from '../storage/database.ts';
import { freeName } from '../storage/names.ts';
import { setPreference } from '../storage/preferences.ts';
import { idOf, ownerOfProject } from '../storage/projects.ts';
import type { Draft } from './draft.ts';
import { renameForm } from './file-dialogs.ts';
import { ICONS } from './icons.ts';
import type { Workbench } from './workbench.ts';

/** One file as it is, or several in a zip. Text is in UTF-8. */
export function downloadDraft({ project, files }: Draft): void {
  if (files.length === 1) return download(project.name, project.source);
  const entries = files.map((file): [string, Uint8Array] => [
    file.name,
    'text' in file ? strToU8(file.text) : fromBase64(file.base64),
  ]);
  download(
    `${project.name.replace(/\.\w+$/, '')}.zip`,
    zipSync(Object.fromEntries(entries)),
    'application/zip',
  );
}

async function copy({ services, draft }: Workbench): Promise<void> {
  const { listings, router, notices } = services;
  await draft.flush();
  const [id, name] = [newId(), freeName(draft.project.name, await listings.inMenu())];
  await listings.keep({ ...draft.project, id, name, isOnlyCopy: true });
  if (draft.machine) setPreference(`cpu.${ownerOfProject(id)}`, draft.machine);
  router.go({ view: 'edit', name: id });
  notices.tell({
    en: `You are now in the copy, ${name}.`,
    fr: `Vous êtes maintenant dans la copie, ${name}.`,
  });
}

async function remove({ services, draft }: Workbench): Promise<void> {
  const { listings, router, notices } = services;
  await draft.flush();
  const { project, id } = draft;
  const act = async (): Promise<void> => {
    await listings.keep({ ...project, isOnlyCopy: true });
    router.go({ view: 'edit', name: id });
  };
  await listings.forget(id);
  router.go(MENU);
  notices.tell(
    { en: `${project.name} is deleted.`, fr: `${project.name} est supprimé.` },
    { lasting: true, actions: [{ words: UNDO, act }] },
  );
}

export async function showProject(bench: Workbench): Promise<void> {
  const { services, draft } = bench;
  const others = (await services.listings.inMenu()).filter((kept) => idOf(kept) !== draft.id);
  const deletion = button({ icon: 'bin', words: { en: 'Delete', fr: 'Supprimer' } }, () =>
    remove(bench),
  );
  deletion.disabled = !draft.isStored;
  const dialog = showDialog(
    services,
    { en: 'Program', fr: 'Programme' },
    renameForm(bench),
    box(
      'row',
      button({ icon: ICONS.copy, words: { en: 'Make a copy', fr: 'Faire une copie' } }, () =>
        copy(bench),
      ),
      button({ icon: 'download', words: { en: 'Download', fr: 'Télécharger' } }, () =>
        downloadDraft(draft),
      ),
      deletion,
    ),
    bench.stage.run && writtenFilesOf(bench.stage.run),
    element('h3', {}, { en: 'New program', fr: 'Nouveau programme' }),
    languageButtons(services),
    element('h3', {}, { en: 'Open', fr: 'Ouvrir' }),
    box(
      'row',
      button({ icon: 'open', words: { en: 'A file…', fr: 'Un fichier…' } }, services.chooseFile),
      ...folderButtons(services, { en: 'A folder…', fr: 'Un dossier…' }, () => dialog.close()),
      ...others.map((kept) =>
        button({ words: kept.name }, () => services.router.go({ view: 'edit', name: idOf(kept) })),
      ),
    ),
  );
  dialog.addEventListener('close', () => bench.signal.aborted || bench.focusCode());
}
