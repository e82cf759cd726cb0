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
    fr: 'Programme JavaScript du wiki de Mediabox',
  },
  switches: [
    {
      name: { en: 'Game', fr: 'Partie' },
      choices: [
        { args: [], name: { en: 'original', fr: 'originale' } },
        {
          args: ['/WORDS'],
          name: { en: 'random word', fr: 'mot au hasard' },
          controls: [LETTERS, ...GUESSING],
        },
        {
          args: ['/DUEL'],
          name: { en: 'two players', fr: 'à deux' },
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
