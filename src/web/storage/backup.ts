// Everything that the console stores, as one JSON file. A damaged record, in the database or in
// the file, is skipped and named, and spoils no other.

import * as v from 'valibot';
import { InputError, type Localized } from '../../console/text/locale.ts';
import { defaultDialect } from '../../languages/default-dialect.ts';
import { dialectOf } from '../../languages/source.ts';
import { readTape } from '../../tape/read.ts';
import { writeTape } from '../../tape/write.ts';
import {
  type Validator,
  faultInBackedUpTape,
  faultInListing,
  faultInSave,
  isSave,
  type Kind,
  nameOf,
} from './damage.ts';
import type { KeptListing, Save, TapeCard } from './database.ts';
import { Merger, type Remark, type Stores } from './merger.ts';

/** The latest format that this console reads. */
const FORMAT = 2;
export const MAX_BACKUP_BYTES = 256 * 2 ** 20;
const MOST_REMARKS = 20;

type Filed = Pick<
  TapeCard,
  'id' | 'name' | 'owner' | 'updated' | 'resumable' | 'finished' | 'leftBehind' | 'branch'
>;
type BackedUpTape = Filed & { readonly text: string };

const BackupSchema = v.looseObject({ 'co40-backup': v.number() });

function filedOf(filed: Filed): Filed {
  const { id, name, owner, updated, resumable, finished, leftBehind, branch } = filed;
  return { id, name, owner, updated, resumable, finished, leftBehind, branch };
}

/** A reader of format 1 keeps only a listing's name and text. Each tape has its own format. */
function needsFormat2(listing: KeptListing): boolean {
  return (
    Boolean(listing.id ?? listing.encoding ?? listing.files) ||
    dialectOf(listing) !== defaultDialect(listing)
  );
}

function skipped(what: Localized, cause?: Localized): Localized {
  return {
    en: `Damaged and skipped: ${what.en}${cause ? ` (${cause.en})` : ''}.`,
    fr: `Élément abîmé et ignoré : ${what.fr}${cause ? ` (${cause.fr})` : ''}.`,
  };
}

/** An outcome with its first remarks, as one message. */
export function summary(outcome: Localized, remarks: readonly Localized[]): Localized {
  const more = remarks.length - MOST_REMARKS;
  const all = [outcome, ...remarks.slice(0, MOST_REMARKS)];
  if (more > 0) all.push({ en: `And ${more} more.`, fr: `Et ${more} de plus.` });
  return { en: all.map(({ en }) => en).join(' '), fr: all.map(({ fr }) => fr).join(' ') };
}

/** `remark` is told of each record that is left out. */
export async function writeBackup(stores: Stores, remark: Remark = () => {}): Promise<string> {
  const { library, saves, listings } = stores;
  const tapes: BackedUpTape[] = [];
  for (const card of [...(await library.cards()), ...(await library.damagedCards())]) {
    try {
      const stored = await library.read(card.id);
      if (stored) tapes.push({ ...filedOf(stored.card), text: writeTape(stored.tape) });
      else remark(skipped(nameOf('tape', card)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      remark(skipped(nameOf('tape', card, card.id)));
    }
  }
  const allSaves = await saves.all();
  for (const save of allSaves) if (!isSave(save)) remark(skipped(nameOf('save', save)));
  for (const key of await listings.damaged()) remark(skipped(nameOf('listing', undefined, key)));
  const allListings = await listings.all();
  return JSON.stringify({
    'co40-backup': allListings.some(needsFormat2) ? 2 : 1,
    tapes,
    saves: allSaves.filter(isSave),
    listings: allListings,
  });
}

function refuse(en: string, fr: string): never {
  throw new InputError({ en: `${en}; nothing was imported`, fr: `${fr} ; rien n’a été importé` });
}

function parseBackup(text: string): Record<string, unknown> {
  if (text.length > MAX_BACKUP_BYTES)
    refuse('the backup is larger than 256 MiB', 'la sauvegarde dépasse 256 Mio');
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success)
    refuse(
      'the backup is not valid JSON, or is cut short',
      'la sauvegarde n’est pas du JSON valide, ou est tronquée',
    );
  const backup = json.output;
  if (!v.is(BackupSchema, backup) || backup['co40-backup'] < 1)
    refuse('the backup does not give its format', 'la sauvegarde n’indique pas son format');
  if (backup['co40-backup'] > FORMAT)
    refuse(
      'the backup has a later format: update CO40',
      'la sauvegarde est d’un format plus récent : mettez CO40 à jour',
    );
  return backup;
}

/**
 * Returns whether all of it could be read and stored. `remark` is called for each record that is
 * skipped, and for each that is kept beside one of the user's own.
 */
export async function readBackup(
  text: string,
  stores: Stores,
  remark: Remark = () => {},
): Promise<boolean> {
  const backup = parseBackup(text);
  let isWhole = true;
  const skip = (what: Localized, cause?: Localized): void => {
    isWhole = false;
    remark(skipped(what, cause));
  };
  function validRecords<Sound>(kind: Kind, faultIn: Validator): Sound[] {
    const records: unknown = backup[`${kind}s`];
    if (!Array.isArray(records)) {
      skip({ en: `the list "${kind}s"`, fr: `la liste "${kind}s"` });
      return [];
    }
    return records.filter((record, index) => {
      const fault = faultIn(record);
      const place = `${kind}s.${index}.${fault}`;
      if (fault) skip(nameOf(kind, record, index + 1), { en: `at ${place}`, fr: `en ${place}` });
      return !fault;
    });
  }

  const merger = new Merger(stores, remark);
  const tapes = validRecords<BackedUpTape>('tape', faultInBackedUpTape);
  // Listings come first, since tapes and saves follow one that takes another name.
  await merger.addListings(validRecords<KeptListing>('listing', faultInListing));
  for (const entry of tapes) {
    try {
      const { tape, warning } = readTape(entry.text);
      await merger.addTape(tape, filedOf(entry));
      const { en, fr } = nameOf('tape', entry);
      if (warning) remark({ en: `In ${en}, ${warning.en}.`, fr: `Dans la ${fr}, ${warning.fr}.` });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skip(nameOf('tape', entry), error.words);
    }
  }
  await merger.addSaves(validRecords<Save>('save', faultInSave));
  return isWhole && merger.hasStoredAll;
}
