// Merges a backup into the user's own records without losing either: where two differ, both are
// kept. Merging the same backup again changes nothing.

import { InputError, type Localized } from '../../console/text/locale.ts';
import { RECORD_PREFIX } from '../../console/storage/records.ts';
import { dialectOf } from '../../languages/source.ts';
import type { Tape } from '../../tape/tape.ts';
import type { Services } from '../services.ts';
import { continues, sharedTime } from './branches.ts';
import { isSave, nameOf } from './damage.ts';
import { type KeptListing, newId, type Save } from './database.ts';
import { branchOf, type CardFields } from './card-fields.ts';
import { numbered } from './names.ts';
import { hasSameFiles, idOf, ownerOfProject } from './projects.ts';
import { setAside } from './set-aside.ts';

export type Stores = Pick<Services, 'library' | 'saves' | 'listings'>;
export type Remark = (words: Localized) => void;

const placeOf = ({ owner, key }: Save): string => JSON.stringify([owner, key]);

const menuOwners = (listings: readonly KeptListing[]): string[] =>
  listings.flatMap((each) => (each.originalOf === undefined ? ownerOfProject(idOf(each)) : []));

const isSameProgram = (one: KeptListing, other: KeptListing): boolean =>
  hasSameFiles(one, other) &&
  one.encoding === other.encoding &&
  dialectOf(one) === dialectOf(other);

export class Merger {
  hasStoredAll = true;
  readonly #stores: Stores;
  readonly #remark: Remark;
  /** The new owner of each renamed listing, so that its saves and tapes follow it. */
  readonly #owners = new Map<string, string>();
  /** The owners of the profile's listings that the backup lacks. No tape may claim their saves. */
  readonly #ownOnly = new Set<string>();

  constructor(stores: Stores, remark: Remark) {
    this.#stores = stores;
    this.#remark = remark;
  }

  /**
   * If one tape continues the other, the longer is kept. If they diverge, the import becomes a
   * branch.
   */
  async addTape(tape: Tape, filed: CardFields): Promise<void> {
    const { library } = this.#stores;
    let { branch } = filed;
    for (let number = 1; ; number++) {
      const id = number === 1 ? filed.id : `${filed.id}-${number}`;
      const own = await library.read(id).catch((error: unknown) => {
        if (error instanceof InputError) return 'damaged' as const;
        throw error;
      });
      if (own === 'damaged') continue;
      if (own && continues(own.tape, tape)) {
        const keep = { name: own.card.name ?? filed.name, imported: true };
        return this.#expect(await library.amend(id, () => keep));
      }
      if (own && !continues(tape, own.tape)) {
        const at = sharedTime(tape, own.tape);
        if (at !== undefined) branch = branchOf(own.card, at);
        continue;
      }
      // A tab that is still recording the shorter one must not write over this.
      const writer = own?.card.writer && newId();
      const owner = own?.card.owner ?? this.#ownerHere(filed.owner);
      const filing = { ...filed, id, owner, branch, writer, imported: true };
      return this.#expect(await library.write(tape, filing, { known: own?.card }));
    }
  }

  /** The profile's own listing keeps its place, and a different one joins the menu beside it. */
  async addListings(brought: readonly KeptListing[]): Promise<void> {
    const { listings } = this.#stores;
    const kept = await listings.all();
    const holderOf = (id: string, originalOf?: string): KeptListing | undefined =>
      kept.find((own) => own.originalOf === originalOf && (originalOf ?? idOf(own) === id));
    for (const owner of menuOwners(kept)) this.#ownOnly.add(owner);
    for (const owner of menuOwners(brought)) this.#ownOnly.delete(owner);
    const displaced: KeptListing[] = [];
    const keep = async (listing: KeptListing): Promise<void> => {
      kept.push(listing);
      this.#expect(await listings.keep(listing, listing.originalOf, listing.updated));
    };
    for (const listing of brought) {
      const own = holderOf(idOf(listing), listing.originalOf);
      if (!own) await keep(listing);
      else if (!isSameProgram(own, listing)) displaced.push(listing);
    }
    for (const listing of displaced) {
      const { originalOf } = listing;
      let { name } = listing;
      for (let number = 2; !isSameProgram(holderOf(name) ?? listing, listing); number++)
        name = numbered(listing.name, number);
      if (originalOf === undefined)
        this.#owners.set(ownerOfProject(idOf(listing)), ownerOfProject(name));
      if (holderOf(name)) continue;
      await keep({ ...listing, name, id: undefined, originalOf: undefined });
      this.#remark({
        en: `The backup’s ${listing.name} differs from yours, and is in the menu as ${name}.`,
        fr: `Le ${listing.name} de la sauvegarde diffère du vôtre : il est au menu sous le nom ${name}.`,
      });
    }
  }

  /** Keeps the lower best time and the newer save. The older save is set aside. */
  async addSaves(brought: readonly Save[]): Promise<void> {
    const { saves } = this.#stores;
    const kept = new Map((await saves.all()).map((save) => [placeOf(save), save]));
    for (const { owner, key, value, updated } of brought) {
      const save = { owner: this.#owners.get(owner) ?? owner, key, value, updated };
      const own = kept.get(placeOf(save));
      if (own && !isSave(own)) await saves.write(save.owner, key, undefined);
      else if (own && own.value !== value && !key.startsWith(RECORD_PREFIX)) {
        const earlier = setAside(updated >= own.updated ? own : save);
        const isSafe = await saves.offer(earlier);
        this.#expect(isSafe);
        if (!isSafe) continue;
        if (!kept.has(placeOf(earlier))) this.#remark(twoVersions(save));
      }
      this.#expect(await saves.offer(save));
    }
  }

  /** A tape that is left without an owner is judged by its files, as a link is. */
  #ownerHere(owner: string | undefined): string | undefined {
    if (owner === undefined || this.#ownOnly.has(owner)) return undefined;
    return this.#owners.get(owner) ?? owner;
  }

  #expect(isStored: boolean | undefined): void {
    if (!isStored) this.hasStoredAll = false;
  }
}

function twoVersions(save: Save): Localized {
  const { en, fr } = nameOf('save', save);
  return {
    en: `Of two versions of the ${en} the later is in use; the other is under Tapes.`,
    fr: `Des deux versions de la ${fr}, la plus récente sert ; l’autre est dans Cassettes.`,
  };
}
