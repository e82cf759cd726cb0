// How a tool watches a program draw: see `Machine.observeDrawing`. With no observer, each drawing
// call costs one more test.

import type { CanvasCall } from './canvas-call.ts';

/** A call to Crt that changes cells. */
export interface TextDrawCall {
  readonly kind: 'write' | 'textMode' | 'clrScr' | 'clrEol' | 'insLine' | 'delLine';
  /** What is written, as a byte string. */
  readonly bytes: string;
  /** The cursor's cell before the call, from (1, 1). */
  readonly x: number;
  readonly y: number;
  readonly attribute: number;
}

export type DrawCall =
  | TextDrawCall
  | { readonly kind: 'canvas'; readonly call: CanvasCall }
  | { readonly kind: 'pixel'; readonly x: number; readonly y: number; readonly colour: number }
  | { readonly kind: 'resize'; readonly width: number; readonly height: number };

/** What a text call depends on besides its arguments. */
export type TextSetting = 'ink' | 'paper' | 'position';

/** Cells are numbered row after row, from 0. Direct writes to video memory are not reported. */
export interface DrawObserver {
  callStarted(call: DrawCall): void;
  callEnded(): void;
  settingChanged(setting: TextSetting): void;
  /** These cells have just been written: by the call in progress, if there is one. */
  cellsWritten(start: number, count: number): void;
  /** These cells have just been copied, as when the screen scrolls. */
  cellsCopied(source: number, target: number, count: number): void;
  /** These pixels of the video card's memory have just been written. */
  pixelsWritten?(memory: Uint8Array, start: number, count: number): void;
  /** A mode has been set. */
  pixelsCleared?(): void;
}
