import type { Label } from '../../src/console/label.ts';

export const kind = 'Pascal';

export const label: Label = {
  id: 'snake',
  title: { en: 'Snake', fr: 'Snake' },
  summary: {
    en: 'Eat, grow and go faster, between the rocks and your own tail.',
    fr: 'Mangez, grandissez et accélérez, entre les rochers et votre queue.',
  },
  origin: { en: 'An example in Turbo Pascal', fr: 'Un exemple en Turbo Pascal' },
  switches: [],
  controls: [
    {
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      does: { en: 'Turn', fr: 'Tourner' },
    },
    { keys: [' '], does: { en: 'Start', fr: 'Commencer' } },
    { keys: ['Escape'], does: { en: 'Quit', fr: 'Quitter' } },
  ],
  heldKeys: 'once',
};
