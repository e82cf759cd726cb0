// The menu's status bar. Each hint on it can be clicked, and then stands for its key.

import { attribute, Black, LightGray, Red } from '../../console/display/colours.ts';
import type { Localized } from '../../console/text/locale.ts';
import type { Screen } from '../../console/display/screen.ts';
import { keyName } from '../../console/input/key-names.ts';
import type { Say } from '../page/locale.ts';
import { ROWS } from './layout.ts';

/** Where the menu is drawn, and in which locale. */
export interface Surface {
  readonly screen: Screen;
  readonly say: Say;
}

export interface Hint {
  readonly keys: readonly string[];
  readonly does: Localized;
}

interface Part {
  readonly x: number;
  readonly text: string;
  readonly key: string;
  readonly isKey: boolean;
}

export const BAR_INK = attribute(Black, LightGray);
const KEY_INK = attribute(Red, LightGray);

function partsOf(hints: readonly Hint[], say: Say): Part[] {
  const parts: Part[] = [];
  let x = 2;
  for (const { keys, does } of hints) {
    for (const key of keys) {
      const text = say(keyName(key));
      parts.push({ x, text, key, isKey: true });
      x += text.length;
    }
    const text = ` ${say(does)}`;
    parts.push({ x, text, key: keys[keys.length - 1], isKey: false });
    x += text.length + 2;
  }
  return parts;
}

export function drawStatusBar({ screen, say }: Surface, hints: readonly Hint[]): void {
  screen.put(1, ROWS, ' '.repeat(screen.columns), BAR_INK);
  for (const { x, text, isKey } of partsOf(hints, say))
    screen.put(x, ROWS, text, isKey ? KEY_INK : BAR_INK);
}

/** The key of the hint at a column, or just beside it. */
export function keyAt(hints: readonly Hint[], column: number, say: Say): string {
  const parts = partsOf(hints, say);
  const within = (reach: number): Part | undefined =>
    parts.find(({ x, text }) => column >= x - reach && column < x + text.length + reach);
  return (within(0) ?? within(1) ?? within(2))?.key ?? '';
}
