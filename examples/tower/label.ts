import type { Label } from '../../src/console/label.ts';

export const kind = 'Graph';

export const label: Label = {
  id: 'tower',
  title: { en: 'Tower', fr: 'Tower' },
  summary: {
    en: 'Drop each floor on the last. What sticks out falls off.',
    fr: 'Posez chaque étage sur le dernier. Ce qui dépasse tombe.',
  },
  origin: { en: 'An example in Turbo Pascal', fr: 'Un exemple en Turbo Pascal' },
  switches: [],
  controls: [
    { keys: [' '], does: { en: 'Drop', fr: 'Poser' } },
    { keys: ['Escape'], does: { en: 'Quit', fr: 'Quitter' } },
  ],
  heldKeys: 'once',
};
