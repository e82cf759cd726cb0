// The type-ahead buffer, and the ways in which a program waits for input.

import { type CodePage, CP437 } from '../text/cp437.ts';
import type { ClickInput, Input, KeyInput } from './input.ts';
import { pcCode } from './keys.ts';
import type { Program } from '../program.ts';

const CAPACITY = 15;

const isAny = (): boolean => true;
const isKey = (input: Input): boolean => input.kind === 'key';
const isClick = (input: Input): boolean => input.kind === 'click';

interface InboxState {
  readonly buffer: readonly Input[];
  readonly scanCode: number;
}

export class Inbox {
  /** Which bytes the keys beyond ASCII give. @internal */
  codePage: CodePage = CP437;
  /** Called before the buffer is used, while a program can change it through memory. @internal */
  beforeUse: (() => void) | undefined;
  #buffer: Input[] = [];
  readonly #keeps: (input: Input) => boolean;
  /** The second half of an extended key whose #0 has been read. */
  #scanCode = 0;

  /** @internal */
  constructor(takesEverything: boolean) {
    this.#keeps = takesEverything ? isAny : this.#isPcKey;
  }

  /** The next key, click or file; or undefined if the clock reaches `until` first. */
  next(): Program<Input>;
  next(until: number): Program<Input | undefined>;
  next(until = Infinity): Program<Input | undefined> {
    return this.#take(isAny, until);
  }

  /** The next key, by its name. */
  *key(): Program<string> {
    return ((yield* this.#take(isKey)) as KeyInput).key;
  }

  *click(): Program<ClickInput> {
    return (yield* this.#take(isClick)) as ClickInput;
  }

  /** Whether `byte` would answer without waiting. @internal */
  get hasByte(): boolean {
    this.beforeUse?.();
    return this.#scanCode !== 0 || (this.#buffer.length > 0 && this.#buffer.some(this.#isPcKey));
  }

  /** The next key as the BIOS gives it: a character, or 0 and then a scan code. @internal */
  *byte(): Program<number> {
    return this.takeByte() ?? this.#firstByteOf((yield* this.#take(this.#isPcKey)) as KeyInput);
  }

  /**
   * As `byte`, but returns undefined instead of waiting.
   * @internal
   */
  takeByte(): number | undefined {
    this.beforeUse?.();
    const scanCode = this.#scanCode;
    this.#scanCode = 0;
    if (scanCode !== 0) return scanCode;
    const key = this.#takeBuffered(this.#isPcKey);
    return key && this.#firstByteOf(key as KeyInput);
  }

  /**
   * Buffers an input for a later wait, if there is room and the cartridge takes its kind.
   * @internal
   */
  hold(input: Input): void {
    this.beforeUse?.();
    if (this.#buffer.length < CAPACITY && this.#keeps(input)) this.#buffer.push(input);
  }

  /** @internal */
  snapshot(): InboxState {
    return { buffer: [...this.#buffer], scanCode: this.#scanCode };
  }

  /** @internal */
  restore({ buffer, scanCode }: InboxState): void {
    this.#buffer = [...buffer];
    this.#scanCode = scanCode;
  }

  #codeOf(key: string): number | undefined {
    const letter =
      this.codePage === CP437 ? undefined : /^(?:Shift\+)?(\P{ASCII})$/u.exec(key)?.[1];
    return letter === undefined ? pcCode(key) : this.codePage.byteOf(letter);
  }

  readonly #isPcKey = (input: Input): boolean =>
    input.kind === 'key' && this.#codeOf(input.key) !== undefined;

  #firstByteOf({ key }: KeyInput): number {
    const code = this.#codeOf(key) ?? 0;
    this.#scanCode = code >> 8;
    return code & 0xff;
  }

  #takeBuffered(wants: (input: Input) => boolean): Input | undefined {
    const index = this.#buffer.findIndex(wants);
    if (index < 0) return undefined;
    return index === 0 ? this.#buffer.shift() : this.#buffer.splice(index, 1)[0];
  }

  *#take(wants: (input: Input) => boolean, until = Infinity): Program<Input | undefined> {
    return this.#takeBuffered(wants) ?? (yield { kind: 'input', until, wants });
  }
}
