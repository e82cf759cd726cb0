// What can reach a program from outside. Each is stamped with its time on the machine's clock.

import { isModifier } from './keys.ts';

export interface KeyInput {
  readonly kind: 'key';
  readonly time: number;
  /** As `KeyboardEvent.key` names it, perhaps after `Ctrl+`, `Alt+` or `Shift+`. */
  readonly key: string;
  /** The key stays down until a `KeyUp`. Otherwise it is tapped. @internal */
  readonly isHeld?: boolean;
}

export const BUTTONS = ['left', 'right', 'middle'] as const;

export type Button = (typeof BUTTONS)[number];

export interface ClickInput {
  readonly kind: 'click';
  readonly time: number;
  /** Cells from (1, 1) in text mode, pixels on a canvas. */
  readonly x: number;
  readonly y: number;
  readonly button: Button;
}

export interface FileInput {
  readonly kind: 'file';
  readonly time: number;
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Input = KeyInput | ClickInput | FileInput;

export interface KeyUp {
  readonly kind: 'keyup';
  readonly time: number;
  readonly key: string;
}

/** The mouse has moved, or one of its buttons has. */
export interface MouseChange {
  readonly kind: 'mouse';
  readonly time: number;
  /** In the units of a click. */
  readonly x: number;
  readonly y: number;
  /** The sum of those that are down: 1 for left, 2 for right and 4 for middle. */
  readonly buttons: number;
}

/** What only the keyboard and the mouse of a listing's PC see. */
export type Signal = KeyUp | MouseChange;

/** Whether a program can wait for this. A modifier pressed alone is no key. */
export function isInput(event: TapeEvent): event is Input {
  if (event.kind === 'key') return !isModifier(event.key);
  return event.kind === 'click' || event.kind === 'file';
}

/** Marks where the player rewound, took over or slowed the run. It wakes no program. */
export interface Assist {
  readonly kind: 'assist';
  readonly time: number;
}

/** An entry of the store that was changed, or removed, outside the run. It wakes no program. */
export interface StoreChange {
  readonly kind: 'store';
  readonly time: number;
  readonly key: string;
  readonly value: string | undefined;
}

export type TapeEvent = Input | Signal | Assist | StoreChange;

/** An input as a host hands it over, before it is given its time. */
export type Gesture =
  | Omit<KeyInput, 'time'>
  | Omit<ClickInput, 'time'>
  | Omit<FileInput, 'time'>
  | Omit<KeyUp, 'time'>
  | Omit<MouseChange, 'time'>;
