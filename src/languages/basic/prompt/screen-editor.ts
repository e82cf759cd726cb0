// GW-BASIC's editor. The cursor goes anywhere, and Enter takes the line that the screen shows there.

import { clamp } from '../../../console/clamp.ts';
import type { ClickInput, Input } from '../../../console/input/input.ts';
import { pcCode } from '../../../console/input/keys.ts';
import type { Program } from '../../../console/program.ts';
import type { Basic } from '../runtime/basic.ts';
import { Device } from '../runtime/device.ts';
import { ScreenLine } from './screen-line.ts';

interface EditorState {
  inserts: boolean;
  /** Graphics have no cursor, so the editor inverts the cell. */
  isCellInverted: boolean;
}

const TAB_WIDTH = 8;
const [FULL_BLOCK, XOR] = [219, 128];

/** A key, as BASIC's keyboard gives it. */
function keyNamed(name: string): string {
  const code = pcCode(name) ?? 0;
  return code > 0xff ? `\0${String.fromCharCode(code >> 8)}` : String.fromCharCode(code);
}

function byKey<Value>(table: Readonly<Record<string, Value>>): ReadonlyMap<string, Value> {
  return new Map(Object.entries(table).map(([name, value]) => [keyNamed(name), value]));
}

/** Alt types the word that begins with its letter. */
const WORDS = byKey(
  Object.fromEntries(
    'AUTO BSAVE COLOR DELETE ELSE FOR GOTO HEX$ INPUT KEY LOCATE NEXT OPEN PRINT RUN SCREEN THEN USING VAL WIDTH XOR'
      .split(' ')
      .map((word) => [`Alt+${word[0]}`, word]),
  ),
);

const wordStarts = (text: string): number[] =>
  Array.from(text.matchAll(/[A-Z\d]+/gi), ({ index }) => index);

function moveBy({ screen }: Basic, rows: number): void {
  screen.moveTo(screen.column, clamp(screen.row + rows, screen.state.top, screen.state.bottom));
}

const clear = ({ screen }: Basic): void => screen.clear(screen.state.top, screen.state.bottom);

/** These also leave the insert mode. */
const MOVES = byKey<(basic: Basic, line: ScreenLine) => void>({
  ArrowLeft: ({ screen }) => screen.step(-1),
  ArrowRight: ({ screen }) => screen.step(1),
  ArrowUp: (basic) => moveBy(basic, -1),
  ArrowDown: (basic) => moveBy(basic, 1),
  Home: ({ screen }) => screen.moveTo(0, screen.state.top),
  End: (_, line) => line.rewrite(line.text, line.text.length),
  'Ctrl+ArrowLeft': ({ screen }, { text, caret }) =>
    screen.step((wordStarts(text).findLast((start) => start < caret) ?? 0) - caret),
  'Ctrl+ArrowRight': ({ screen }, { text, caret }) =>
    screen.step((wordStarts(text).find((start) => start > caret) ?? text.length) - caret),
  Escape: (_, line) => line.erase(),
  'Ctrl+End': (_, line) => line.rewrite(line.text.slice(0, line.caret), line.caret),
  'Ctrl+Home': clear,
  'Ctrl+l': clear,
});

const [INSERT, DELETE] = ['Insert', 'Delete'].map(keyNamed);

const isKeyOrClick = ({ kind }: Input): boolean => kind !== 'file';

export class ScreenEditor extends Device<EditorState> {
  readonly #basic: Basic;

  constructor(basic: Basic) {
    super({ inserts: false, isCellInverted: false });
    this.#basic = basic;
  }

  /** Returns a byte string. */
  *read(): Program<string> {
    const { console, keyboard } = this.#basic;
    for (;;) {
      if (keyboard.state.queue.length === 0 && !console.input.hasByte) {
        this.#showCursor(true);
        const input = yield { kind: 'input', until: Infinity, wants: isKeyOrClick };
        this.#showCursor(false);
        if (input?.kind === 'click') this.#click(input);
        else if (input) console.input.hold(input);
        continue;
      }
      const key = yield* keyboard.read();
      if (key === '\r') return this.leaveLine();
      this.#obey(key);
    }
  }

  /** Goes below the cursor's line, and returns its text. */
  leaveLine(): string {
    this.#showCursor(false);
    const line = new ScreenLine(this.#basic);
    line.leave();
    this.state.inserts = false;
    return line.text;
  }

  /** Shows a line in the place of the cursor's own. */
  offer(text: string, caret: number): void {
    new ScreenLine(this.#basic).erase();
    new ScreenLine(this.#basic).rewrite(text, Math.min(caret, text.length));
  }

  #obey(key: string): void {
    const line = new ScreenLine(this.#basic);
    const { text, caret } = line;
    const remove = (at: number): void => line.rewrite(text.slice(0, at) + text.slice(at + 1), at);
    const type = (typed: string, skipped = this.state.inserts ? 0 : typed.length): void =>
      line.rewrite(
        (text.slice(0, caret).padEnd(caret) + typed + text.slice(caret + skipped)).replace(
          / +$/,
          '',
        ),
        caret + typed.length,
      );
    const [move, word] = [MOVES.get(key), WORDS.get(key)];
    const gap = TAB_WIDTH - (caret % TAB_WIDTH);
    if (move) {
      this.state.inserts = false;
      move(this.#basic, line);
    } else if (key === INSERT) this.state.inserts = !this.state.inserts;
    else if (key === DELETE) remove(caret);
    else if (key === '\b') remove(Math.max(caret - 1, 0));
    else if (key === '\t' && !this.state.inserts) line.rewrite(text, caret + gap);
    else if (key === '\t') type(' '.repeat(gap));
    else if (word) type(`${word} `);
    else if (key >= ' ' && key !== '\x7f') type(key);
  }

  /** A click is in cells from 1, or in graphics in pixels from 0. */
  #click({ x, y }: ClickInput): void {
    const { screen, pc } = this.#basic;
    const { mode, text } = pc.video;
    const [column, row] = mode ? [x >> 3, Math.floor(y / text.glyphHeight)] : [x - 1, y - 1];
    this.state.inserts = false;
    screen.moveTo(
      clamp(column, 0, screen.width - 1),
      clamp(row, screen.state.top, screen.state.bottom),
    );
  }

  #showCursor(isShown: boolean): void {
    const { screen, console, pc } = this.#basic;
    const { mode, text } = pc.video;
    const shape = this.state.inserts ? 'block' : 'underline';
    console.screen.cursor = isShown && !mode ? shape : 'hidden';
    if (!mode || mode.colours === 256 || isShown === this.state.isCellInverted) return;
    text.draw(screen.column, screen.row, FULL_BLOCK, XOR | (mode.colours - 1));
    this.state.isCellInverted = isShown;
  }
}
