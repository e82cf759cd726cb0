// What can reach a program from outside. Each is stamped with its time on the machine's clock.

export interface KeyInput {
  readonly kind: 'key';
  readonly time: number;
  /** As `KeyboardEvent.key` names it, perhaps after `Ctrl+`, `Alt+` or `Shift+`. */
  readonly key: string;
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

export type TapeEvent = Input | Assist | StoreChange;

/** An input as a host hands it over, before it is given its time. */
export type Gesture = Omit<KeyInput, 'time'> | Omit<ClickInput, 'time'> | Omit<FileInput, 'time'>;
