// Keys as BASIC sees them: one character, or #0 and a scan code. A trap may take a key on its way,
// and a function key may stand for a text.

import type { Console } from '../../../console/cartridge.ts';
import { pcCode } from '../../../console/input/keys.ts';
import type { Program } from '../../../console/program.ts';
import type { Dialect } from '../values/types.ts';
import { Device } from './device.ts';
import type { Events } from './events.ts';

interface KeyboardState {
  /** Keys that have left the PC's buffer, and that the program has not read. */
  queue: readonly string[];
  /** By KEY's number: a function key's text, or the shift state and scan code of a key to trap. */
  definitions: readonly string[];
  /** What INPUT$ has read so far. */
  taken: string;
}

const CAPACITY = 15;

const GWBASIC_KEYS = 'LIST |RUN\r|LOAD"|SAVE"|CONT\r|,"LPT1:"\r|TRON\r|TROFF\r|KEY |SCREEN 0,0,0\r';

/** The scan codes of keys 1 to 14: the function keys, then the arrows. */
const SCANS = [59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 72, 75, 77, 80];

/** The keys of an American keyboard, by scan code. `_` stands for one that types nothing. */
const LAYOUT =
  `_ Escape 1 2 3 4 5 6 7 8 9 0 - = Backspace Tab q w e r t y u i o p [ ] Enter _ a s d f
  g h j k l ; ' \` _ \\ z x c v b n m , . / _ * _ Space _ F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 _ _ Home
  ArrowUp PageUp - ArrowLeft _ ArrowRight + End ArrowDown PageDown Insert Delete`.split(/\s+/);

const extended = (scan: number): string => `\0${String.fromCharCode(scan)}`;

function keyDefinedBy(definition = ''): string | undefined {
  const [flags, scan] = [definition.charCodeAt(0), definition.charCodeAt(1)];
  const name = LAYOUT[scan] ?? '_';
  const modifier = flags & 8 ? 'Alt+' : flags & 4 ? 'Ctrl+' : flags & 0x43 ? 'Shift+' : '';
  const code = name === '_' ? undefined : pcCode(modifier + name.replace('Space', ' '));
  if (code === undefined) return undefined;
  return code > 0xff ? extended(code >> 8) : String.fromCharCode(code);
}

export class Keyboard extends Device<KeyboardState> {
  readonly #console: Console;
  readonly #events: Events;

  constructor(console: Console, events: Events, dialect: Dialect) {
    const definitions = dialect === 'gwbasic' ? ['', ...GWBASIC_KEYS.split('|')] : [];
    super({ queue: [], definitions, taken: '' });
    this.#console = console;
    this.#events = events;
  }

  /** Empties the PC's buffer, so that traps see its keys. */
  drain(): void {
    const { input } = this.#console;
    while (input.hasByte) this.#receive(input.takeByte() ?? 0);
  }

  /** INKEY$. */
  *poll(): Program<string> {
    const { crt, input } = this.#console;
    if (this.state.queue.length === 0 && (yield* crt.keyPressed()))
      this.#receive(input.takeByte() ?? 0);
    return this.#next();
  }

  *read(): Program<string> {
    while (this.state.queue.length === 0) this.#receive(yield* this.#console.input.byte());
    return this.#next();
  }

  /** INPUT$. An extended key gives #0 alone. */
  *readCharacters(count: number): Program<string> {
    while (this.state.taken.length < count) {
      const [character] = yield* this.read();
      this.state.taken += character;
    }
    const { taken } = this.state;
    this.state.taken = '';
    return taken;
  }

  #next(): string {
    const { queue } = this.state;
    if (queue.length === 0) return '';
    this.state.queue = queue.slice(1);
    return queue[0];
  }

  #receive(byte: number): void {
    const scan = byte === 0 ? (this.#console.input.takeByte() ?? 0) : 0;
    const key = byte === 0 ? extended(scan) : String.fromCharCode(byte);
    const { queue, definitions } = this.state;
    const number = SCANS.indexOf(scan) + 1;
    const trap = this.#events.armed.find(
      (name) =>
        name === `KEY${number}` ||
        (/^KEY(?:1[5-9]|2\d)/.test(name) &&
          keyDefinedBy(definitions[Number(name.slice(3))]) === key),
    );
    const text = number <= 10 ? definitions[number] : '';
    if (trap) this.#events.raise(trap);
    else if (queue.length < CAPACITY) this.state.queue = [...queue, ...(text || [key])];
  }
}
