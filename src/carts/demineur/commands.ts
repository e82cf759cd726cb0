// What each key and each click asks for. Recorded games depend on all of it.

import type { ClickInput } from '../../console/input/input.ts';
import { contains } from '../shared/buttons.ts';
import { ARROWS, COMMON_KEYS, type Step } from '../shared/keys.ts';
import { type ButtonName, buttonsOf, cellAt, edgeAt, type Viewport } from './layout.ts';
import { LONGEST_SIDE } from './settings.ts';

/** On a number, `dig` digs around it too; `chord` does only that. */
export type CellAction = 'dig' | 'flag' | 'chord';

export type Command =
  /** Without a cell, it is the cursor's. */
  | { readonly kind: 'act'; readonly act: CellAction; readonly cell?: number }
  | { readonly kind: 'move' | 'scroll'; readonly step: Step }
  | { readonly kind: 'new' | 'retry' | 'menu' | 'help' | 'mode' | 'zoom' };

const LEAP = 5;
const PAGE = 16;

const move = (across: number, down: number): Command => ({ kind: 'move', step: [across, down] });

const KEYS = new Map<string, Command>([
  ...[...COMMON_KEYS].map(([key, kind]) => [key, { kind }] as const),
  ...[...ARROWS].flatMap(([key, [across, down]]) => [
    [key, move(across, down)] as const,
    [`Shift+${key}`, move(across * LEAP, down * LEAP)] as const,
  ]),
  ['Home', move(-LONGEST_SIDE, 0)],
  ['End', move(LONGEST_SIDE, 0)],
  ['PageUp', move(0, -PAGE)],
  ['PageDown', move(0, PAGE)],
  [' ', { kind: 'act', act: 'dig' }],
  ['Enter', { kind: 'act', act: 'dig' }],
  ['f', { kind: 'act', act: 'flag' }],
  ['r', { kind: 'retry' }],
  ['z', { kind: 'zoom' }],
]);

const BUTTONS: Readonly<Record<ButtonName, Command>> = {
  mode: { kind: 'mode' },
  new: { kind: 'new' },
  menu: { kind: 'menu' },
  help: { kind: 'help' },
  left: { kind: 'scroll', step: [-1, 0] },
  up: { kind: 'scroll', step: [0, -1] },
  down: { kind: 'scroll', step: [0, 1] },
  right: { kind: 'scroll', step: [1, 0] },
};

/** Takes a key's plain name. */
export function commandForKey(key: string): Command | undefined {
  return KEYS.get(key);
}

export function commandForClick(click: ClickInput, viewport: Viewport): Command | undefined {
  const cell = cellAt(viewport, click);
  if (cell !== undefined) {
    const act = ({ left: 'dig', right: 'flag', middle: 'chord' } as const)[click.button];
    return { kind: 'act', act, cell };
  }
  const button = buttonsOf(viewport).find((each) => contains(each, click));
  if (button) return BUTTONS[button.name];
  const step = edgeAt(viewport, click);
  return step && { kind: 'scroll', step };
}
