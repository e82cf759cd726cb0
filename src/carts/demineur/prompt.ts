// The practice game's prompt: two digits dig at that row and column, or flag it after an `@`.

import { digitOf } from '../shared/keys.ts';
import type { CellAction } from './commands.ts';
import { PRACTICE_SPEC } from './settings.ts';
import type { Words } from './words.ts';

/** What people put between two numbers. */
const SEPARATORS = new Set([' ', ',', ';', 'Enter']);
const ERASERS = new Set(['Backspace', 'Delete', 'Escape']);

export type Typed = { readonly act: CellAction; readonly cell: number } | 'more' | 'outside';

export class Prompt {
  #flags = false;
  #row: number | undefined;

  text(words: Words): string {
    const start = words.prompt(this.#flags, String(this.#row ?? '_'));
    if (this.#row !== undefined) return start + words.promptColumn;
    return this.#flags ? start : start + words.promptHint;
  }

  /** Returns undefined, and clears the prompt, for a key that the prompt does not use. */
  press(key: string): Typed | undefined {
    const digit = digitOf(key);
    if (digit !== undefined) return this.#enter(digit);
    if (key === '@') {
      this.#flags = !this.#flags;
      return 'more';
    }
    const isBegun = this.#flags || this.#row !== undefined;
    if (isBegun && SEPARATORS.has(key)) return 'more';
    this.clear();
    return isBegun && ERASERS.has(key) ? 'more' : undefined;
  }

  clear(): void {
    this.#flags = false;
    this.#row = undefined;
  }

  #enter(digit: number): Typed {
    const { rows, columns } = PRACTICE_SPEC;
    const [row, act] = [this.#row, this.#flags ? 'flag' : 'dig'] as const;
    if (row === undefined && digit < rows) {
      this.#row = digit;
      return 'more';
    }
    this.clear();
    return row !== undefined && digit < columns ? { act, cell: row * columns + digit } : 'outside';
  }
}
