// A tape's first line.

import * as v from 'valibot';
import { isDate } from '../console/clock/calendar.ts';
import { CPUS } from '../console/clock/cpu.ts';
import { isFileList, type ProjectFile } from '../console/storage/project-file.ts';
import { OTHER_CODE_PAGES } from '../console/text/cp437.ts';
import { InputError, LOCALES, type Localized } from '../console/text/locale.ts';
import { DEFAULT_SETUP } from '../console/machine.ts';
import { quote } from './faults.ts';
import { FORMAT, type Header } from './tape.ts';

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const isStore = (store: unknown): boolean =>
  typeof store === 'object' &&
  store !== null &&
  !Array.isArray(store) &&
  Object.values(store).every((value) => typeof value === 'string');

const Name = v.pipe(v.string(), v.regex(/^\P{Cc}{1,255}$/u));

const HeaderSchema = v.object({
  cart: Name,
  revision: v.optional(wholeNumber(1, 2 ** 31), 1),
  looks: v.optional(wholeNumber(1, 2 ** 31), 1),
  seed: v.optional(wholeNumber(0, 2 ** 32 - 1), DEFAULT_SETUP.seed),
  args: v.optional(v.array(v.string()), []),
  lang: v.optional(v.picklist(LOCALES), DEFAULT_SETUP.lang),
  date: v.optional(v.pipe(v.string(), v.check(isDate)), DEFAULT_SETUP.date),
  cpu: v.optional(v.picklist(CPUS)),
  store: v.optional(v.custom<Record<string, string>>(isStore), {}),
  source: v.optional(v.string()),
  encoding: v.optional(v.picklist(OTHER_CODE_PAGES)),
  dialect: v.optional(Name),
  project: v.optional(Name),
  files: v.optional(v.custom<ProjectFile[]>(isFileList)),
  omitted: v.optional(wholeNumber(1, 2 ** 31)),
});

const FROM_ONE: Localized = { en: 'a whole number from 1', fr: 'un entier à partir de 1' };

const EXPECTED: Readonly<Record<keyof Header, Localized>> = {
  cart: { en: 'a cartridge or a file name', fr: 'une cartouche ou un nom de fichier' },
  revision: FROM_ONE,
  looks: FROM_ONE,
  omitted: FROM_ONE,
  seed: { en: 'a whole number from 0 to 4294967295', fr: 'un entier de 0 à 4294967295' },
  args: { en: 'a list of strings', fr: 'une liste de textes' },
  lang: { en: '"fr" or "en"', fr: '"fr" ou "en"' },
  date: { en: 'a date such as 1993-01-01T12:00:00', fr: 'une date comme 1993-01-01T12:00:00' },
  cpu: { en: '"xt", "286", "386" or "486"', fr: '"xt", "286", "386" ou "486"' },
  store: {
    en: 'an object whose values are strings',
    fr: 'un objet dont les valeurs sont des textes',
  },
  encoding: { en: '"cp850" or "cp866"', fr: '"cp850" ou "cp866"' },
  source: { en: 'a string', fr: 'un texte' },
  dialect: { en: 'a language’s id, such as "pascal"', fr: 'un langage, comme "pascal"' },
  project: { en: 'a string of 1 to 255 characters', fr: 'un texte de 1 à 255 caractères' },
  files: {
    en: 'a list of files, each with a "name" and either "text" or "base64"',
    fr: 'une liste de fichiers, chacun avec "name" et soit "text", soit "base64"',
  },
};

export const NO_HEADER: Localized = {
  en: 'a tape starts with a header such as {"co40":1,"cart":"breakout"}',
  fr: 'une cassette commence par un en-tête comme {"co40":1,"cart":"breakout"}',
};

function mustBe(name: string, { en, fr }: Localized, found: unknown): InputError {
  return new InputError({
    en: `"${name}" must be ${en}, not ${quote(found)}`,
    fr: `"${name}" doit être ${fr}, et non ${quote(found)}`,
  });
}

export function readHeader(value: unknown): Header {
  if (!v.is(v.object({ co40: v.unknown() }), value)) throw new InputError(NO_HEADER);
  const format = value.co40;
  if (!v.is(wholeNumber(1, Infinity), format)) throw mustBe('co40', FROM_ONE, format);
  if (format > FORMAT) {
    throw new InputError({
      en: `the tape has format ${format}, and this console reads up to ${FORMAT}: update CO40`,
      fr: `la cassette est au format ${format}, et cette console lit jusqu’au ${FORMAT} : mettez CO40 à jour`,
    });
  }
  const result = v.safeParse(HeaderSchema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, input }] = result.issues;
  const name = path?.[0].key as keyof Header;
  if (input !== undefined) throw mustBe(name, EXPECTED[name], input);
  throw new InputError({
    en: `the header has no "${name}"`,
    fr: `il manque "${name}" dans l’en-tête`,
  });
}
