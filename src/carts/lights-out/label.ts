import { type Label, toggle } from '../../console/label.ts';

export const label: Label = {
  id: 'lights-out',
  title: { en: 'Lights Out', fr: 'Lights Out' },
  summary: {
    en: 'Put out every light. A press flips a tile and its four neighbours.',
    fr: 'Éteignez tout. Un appui bascule une case et ses quatre voisines.',
  },
  origin: {
    en: 'French pseudo-code listing from CoddyRun',
    fr: 'Programme en pseudo-code de CoddyRun',
  },
  switches: [toggle('/OPTIMAL', { en: 'Shortest hint', fr: 'Indice le plus court' })],
  controls: [
    {
      keys: [],
      caption: { en: 'Click', fr: 'Clic' },
      does: { en: 'Press a tile or a button', fr: 'Appuyer sur une case' },
    },
    {
      keys: [],
      caption: { en: '← ↑ ↓ →', fr: '← ↑ ↓ →' },
      does: { en: 'Move the marker', fr: 'Déplacer le repère' },
    },
    {
      keys: [],
      caption: { en: 'Enter', fr: 'Entrée' },
      does: { en: 'Press at the marker', fr: 'Appuyer sous le repère' },
    },
  ],
};
