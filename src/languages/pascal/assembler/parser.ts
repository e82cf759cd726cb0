// Parses the words of an asm block. Names are not looked up yet.

import { checkNesting, fail, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';

export type Formula = Readonly<
  | { kind: 'word'; at: Token }
  | { kind: 'brackets' | 'unary'; at: Token; operand: Formula }
  | { kind: 'binary'; at: Token; left: Formula; right: Formula }
>;

/** A label, or an instruction or data with its operands. */
export interface Line {
  readonly at: Token;
  readonly isLabel: boolean;
  readonly operands: readonly Formula[];
}

/** These stand before an instruction, on its line or not. */
export const PREFIXES = new Set(
  'rep repe repz repne repnz lock segcs segds seges segss'.split(' '),
);

/** From the loosest to the tightest. A level of unary operators has `true`. */
const LEVELS: readonly (readonly [string[], boolean?])[] = [
  [['or', 'xor']],
  [['and']],
  [['not'], true],
  [['+', '-']],
  [['*', '/', 'mod', 'shl', 'shr']],
  [['offset', 'seg', 'type', 'high', 'low', 'short', '+', '-'], true],
];

class Parser {
  readonly #items: readonly Token[];
  #next = 0;
  #depth = 0;

  /** The last item is the block's `end`. */
  constructor(items: readonly Token[]) {
    this.#items = items;
  }

  lines(): Line[] {
    const lines: Line[] = [];
    while (this.#next < this.#items.length - 1) {
      if (!this.#accept(';')) lines.push(this.#line());
    }
    return lines;
  }

  get #token(): Token {
    return this.#items[this.#next];
  }

  /** A line's end ends an instruction, as `;` does. */
  get #hasEnded(): boolean {
    const { line, key } = this.#token;
    return key === ';' || key === 'end' || line !== this.#items[this.#next - 1].line;
  }

  #take(): Token {
    return this.#items[this.#next++];
  }

  #accept(key: string): Token | undefined {
    return this.#token.key === key ? this.#take() : undefined;
  }

  #acceptOnLine(keys: readonly string[]): Token | undefined {
    return !this.#hasEnded && keys.includes(this.#token.key) ? this.#take() : undefined;
  }

  #fail(en: string, fr: string): never {
    const found = quote(this.#token.text);
    return fail(
      this.#token,
      `expected ${en}, but found ${found}`,
      `il faut ${fr}, et non ${found}`,
    );
  }

  #line(): Line {
    const isNumberLabel = this.#items[this.#next + 1].key === ':' && this.#token.kind === 'integer';
    if (this.#token.kind !== 'name' && !isNumberLabel)
      this.#fail('an instruction', 'une instruction');
    const at = this.#take();
    const isLabel = this.#accept(':') !== undefined;
    const operands: Formula[] = [];
    if (isLabel || PREFIXES.has(at.key) || this.#hasEnded) return { at, isLabel, operands };
    do {
      this.#depth = 0;
      operands.push(this.#level(0));
    } while (this.#accept(',') && this.#token.key !== 'end');
    if (!this.#hasEnded) this.#fail('"," or the end of the line', '"," ou la fin de la ligne');
    return { at, isLabel, operands };
  }

  /** Every operator counts as a level, since a chain of them nests. */
  #deeper(level: number): Formula {
    checkNesting(this.#token, ++this.#depth);
    return this.#level(level);
  }

  #level(level: number): Formula {
    if (level === LEVELS.length) return this.#qualified();
    const [operators, isUnary] = LEVELS[level];
    if (isUnary) {
      if (!operators.includes(this.#token.key)) return this.#level(level + 1);
      return { kind: 'unary', at: this.#take(), operand: this.#deeper(level) };
    }
    let left = this.#level(level + 1);
    for (let at; (at = this.#acceptOnLine(operators));) {
      left = { kind: 'binary', at, left, right: this.#deeper(level + 1) };
    }
    return left;
  }

  /** `es:[di]`, `word ptr X`, `X.Y` and `X[bx]`. */
  #qualified(): Formula {
    let left = this.#primary();
    for (let at; (at = this.#acceptOnLine([':', 'ptr', '.', '[', '(']));) {
      checkNesting(at, ++this.#depth);
      if (at.key === '[' || at.key === '(') this.#next--;
      const isPrefix = at.key === ':' || at.key === 'ptr';
      const right = isPrefix ? this.#level(LEVELS.length - 1) : this.#primary();
      left = { kind: 'binary', at, left, right };
    }
    return left;
  }

  #primary(): Formula {
    const at = this.#accept('[') ?? this.#accept('(');
    if (!at) {
      if (this.#token.kind === 'mark') this.#fail('an operand', 'un opérande');
      return { kind: 'word', at: this.#take() };
    }
    const operand = this.#deeper(0);
    const closer = at.key === '[' ? ']' : ')';
    if (!this.#accept(closer)) this.#fail(`"${closer}"`, `"${closer}"`);
    return at.key === '[' ? { kind: 'brackets', at, operand } : operand;
  }
}

export function parseAssembly(block: Token): Line[] {
  return new Parser(block.items ?? []).lines();
}
