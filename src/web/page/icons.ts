// Icons, as paths on a grid of 12 by 12 pixels.

const PATHS = {
  play: 'M3 1h2v1h1v1h2v1h1v1h2v2H9v1H8v1H6v1H5v1H3z',
  pause: 'M2 1h3v10H2zM7 1h3v10H7z',
  next: 'M2 2h1v1h2v1h1v1h2v2H6v1H5v1H3v1H2zM8 2h2v8H8z',
  previous: 'M10 2H9v1H7v1H6v1H4v2h2v1h1v1h2v1h1zM2 2h2v8H2z',
  skip: 'M1 2h1v1h1v1h1v1h2V2h1v1h1v1h1v1h2v2H9v1H8v1H7v1H6V7H4v1H3v1H2v1H1z',
  record: 'M4 2h4v1h1v1h1v4H9v1H8v1H4V9H3V8H2V4h1V3h1z',
  restart: 'M3 1h5v1h1V1h2v5H6V4h2V3H4v1H3v4h1v1h4V8h3v1h-1v1H9v1H3v-1H2V9H1V3h1V2h1z',
  menu: 'M5 1h2v1h1v1h1v1h1v1h1v1h1v1H0V6h1V5h1V4h1V3h1V2h1zM0 9h12v2H0z',
  sound: 'M0 4h2V3h1V2h1V1h2v10H4v-1H3V9H2V8H0zM7 4h2v4H7zM10 2h2v8h-2z',
  muted: 'M0 4h2V3h1V2h1V1h2v10H4v-1H3V9H2V8H0zM7 5h5v2H7z',
  full: 'M1 1h4v2H3v2H1zM7 1h4v4H9V3H7zM1 7h2v2h2v2H1zM9 7h2v4H7V9h2z',
  tapes:
    'M1 3h3v1h1v3H4v1h4V7H7V4h1V3h3v1h1v3h-1v1h-1v1H2V8H1V7H0V4h1zM1.5 4.5v2h2v-2zM8.5 4.5v2h2v-2z',
  share: 'M5 0h2v1h1v1h1v1h1v1H7v4H5V4H2V3h1V2h1V1h1zM1 6h2v3h6V6h2v5H1z',
  export: 'M0 1h12v10H0zM1 2v8h10V2zM2 9V8h1V7h1V6h1v1h1v1h1V7h1V6h1v1h1v2zM6 3h2v2H6z',
  compare: 'M0 2h5v8H0zM7 2h5v8H7zM8 3v6h3V3z',
  code: 'M1 1h7v2H1zM3 5h8v2H3zM1 9h5v2H1z',
  open: 'M0 1h5v1h1v1h6v8H0zM1 5v1h10V5z',
  pixels: 'M1 1h5v5H1zM6 6h5v5H6zM7 1h2v2H7zM9 3h2v2H9zM1 7h2v2H1zM3 9h2v2H3z',
  keys: 'M0 2h12v8H0zM1 3v2h2V3zM5 3v2h2V3zM9 3v2h2V3zM3 7v2h6V7z',
  globe: 'M1 1h10v7H6v1H5v1H4v1H3V8H1zM3 3v1h6V3zM3 5v1h4V5z',
  help: 'M3 1h6v1h1v3H9v1H8v1H7v1H5V6h1V5h1V4h1V3H4v1H2V2h1zM5 9h2v2H5z',
  close: 'M2 2h2v1h1v1h2V3h1V2h2v2H9v1H8v2h1v1h1v2H8V9H7V8H5v1H4v1H2V8h1V7h1V5H3V4H2z',
  download: 'M5 0h2v4h3v1H9v1H8v1H7v1H5V7H4V6H3V5H2V4h3zM1 9h10v2H1z',
  bin: 'M4 0h4v1h3v2H1V1h3zM2 4h8v8H2zM4 5v5h1V5zM7 5v5h1V5z',
} as const;

/** A view that loads on demand gives the paths of its own icons. */
export type IconName = keyof typeof PATHS | `M${string}`;

const SVG = 'http://www.w3.org/2000/svg';

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 12 12');
  svg.setAttribute('aria-hidden', 'true');
  const path = PATHS[name as keyof typeof PATHS] ?? name;
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  return svg;
}
