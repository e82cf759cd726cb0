// The form for a field of any size, filled by typing, by the arrow keys or by clicks.

import type { Console } from '../../console/cartridge.ts';
import { clamp } from '../../console/clamp.ts';
import type { ClickInput } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import type { Screen } from '../../console/display/screen.ts';
import { wrap } from '../../console/text/wrap.ts';
import { BOX_COLOURS, BOX_WIDTH, boxArea, closesBox, dimScreen, drawBox } from '../shared/box.ts';
import { type Area, type Button, buttonAt, drawButton } from '../shared/buttons.ts';
import type { NextInput } from '../shared/dialog.ts';
import { ARROWS, COMMON_KEYS, digitOf, plainKey } from '../shared/keys.ts';
import { centre } from '../shared/text.ts';
import { cellCount, type FieldSpec } from './field.ts';
import { LONGEST_SIDE, specProblem } from './settings.ts';
import { WORDS, type Words } from './words.ts';

const ENTRIES = ['rows', 'columns', 'mines'] as const;

type Entry = (typeof ENTRIES)[number];
type Outcome = 'play' | 'cancel' | undefined;
/** A number is a step for the entry on that row. */
type Action = Outcome | number;

const HEIGHT = 16;
const MESSAGE_ROWS = 3;
const DIGITS = { rows: 2, columns: 2, mines: 4 };

class Form {
  spec: FieldSpec;
  entry: Entry = 'rows';
  /** The next digit adds to the entry, and does not replace it. */
  #isTyping = false;
  /** Until the mines are set, they follow the size at this density. */
  #density: number | undefined;
  readonly #area: Area;
  readonly #words: Words;

  constructor(spec: FieldSpec, area: Area, words: Words) {
    this.spec = spec;
    this.#density = spec.mines / cellCount(spec);
    this.#area = area;
    this.#words = words;
  }

  draw(screen: Screen, message: string): void {
    const { x, y, width } = this.#area;
    for (const entry of ENTRIES) {
      const [value, row] = [String(this.spec[entry]).padStart(4), this.#rowOf(entry)];
      screen.put(x, row, this.#words[entry], BOX_COLOURS.text);
      if (entry === this.entry) screen.put(x + 19, row, `►${value}◄`, BOX_COLOURS.selected);
      else screen.put(x + 19, row, ` ${value} `, BOX_COLOURS.accent);
    }
    for (const button of this.#buttons()) drawButton(screen, button, BOX_COLOURS.button);
    const lines = wrap(message, width);
    for (let row = 0; row < MESSAGE_ROWS; row++) {
      screen.put(x, y + 10 + row, centre(lines[row] ?? '', width), BOX_COLOURS.accent);
    }
  }

  press(key: string): Outcome {
    if (key === 'Enter' || key === ' ') return 'play';
    if (COMMON_KEYS.get(key) === 'menu') return 'cancel';
    const { entry } = this;
    const value = this.spec[entry];
    const digit = digitOf(key);
    const [across, down] = ARROWS.get(key) ?? [0, 0];
    if (digit !== undefined) {
      const hasRoom = this.#isTyping && String(value).length < DIGITS[entry];
      this.#set(hasRoom ? value * 10 + digit : digit);
    } else if (key === 'Backspace') this.#set(Math.floor(value / 10));
    else if (down !== 0) this.entry = ENTRIES[(ENTRIES.indexOf(entry) + down + 3) % 3];
    else if (across !== 0) this.#change(across);
    else if (key === 'PageUp') this.#change(this.#leap(entry));
    else if (key === 'PageDown') this.#change(-this.#leap(entry));
    this.#isTyping = digit !== undefined || key === 'Backspace';
    return undefined;
  }

  click(click: ClickInput): Outcome {
    if (closesBox(this.#area, click)) return 'cancel';
    // A finger may land a row above or below.
    const entry = ENTRIES.find((each) => Math.abs(this.#rowOf(each) - click.y) <= 1);
    const y = entry ? this.#rowOf(entry) : Math.min(click.y, this.#area.y + HEIGHT - 2);
    const action = buttonAt(this.#buttons(), { x: click.x, y })?.action;
    this.#isTyping = false;
    this.entry = entry ?? this.entry;
    if (typeof action !== 'number') return action;
    this.#change(action);
    return undefined;
  }

  #change(change: number): void {
    const most = this.entry === 'mines' ? cellCount(this.spec) - 1 : LONGEST_SIDE;
    this.#set(clamp(this.spec[this.entry] + change, 1, most));
  }

  #set(value: number): void {
    this.spec = { ...this.spec, [this.entry]: value };
    if (this.entry === 'mines') this.#density = undefined;
    if (this.#density === undefined) return;
    const cells = cellCount(this.spec);
    this.spec = { ...this.spec, mines: clamp(Math.round(cells * this.#density), 1, cells - 1) };
  }

  #leap(entry: Entry): number {
    return entry === 'mines' && cellCount(this.spec) >= 2000 ? 50 : 10;
  }

  #rowOf(entry: Entry): number {
    return this.#area.y + 2 + 3 * ENTRIES.indexOf(entry);
  }

  #buttons(): Button<Action>[] {
    const { x, y } = this.#area;
    const steppers = ENTRIES.flatMap((entry) => {
      const leap = this.#leap(entry);
      return [-leap, -1, 1, leap].map((change, index) => ({
        x: x + [9, 14, 26, 31][index],
        y: this.#rowOf(entry),
        width: 4,
        height: 1,
        caption: change > 0 ? `+${change}` : String(change),
        action: change,
      }));
    });
    const closers = (['play', 'cancel'] as const).map((action, index) => {
      const area = { x: x + 4 + 16 * index, y: y + HEIGHT - 2, width: 12, height: 1 };
      return { ...area, caption: this.#words[action], action };
    });
    return [...steppers, ...closers];
  }
}

/** Returns a field that can be played, or undefined if the player cancels. */
export function* askSpec(
  console: Console,
  spec: FieldSpec,
  next: NextInput,
): Program<FieldSpec | undefined> {
  const { screen, host, language } = console;
  const words = WORDS[language];
  const area = boxArea(screen, BOX_WIDTH, HEIGHT);
  const form = new Form(spec, area, words);
  const restore = dimScreen(screen);
  drawBox(screen, area, words.custom);
  let [message, said] = [words.customHint, `${words.custom}. ${words.customHint} `];
  for (;;) {
    form.draw(screen, message);
    host.announce(`${said}${words[form.entry]} ${form.spec[form.entry]}`);
    const input = yield* next();
    let outcome: Outcome;
    if (input.kind === 'key') outcome = form.press(plainKey(input.key));
    if (input.kind === 'click') outcome = form.click(input);
    const fault = outcome === 'play' ? specProblem(form.spec)?.[language] : undefined;
    if (outcome && !fault) {
      restore();
      return outcome === 'play' ? form.spec : undefined;
    }
    [message, said] = fault ? [fault, `${fault} `] : [words.customHint, ''];
  }
}
