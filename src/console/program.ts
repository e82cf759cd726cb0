// A program is a generator. It yields whenever it cannot go on, and the machine resumes it.

import type { Input } from './input/input.ts';

export type Wait =
  | { readonly kind: 'delay'; readonly until: number }
  | {
      readonly kind: 'input';
      readonly until: number;
      readonly wants: (input: Input) => boolean;
      /** Asked after each event. If true, the wait ends there with no input. @internal */
      readonly isInterrupted?: () => boolean;
    };

/** A long computation yields this to let the host work. It is not a wait: no time passes. */
export const BREATH = { kind: 'breath' } as const;

export type Program<Result = void> = Generator<Wait | typeof BREATH, Result, Input | undefined>;

/** What a program can `yield*`: another program, or an answer. */
export type Asking<Result> = Iterable<Wait | typeof BREATH, Result, Input | undefined>;

/** A result that needs no wait. It costs far less than a generator, and can be reused. */
export class Answer<Result> implements Asking<Result> {
  readonly #result: IteratorReturnResult<Result>;

  constructor(value: Result) {
    this.#result = { done: true, value };
  }

  next(): IteratorReturnResult<Result> {
    return this.#result;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
