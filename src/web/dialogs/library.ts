// The library: every recording, to name, play, download or delete, and the backup of everything.

import type { Localized } from '../../console/text/locale.ts';
import { sizeOf } from '../../tape/tape.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { download } from '../page/files.ts';
import type { Services } from '../services.ts';
import { MAX_BACKUP_BYTES, summary, writeBackup } from '../storage/backup.ts';
import { AUTOMATIC_KEPT } from '../storage/library.ts';
import { savesAside } from '../storage/set-aside.ts';
import { deletableRow, UNDO, type Undo } from './deletable.ts';
import { showDialog } from './dialog.ts';
import { folderButtons } from './folder-buttons.ts';
import { asideLine, damagedLine, tapeLine } from './library-rows.ts';

const WHAT_IS_KEPT = {
  en: `Every game is recorded. Of the tapes without a name, the latest ${AUTOMATIC_KEPT} are kept, and each cartridge’s game to resume; named and imported ones stay for good.`,
  fr: `Chaque partie est enregistrée. Des cassettes sans nom, les ${AUTOMATIC_KEPT} dernières sont gardées, ainsi que la partie à reprendre de chaque cartouche ; celles qui sont nommées ou importées restent toujours.`,
};
const ASIDE = {
  en: 'Saves that an import set aside',
  fr: 'Sauvegardes mises de côté par un import',
};
const WRITTEN = { en: 'The backup is written.', fr: 'La sauvegarde est écrite.' };
const TOO_LARGE = {
  en: 'It is larger than the 256 MiB that can be imported: download and delete the longest tapes, then back up again.',
  fr: 'Elle dépasse les 256 Mio que l’on peut importer : téléchargez et supprimez les plus longues cassettes, puis recommencez.',
};

async function backUp(services: Services, report: HTMLElement): Promise<void> {
  const remarks: Localized[] = [];
  const text = await writeBackup(services, (remark) => remarks.push(remark));
  if (sizeOf(text) > MAX_BACKUP_BYTES) remarks.unshift(TOO_LARGE);
  report.replaceChildren(element('p', {}, summary(WRITTEN, remarks)));
  download('co40-backup.json', text, 'application/json');
}

/** What was deleted can still be brought back once the dialog has closed. */
function offerUndo({ notices, router }: Services, undos: ReadonlySet<Undo>): void {
  // The menu may be offering one of those games.
  const refreshMenu = (): void => {
    if (router.route.view === 'menu') router.go(router.route);
  };
  const act = (): Promise<void> => Promise.all([...undos].map((undo) => undo())).then(refreshMenu);
  refreshMenu();
  notices.tell(
    {
      en: `Deleted from the library: ${undos.size}.`,
      fr: `Supprimé de la bibliothèque : ${undos.size}.`,
    },
    { lasting: true, actions: [{ words: UNDO, act }] },
  );
}

export async function library(services: Services): Promise<void> {
  const undos = new Set<Undo>();
  const aside = element('section', { hidden: '' });
  const showAside = async (): Promise<void> => {
    const rows = (await savesAside(services.saves)).map((save) =>
      deletableRow(asideLine(services, save, showAside), undos),
    );
    aside.hidden = rows.length === 0;
    aside.replaceChildren(
      element('h3', {}, ASIDE),
      element('ul', { class: 'co40-tapes' }, ...rows),
    );
  };
  const [cards, damaged] = await Promise.all([
    services.library.cards(),
    services.library.damagedCards(),
    showAside(),
  ]);
  const lines = [
    ...damaged.map((card) => damagedLine(services, card)),
    ...cards.map((card) => tapeLine(services, card, cards)),
  ];
  const open = (): void => {
    dialog.close();
    services.chooseFile();
  };
  const report = element('div', { class: 'co40-backup-report', role: 'status' });
  const dialog = showDialog(
    services,
    { en: 'Tapes', fr: 'Cassettes' },
    box(
      'row',
      button({ icon: 'open', words: { en: 'Open or import…', fr: 'Ouvrir ou importer…' } }, open),
      ...folderButtons(services, { en: 'Open a folder…', fr: 'Ouvrir un dossier…' }, () =>
        dialog.close(),
      ),
      button(
        { icon: 'download', words: { en: 'Back up everything', fr: 'Tout sauvegarder' } },
        () => backUp(services, report),
      ),
    ),
    element('div', {}, report, element('p', {}, WHAT_IS_KEPT)),
    element('ul', { class: 'co40-tapes' }, ...lines.map((line) => deletableRow(line, undos))),
    aside,
  );
  dialog.addEventListener('close', () => undos.size > 0 && offerUndo(services, undos));
}
