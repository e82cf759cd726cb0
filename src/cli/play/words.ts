// What the terminal player says, in the language of the user's locale.

import type { Control } from '../../console/label.ts';
import type { Locale, Localized } from '../../console/text/locale.ts';
import type { Size } from './terminal.ts';

export function languageOf(env: NodeJS.ProcessEnv): Locale {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  return (locale || Intl.DateTimeFormat().resolvedOptions().locale).startsWith('fr') ? 'fr' : 'en';
}

export const LEAVE: Control = {
  keys: ['Ctrl+c'],
  does: { en: 'Leave', fr: 'Quitter' },
};

/** For a program that has a use for Ctrl+C. */
export const LEAVE_OTHERWISE: Control = { ...LEAVE, keys: ['Ctrl+d'] };

export const WATCHING: readonly Control[] = [
  { keys: [' '], does: { en: 'Pause', fr: 'Pause' } },
  { keys: ['ArrowLeft', 'ArrowRight'], does: { en: 'Skip 5 s', fr: 'Sauter 5 s' } },
  { keys: ['-', '+'], does: { en: 'Speed', fr: 'Vitesse' } },
  { keys: ['Enter'], does: { en: 'Take over', fr: 'Prendre la main' } },
];

export function tooSmall(window: Size, needed: Size): Localized {
  const [has, needs] = [window, needed].map(({ columns, rows }) => `${columns}x${rows}`);
  return {
    en: `This window is too small: it is ${has}, and the game needs ${needs}. Enlarge it, or leave with Ctrl+C.`,
    fr: `Cette fenêtre est trop petite\u00a0: elle fait ${has}, et le jeu demande ${needs}. Agrandissez-la, ou quittez par Ctrl+C.`,
  };
}

export const OPEN: Localized = { en: 'Open file: ', fr: 'Ouvrir le fichier : ' };
export const SAVE: Localized = { en: 'Save as: ', fr: 'Enregistrer sous : ' };
export const REPLACE: Localized = { en: 'Enter replaces: ', fr: 'Entrée remplace : ' };
export const SAVED: Localized = { en: 'Saved.', fr: 'Enregistré.' };
export const NOT_A_FILE: Localized = { en: 'No such file.', fr: 'Fichier introuvable.' };

export function tooLarge(limit: number): Localized {
  const kib = Math.floor(limit / 1024);
  const size = kib % 1024 === 0 ? `${kib / 1024} Mi` : `${kib} Ki`;
  return { en: `The file is larger than ${size}B.`, fr: `Le fichier dépasse ${size}o.` };
}

export function drifted(at: number): Localized {
  return {
    en: `The replay differs from the recording at ${at} ms.`,
    fr: `Cette lecture diffère de la partie enregistrée à ${at} ms.`,
  };
}

export function notKept(cause: string): Localized {
  return {
    en: `Saves are not kept: ${cause}`,
    fr: `Les sauvegardes ne sont pas conservées : ${cause}`,
  };
}

export const readAs = (encoding: string): Localized => ({
  en: `Read as ${encoding}; see --encoding`,
  fr: `Lu en ${encoding} ; voir --encoding`,
});
