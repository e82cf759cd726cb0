// Validates stored records. A damaged one is skipped and reported, but not deleted.

import { isFileList } from '../../console/storage/project-file.ts';
import { OTHER_CODE_PAGES } from '../../console/text/cp437.ts';
import { InputError, type Localized } from '../../console/text/locale.ts';
import type { KeptListing, Save, TapeCard } from './database.ts';

type Test = (value: unknown) => boolean;

const LAST_DATE = 8.64e15;

const text: Test = (value) => typeof value === 'string';
const flag: Test = (value) => typeof value === 'boolean';
const amount: Test = (value) => typeof value === 'number' && value >= 0 && value <= LAST_DATE;
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);

/** The first field of a record that is not as it should be. */
export type Validator = (record: unknown) => string | undefined;

const fields =
  (tests: Readonly<Record<string, Test>>): Validator =>
  (record) =>
    Object.keys(tests).find((name) => !tests[name](Object(record)[name]));

const faultInBranch = fields({ of: text, at: amount, made: amount });

const CARD_FIELDS = {
  id: text,
  owner: optional(text),
  name: optional(text),
  updated: amount,
  resumable: flag,
  finished: optional(flag),
  leftBehind: optional(flag),
  branch: optional((value) => !faultInBranch(value)),
};

export const faultInCardFields = fields(CARD_FIELDS);
export const faultInBackedUpTape = fields({ ...CARD_FIELDS, text });
export const faultInSave = fields({ owner: text, key: text, value: text, updated: amount });
export const faultInListing = fields({
  name: text,
  source: text,
  encoding: optional((value) => OTHER_CODE_PAGES.some((name) => name === value)),
  dialect: optional(text),
  id: optional(text),
  files: optional(isFileList),
  originalOf: optional(text),
  updated: amount,
});
const faultInCard = fields({ ...CARD_FIELDS, cart: text, end: amount, inputs: amount });

export const isCard = (record: unknown): record is TapeCard => !faultInCard(record);
export const isSave = (record: unknown): record is Save => !faultInSave(record);
export const isListing = (record: unknown): record is KeptListing => !faultInListing(record);

const KINDS = {
  tape: { en: 'tape', fr: 'cassette' },
  save: { en: 'save', fr: 'sauvegarde' },
  listing: { en: 'listing', fr: 'programme' },
};
const NAMING_FIELDS = { tape: ['name', 'cart', 'id'], save: ['owner', 'key'], listing: ['name'] };
const LONGEST_NAME = 80;

export type Kind = keyof typeof KINDS;

/** Names a record by what can still be read of it, or else by its place. */
export function nameOf(kind: Kind, record: unknown, place: unknown = ''): Localized {
  const legible = NAMING_FIELDS[kind].map((field): unknown => Object(record)[field]).filter(text);
  const name = (legible.join(', ') || String(place)).slice(0, LONGEST_NAME);
  return { en: `${KINDS[kind].en} “${name}”`, fr: `${KINDS[kind].fr} « ${name} »` };
}

export function damagedTape(card: unknown, id: string): InputError {
  const { en, fr } = nameOf('tape', card, id);
  return new InputError({
    en: `The ${en} is damaged, and cannot be read.`,
    fr: `La ${fr} est abîmée, et ne peut pas être lue.`,
  });
}
