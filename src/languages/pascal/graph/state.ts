// All that Graph remembers. No member is changed in place, so a shallow copy is a snapshot.

import type { Box, Point } from './draw/geometry.ts';
import type { Fill, Pen } from './draw/painter.ts';
import type { TextStyle } from './draw/text.ts';
import type { Driver } from './drivers.ts';
import type { StrokedFont } from './fonts/stroked-font.ts';

export interface Viewport extends Box {
  readonly clips: boolean;
}

/** What GraphDefaults resets. */
export interface Settings {
  viewport: Viewport;
  /** In the viewport. */
  pointer: Point;
  pen: Pen;
  fill: Fill;
  text: TextStyle;
  background: number;
  /** The entry of the DAC that each colour picks. */
  palette: readonly number[];
}

export interface State extends Settings {
  /** Undefined before InitGraph and after CloseGraph. */
  driver: Driver | undefined;
  mode: number;
  screen: Box;
  maxColour: number;
  /** The BIOS's text mode to go back to. */
  textMode: number;
  result: number;
  aspect: Point;
  /** Its centre, start and end, as GetArcCoords gives them. */
  lastArc: readonly number[];
  /** The scale that SetUserCharSize gave. */
  userScale: TextStyle['scale'];
  userDrivers: readonly Driver[];
  /** The names of the files of fonts 11 and up. */
  userFonts: readonly string[];
  /** The fonts that RegisterBGIfont read from memory, by number. */
  registeredFonts: Readonly<Record<number, StrokedFont>>;
  /** What the player has been told already. */
  told: readonly string[];
}

export const DEFAULT_PALETTE: readonly number[] = [
  0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63,
];

export function defaultSettings(screen: Box, colour: number): Settings {
  return {
    viewport: { ...screen, clips: true },
    pointer: { x: 0, y: 0 },
    pen: { colour, style: 0, userPattern: 0, thickness: 1, xors: false },
    fill: { colour, style: 1, userPattern: Array<number>(8).fill(0xff) },
    text: { font: 0, direction: 0, size: 1, scale: [1, 1, 1, 1], horizontal: 0, vertical: 2 },
    background: 0,
    palette: DEFAULT_PALETTE,
  };
}

export function initialState(): State {
  const screen = { left: 0, top: 0, right: 0, bottom: 0 };
  return {
    ...defaultSettings(screen, 0),
    driver: undefined,
    mode: 0,
    screen,
    maxColour: 0,
    textMode: 3,
    result: 0,
    aspect: { x: 10_000, y: 10_000 },
    lastArc: [0, 0, 0, 0, 0, 0],
    userScale: [1, 1, 1, 1],
    userDrivers: [],
    userFonts: [],
    registeredFonts: {},
    told: [],
  };
}
