// Where two displays differ, and which calls drew there. Cells are numbered row after row, from 0.

import { haveSameSize } from '../console/display/display.ts';
import type { TracedCall } from '../console/draw-tracer.ts';
import type { Machine } from '../console/machine.ts';
import { cellOfPixel } from '../render/bitmap-renderer.ts';
import type { Point } from '../render/canvas/box.ts';
import { type Picture, sameCell } from '../render/picture.ts';
import { pictureOf } from '../render/view.ts';
import { rendererOf } from '../render/renderer-of.ts';
import { differingPixels, pointOf } from './bitmap-difference.ts';
import { cellsOfCalls, differingCalls } from './canvas-difference.ts';
import type { Side } from './side.ts';

/** If the sizes differ, every cell does. */
function differingCells({ columns, rows, cells }: Picture, other: Picture): number[] {
  const isSameSize = columns === other.columns && rows === other.rows;
  return [...cells.keys()].filter((at) => !isSameSize || !sameCell(cells[at], other.cells[at]));
}

/** The cells to mark on a machine's screen, when it differs from the other's. */
export function cellsToMark(machine: Machine, other: Machine): number[] {
  const [ours, theirs] = [machine.display, other.display];
  const pixels = differingPixels(ours, theirs);
  if (pixels) return [...new Set(pixels.map((at) => cellOfPixel(ours, ...pointOf(ours, at))))];
  if (ours.kind === 'canvas' && theirs.kind === 'canvas') {
    const calls = differingCalls(ours, theirs);
    if (calls.length > 0) return cellsOfCalls(ours, calls);
  }
  // An alert that both show is left out, since it may hide the difference.
  return ours.kind === 'text' &&
    theirs.kind === 'text' &&
    machine.alertMessage === other.alertMessage
    ? differingCells(rendererOf(ours).picture(), rendererOf(theirs).picture())
    : differingCells(pictureOf(machine), pictureOf(other));
}

/** The call that drew a cell, unless none did or the program wrote straight to video memory. */
export function authorAt(
  { machine, tracer }: Side,
  index: number,
  pixel?: Point,
): TracedCall | undefined {
  return rendererOf(machine.display).authorAt(index, tracer, pixel);
}

/** The calls that drew what the other machine does not show. */
export function authorsOfDifference(side: Side, other: Machine): (TracedCall | undefined)[] {
  const [{ tracer }, ours, theirs] = [side, side.machine.display, other.display];
  if (ours.kind === 'canvas') {
    const shapes = differingCalls(ours, theirs).map((call) => tracer.authorOfShape(call));
    const resizes = tracer.calls.filter(({ call }) => call.kind === 'resize');
    return haveSameSize(ours, theirs) ? shapes : [...resizes, ...shapes];
  }
  const cells = differingCells(rendererOf(ours).picture(), rendererOf(theirs).picture());
  return cells.map((index) => authorAt(side, index));
}
