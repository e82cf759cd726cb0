// Playing a canvas without a mouse. The marker belongs to the host: the arrows move it from target
// to target, and the machine and the tape only ever see the click.

import { clamp } from '../../console/clamp.ts';
import type { Gesture, Input } from '../../console/input/input.ts';
import { parseKey } from '../../console/input/keys.ts';
import type { Locale } from '../../console/text/locale.ts';
import type { Machine } from '../../console/machine.ts';
import type { Picture } from '../picture.ts';
import { pointAt } from '../view.ts';
import {
  type Box,
  centre,
  COLUMNS,
  type Point,
  right,
  ROWS,
  SCREEN,
  shareColumns,
  shareRows,
} from './box.ts';
import { blackOrWhiteOn } from './colour-maths.ts';
import { pointInMiddle } from './hit-test.ts';
import { type Layout, layoutOf } from './layout.ts';
import type { PlacedShape } from './plan.ts';
import { describePlace, describeTarget, targetsOf } from './targets.ts';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);
const CLICKING_KEYS = new Set(['Enter', ' ']);

const A_CLICK: Input = { kind: 'click', time: 0, x: 0, y: 0, button: 'left' };
const A_KEY: Input = { kind: 'key', time: 0, key: 'Enter' };

/** The canvas's layout, if the program waits for a click on it and would take no key. */
function clickableLayout({ display, alertMessage, wait }: Machine): Layout | undefined {
  if (display.kind !== 'canvas' || alertMessage !== undefined || wait?.kind !== 'input')
    return undefined;
  return wait.wants(A_CLICK) && !wait.wants(A_KEY) ? layoutOf(display) : undefined;
}

function cheapest(
  targets: readonly PlacedShape[],
  cost: (target: PlacedShape) => number,
): PlacedShape | undefined {
  let best: PlacedShape | undefined;
  for (const target of targets) if (cost(target) < (best ? cost(best) : Infinity)) best = target;
  return best;
}

function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The next target in a direction. Left and right stay in the row; up and down take the nearest. */
function neighbour(
  from: PlacedShape,
  direction: Point,
  targets: readonly PlacedShape[],
): PlacedShape | undefined {
  const here = centre(from.dots);
  const isInLine = ({ dots }: PlacedShape): boolean =>
    (direction.x ? shareRows : shareColumns)(dots, from.dots);
  const ahead = ({ dots }: PlacedShape): number =>
    (centre(dots).x - here.x) * direction.x + (centre(dots).y - here.y) * direction.y;
  const cost = (target: PlacedShape): number => ahead(target) + distance(centre(target.dots), here);
  const onTheWay = targets.filter((target) => ahead(target) > 0);
  if (direction.x) return cheapest(onTheWay.filter(isInLine), cost);
  return cheapest(onTheWay, (target) => cost(target) + 2 * ahead(target));
}

export class Marker {
  #isShown = false;
  /** In dots. It is kept across redraws, and the marker is on the nearest target. */
  #place: Point = centre(SCREEN);
  /** Shift with an arrow moves cell by cell, to reach places that have no shape. */
  #isFree = false;
  /**
   * The layout at the last move. In a newer one, the marker jumps to the dialog if there is one.
   */
  #movedIn: Layout | undefined;

  /** The first key only shows the marker, so that the player sees what a click would hit. */
  press(machine: Machine, key: string): 'ignored' | 'moved' | Point {
    const { base, shift, ctrl, alt } = parseKey(key);
    const direction = ARROWS.get(base);
    if (ctrl || alt || !(direction || CLICKING_KEYS.has(base))) return 'ignored';
    const layout = clickableLayout(machine);
    if (!layout) return 'ignored';
    const target = this.#target(layout);
    const wasShown = this.#isShown;
    this.#isShown = true;
    if (!direction && (wasShown || target?.isDialog)) {
      return target
        ? pointInMiddle(layout.page, target)
        : pointAt(machine, this.#cell.x, this.#cell.y);
    }
    if (direction && wasShown) this.#move(layout, direction, shift);
    return 'moved';
  }

  /** Presses a key, and gives what the program gets: the key, a click, or nothing for a move. */
  gestureFor(machine: Machine, key: string): Gesture | undefined {
    const aim = this.press(machine, key);
    if (aim === 'ignored') return { kind: 'key', key };
    return aim === 'moved' ? undefined : { kind: 'click', ...aim, button: 'left' };
  }

  hide(): void {
    this.#isShown = false;
  }

  /** Arrowheads on either side of the target, or a cross on a single cell. */
  overlay(machine: Machine, picture: Picture): Picture {
    const layout = this.#layoutIfShown(machine);
    if (!layout) return picture;
    const cells = [...picture.cells];
    const mark = (column: number, row: number, glyph: string): void => {
      const index = clamp(row, 0, ROWS - 1) * COLUMNS + clamp(column, 0, COLUMNS - 1);
      const { paper } = cells[index];
      cells[index] = { glyph, ink: blackOrWhiteOn(paper), paper };
    };
    const dots = this.#target(layout)?.dots;
    if (dots) {
      const row = Math.floor(centre(dots).y / 2);
      mark(dots.x - 1, row, '►');
      mark(right(dots), row, '◄');
    } else mark(this.#cell.x, this.#cell.y, '┼');
    return { ...picture, cells };
  }

  /** Where it is in the canvas's pixels, if it shows. */
  box(machine: Machine): Box | undefined {
    const layout = this.#layoutIfShown(machine);
    if (!layout) return undefined;
    const target = this.#target(layout);
    if (target) return target.shape.box;
    const { x, y } = pointAt(machine, this.#cell.x, this.#cell.y);
    const size = layout.page.shape.box.width / COLUMNS;
    return { x: x - size / 2, y: y - size / 2, width: size, height: size };
  }

  describe(machine: Machine, language: Locale): string {
    const layout = this.#layoutIfShown(machine);
    if (!layout) return '';
    const target = this.#target(layout);
    return target
      ? describeTarget(target, language)
      : describePlace(this.#cell.y, this.#cell.x, language);
  }

  get #cell(): Point {
    return { x: Math.floor(this.#place.x), y: Math.floor(this.#place.y / 2) };
  }

  #layoutIfShown(machine: Machine): Layout | undefined {
    return this.#isShown ? clickableLayout(machine) : undefined;
  }

  #target(layout: Layout): PlacedShape | undefined {
    if (this.#isFree) return undefined;
    const targets = targetsOf(layout);
    const dialog = targets.findLast(({ isDialog }) => isDialog);
    if (dialog && this.#movedIn !== layout) return dialog;
    return cheapest(targets, ({ dots }) => distance(centre(dots), this.#place));
  }

  #move(layout: Layout, direction: Point, byCell: boolean): void {
    const targets = targetsOf(layout);
    const from = this.#target(layout);
    if (from) this.#place = centre(from.dots);
    this.#movedIn = layout;
    this.#isFree = byCell && targets.length > 0;
    if (byCell || targets.length === 0) {
      const { x, y } = this.#place;
      this.#place = {
        x: clamp(x + direction.x, 0, SCREEN.width - 1),
        y: clamp(y + 2 * direction.y, 0, SCREEN.height - 1),
      };
    } else if (from) this.#place = centre((neighbour(from, direction, targets) ?? from).dots);
  }
}
