// The text cursor, as the scan lines that it covers.

import type { ScreenState } from '../../display/screen.ts';

const HIDING_BIT = 0x20;

export function cursorOfShape(first: number, last: number): ScreenState['cursor'] {
  if (first & HIDING_BIT || first > (last & 0x1f)) return 'hidden';
  return (last & 0x1f) - first > 3 ? 'block' : 'underline';
}
