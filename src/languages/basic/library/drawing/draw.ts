// DRAW's language. It works in pixels, whatever WINDOW says.

import { cos, sin } from '../../../../console/pc/maths.ts';
import { Macro } from '../../runtime/macro.ts';
import { type Point, ZERO } from '../../runtime/pen.ts';
import { fail } from '../../values/errors.ts';
import { line } from './lines.ts';
import { paint } from './paint.ts';
import type { Surface } from './surface.ts';

const LARGEST = 32_767;
/** Each may fill the screen, and nothing interrupts a statement. */
const MAX_PAINTS = 200;

const DIRECTIONS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
  E: [1, -1],
  F: [1, 1],
  G: [-1, 1],
  H: [-1, -1],
};

/**
 * Turns anticlockwise, as if pixels were square. What passes from one axis to the other is then
 * stretched, so that it keeps its length on the screen.
 */
function turned({ pen, aspect, basic }: Surface, x: number, y: number): Point {
  const { round } = basic.arithmetic;
  const radians = (pen.angle * Math.PI) / 180;
  const [sine, cosine] = [sin(radians), cos(radians)];
  const exact = {
    x: x * cosine + y * sine + pen.remainder.x,
    y: y * cosine - x * sine + pen.remainder.y,
  };
  const move = { x: round(exact.x), y: round(exact.y) };
  if (basic.dialect === 'qbasic') pen.remainder = { x: exact.x - move.x, y: exact.y - move.y };
  const [fromY, fromX] = [round(y * sine), round(-x * sine)];
  return {
    x: move.x - fromY + round(fromY / aspect),
    y: move.y - fromX + round(fromX * aspect),
  };
}

function moved(surface: Surface, across: number, down: number): Point {
  const { pen, last } = surface;
  const [x, y] = [Math.trunc((across * pen.scale) / 4), Math.trunc((down * pen.scale) / 4)];
  const move = pen.angle === 0 ? { x, y } : turned(surface, x, y);
  // Far off the screen, the pen wraps round as a word does.
  return { x: ((last.x + move.x) << 16) >> 16, y: ((last.y + move.y) << 16) >> 16 };
}

/** Where a command takes the pen, if it is a move. */
function targetOf(surface: Surface, macro: Macro, command: string): Point | undefined {
  if (command in DIRECTIONS) {
    const [x, y] = DIRECTIONS[command];
    const length = macro.number(-LARGEST, LARGEST, 1);
    return moved(surface, x * length, y * length);
  }
  if (command !== 'M') return undefined;
  const isRelative = macro.peek() === '+' || macro.peek() === '-';
  const x = macro.number(-LARGEST, LARGEST);
  if (!macro.accept(',')) macro.fail('a comma is missing', 'il manque une virgule');
  const y = macro.number(-LARGEST, LARGEST);
  const { origin } = surface.pen;
  if (isRelative) return moved(surface, x, y);
  surface.pen.remainder = ZERO;
  return { x: x + origin.x, y: y + origin.y };
}

function change(surface: Surface, macro: Macro, command: string): void {
  const { pen } = surface;
  if (command === 'C') surface.ink(macro.number(-LARGEST, LARGEST, 0));
  else if (command === 'S') pen.scale = macro.number(0, 255) || 4;
  else if (command === 'A') pen.angle = 90 * macro.number(0, 3, 0);
  else if (command === 'T' && macro.accept('A')) pen.angle = macro.number(-360, 360, 0) % 360;
  else macro.fail();
}

function paintHere(surface: Surface, macro: Macro): void {
  const colour = surface.ink(macro.number(0, LARGEST));
  const border = macro.accept(',') ? surface.colourOf(macro.number(0, LARGEST)) : colour;
  paint(surface, surface.last, colour, border);
}

export function draw(surface: Surface, text: string): void {
  const { basic, pen } = surface;
  const macro = new Macro(basic, text);
  let [isBlind, comesBack, paints] = [false, false, 0];
  for (let command = macro.nextCommand(); command; command = macro.nextCommand()) {
    const target = targetOf(surface, macro, command);
    if (target) {
      if (!isBlind) line(surface, surface.last, target, pen.colour ?? surface.colourOf());
      if (!comesBack) basic.pen.moveTo(target);
      isBlind = comesBack = false;
    } else if (command === 'B') isBlind = true;
    else if (command === 'N') comesBack = true;
    else if (command !== 'P') change(surface, macro, command);
    else if (++paints <= MAX_PAINTS) paintHere(surface, macro);
    else
      fail(
        'outOfMemory',
        `one DRAW paints at most ${MAX_PAINTS} times`,
        `un DRAW peint au plus ${MAX_PAINTS} fois`,
      );
  }
}
