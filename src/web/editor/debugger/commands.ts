// The debugger's moves, with their keys. F4, F7 and F8 are Turbo Pascal's, and Shift goes backwards.

import type { Localized } from '../../../console/text/locale.ts';
import type { IconName } from '../../page/icons.ts';

export type MoveName = 'into' | 'over' | 'out' | 'cursor' | 'continue';

export interface MoveCommand {
  readonly name: MoveName;
  readonly key: string;
  readonly icon: IconName;
  readonly caption: Localized;
  readonly forwards: Localized;
  readonly backwards: Localized;
}

export const MOVES: readonly MoveCommand[] = [
  {
    name: 'into',
    key: 'F7',
    icon: 'M0 0h6v1h1v1h1v3h2v1H9v1H8v1H6V7H5V6H4V5h2V3H5V2H0zM5 9h4v3H5z',
    caption: { en: 'Into', fr: 'Entrer' },
    forwards: {
      en: 'Step into: run one statement, and enter its calls',
      fr: 'Entrer : exécuter une instruction, en entrant dans ses appels',
    },
    backwards: {
      en: 'Back one statement, into calls',
      fr: 'Reculer d’une instruction, en entrant dans les appels',
    },
  },
  {
    name: 'over',
    key: 'F8',
    icon: 'M0 7V3h1V2h1V1h6v1h1v1h1v2h2v1h-1v1h-1v1H8V7H7V6H6V5h2V4H7V3H3v1H2v3zM3 8h3v3H3z',
    caption: { en: 'Step', fr: 'Avancer' },
    forwards: {
      en: 'Step over: run one statement, with all its calls',
      fr: 'Avancer : exécuter une instruction, avec tous ses appels',
    },
    backwards: {
      en: 'Back one statement, over calls',
      fr: 'Reculer d’une instruction, par-dessus les appels',
    },
  },
  {
    name: 'out',
    key: 'F6',
    icon: 'M2 8V4h1V3h1V2h4V0h1v1h1v1h1v2h-1v1H9v1H8V4H5v1H4v3zM1 9h4v3H1z',
    caption: { en: 'Out', fr: 'Sortir' },
    forwards: { en: 'Step out: finish this routine', fr: 'Sortir : terminer ce sous-programme' },
    backwards: {
      en: 'Back to the call of this routine',
      fr: 'Reculer jusqu’à l’appel de ce sous-programme',
    },
  },
  {
    name: 'cursor',
    key: 'F4',
    icon: 'M0 5h3V2h1v1h1v1h1v1h1v2H6v1H5v1H4v1H3V7H0zM8 0h4v1h-1v10h1v1H8v-1h1V1H8z',
    caption: { en: 'Cursor', fr: 'Curseur' },
    forwards: { en: 'Run to the cursor’s line', fr: 'Continuer jusqu’à la ligne du curseur' },
    backwards: { en: 'Back to the cursor’s line', fr: 'Reculer jusqu’à la ligne du curseur' },
  },
  {
    name: 'continue',
    key: 'F9',
    icon: 'skip',
    caption: { en: 'Continue', fr: 'Continuer' },
    forwards: {
      en: 'Continue to the next breakpoint',
      fr: 'Continuer jusqu’au prochain point d’arrêt',
    },
    backwards: {
      en: 'Back to the last breakpoint, or to the start',
      fr: 'Reculer jusqu’au dernier point d’arrêt, ou au début',
    },
  },
];

export const ICONS = {
  bug: 'M4 0h4v2H4zM3 3h6v1h2V2h1v3H9v1h3v1H9v1h3v3h-1V9H9v1H8v1H4v-1H3V9H1v2H0V8h3V7H0V6h3V5H0V2h1v2h2zM5.5 4v6h1V4z',
  history: 'M4 1v2h4v1h2v1h1v4h-1v1H9v1H4V9h4V8h1V6H8V5H4v2H3V6H2V5H1V3h1V2h1V1z',
  table: 'M0 1h12v10H0zM1 4v2.5h4.5V4zM6.5 4v2.5H11V4zM1 7.5V10h4.5V7.5zM6.5 7.5V10H11V7.5z',
} as const;
