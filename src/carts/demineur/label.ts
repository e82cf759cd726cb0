import { type Label, toggle } from '../../console/label.ts';

export const label: Label = {
  id: 'demineur',
  title: { en: 'Minesweeper', fr: 'Démineur' },
  summary: {
    en: 'Dig every cell that hides no mine. You never have to guess.',
    fr: 'Creusez toutes les cases sans mine. Jamais besoin de deviner.',
  },
  origin: {
    en: 'Assignment for French lycée pupils (NSI, 2024-2025)',
    fr: 'Mini-projet de spécialité NSI (2024-2025)',
  },
  switches: [
    {
      name: { en: 'Field', fr: 'Champ' },
      choices: [
        { args: [], name: { en: 'as last time', fr: 'habituel' } },
        { args: ['/SIZE=9x9', '/MINES=10'], name: { en: 'beginner', fr: 'débutant' } },
        { args: ['/SIZE=16x16', '/MINES=40'], name: { en: 'intermediate', fr: 'confirmé' } },
        { args: ['/SIZE=16x30', '/MINES=99'], name: { en: 'expert', fr: 'expert' } },
        { args: ['/SIZE=25x40'], name: { en: '1,000 cells', fr: '1000 cases' } },
        { args: ['/PRACTICE'], name: { en: 'practice', fr: 'entraînement' } },
      ],
    },
    toggle('/CLASSIC', { en: 'Classic, with luck', fr: 'Classique, au hasard' }),
  ],
  controls: [
    {
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      does: { en: 'Move', fr: 'Se déplacer' },
    },
    {
      keys: [' '],
      caption: { en: 'Space, click', fr: 'Espace, clic' },
      does: { en: 'Dig', fr: 'Creuser' },
    },
    {
      keys: ['f'],
      caption: { en: 'F, right click', fr: 'F, clic droit' },
      does: { en: 'Flag', fr: 'Drapeau' },
    },
    { keys: ['z'], does: { en: 'Zoom', fr: 'Zoom' } },
    { keys: [], caption: { en: 'N', fr: 'N' }, does: { en: 'New game', fr: 'Nouvelle partie' } },
    { keys: [], caption: { en: 'M, ?', fr: 'M, ?' }, does: { en: 'Menu, help', fr: 'Menu, aide' } },
  ],
  letters: 'commands',
  takesEverything: true,
  hasSeams: true,
};
