// The languages that the console knows. No other file lists them. See docs/languages.md.

import type { Locale } from '../console/text/locale.ts';
import { gwbasic, qbasic } from './basic/language.ts';
import { javascript } from './javascript/language.ts';
import { pascal } from './pascal/language.ts';
import { pseudo } from './pseudo/language.ts';
import type { Language } from './shared/language.ts';

/** When a text reads as well in two of them, the earlier is taken. */
export const LANGUAGES: Language[] = [pascal, pseudo, qbasic, gwbasic, javascript];

export function findLanguage(id: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

/** Letter case does not count. */
export function hasExtensionOf({ extensions }: Language, fileName: string): boolean {
  const name = fileName.toLowerCase();
  return extensions.some((extension) => name.endsWith(`.${extension.toLowerCase()}`));
}

/** The first language that has this file's extension. */
export function languageByExtension(fileName: string): Language | undefined {
  return LANGUAGES.find((language) => hasExtensionOf(language, fileName));
}

/** The languages whose files look like this one's, itself included. */
export function dialectsOf({ extensions: [extension] }: Language): Language[] {
  return LANGUAGES.filter(({ extensions }) => extensions[0] === extension);
}

/** The languages that run, for a message: `A, B and C`, where `lastJoint` is ` and `. */
export function runnableLanguages(locale: Locale, joint: string, lastJoint = joint): string {
  const names = LANGUAGES.filter(({ compiler }) => compiler).map(({ inProse }) => inProse[locale]);
  return [names.slice(0, -1).join(joint), names.at(-1)].filter(Boolean).join(lastJoint);
}
