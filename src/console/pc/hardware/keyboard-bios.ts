// Interrupt $16, and what the BIOS keeps of the keyboard in memory: the modifiers and the buffer.

import type { Console } from '../../cartridge.ts';
import { pcCode } from '../../input/keys.ts';
import type { Program } from '../../program.ts';
import { isWithin, type Region } from '../addresses.ts';
import type { Registers } from '../registers.ts';
import type { Keyboard } from './keyboard.ts';
import { biosWord } from './scan-codes.ts';

const SHIFT_STATE = 0x417;
const LOCK_BITS = 0xf0;
const [HEAD, TAIL] = [0x41a, 0x41c];
const BUFFER: Region = { start: HEAD, end: 0x43e };
/** The first key's offset in segment $40. */
const FIRST = 0x1e;

const [READ, PEEK, MODIFIERS, SET_REPEAT] = [0, 1, 2, 3];

export class KeyboardBios {
  /** The tail as it was last written to memory, or 0 if the program has never looked at it. */
  state = { tail: 0 };
  readonly #console: Console;
  readonly #view: DataView;
  readonly #keyboard: Keyboard;

  constructor(console: Console, view: DataView, keyboard: Keyboard) {
    this.#console = console;
    this.#view = view;
    this.#keyboard = keyboard;
    console.input.beforeUse = () => this.#takeChanges();
  }

  /** Returns false if the requested function is not implemented. */
  *serve(registers: Registers): Program<boolean> {
    const { crt } = this.#console;
    const service = registers.get('ah') & ~0x10;
    if (service === READ) {
      const first = (yield* crt.readKey()).charCodeAt(0);
      registers.set({ ax: first ? biosWord(first) : (yield* crt.readKey()).charCodeAt(0) << 8 });
    } else if (service === PEEK) {
      const hasKey = yield* crt.keyPressed();
      if (hasKey) registers.set({ ax: this.#words()[0] ?? 0 });
      registers.setFlags(!hasKey);
    } else if (service === MODIFIERS) {
      yield* this.refresh(SHIFT_STATE);
      registers.set({ al: this.#view.getUint8(SHIFT_STATE) });
    }
    return service <= SET_REPEAT;
  }

  /** Updates the variable at this address, if it is one of the keyboard's. */
  *refresh(address: number): Program {
    const view = this.#view;
    if (address === SHIFT_STATE) {
      yield* this.#keyboard.poll();
      view.setUint8(address, (view.getUint8(address) & LOCK_BITS) | this.#keyboard.state.shiftBits);
    } else if (isWithin(BUFFER, address)) {
      yield* this.#console.crt.keyPressed();
      const words = this.#words();
      for (const [index, word] of words.entries()) view.setUint16(TAIL + 2 + 2 * index, word, true);
      this.#show(words.length);
    }
  }

  #words(): number[] {
    const { buffer } = this.#console.input.snapshot();
    return buffer.map((input) => biosWord((input.kind === 'key' && pcCode(input.key)) || 0));
  }

  #show(count: number): void {
    this.state.tail = FIRST + 2 * count;
    this.#view.setUint16(HEAD, FIRST, true);
    this.#view.setUint16(TAIL, this.state.tail, true);
  }

  /** Programs throw keys away by moving the head, most often onto the tail. */
  #takeChanges(): void {
    if (this.state.tail === 0) return;
    const [head, tail] = [HEAD, TAIL].map((address) => this.#view.getUint16(address, true));
    if (head === FIRST && tail === this.state.tail) return;
    const { input } = this.#console;
    const kept = head === tail ? [] : input.snapshot().buffer.slice(Math.max(head - FIRST, 0) >> 1);
    input.restore({ buffer: kept, scanCode: 0 });
    this.#show(kept.length);
  }
}
