// What the menu shows of the Ok prompt. It loads at power-on, so the controls are in `index.ts`.

import type { Label } from '../../../console/label.ts';

export const label: Label = {
  id: 'basic',
  title: { en: 'BASIC prompt', fr: 'Invite BASIC' },
  summary: {
    en: 'Type a line and it runs. Number it and it is kept.',
    fr: "Tapez une ligne, elle s'exécute. Numérotez-la, elle est gardée.",
  },
  origin: { en: '', fr: '' },
  switches: [],
  controls: [],
};
