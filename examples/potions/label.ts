import type { Label } from '../../src/console/label.ts';

export const kind = 'pseudo';

export const label: Label = {
  id: 'potions',
  title: { en: 'Potions', fr: 'Potions' },
  summary: {
    en: 'Pour from flask to flask until each potion has its own.',
    fr: 'Versez de fiole en fiole, jusqu’à ce que chaque potion ait la sienne.',
  },
  origin: { en: 'An example in French pseudo-code', fr: 'Un exemple en pseudo-code' },
  switches: [],
  controls: [
    {
      keys: [],
      caption: { en: 'Click', fr: 'Clic' },
      does: { en: 'Pick a flask, pour it', fr: 'Prendre une fiole, verser' },
    },
  ],
};
