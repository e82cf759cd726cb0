// Text, its style and its fonts.

import { linear } from '../../../../console/pc/addresses.ts';
import { printable } from '../../../../console/text/locale.ts';
import { CODE_START } from '../../runtime/layout.ts';
import type { Point } from '../draw/geometry.ts';
import {
  drawText,
  HORIZONTAL,
  LEFT,
  RIGHT,
  textHeight,
  type TextStyle,
  textWidth,
  TOP,
  VERTICAL,
} from '../draw/text.ts';
import { readChr } from '../fonts/chr.ts';
import { type FontFiles, STANDARD_FONTS, stemOf } from '../fonts/font-files.ts';
import type { StrokedFont } from '../fonts/stroked-font.ts';
import { type Graph, type Routines, toInteger } from '../graph.ts';
import { RESULTS } from '../results.ts';

const MAX_FONTS = 20;

/** The scale of a stroked font at sizes 1 to 10, as a multiplier and a divisor. */
const MULTIPLIERS = [3, 2, 3, 1, 4, 5, 2, 5, 3, 4];
const DIVISORS = [5, 3, 4, 1, 3, 3, 1, 2, 1, 1];

export function textRoutines(graph: Graph, files: FontFiles): Routines {
  const { state, memory } = graph;
  const fontNames = (): string[] => ['', ...STANDARD_FONTS, ...state.userFonts];

  function load(number: number): StrokedFont | undefined {
    const name = fontNames().at(number);
    if (name === undefined) return void graph.fail(RESULTS.invalidFontNumber);
    const { font, isStandIn } = files.find(name);
    const file = printable(`${name}.CHR`);
    if (isStandIn) {
      graph.tellOnce('font', {
        en: `${file} is not among the program’s files, so a Hershey font of like size is drawn instead.`,
        fr: `${file} n’est pas parmi les fichiers du programme : une police Hershey de taille voisine la remplace.`,
      });
    } else if (!font) {
      graph.fail(RESULTS.invalidFont);
      graph.tellOnce(file, {
        en: `${file} is damaged, or is not a BGI stroked font, so DefaultFont is drawn instead.`,
        fr: `${file} est abîmé, ou n’est pas une police vectorielle BGI : DefaultFont le remplace.`,
      });
    }
    return font;
  }

  function scaleAt(size: number): TextStyle['scale'] {
    if (size === 0) return state.userScale;
    const at = Math.min(size, MULTIPLIERS.length) - 1;
    return [MULTIPLIERS[at], DIVISORS[at], MULTIPLIERS[at], DIVISORS[at]];
  }

  function install(name: string): number {
    const names = fontNames();
    if (names.includes(name)) return names.indexOf(name);
    if (names.length > MAX_FONTS) return graph.fail(RESULTS.error);
    state.userFonts = [...state.userFonts, name];
    return names.length;
  }

  function write({ x, y }: Point, text: string): void {
    const painter = graph.painter();
    if (painter) drawText(painter, state.text, text, graph.onScreen(x, y));
  }

  return {
    OutTextXY: (x: number, y: number, text: string) => write({ x, y }, text),
    OutText(text: string) {
      const { pointer, text: style } = state;
      write(pointer, text);
      if (style.direction === HORIZONTAL && style.horizontal === LEFT)
        state.pointer = { ...pointer, x: toInteger(pointer.x + textWidth(style, text)) };
    },
    TextWidth: (text: string) => textWidth(state.text, text) & 0xffff,
    TextHeight: () => textHeight(state.text) & 0xffff,
    SetTextStyle(font: number, direction: number, size: number) {
      graph.driver();
      const strokes = font === 0 ? undefined : (state.registeredFonts[font] ?? load(font));
      const hasFailed = font !== 0 && !strokes;
      state.text = {
        ...state.text,
        font: hasFailed ? 0 : font,
        strokes,
        direction: direction === HORIZONTAL ? HORIZONTAL : VERTICAL,
        size: strokes ? size : hasFailed ? 1 : Math.max(size, 1),
        scale: scaleAt(size),
      };
    },
    SetTextJustify(horizontal: number, vertical: number) {
      if (horizontal > RIGHT || vertical > TOP) graph.fail(RESULTS.error);
      else state.text = { ...state.text, horizontal, vertical };
    },
    SetUserCharSize(...scale: [number, number, number, number]) {
      if (scale[1] === 0 || scale[3] === 0) graph.fail(RESULTS.error);
      else {
        state.userScale = scale;
        if (state.text.strokes) state.text = { ...state.text, size: 0, scale };
      }
    },
    GetTextSettings(address: number) {
      const { font, direction, size, horizontal, vertical } = state.text;
      graph.storeWords(address, font, direction, size, horizontal, vertical);
    },
    InstallUserFont: (path: string) => install(stemOf(path)),
    RegisterBGIfont(pointer: number) {
      const address = linear(pointer);
      // A font linked from an .OBJ file has no bytes here. SetTextStyle will find it by name.
      if (address >= CODE_START) return RESULTS.ok;
      const font = readChr(memory.bytes.subarray(address, address + 0x10000));
      const number = font ? install(font.name) : graph.fail(RESULTS.invalidFont);
      if (font && number > 0) state.registeredFonts = { ...state.registeredFonts, [number]: font };
      return number;
    },
  };
}
