// The editor's own icons, on the page's grid of 12 by 12 pixels.

export const ICONS = {
  again: 'M0 2h1v1h1v1h1v1h1V2h1v1h1v1h1v1h2v2H7v1H6v1H5v1H4V7H3v1H2v1H1v1H0zM10 1h2v10h-2z',
  add: 'M5 1h2v4h4v2H7v4H5V7H1V5h4z',
  rename:
    'M8 0h2v1h1v1h1v2h-1v1h-1V4H9V3H8V2H7V1h1zM6 3h1v1h1v1h1v1H8v1H7v1H6v1H5v1H4v1H1V8h1V7h1V6h1V5h1V4h1z',
  copy: 'M0 0h8v2H2v6H0zM4 4h8v8H4zM6 6v4h4V6z',
  screen: 'M0 1h12v8H7v1h2v1H3v-1h2V9H0zM2 3v4h8V3z',
} as const;
