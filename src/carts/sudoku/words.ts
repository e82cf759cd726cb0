// All that the game says. A line under the grid has room for 38 characters, and one in a box for 36.

import type { Locale } from '../../console/text/locale.ts';

const en = {
  errors: 'Errors',
  unrated: 'Free grid',
  pencil: 'Notes',
  erase: 'Erase',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  menu: 'Menu',

  welcome: 'Pick a cell, then a digit. Help: ?',
  canGoBack: 'Undo goes back to your last game.',
  wentBack: 'Back to your last game.',
  given: 'This digit is given: it stays.',
  filled: 'Erase the digit to write notes.',
  conflict: (digit: number, unit: number) =>
    `Already a ${digit} in this ${['row', 'column', 'block'][unit]}.`,
  wrong: (digit: number) => `${digit} does not go here.`,
  fullButWrong: 'The grid is full, but has conflicts.',
  pencilOn: 'Digits now write notes.',
  pencilOff: 'Digits now fill cells.',
  notes: (digits: string) => `Notes: ${digits}`,
  allMarked: 'All possible digits are noted.',
  nothingToUndo: 'Nothing to undo.',
  nothingToRedo: 'Nothing to redo.',
  hinted: (left: number) => `Digit revealed. Hints left: ${left}.`,
  noHintLeft: 'You have used all your hints.',
  solutions: ['This grid has no solution.', 'One solution.', 'This grid has several solutions.'],
  alreadyFull: 'This grid is already solved.',
  isOver: 'This game is over. New grid: N',
  saved: 'Game saved.',
  resumed: 'Saved game resumed.',
  noSave: 'There is no saved game.',
  badSave: 'The saved game cannot be read.',
  exported: 'Starting grid sent to sudoku.csv.',
  fileComment: 'Sudoku grid from CO40',

  won: 'Solved!',
  wonIn: (time: string) => `Solved in ${time}!`,
  lost: 'Lost',
  lostBy: (errors: number) => `Lost, with ${errors} error${errors > 1 ? 's' : ''}.`,
  tally: (errors: number, hints: number) => `Errors: ${errors}. Hints: ${hints}.`,
  record: 'A new best time!',
  best: (time: string) => `Best time: ${time}.`,
  noRecord: 'This game sets no best time.',

  newGrid: 'New grid',
  level: 'Level',
  levelsAndTimes: 'Levels and best times',
  sample: "The assignment's grid",
  restart: 'Start this grid again',
  look: 'Look at the grid',
  markAll: 'Fill in all notes',
  save: 'Save the game',
  resume: 'Resume the saved game',
  open: 'Open a file',
  export: 'Export the grid',
  errorRules: { counted: 'counted', hidden: 'hidden' },
  limit: (errors: number) => `limit ${errors}`,
  help: 'Help',
  helpText: `Put 1 to 9 once in each row, column and block.

Digits on tiles are given.
·5· note   !5! conflict   x5x wrong

←↑↓→ click  Pick a cell
1-9         Write a digit
0 Delete    Erase
P Space     Notes on or off
Right click Notes, on a cell or key
A           Fill in all notes
U R         Undo, redo
H           Hint (then no best time)
N D         New grid, level
S L         Save, resume
O E         Open a file, export`,

  badFile: 'File not opened',
  gameKept: 'Your game is as you left it.',
  badSwitch: 'Unknown switch',
  switches: 'The switches are /SAMPLE, /LEVEL=1 to 4, and /ERRORS=1 to 99, COUNTED or HIDDEN.',
  fileGrids: 'Other grids of the file',
  gridOf: (number: number, count: number) => `Grid ${number} of ${count}`,
  line: (line: number) => `line ${line}`,
  pickHelp: 'Use the arrows, or type a number.',
  play: 'Play',
  cancel: 'Cancel',

  spoken: {
    place: (row: number, column: number) => `Row ${row}, column ${column}:`,
    empty: 'empty',
    given: 'given',
    conflict: 'conflict',
    wrong: 'wrong',
    notes: 'notes',
  },
};

export type Words = typeof en;

const fr: Words = {
  errors: 'Erreurs',
  unrated: 'Grille libre',
  pencil: 'Notes',
  erase: 'Gomme',
  undo: 'Annuler',
  redo: 'Refaire',
  hint: 'Indice',
  menu: 'Menu',

  welcome: 'Une case, puis un chiffre. Aide : ?',
  canGoBack: "Annuler ramène à la partie d'avant.",
  wentBack: "Retour à la partie d'avant.",
  given: 'Ce chiffre est donné : il est fixe.',
  filled: 'Effacez le chiffre pour noter.',
  conflict: (digit, unit) =>
    `Déjà un ${digit} dans ${['cette ligne', 'cette colonne', 'ce bloc'][unit]}.`,
  wrong: (digit) => `Le ${digit} ne va pas ici.`,
  fullButWrong: 'Grille pleine, mais avec des conflits.',
  pencilOn: 'Les chiffres écrivent des notes.',
  pencilOff: 'Les chiffres remplissent les cases.',
  notes: (digits) => `Notes : ${digits}`,
  allMarked: 'Les chiffres possibles sont notés.',
  nothingToUndo: 'Rien à annuler.',
  nothingToRedo: 'Rien à refaire.',
  hinted: (left) => `Chiffre révélé. Indices restants : ${left}.`,
  noHintLeft: 'Vous avez utilisé tous vos indices.',
  solutions: [
    "Cette grille n'a pas de solution.",
    'Une seule solution.',
    'Cette grille a plusieurs solutions.',
  ],
  alreadyFull: 'Cette grille est déjà résolue.',
  isOver: 'Partie finie. Nouvelle grille : N',
  saved: 'Partie sauvegardée.',
  resumed: 'Partie sauvegardée reprise.',
  noSave: 'Aucune partie sauvegardée.',
  badSave: 'La sauvegarde est illisible.',
  exported: 'Grille de départ dans sudoku.csv.',
  fileComment: 'Grille de Sudoku de CO40',

  won: 'Gagné !',
  wonIn: (time) => `Gagné en ${time} !`,
  lost: 'Perdu',
  lostBy: (errors) => `Perdu, avec ${errors} erreur${errors > 1 ? 's' : ''}.`,
  tally: (errors, hints) => `Erreurs : ${errors}. Indices : ${hints}.`,
  record: 'Nouveau record !',
  best: (time) => `Record : ${time}.`,
  noRecord: 'Partie hors classement.',

  newGrid: 'Nouvelle grille',
  level: 'Niveau',
  levelsAndTimes: 'Niveaux et records',
  sample: 'La grille du sujet',
  restart: 'Recommencer cette grille',
  look: 'Voir la grille',
  markAll: 'Remplir toutes les notes',
  save: 'Sauvegarder la partie',
  resume: 'Reprendre la sauvegarde',
  open: 'Ouvrir un fichier',
  export: 'Exporter la grille',
  errorRules: { counted: 'comptées', hidden: 'cachées' },
  limit: (errors) => `limite ${errors}`,
  help: 'Aide',
  helpText: `Placez 1 à 9 une fois par ligne, par colonne et par bloc.

Les chiffres sur tuile sont donnés.
·5· note   !5! conflit   x5x faux

←↑↓→ clic   Choisir une case
1-9         Écrire un chiffre
0 Suppr     Effacer
P Espace    Notes, oui ou non
Clic droit  Notes (case ou touche)
A           Remplir toutes les notes
U R         Annuler, refaire
H           Indice (pas de record)
N D         Nouvelle grille, niveau
S L         Sauvegarder, reprendre
O E         Ouvrir, exporter`,

  badFile: 'Fichier refusé',
  gameKept: 'Votre partie est conservée.',
  badSwitch: 'Option inconnue',
  switches: 'Les options sont /SAMPLE, /LEVEL=1 à 4, et /ERRORS=1 à 99, COUNTED ou HIDDEN.',
  fileGrids: 'Autres grilles du fichier',
  gridOf: (number, count) => `Grille ${number} sur ${count}`,
  line: (line) => `ligne ${line}`,
  pickHelp: 'Flèches, ou tapez un numéro.',
  play: 'Jouer',
  cancel: 'Annuler',

  spoken: {
    place: (row, column) => `Ligne ${row}, colonne ${column} :`,
    empty: 'vide',
    given: 'donné',
    conflict: 'conflit',
    wrong: 'faux',
    notes: 'notes',
  },
};

export const WORDS: Readonly<Record<Locale, Words>> = { en, fr };
