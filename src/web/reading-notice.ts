// Tells how a file was read: its encoding, with the others one click away, and a listing's warnings.

import { EIGHT_BIT, type EightBit } from '../console/text/encodings.ts';
import type { Localized } from '../console/text/locale.ts';
import type { ListingWarning } from '../languages/shared/listing.ts';
import type { Notices } from './page/notices.ts';

const MOST_WARNINGS = 3;

const NAMES: Readonly<Record<EightBit, Localized>> = {
  cp437: { en: 'DOS 437', fr: 'DOS 437' },
  cp850: { en: 'DOS 850', fr: 'DOS 850' },
  cp866: { en: 'DOS 866 (Cyrillic)', fr: 'DOS 866 (cyrillique)' },
  'windows-1252': { en: 'Windows-1252', fr: 'Windows-1252' },
};

export interface Report {
  readonly name: string;
  /** How it was read, if it is an 8-bit file. */
  readonly encoding?: EightBit;
  readonly warnings?: readonly ListingWarning[];
  readonly reread?: (encoding: EightBit) => Promise<unknown>;
}

function sentenceOf({ place, reason }: ListingWarning): Localized {
  const line = place.file === undefined ? place.line : `${place.line} (${place.file})`;
  return { en: `Line ${line}: ${reason.en}.`, fr: `Ligne ${line} : ${reason.fr}.` };
}

export function tellReading(notices: Notices, report: Report): void {
  const { name, encoding, warnings = [], reread } = report;
  const sentences = warnings.slice(0, MOST_WARNINGS).map(sentenceOf);
  const more = warnings.length - MOST_WARNINGS;
  if (more > 0) sentences.push({ en: `And ${more} more.`, fr: `Et ${more} de plus.` });
  if (encoding) {
    sentences.push({
      en: `This 8-bit file was read as ${NAMES[encoding].en}. If its letters are wrong, read it as:`,
      fr: `Ce fichier 8 bits a été lu en ${NAMES[encoding].fr}. Si ses lettres sont fausses, relisez-le en :`,
    });
  }
  if (sentences.length === 0) return;
  const actions = (encoding ? EIGHT_BIT : []).map((choice) => ({
    words: NAMES[choice],
    act: () => reread?.(choice).catch((error: unknown) => notices.fail(error)),
  }));
  const [en, fr] = [sentences.map((words) => words.en), sentences.map((words) => words.fr)];
  const words = { en: `${name}: ${en.join(' ')}`, fr: `${name} : ${fr.join(' ')}` };
  notices.tell(words, { lasting: true, actions });
}
