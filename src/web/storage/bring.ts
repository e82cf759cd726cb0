// Where a listing that is brought goes in the menu, so that it costs the user no work.

import { mixText } from '../../console/display/hash.ts';
import { byteString } from '../../console/text/bytes.ts';
import { EIGHT_BIT, type EightBit } from '../../console/text/encodings.ts';
import type { Listing } from '../../languages/shared/listing.ts';
import type { KeptListing } from './database.ts';
import { isExample, numbered } from './names.ts';
import { idOf } from './projects.ts';

export interface Slot {
  readonly name: string;
  readonly id: string;
  /** The project that is there now. */
  readonly earlier?: KeptListing;
}

const sumOf = (bytes: Uint8Array): number => mixText(bytes.length, byteString(bytes));

/** What a listing keeps of an encoding that the user chose. */
export function noteOfEncoding(bytes: Uint8Array, encoding?: EightBit): KeptListing['readAs'] {
  return encoding && { encoding, sum: sumOf(bytes) };
}

/** The encoding that the user last chose for these very bytes. */
export function chosenEncoding(
  kept: readonly KeptListing[],
  bytes: Uint8Array,
): EightBit | undefined {
  const sum = sumOf(bytes);
  const chosen = kept.find(({ readAs }) => readAs?.sum === sum)?.readAs?.encoding;
  return EIGHT_BIT.find((encoding) => encoding === chosen);
}

/**
 * A file replaces what an earlier file of its name put there. It goes beside a project that was
 * pasted or edited here, and pasted text goes beside any other. Nothing takes an example's address.
 */
export function slotFor(kept: readonly KeptListing[], listing: Listing, isPasted: boolean): Slot {
  for (let number = 1; ; number++) {
    const name = numbered(listing.name, number);
    const id = isExample(name) ? `my:${name}` : name;
    const earlier = kept.find((own) => own.name === name) ?? kept.find((own) => idOf(own) === id);
    if (!earlier) return { name, id };
    const isReplaceable = !isPasted && !earlier.isOnlyCopy;
    if (isReplaceable || (earlier.name === name && earlier.source === listing.source))
      return { name, id: idOf(earlier), earlier };
  }
}
