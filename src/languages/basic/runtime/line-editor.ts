// The line that INPUT reads, edited in place with the arrows, Insert, Delete and Escape.

import type { Console } from '../../../console/cartridge.ts';
import type { Program } from '../../../console/program.ts';
import { Device } from './device.ts';
import type { Keyboard } from './keyboard.ts';
import type { TextScreen } from './screen.ts';

interface Draft {
  readonly text: string;
  readonly caret: number;
  readonly inserts: boolean;
}

interface EditorState {
  /** There is one from the prompt until Enter. */
  draft: Draft | undefined;
  /** How the cursor looked before. */
  cursor: Console['screen']['cursor'];
}

const LONGEST_LINE = 254;

function edited({ text, caret, inserts }: Draft, key: string): Partial<Draft> {
  const [before, after] = [text.slice(0, caret), text.slice(caret)];
  switch (key) {
    case '\b':
      return { text: before.slice(0, -1) + after, caret: Math.max(caret - 1, 0) };
    case '\x1b':
      return { text: '', caret: 0 };
    case '\0K':
      return { caret: Math.max(caret - 1, 0) };
    case '\0M':
      return { caret: Math.min(caret + 1, text.length) };
    case '\0G':
      return { caret: 0 };
    case '\0O':
      return { caret: text.length };
    case '\0R':
      return { inserts: !inserts };
    case '\0S':
      return { text: before + after.slice(1) };
    case '\0u':
      return { text: before };
    default: {
      const longer = before + key + after.slice(inserts ? 0 : 1);
      return key < ' ' || longer.length > LONGEST_LINE ? {} : { text: longer, caret: caret + 1 };
    }
  }
}

export class LineEditor extends Device<EditorState> {
  readonly #console: Console;
  readonly #screen: TextScreen;
  readonly #keyboard: Keyboard;

  constructor(console: Console, screen: TextScreen, keyboard: Keyboard) {
    super({ draft: undefined, cursor: 'hidden' });
    this.#console = console;
    this.#screen = screen;
    this.#keyboard = keyboard;
  }

  /** Leaves the cursor at the end of the line. */
  *read(prompt: string): Program<string> {
    const { screen } = this.#console;
    if (!this.state.draft) {
      this.#screen.write(prompt);
      this.#screen.wrap();
      this.state.cursor = screen.cursor;
    }
    for (;;) {
      const draft = (this.state.draft ??= { text: '', caret: 0, inserts: false });
      screen.cursor = draft.inserts ? 'block' : 'underline';
      const key = yield* this.#keyboard.read();
      if (key !== '\r') {
        this.#show(draft, (this.state.draft = { ...draft, ...edited(draft, key) }));
        continue;
      }
      this.#screen.step(draft.text.length - draft.caret);
      screen.cursor = this.state.cursor;
      this.state.draft = undefined;
      return draft.text;
    }
  }

  #show(old: Draft, { text, caret }: Draft): void {
    const screen = this.#screen;
    if (text === old.text) return screen.step(caret - old.caret);
    const from = Math.min(old.caret, caret);
    const tail = text.padEnd(old.text.length).slice(from);
    screen.step(from - old.caret);
    screen.write(tail);
    screen.wrap();
    screen.step(caret - from - tail.length);
  }
}
