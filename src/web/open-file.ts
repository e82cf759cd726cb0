// What becomes of a file that is picked, dropped or pasted: a tape, a backup, a folder, the running game's own
// file, or a listing. A file that is refused leaves the game as it was.

import { cartridgeFor } from '../catalog.ts';
import { decode, decodeFile, decodeText, type EightBit } from '../console/text/encodings.ts';
import { InputError, type Localized } from '../console/text/locale.ts';
import { isZip } from '../folders/folder.ts';
import { languageByExtension, runnableLanguages } from '../languages/registry.ts';
import { ListingError, MAX_SOURCE_BYTES } from '../languages/shared/listing.ts';
import { looksLikeListing } from '../languages/source.ts';
import { packTape } from '../tape/link.ts';
import { readTape } from '../tape/read.ts';
import { MAX_BYTES } from '../tape/tape.ts';
import { openListing } from './open-listing.ts';
import { bytesOf, CLIPBOARD, Several } from './page/files.ts';
import { tellReading } from './reading-notice.ts';
import type { Services, View } from './services.ts';
import { MAX_BACKUP_BYTES, readBackup, summary } from './storage/backup.ts';

const OPENING_LENGTH = 200;
// A byte-order mark, in whatever encoding, may come before the brace.
const BACKUP_OPENING = /^[^\n{]{0,3}\s*\{\s*"(?:co40-backup|tapes|saves|listings)"/;
const TAPE_OPENING = /^[^\n{]{0,3}\s*\{[^\n]*"co40"\s*:/;
const WEB_PAGE_NAME = /\.html?$/i;

const EMPTY = { en: 'the file is empty', fr: 'le fichier est vide' };

function about(file: File, { en, fr }: Localized): Localized {
  return file.name === CLIPBOARD
    ? { en: `Pasted text: ${en}`, fr: `Texte collé : ${fr}` }
    : { en: `${file.name}: ${en}`, fr: `${file.name} : ${fr}` };
}

async function openTape(
  { library, router, notices, catalog }: Services,
  file: File,
): Promise<void> {
  const { tape, warning } = readTape(await bytesOf(file, MAX_BYTES));
  await cartridgeFor(tape.header, catalog);
  const id = await library.add(tape, file.name.replace(/\.(tape|txt)$/i, ''));
  // Where nothing can be stored, the address itself can hold the tape.
  router.go(
    id === undefined ? { view: 'tape', name: packTape(tape) } : { view: 'watch', name: id },
  );
  if (warning) notices.tell(about(file, warning), { lasting: true });
}

async function openBackup(services: Services, file: File): Promise<void> {
  const text = decodeText(await bytesOf(file, MAX_BACKUP_BYTES));
  const remarks: Localized[] = [];
  const isWhole = await readBackup(text, services, (remark) => remarks.push(remark));
  if (services.router.route.view === 'menu') services.router.go(services.router.route);
  const outcome = isWhole
    ? { en: 'The backup is imported.', fr: 'La sauvegarde est importée.' }
    : { en: 'The backup is imported in part.', fr: 'La sauvegarde est importée en partie.' };
  services.notices.tell(summary(outcome, remarks), { lasting: !isWhole || remarks.length > 0 });
}

/**
 * Offers other encodings after a game has taken a text file. The reread file reaches it in UTF-8.
 */
async function offerEncodings(services: Services, view: View, file: File): Promise<void> {
  const files = view.inputs?.player.run.machine.cartridge.files;
  if (!files?.isText || file.size > files.maxBytes) return;
  const bytes = await bytesOf(file, files.maxBytes);
  const tell = (encoding?: EightBit): void =>
    tellReading(services.notices, { name: file.name, encoding, reread });
  async function reread(encoding: EightBit): Promise<void> {
    await view.takeFile?.(new File([decode(bytes, encoding)], file.name), false, false);
    tell(encoding);
  }
  // A spreadsheet's binary file contains zeros, so no encoding applies to it.
  if (!bytes.includes(0)) tell(decodeFile(bytes).assumed);
}

/** It may be a game's own file, such as a grid, brought while that game is not being played. */
function notRecognized({ catalog }: Services): Localized {
  const title = catalog.find(({ label }) => label.files)?.label.title;
  const [en, fr] = title
    ? [
        `. A file for ${title.en} opens while you play it.`,
        `. Un fichier de ${title.fr} s’ouvre pendant qu’on y joue.`,
      ]
    : ['', ''];
  return {
    en: `this is neither a tape, a backup, ${runnableLanguages('en', ', ', ' nor ')}${en}`,
    fr: `ce n’est ni une cassette, ni une sauvegarde, ni du ${runnableLanguages('fr', ', ni du ')}${fr}`,
  };
}

/** Such a file goes to `compileListing`, whose errors are the most precise. */
const hasListingName = ({ name }: File): boolean =>
  languageByExtension(name) !== undefined || WEB_PAGE_NAME.test(name);

async function dispatch(services: Services, view: View | undefined, file: File): Promise<void> {
  if (isZip(file.name)) return (await import('./folders/index.ts')).openZip(services, file);
  const bytes = await bytesOf(file, MAX_SOURCE_BYTES);
  if (bytes.length === 0) throw new InputError(EMPTY);
  const { text } = decodeFile(bytes);
  const opening = text.slice(0, OPENING_LENGTH);
  if (BACKUP_OPENING.test(opening)) return openBackup(services, file);
  const isTape = /\.tape$/i.test(file.name) || TAPE_OPENING.test(opening);
  const isListing = !isTape && (hasListingName(file) || looksLikeListing(text));
  if (view && (await view.takeFile?.(file, isTape, isListing))) {
    return isTape || isListing ? undefined : offerEncodings(services, view, file);
  }
  if (isTape) return openTape(services, file);
  if (isListing) return openListing(services, { file, bytes });
  throw new InputError(notRecognized(services));
}

/** Whatever it throws names the file. */
export async function openFile(
  services: Services,
  view: View | undefined,
  file: File,
): Promise<void> {
  if (file instanceof Several) {
    const { openSeveral } = await import('./folders/index.ts');
    return openSeveral(services, file.items, (each) => openFile(services, view, each));
  }
  try {
    await dispatch(services, view, file);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof ListingError) throw error;
    throw error.message.startsWith(file.name) ? error : new InputError(about(file, error.words));
  }
}
