import type { Control, Label } from '../../console/label.ts';

const LETTERS: Control = {
  keys: [...'abcdefghijklmnopqrstuvwxyz'],
  caption: { en: 'A-Z', fr: 'A-Z' },
  does: { en: 'Try a letter', fr: 'Proposer une lettre' },
};

const GUESSING: readonly Control[] = [
  { keys: ['Backspace'], does: { en: 'Rub out', fr: 'Effacer' } },
  { keys: ['Escape'], does: { en: 'Cancel', fr: 'Annuler' } },
  { keys: ['Enter'], does: { en: 'Guess, OK', fr: 'Deviner, OK' } },
];

const DUEL: readonly Control[] = [
  { ...LETTERS, keys: [...LETTERS.keys, ...'éèêëàâçîïôùûüœ'] },
  {
    keys: [' ', '-', "'"],
    caption: { en: "Space - '", fr: "Espace - '" },
    does: { en: 'Type a secret phrase', fr: 'Taper une phrase secrète' },
  },
  ...GUESSING,
  {
    keys: [],
    caption: { en: '↑, click', fr: '↑, clic' },
    does: { en: 'Show or hide the secret', fr: 'Voir ou cacher le secret' },
  },
];

export const label: Label = {
  id: 'pendu',
  title: { en: 'Pendu (hangman)', fr: 'Pendu' },
  summary: {
    en: 'Find the letters before the fifth mistake.',
    fr: 'Trouvez les lettres avant la cinquième erreur.',
  },
  origin: {
    en: 'JavaScript listing from the Mediabox wiki',
    fr: 'Programme JavaScript du wiki Mediabox',
  },
  switches: [
    {
      name: { en: 'Game', fr: 'Partie' },
      firstMode: 1,
      choices: [
        {
          args: [],
          name: { en: 'original', fr: 'original' },
          summary: {
            en: 'The listing as it was published, with its one phrase.',
            fr: "Le programme tel qu'il est paru, avec son unique phrase.",
          },
        },
        {
          args: ['/WORDS'],
          name: { en: 'random', fr: 'au hasard' },
          summary: {
            en: 'Find a random word before the fifth mistake.',
            fr: 'Trouvez un mot tiré au hasard avant la cinquième erreur.',
          },
          controls: [LETTERS, ...GUESSING],
        },
        {
          args: ['/DUEL'],
          name: { en: 'for two', fr: 'à deux' },
          summary: {
            en: 'One player types a secret, and the other finds it.',
            fr: "L'un tape un secret, l'autre le devine.",
          },
          controls: DUEL,
          secretKeys: true,
        },
      ],
    },
  ],
  controls: [LETTERS],
  heldKeys: 'once',
  letters: 'text',
};
