// What each key and each click asks for. Recorded games depend on it.

import type { ClickInput } from '../../console/input/input.ts';
import { ARROWS, COMMON_KEYS, digitOf, plainKey, type Step } from '../shared/keys.ts';
import { cellAt, digitAt, type Tool, toolAt } from './view/layout.ts';

export type GameAction =
  | Tool
  | 'new'
  | 'level'
  | 'restart'
  | 'markAll'
  | 'save'
  | 'resume'
  | 'open'
  | 'export'
  | 'help';

export type Command =
  | { readonly kind: 'step'; readonly step: Step }
  /**
   * `swaps` switches between digits and notes: lastingly with a cell, and only once with a digit.
   */
  | { readonly kind: 'cell'; readonly cell: number; readonly swaps: boolean }
  | { readonly kind: 'digit'; readonly digit: number; readonly swaps: boolean }
  | { readonly kind: 'action'; readonly action: GameAction };

const KEY_ACTIONS = new Map<string, GameAction>([
  ...COMMON_KEYS,
  ['Backspace', 'erase'],
  ['Delete', 'erase'],
  ['.', 'erase'],
  ['p', 'pencil'],
  [' ', 'pencil'],
  ['Enter', 'pencil'],
  ['a', 'markAll'],
  ['u', 'undo'],
  ['Ctrl+z', 'undo'],
  ['r', 'redo'],
  ['Ctrl+y', 'redo'],
  ['h', 'hint'],
  ['i', 'hint'],
  ['d', 'level'],
  ['s', 'save'],
  ['l', 'resume'],
  ['o', 'open'],
  ['e', 'export'],
]);

const BLOCK = 3;

export function commandOfKey(key: string): Command | undefined {
  const name = plainKey(key);
  const arrow = ARROWS.get(name.replace('Shift+', ''));
  if (arrow) {
    const far = name.startsWith('Shift+');
    return { kind: 'step', step: far ? [arrow[0] * BLOCK, arrow[1] * BLOCK] : arrow };
  }
  const digit = digitOf(name);
  if (digit) return { kind: 'digit', digit, swaps: false };
  const action = digit === 0 ? 'erase' : KEY_ACTIONS.get(name);
  return action && { kind: 'action', action };
}

export function commandOfClick(click: ClickInput): Command | undefined {
  const swaps = click.button === 'right';
  const cell = cellAt(click);
  if (cell !== undefined) return { kind: 'cell', cell, swaps };
  const digit = digitAt(click);
  if (digit !== undefined) return { kind: 'digit', digit, swaps };
  const action = click.y === 1 ? 'level' : toolAt(click);
  return action && { kind: 'action', action };
}
