// Finds the statement that drew a cell, a shape or a pixel.

import { placeOf } from '../../console/display/bitmap-display.ts';
import type { CanvasCall } from '../../console/display/canvas-call.ts';
import type { Display } from '../../console/display/display.ts';
import type { DrawObserver } from '../../console/display/draw-observer.ts';
import { callOnCell } from '../../render/canvas-renderer.ts';
import { lastEffect, statementOf } from './causes.ts';
import type { History, Position } from './history.ts';
import type { Task } from './replay.ts';

/** A place on the screen, in the units of a click. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** From (0, 0), for a canvas that is laid out on cells. */
  readonly cell?: { readonly column: number; readonly row: number };
}

/** About how wide a canvas's letters are, for their size. */
const LETTER_WIDTH = 0.6;

const IDLE_OBSERVER: DrawObserver = {
  callStarted() {},
  callEnded() {},
  settingChanged() {},
  cellsWritten() {},
  cellsCopied() {},
};

function* authorOfShape(
  history: History,
  from: Position,
  shape: CanvasCall,
): Task<number | undefined> {
  const effect = yield* lastEffect(history, from, ({ machine }) => {
    let draws = 0;
    let seen = 0;
    machine.observeDrawing({
      ...IDLE_OBSERVER,
      callStarted(call) {
        if (call.kind === 'canvas' && call.call.every((part, at) => part === shape[at])) draws++;
      },
    });
    return () => seen !== (seen = draws);
  });
  return yield* statementOf(history, from, effect);
}

/** `place` is in the video card's memory. A write through a pointer is seen if it changed the pixel. */
function* authorOfPixel(history: History, from: Position, place: number): Task<number | undefined> {
  const effect = yield* lastEffect(history, from, ({ machine }) => {
    let isWritten = false;
    let known: number | undefined;
    machine.observeDrawing({
      ...IDLE_OBSERVER,
      pixelsWritten: (_, start, count) => (isWritten ||= place >= start && place < start + count),
      pixelsCleared: () => (isWritten = true),
    });
    return () => {
      const [before, wasWritten] = [known, isWritten];
      known = machine.screen.adapter?.colourAt(place);
      isWritten = false;
      return wasWritten || (before !== undefined && known !== before);
    };
  });
  return yield* statementOf(history, from, effect);
}

/** A run of cells that was written, or else copied from `source`. */
interface CellChange {
  readonly start: number;
  readonly count: number;
  readonly source?: number;
}

/** Where a cell was before these changes, or undefined if one of them wrote it. */
function originOf(cell: number, changes: readonly CellChange[]): number | undefined {
  let origin = cell;
  for (const { start, count, source } of changes.toReversed()) {
    if (origin < start || origin >= start + count) continue;
    if (source === undefined) return undefined;
    origin += source - start;
  }
  return origin;
}

/** It follows a cell that has scrolled. A direct write is seen only if it changed the cell. */
function* authorOfCell(history: History, from: Position, cell: number): Task<number | undefined> {
  let scrolledFrom: number | undefined;
  const effect = yield* lastEffect(history, from, ({ machine }) => {
    const changes: CellChange[] = [];
    let known: number | undefined;
    machine.observeDrawing({
      ...IDLE_OBSERVER,
      cellsWritten: (start, count) => changes.push({ start, count }),
      cellsCopied: (source, start, count) => changes.push({ start, count, source }),
    });
    return () => {
      const origin = changes.length === 0 ? cell : originOf(cell, changes);
      const before = known;
      known = machine.screen.cells[cell];
      changes.length = 0;
      if (before === undefined || (origin === cell && known === before)) return false;
      scrolledFrom = origin === cell ? undefined : origin;
      return true;
    };
  });
  if (!effect || scrolledFrom === undefined) return yield* statementOf(history, from, effect);
  const scroll = { count: effect.count, hasBegun: false, time: from.time };
  return yield* authorOfCell(history, scroll, scrolledFrom);
}

/** Whether a shape of a canvas covers a pixel. An image's size is not in its call, so none does. */
function covers(shape: CanvasCall, { x, y }: Spot): boolean {
  if (shape[0] === 'image') return false;
  if (shape[0] === 'rect') {
    const [, left, top, width, height] = shape;
    return x >= left && x < left + width && y >= top && y < top + height;
  }
  const [, anchor, middle, text, , size, align] = shape;
  const width = LETTER_WIDTH * size * text.length;
  const left = align === 'center' ? anchor - width / 2 : anchor;
  return x >= left && x < left + width && Math.abs(y - middle) <= size;
}

export function* authorOf(
  history: History,
  from: Position,
  display: Display,
  spot: Spot,
): Task<number | undefined> {
  const { x, y, cell } = spot;
  if (display.kind === 'text')
    return yield* authorOfCell(history, from, (y - 1) * display.width + x - 1);
  if (display.kind === 'bitmap')
    return yield* authorOfPixel(history, from, placeOf(display.geometry, x, y));
  const shape = cell
    ? callOnCell(display, cell.column, cell.row)
    : display.calls.findLast((call) => covers(call, spot));
  return shape && (yield* authorOfShape(history, from, shape));
}
