// What can be wrong with a file of grids, in both languages.

import { type Localized, printable } from '../../../console/text/locale.ts';

export function notACell(text: string): Localized {
  const shown = printable(text.slice(0, 12));
  return {
    en: `"${shown}" is neither a digit from 1 to 9 nor a blank`,
    fr: `"${shown}" n'est ni un chiffre de 1 à 9 ni une case vide`,
  };
}

export function wrongCellCount(count: number): Localized {
  const s = count === 1 ? '' : 's';
  return {
    en: `${count} cell${s}, where a row has 9 and a whole grid 81`,
    fr: `${count} case${s}, or une rangée en a 9 et une grille entière 81`,
  };
}

export function wrongRowCount(count: number): Localized {
  const s = count === 1 ? '' : 's';
  return {
    en: `the grid that starts here has ${count} row${s} instead of 9`,
    fr: `la grille qui commence ici a ${count} rangée${s} au lieu de 9`,
  };
}

export const BROKEN_CANDIDATES: Localized = {
  en: 'these look like candidates, but are not 81 cells of nine places each',
  fr: 'on dirait des candidats, mais pas 81 cases de neuf places chacune',
};

export const TOO_LARGE: Localized = {
  en: 'the file is larger than the limit of 8 MiB',
  fr: 'le fichier dépasse la limite de 8 Mio',
};

export const TOO_MANY_LINES: Localized = {
  en: 'the file passes the limit of 1,000,000 lines, blank ones and comments aside',
  fr: 'le fichier dépasse la limite de 1 000 000 de lignes, hors vides et commentaires',
};

export const LINE_TOO_LONG: Localized = {
  en: 'more than 20,000 characters, and no grid among them',
  fr: 'plus de 20 000 caractères, et aucune grille parmi eux',
};

export const NOT_TEXT: Localized = {
  en: 'this is not a text file; from a spreadsheet, save it as CSV',
  fr: "ce n'est pas un fichier texte ; depuis un tableur, enregistrez-le en CSV",
};

export const NO_GRID: Localized = {
  en: 'the file ends without a grid: 9 rows of 9 cells, or 81 cells on a line',
  fr: 'le fichier finit sans grille : 9 rangées de 9 cases, ou 81 cases sur une ligne',
};
