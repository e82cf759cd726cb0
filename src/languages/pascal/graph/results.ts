// What GraphResult can give.

export const RESULTS = {
  ok: 0,
  notStarted: -1,
  notDetected: -2,
  invalidDriver: -4,
  invalidMode: -10,
  error: -11,
  invalidFont: -13,
  invalidFontNumber: -14,
} as const;

/** From 0 downwards. Programs print these, so they are Turbo Pascal's own, in English. */
const MESSAGES = [
  'No error',
  '(BGI) graphics not installed',
  'Graphics hardware not detected',
  'Device driver file not found ()',
  'Invalid device driver file ()',
  'Not enough memory to load driver',
  'Out of memory in scan fill',
  'Out of memory in flood fill',
  'Font file not found ()',
  'Not enough memory to load font',
  'Invalid graphics mode for selected driver',
  'Graphics error',
  'Graphics I/O error',
  'Invalid font file ()',
  'Invalid font number',
];

export function messageOf(code: number): string {
  return MESSAGES[-code] ?? `Graphics error (${code})`;
}
