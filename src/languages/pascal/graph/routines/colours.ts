// Colours and the palette.

import type { Graph, Routines } from '../graph.ts';
import { RESULTS } from '../results.ts';
import { DEFAULT_PALETTE } from '../state.ts';

const [BROWN, EGA_BROWN] = [6, 20];
const BRIGHT = 16;
/** In SetAllPalette, this leaves a colour as it is. */
const UNCHANGED = 0xff;

/** With fewer than 16 colours, only the background can be chosen. */
const paletteSize = ({ state }: Graph): number => (state.maxColour < 15 ? 1 : 16);

/** Gives the card the palette of the state. */
export function showPalette({ state, video, mode }: Graph): void {
  if (!video.mode) return;
  if (mode?.cga) {
    video.palette.setCgaBackground((state.background & 15) + (mode.cga.isBright ? BRIGHT : 0));
    video.palette.setCgaPalette(mode.cga.palette);
  } else if (video.mode.colours === 16) {
    // With 200 lines the monitor makes brown out of dark yellow by itself.
    const brown = video.mode.height === 200 ? BROWN : EGA_BROWN;
    for (const [colour, entry] of state.palette.entries())
      video.palette.setAttribute(colour, entry === EGA_BROWN ? brown : entry & 63);
  }
}

export function colourRoutines(graph: Graph): Routines {
  const { state, video, memory } = graph;

  function changePalette(palette: readonly number[], background = state.background): void {
    graph.driver();
    state.palette = palette;
    state.background = background;
    showPalette(graph);
  }

  function storePalette(address: number, entries: readonly number[]): void {
    memory.bytes.set([paletteSize(graph), ...entries], address);
  }

  return {
    SetColor(colour: number) {
      graph.driver();
      // Programs call this for each pixel, and a spread is several times slower.
      const { style, userPattern, thickness, xors } = state.pen;
      state.pen = { colour, style, userPattern, thickness, xors };
    },
    GetColor: () => state.pen.colour,
    GetMaxColor: () => state.maxColour,
    SetBkColor(colour: number) {
      changePalette(state.palette.with(0, colour && state.palette[colour & 15]), colour);
    },
    GetBkColor: () => state.background,
    SetPalette(colour: number, entry: number) {
      if (colour >= paletteSize(graph)) graph.fail(RESULTS.error);
      else changePalette(state.palette.with(colour, entry), graph.mode?.cga && entry & 15);
    },
    SetAllPalette(address: number) {
      const given = memory.bytes.subarray(address + 1, address + 1 + memory.bytes[address]);
      const kept = (colour: number): boolean => (given[colour] ?? UNCHANGED) === UNCHANGED;
      const palette = state.palette.map((entry, colour) => (kept(colour) ? entry : given[colour]));
      changePalette(palette, 0);
    },
    SetRGBPalette(entry: number, red: number, green: number, blue: number) {
      if (graph.painter()) video.palette.setDac(entry & 255, red & 63, green & 63, blue & 63);
    },
    GetPalette: (address: number) => storePalette(address, state.palette),
    GetDefaultPalette: (address: number) => storePalette(address, DEFAULT_PALETTE),
    GetPaletteSize: () => paletteSize(graph),
  };
}
