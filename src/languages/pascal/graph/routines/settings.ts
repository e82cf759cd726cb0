// The viewport, the current pointer, and the styles of lines and fills.

import { contains } from '../draw/geometry.ts';
import { USER_FILL, USER_LINE } from '../draw/painter.ts';
import { type Graph, type Routines, toInteger } from '../graph.ts';
import { RESULTS } from '../results.ts';

export function settingRoutines(graph: Graph): Routines {
  const { state, memory } = graph;
  return {
    SetViewPort(left: number, top: number, right: number, bottom: number, clips: number) {
      graph.driver();
      const fits = contains(state.screen, left, top) && contains(state.screen, right, bottom);
      if (!fits || left > right || top > bottom) graph.fail(RESULTS.error);
      else {
        state.viewport = { left, top, right, bottom, clips: Boolean(clips) };
        state.pointer = { x: 0, y: 0 };
      }
    },
    GetViewSettings(address: number) {
      const { left, top, right, bottom, clips } = state.viewport;
      graph.storeWords(address, left, top, right, bottom);
      memory.bytes[address + 8] = Number(clips);
    },
    MoveTo(x: number, y: number) {
      state.pointer = { x, y };
    },
    MoveRel(dx: number, dy: number) {
      state.pointer = { x: toInteger(state.pointer.x + dx), y: toInteger(state.pointer.y + dy) };
    },
    GetX: () => state.pointer.x,
    GetY: () => state.pointer.y,
    SetLineStyle(style: number, userPattern: number, thickness: number) {
      if (style > USER_LINE) graph.fail(RESULTS.error);
      else state.pen = { ...state.pen, style, userPattern, thickness };
    },
    GetLineSettings(address: number) {
      graph.storeWords(address, state.pen.style, state.pen.userPattern, state.pen.thickness);
    },
    SetWriteMode(mode: number) {
      state.pen = { ...state.pen, xors: (mode & 1) === 1 };
    },
    SetFillStyle(style: number, colour: number) {
      if (style > USER_FILL) graph.fail(RESULTS.error);
      // Only SetFillPattern chooses UserFill.
      else if (style < USER_FILL) state.fill = { ...state.fill, style, colour };
    },
    SetFillPattern(address: number, colour: number) {
      const userPattern = [...memory.bytes.subarray(address, address + 8)];
      state.fill = { style: USER_FILL, colour, userPattern };
    },
    GetFillSettings: (address: number) =>
      graph.storeWords(address, state.fill.style, state.fill.colour),
    GetFillPattern: (address: number) => memory.bytes.set(state.fill.userPattern, address),
    SetAspectRatio(x: number, y: number) {
      state.aspect = { x, y };
    },
    GetAspectRatio(x: number, y: number) {
      graph.storeWords(x, state.aspect.x);
      graph.storeWords(y, state.aspect.y);
    },
  };
}
