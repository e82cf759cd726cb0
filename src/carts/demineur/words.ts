// What the game writes and says, in both languages. A line of news has 40 columns, a title 20.

import type { Locale } from '../../console/text/locale.ts';

const ARROWS = { left: '◄', up: '▲', down: '▼', right: '►' };

const s = (count: number): string => (count === 1 ? '' : 's');
/** In French, zero is singular too. */
const x = (count: number): string => (Math.abs(count) < 2 ? '' : 's');

const en = {
  decimalMark: '.',
  captions: {
    mode: '♠ Dig',
    flagMode: '► Flag',
    new: 'New',
    menu: 'Menu',
    help: 'Help',
    ...ARROWS,
  },
  practice: 'Practice',
  classic: 'classic',
  won: '☺ CLEARED! ☺',
  lost: '☼ BOOM! ☼',

  begin: 'Dig anywhere: the first cell is safe',
  retrying: 'The same field again, for no record',
  flagHolds: 'The flag protects this cell',
  digMode: 'A click now digs',
  flagMode: 'A click now plants a flag',
  noZoom: 'The tiles are already large',
  window: (rows: string, columns: string) => `Rows ${rows}  Columns ${columns}`,
  prompt: (flag: boolean, row: string) => `${flag ? 'Flag' : 'Dig'}: row ${row}`,
  promptColumn: ', column _',
  promptHint: '   (@ first to flag)',
  outOfField: (last: number) => `Rows and columns go from 0 to ${last}`,
  newRecord: 'New record!',
  best: (time: string) => `best ${time}`,
  unranked: 'not ranked',
  wrongFlags: (count: number) => `X: ${count} wrong flag${s(count)}`,
  safeLeft: (count: number) => `${count} cell${s(count)} left to dig`,

  field: (rows: number, columns: number, mines: number) =>
    `${rows}\u00a0row${s(rows)}, ${columns}\u00a0column${s(columns)}, ${mines}\u00a0mine${s(mines)}`,
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  hidden: 'hidden',
  flag: 'flag',
  wrongFlag: 'wrong flag',
  mine: 'mine',
  around: (hidden: number, flags: number) => `${hidden} hidden and ${flags} flagged around`,
  opened: (count: number) => `${count} cell${s(count)} dug`,
  minesLeft: (count: number) => `${count} mine${s(count)} left`,
  wonIn: (time: string) => `Cleared in ${time}`,
  exploded: 'Boom! The game is lost',
  playAgain: 'Press N for a new game',

  menu: 'Minesweeper',
  custom: 'Custom',
  noGuessing: 'No guessing',
  yes: 'yes',
  no: 'no',
  retry: 'Retry this field',
  zoom: 'Zoom',
  bestTimes: 'Best times',
  helpTitle: 'Help',
  rows: 'Rows',
  columns: 'Columns',
  mines: 'Mines',
  play: 'Play',
  cancel: 'Cancel',
  customHint: 'Type a number, or use the arrows. Enter plays.',
  refusedTitle: 'Switch refused',
  refused: (count: number) => `${count} more refused.`,
  instead: (field: string) => `Playing on with ${field}.`,
  luckTitle: 'Classic field',
  luck: 'No field without guessing was found for this size, these mines and this first cell. This one is classic: you may need luck.',
  luckNews: 'Classic field: you may have to guess',
  help: `Dig every cell without a mine. A
number counts the mines around it.

Arrows       move (Shift: by 5)
Space, Enter dig (click)
F            flag (right click)
N            new game
R            retry this field
Z            zoom
M, Escape    menu

Dig a number that has all its flags
to dig the other cells around it.

On a touch screen, a long press
flags; or switch the Dig button.

3BV: the fewest digs that can win.`,
};

export type Words = typeof en;

const fr: Words = {
  decimalMark: ',',
  captions: {
    mode: '♠ Creuser',
    flagMode: '► Drapeau',
    new: 'Nouveau',
    menu: 'Menu',
    help: 'Aide',
    ...ARROWS,
  },
  practice: 'Entraînement',
  classic: 'classique',
  won: '☺ GAGNÉ ! ☺',
  lost: '☼ BOUM ! ☼',

  begin: 'Creusez : la première case est sûre',
  retrying: 'Le même champ, hors classement',
  flagHolds: 'Le drapeau protège cette case',
  digMode: 'Un clic creuse',
  flagMode: 'Un clic pose un drapeau',
  noZoom: 'Les cases sont déjà grandes',
  window: (rows, columns) => `Lignes ${rows}  Colonnes ${columns}`,
  prompt: (flag, row) => `${flag ? 'Drapeau' : 'Creuser'} : ligne ${row}`,
  promptColumn: ', colonne _',
  promptHint: '   (@ : drapeau)',
  outOfField: (last) => `Lignes et colonnes vont de 0 à ${last}`,
  newRecord: 'Nouveau record !',
  best: (time) => `record ${time}`,
  unranked: 'hors classement',
  wrongFlags: (count) => `X : ${count} faux drapeau${count > 1 ? 'x' : ''}`,
  safeLeft: (count) => `${count} case${x(count)} à creuser`,

  field: (rows, columns, mines) =>
    `${rows}\u00a0ligne${x(rows)}, ${columns}\u00a0colonne${x(columns)}, ${mines}\u00a0mine${x(mines)}`,
  place: (row, column) => `ligne ${row}, colonne ${column}`,
  hidden: 'masquée',
  flag: 'drapeau',
  wrongFlag: 'faux drapeau',
  mine: 'mine',
  around: (hidden, flags) =>
    `${hidden} masquée${x(hidden)} et ${flags} drapeau${flags > 1 ? 'x' : ''} autour`,
  opened: (count) => `${count} case${x(count)} creusée${x(count)}`,
  minesLeft: (count) => `${count} mine${x(count)} restante${x(count)}`,
  wonIn: (time) => `Gagné en ${time}`,
  exploded: 'Boum ! La partie est perdue',
  playAgain: 'Touche N pour une nouvelle partie',

  menu: 'Démineur',
  custom: 'Sur mesure',
  noGuessing: 'Sans deviner',
  yes: 'oui',
  no: 'non',
  retry: 'Rejouer ce champ',
  zoom: 'Zoom',
  bestTimes: 'Meilleurs temps',
  helpTitle: 'Aide',
  rows: 'Lignes',
  columns: 'Colonnes',
  mines: 'Mines',
  play: 'Jouer',
  cancel: 'Annuler',
  customHint: 'Tapez un nombre, ou utilisez les flèches. Entrée lance la partie.',
  refusedTitle: 'Option refusée',
  refused: (count) => `${count} autre${x(count)} refusée${x(count)}.`,
  instead: (field) => `La partie se joue avec ${field}.`,
  luckTitle: 'Champ classique',
  luck: "Aucun champ sans hasard n'a été trouvé pour cette taille, ces mines et cette première case. Celui-ci est classique\u00a0: il faudra peut-être deviner.",
  luckNews: 'Champ classique : gare au hasard',
  help: `Creusez toutes les cases sans mine.
Un chiffre compte les mines autour.

Flèches        bouger (Maj : de 5)
Espace, Entrée creuser (clic)
F              drapeau (clic droit)
N              nouvelle partie
R              rejouer ce champ
Z              zoom
M, Échap       menu

Creusez un chiffre qui a tous ses
drapeaux pour creuser autour de lui.

Au doigt, l'appui long pose un
drapeau ; ou basculez « Creuser ».

3BV : le minimum de coups gagnants.`,
};

export const WORDS: Readonly<Record<Locale, Words>> = { en, fr };
