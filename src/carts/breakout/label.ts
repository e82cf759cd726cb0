import { type Label, toggle } from '../../console/label.ts';

const HELP = toggle('/?', { en: 'Help screen', fr: "Écran d'aide" });

export const label: Label = {
  id: 'breakout',
  title: { en: 'Breakout', fr: 'Breakout' },
  summary: {
    en: 'Keep the ball up and break the wall.',
    fr: 'Renvoyez la balle et cassez le mur.',
  },
  origin: {
    en: 'Turbo Pascal listing by Sylvain Maltais (gladir.com)',
    fr: 'Programme Turbo Pascal de Sylvain Maltais (gladir.com)',
  },
  switches: [
    toggle('/FULLBALLS', { en: 'Endless balls', fr: 'Balles illimitées' }),
    toggle('/SHOWBRICKS', { en: 'Count bricks', fr: 'Compter les briques' }),
    { ...HELP, choices: HELP.choices.map((choice) => ({ ...choice, comesFirst: true })) },
  ],
  controls: [
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      caption: { en: '← → 4 6', fr: '← → 4 6' },
      does: { en: 'Move the paddle', fr: 'Déplacer la raquette' },
    },
    { keys: [' '], does: { en: 'Next ball', fr: 'Balle suivante' } },
    { keys: ['Escape'], does: { en: 'Quit', fr: 'Quitter' } },
  ],
  heldKeys: 'action',
  needsCues: true,
};
