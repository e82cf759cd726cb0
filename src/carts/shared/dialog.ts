// Pop-up menus and messages, for the keyboard, the pointer and screen readers alike.

import type { Console } from '../../console/cartridge.ts';
import { clamp } from '../../console/clamp.ts';
import type { ClickInput, Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import type { Screen } from '../../console/display/screen.ts';
import { wrap } from '../../console/text/wrap.ts';
import {
  BOX_COLOURS,
  BOX_HEIGHT,
  BOX_WIDTH,
  boxArea,
  closesBox,
  dimScreen,
  drawBox,
} from './box.ts';
import type { Area } from './buttons.ts';
import { COMMON_KEYS, digitOf, plainKey } from './keys.ts';
import { centre } from './text.ts';

export interface Choice<Value> {
  readonly name: string;
  readonly value: Value;
  /** Shown on the right, such as a setting's state. */
  readonly detail?: string;
  /** One character that picks it at once, shown on the left. */
  readonly key?: string;
}

export interface Dialog<Value> {
  readonly title: string;
  /** Wrapped above the choices. */
  readonly text?: string;
  /** At least one. A list too long for the screen scrolls. */
  readonly choices: readonly Choice<Value>[];
  /** The index to start on. */
  readonly selected?: number;
}

/** How to wait. A game passes its own, to keep its timer drawn in the top row. */
export type NextInput = () => Program<Input>;

/** An open dialog: where its parts lie, and which choice is selected. */
class Popup<Value> {
  selected: number;
  readonly area: Area;
  readonly #dialog: Dialog<Value>;
  readonly #lines: readonly string[];
  readonly #hasKeys: boolean;
  /** The row of the first choice shown. */
  readonly #top: number;
  /** Rows from one choice to the next: two where there is room, for fingers. */
  readonly #pitch: number;
  readonly #perPage: number;

  constructor(screen: Screen, dialog: Dialog<Value>) {
    const { title, text, choices, selected = 0 } = dialog;
    this.#dialog = dialog;
    this.selected = selected;
    this.#hasKeys = choices.some(({ key }) => key !== undefined);
    const mostLines = BOX_HEIGHT - 3 - Math.min(choices.length, 5);
    this.#lines = text === undefined ? [] : [...wrap(text, BOX_WIDTH).slice(0, mostLines), ''];
    const room = BOX_HEIGHT - 2 - this.#lines.length;
    this.#pitch = choices.length * 2 - 1 <= room ? 2 : 1;
    this.#perPage = Math.min(choices.length, room);
    const widest = choices.reduce(
      (most, choice) => Math.max(most, this.#row(choice, 0).length + 2),
      Math.max(title.length + 6, ...this.#lines.map((line) => line.length)),
    );
    const height = this.#lines.length + (this.#perPage - 1) * this.#pitch + 3;
    this.area = boxArea(screen, Math.min(widest, BOX_WIDTH), height);
    this.#top = this.area.y + 1 + this.#lines.length;
  }

  /** The index of the first choice on the page that shows. */
  get #first(): number {
    return this.selected - (this.selected % this.#perPage);
  }

  drawFrame(screen: Screen): void {
    const { x, y } = this.area;
    drawBox(screen, this.area, this.#dialog.title);
    this.#lines.forEach((line, row) => screen.put(x, y + 1 + row, line, BOX_COLOURS.text));
  }

  drawChoices(screen: Screen): void {
    const { x, width } = this.area;
    const { choices } = this.#dialog;
    for (let place = 0; place < this.#perPage; place++) {
      const choice = choices.at(this.#first + place);
      const y = this.#top + place * this.#pitch;
      const isSelected = this.#first + place === this.selected;
      const row = (choice ? this.#row(choice, width - 2) : '')
        .padEnd(width - 2)
        .slice(0, width - 2);
      if (isSelected) screen.put(x, y, `►${row}◄`, BOX_COLOURS.selected);
      else screen.put(x, y, ` ${row} `, BOX_COLOURS.text);
      if (choice?.key && !isSelected) screen.put(x + 1, y, choice.key, BOX_COLOURS.accent);
    }
    if (choices.length === this.#perPage) return;
    const hasMore = this.#first + this.#perPage < choices.length;
    const middle = x + (width >> 1) - 1;
    screen.put(middle, this.#top - 1, this.#first > 0 ? '▲▲' : '  ', BOX_COLOURS.accent);
    screen.put(middle, this.#top + this.#perPage, hasMore ? '▼▼' : '  ', BOX_COLOURS.accent);
  }

  /** Returns whether the key or click picked the choice that is now selected. */
  press(key: string): boolean {
    const { choices } = this.#dialog;
    const typed = String(digitOf(key) ?? key);
    const index = choices.findIndex((choice) => choice.key?.toLowerCase() === typed);
    if (index >= 0) this.selected = index;
    else if (key === 'ArrowDown') this.selected = (this.selected + 1) % choices.length;
    else if (key === 'ArrowUp') this.selected = (this.selected || choices.length) - 1;
    else if (key === 'PageDown' || key === 'ArrowRight') this.#skip(this.#perPage);
    else if (key === 'PageUp' || key === 'ArrowLeft') this.#skip(-this.#perPage);
    else if (key === 'End') this.#skip(Infinity);
    else if (key === 'Home') this.#skip(-Infinity);
    return index >= 0 || key === 'Enter' || key === ' ';
  }

  click({ y }: ClickInput): boolean {
    const { length } = this.#dialog.choices;
    if (length === 1) return true;
    const place = Math.floor((y - this.#top) / this.#pitch);
    const isOnChoice = place >= 0 && place < this.#perPage && this.#first + place < length;
    if (isOnChoice) this.selected = this.#first + place;
    else if (length > this.#perPage) this.#skip(place < 0 ? -this.#perPage : this.#perPage);
    return isOnChoice;
  }

  #skip(count: number): void {
    this.selected = clamp(this.selected + count, 0, this.#dialog.choices.length - 1);
  }

  #row({ key = '', name, detail }: Choice<Value>, width: number): string {
    if (this.#dialog.choices.length === 1 && !key && !detail) return centre(name, width);
    const left = this.#hasKeys ? key.padEnd(2) + name : name;
    return detail ? `${left.padEnd(width - detail.length - 2)}  ${detail}` : left;
  }
}

const spoken = ({ name, detail }: Choice<unknown>): string =>
  detail ? `${name}, ${detail}` : name;

/**
 * Shows a dialog over the screen, then restores the screen. Returns undefined after Escape, M, or a
 * click outside or on `[x]`. A file also closes it, and is kept for the game's next wait.
 */
export function* choose<Value>(
  { screen, input, host }: Console,
  dialog: Dialog<Value>,
  next: NextInput = () => input.next(),
): Program<Value | undefined> {
  const { title, text, choices } = dialog;
  const popup = new Popup(screen, dialog);
  const restore = dimScreen(screen);
  popup.drawFrame(screen);
  host.announce([`${title}.`, text, spoken(choices[popup.selected])].filter(Boolean).join(' '));
  let picked = false;
  while (!picked) {
    popup.drawChoices(screen);
    const before = popup.selected;
    const event = yield* next();
    if (event.kind === 'file') {
      input.hold(event);
      break;
    } else if (event.kind === 'click') {
      if (closesBox(popup.area, event)) break;
      picked = popup.click(event);
    } else {
      const key = plainKey(event.key);
      picked = popup.press(key);
      if (!picked && COMMON_KEYS.get(key) === 'menu') break;
    }
    if (!picked && popup.selected !== before) host.announce(spoken(choices[popup.selected]));
  }
  restore();
  return picked ? choices[popup.selected].value : undefined;
}

/** Shows a message, of 18 lines at most, until Enter, Space, Escape or a click. */
export function* tell(console: Console, title: string, text: string, next?: NextInput): Program {
  yield* choose(console, { title, text, choices: [{ name: 'OK', value: true }] }, next);
}
