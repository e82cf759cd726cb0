import type { Label } from '../../console/cartridge.ts';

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
        { args: ['/WORDS'], name: { en: 'random word', fr: 'mot au hasard' } },
        { args: ['/DUEL'], name: { en: 'two players', fr: 'à deux' } },
      ],
    },
  ],
  controls: [
    {
      keys: [...'abcdefghijklmnopqrstuvwxyz'],
      caption: { en: 'A-Z', fr: 'A-Z' },
      does: { en: 'Try a letter', fr: 'Proposer une lettre' },
    },
    {
      keys: [' ', '-', "'"],
      caption: { en: "Space - '", fr: "Espace - '" },
      does: { en: 'Type a secret phrase', fr: 'Taper une phrase secrète' },
    },
    {
      keys: ['Backspace', 'Enter'],
      caption: { en: 'Enter', fr: 'Entrée' },
      does: {
        en: 'Guess (not in original)',
        fr: 'Deviner (sauf originale)',
      },
    },
  ],
  heldKeys: 'once',
  letters: 'text',
};
