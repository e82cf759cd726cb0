import type { Label } from '../../src/console/label.ts';

export const kind = 'QBasic';

export const label: Label = {
  id: 'glacier',
  title: { en: 'Glacier', fr: 'Glacier' },
  summary: {
    en: 'Slide from rock to rock, and catch each fish.',
    fr: 'Glissez de rocher en rocher, et attrapez les poissons.',
  },
  origin: { en: 'An example in QBasic', fr: 'Un exemple en QBasic' },
  switches: [],
  controls: [
    {
      keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'],
      does: { en: 'Slide', fr: 'Glisser' },
    },
    { keys: [' '], does: { en: 'Start', fr: 'Commencer' } },
    { keys: ['Escape'], does: { en: 'Quit', fr: 'Quitter' } },
  ],
  heldKeys: 'once',
};
