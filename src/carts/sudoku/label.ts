import type { Label } from '../../console/label.ts';

export const MAX_FILE_BYTES = 8 * 2 ** 20;

export const LEVEL_NAMES = {
  beginner: { en: 'Beginner', fr: 'Débutant' },
  easy: { en: 'Easy', fr: 'Facile' },
  medium: { en: 'Intermediate', fr: 'Intermédiaire' },
  expert: { en: 'Expert', fr: 'Expert' },
};

export const label: Label = {
  id: 'sudoku',
  title: { en: 'Sudoku', fr: 'Sudoku' },
  summary: {
    en: '1 to 9 in each row, column and block.',
    fr: '1 à 9 par ligne, colonne et bloc.',
  },
  origin: {
    en: 'From an assignment of the course ELCa11',
    fr: "D'après un sujet du cours ELCa11",
  },
  switches: [
    {
      name: { en: 'Level', fr: 'Niveau' },
      choices: [
        { args: [], name: { en: 'as last time', fr: 'comme avant' } },
        ...Object.entries(LEVEL_NAMES).map(([level, name]) => ({
          args: [`/LEVEL=${level.toUpperCase()}`],
          name,
        })),
        { args: ['/SAMPLE'], name: { en: 'sample grid', fr: 'grille du sujet' } },
      ],
    },
    {
      name: { en: 'Errors', fr: 'Erreurs' },
      choices: [
        { args: [], name: { en: 'as last time', fr: 'comme avant' } },
        { args: ['/ERRORS=COUNTED'], name: { en: 'counted', fr: 'comptées' } },
        { args: ['/ERRORS=5'], name: { en: 'limit 5', fr: 'limite 5' } },
        { args: ['/ERRORS=3'], name: { en: 'limit 3', fr: 'limite 3' } },
        { args: ['/ERRORS=HIDDEN'], name: { en: 'hidden', fr: 'cachées' } },
      ],
    },
  ],
  controls: [
    {
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      does: { en: 'Pick a cell', fr: 'Choisir une case' },
    },
    {
      keys: [...'123456789'],
      caption: { en: '1-9', fr: '1-9' },
      does: { en: 'Write a digit', fr: 'Écrire un chiffre' },
    },
    { keys: ['Delete'], does: { en: 'Erase', fr: 'Gomme' } },
    { keys: ['p'], does: { en: 'Notes', fr: 'Notes' } },
    { keys: ['u'], does: { en: 'Undo', fr: 'Annuler' } },
    { keys: ['r'], does: { en: 'Redo', fr: 'Refaire' } },
    { keys: [], caption: { en: 'H', fr: 'H' }, does: { en: 'Hint', fr: 'Indice' } },
    { keys: [], caption: { en: 'N', fr: 'N' }, does: { en: 'New grid', fr: 'Nouvelle grille' } },
    { keys: [], caption: { en: 'M, ?', fr: 'M, ?' }, does: { en: 'Menu, help', fr: 'Menu, aide' } },
  ],
  letters: 'commands',
  takesEverything: true,
  files: { maxBytes: MAX_FILE_BYTES, isText: true },
};
