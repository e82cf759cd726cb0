// Fitting words and durations on a narrow screen.

import type { Locale } from '../../console/text/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';

export function centre(text: string, width: number): string {
  return text.padStart((width + text.length) >> 1).padEnd(width);
}

/** Whole seconds, as `03:07` or `1:03:07`. */
export function duration(ms: number): string {
  return clockTime(ms).padStart(5, '0');
}

/** For a screen reader, which would take `03:07` for a time of day. */
export function spokenDuration(ms: number, language: Locale): string {
  const seconds = Math.floor(ms / 1000);
  const count = (amount: number, unit: string): string =>
    `${amount} ${unit}${amount > 1 || (amount === 0 && language === 'en') ? 's' : ''}`;
  const rest = count(seconds % 60, language === 'en' ? 'second' : 'seconde');
  return seconds < 60 ? rest : `${count(Math.floor(seconds / 60), 'minute')} ${rest}`;
}
