// From the lines of an asm block, or the elements of `inline`, to instructions and labels. Data
// that the processor would run is decoded. The rest is given a place in the data segment.

import type { Context } from '../check/context.ts';
import { isLocation } from '../check/locations.ts';
import { failDuplicate } from '../check/scope.ts';
import { placeLabel } from '../check/statements.ts';
import { expected } from '../faults.ts';
import { signed } from '../runtime/x86/registers.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { numberIn } from '../typed/build.ts';
import type { Label } from '../typed/tree.ts';
import { type CodeByte, decode } from './decoder.ts';
import { Frame } from './frame.ts';
import { endsFlow, immediate, type Instruction, isJump, type Item, WIDE } from './instruction.ts';
import { dataOffset, Names, type Term } from './names.ts';
import { Operands } from './operands.ts';
import type { Formula, Line } from './parser.ts';

const WIDTHS = new Map([
  ['db', 1],
  ['dw', 2],
  ['dd', 4],
]);

/** After $66, these need two more bytes for an immediate operand. */
const TAKES_WIDE_IMMEDIATE = /^(?:mov|test|add|adc|sub|sbb|cmp|and|x?or|push|imul)$/;

const widthOf = (line: Line | undefined): number =>
  line && !line.isLabel ? (WIDTHS.get(line.at.key) ?? 0) : 0;

const textIn = (formula: Formula, width: number): string | undefined =>
  width === 1 && formula.kind === 'word' && formula.at.kind === 'text'
    ? formula.at.text
    : undefined;

function sizeOf(line: Line): number {
  const width = widthOf(line);
  return line.operands.reduce((size, item) => size + (textIn(item, width)?.length ?? width), 0);
}

function bytesOf(at: Token, number: number, width: number): CodeByte[] {
  return Array.from({ length: width }, (_, index) => ({
    at,
    value: (number >> (8 * index)) & 255,
  }));
}

export function isAllData(lines: readonly Line[]): boolean {
  return lines.some(widthOf) && lines.every((line) => line.isLabel || widthOf(line));
}

/** The name after `short` or `near ptr`. */
function targetIn(formula: Formula): string {
  if (formula.kind === 'unary') return targetIn(formula.operand);
  return formula.kind === 'binary' && formula.at.key === 'ptr'
    ? targetIn(formula.right)
    : formula.at.key;
}

/** The data that no jump and no instruction leads to, with its labels. */
function unreachedData(lines: readonly Line[]): Line[] {
  const targets = new Set(
    lines.flatMap(({ at, operands }) => (isJump(at.key) ? operands.map(targetIn) : [])),
  );
  const data: Line[] = [];
  let [labels, isReached] = [[] as Line[], true];
  for (const [index, line] of lines.entries()) {
    const { key } = line.at;
    if (line.isLabel) {
      // A message often follows the interrupt that ends the program.
      isReached = targets.has(key) || (isReached && lines[index - 1]?.at.key !== 'int');
      labels.push(line);
      continue;
    }
    if (!widthOf(line)) isReached = !endsFlow(key);
    else if (!isReached) for (const each of [...labels, line]) data.push(each);
    labels = [];
  }
  return data;
}

export class Listing {
  readonly frame: Frame;
  readonly operands: Operands;
  readonly #context: Context;
  readonly #names: Names;

  constructor(context: Context, code: Syntax.MachineCode) {
    this.#context = context;
    this.frame = new Frame(context, code);
    this.#names = new Names(context, this.frame);
    this.operands = new Operands(this.#names);
  }

  readonly newLabel = (): Label => ({ id: this.#context.nextId(), isPlaced: true });

  /** Gives data its place, and returns its address. */
  placeData(data: readonly Line[]): number {
    const { statics } = this.#context;
    const size = data.reduce((sum, line) => sum + sizeOf(line), 0);
    const address = statics.reserve(data[0].at, size);
    let next = address;
    for (const line of data) {
      if (line.isLabel)
        this.#define(line.at, { number: dataOffset(line.at, next), isMemory: true });
      next += sizeOf(line);
    }
    const bytes = data.flatMap((line) => this.#bytesIn(line));
    statics.data.push({
      address,
      bytes: bytes.map(({ value }) => String.fromCharCode(value)).join(''),
    });
    return address;
  }

  assemble(lines: readonly Line[]): Item[] {
    const data = new Set(unreachedData(lines));
    const code = lines.filter((line) => !data.has(line));
    const labels = new Map(
      code.filter(({ isLabel }) => isLabel).map((line) => [line, this.#label(line.at)]),
    );
    if (data.size > 0) this.placeData([...data]);
    const items: Item[] = [];
    let isWide = false;
    for (let next = 0; next < code.length;) {
      const line = code[next];
      if (widthOf(line)) {
        const start = next;
        while (widthOf(code[next])) next++;
        const bytes = code.slice(start, next).flatMap((each) => this.#bytesIn(each));
        for (const item of decode(bytes, this.newLabel)) items.push(item);
        isWide = (items.at(-1) as Partial<Instruction> | undefined)?.mnemonic === WIDE;
        continue;
      }
      next++;
      const label = labels.get(line);
      const operands = this.operands.of(line);
      const last = operands.at(-1);
      if (isWide && last?.kind === 'immediate' && TAKES_WIDE_IMMEDIATE.test(line.at.key)) {
        const isLong = line.at.key === 'mov' || signed(2, last.value) !== signed(1, last.value);
        const hasMore = widthOf(code[next]) === 2 || (isLong && widthOf(code[next]) === 1);
        const high = hasMore && sizeOf(code[next]) === 2 ? this.#bytesIn(code[next++]) : undefined;
        if (isLong && !high)
          expected(line.at, '"dw" and the high word next', '"dw" et le mot fort ensuite');
        operands[operands.length - 1] = immediate(
          high
            ? (last.value & 0xffff) | (high[0].value << 16) | (high[1].value << 24)
            : signed(2, last.value),
        );
      }
      isWide &&= line.at.key.startsWith('seg');
      items.push(label ?? { at: line.at, mnemonic: line.at.key, operands });
    }
    return items;
  }

  /** An element is a byte if it is a constant that fits one, and otherwise a word. */
  inline(elements: readonly Syntax.InlineElement[]): Item[] {
    const bytes = elements.flatMap(({ at, width, terms }) => {
      let [number, isAddress] = [0, false];
      for (const { sign, value: node } of terms) {
        const value = this.#inlineValue(node);
        number += sign * value.number;
        isAddress ||= value.isAddress;
      }
      return bytesOf(at, number, width ?? (!isAddress && number >>> 8 === 0 ? 1 : 2));
    });
    return decode(bytes, this.newLabel);
  }

  #inlineValue(node: Syntax.Expression): { number: number; isAddress: boolean } {
    const context = this.#context;
    const meaning = context.meaning(node);
    const result = meaning.kind === 'routine' ? context.frame.resultOf(meaning.routine) : undefined;
    const value = result ?? (meaning.kind === 'value' ? meaning.value : context.value(node));
    if (isLocation(value)) {
      return { number: this.#names.offsetOf(node.at, this.frame.named(value)), isAddress: true };
    }
    const number = numberIn(value) ?? expected(node.at, 'a constant', 'une constante');
    return { number, isAddress: false };
  }

  #label(at: Token): Label {
    if (at.key[0] !== '@') return placeLabel(this.#context, at);
    const label = this.newLabel();
    this.#define(at, { number: 0, label });
    return label;
  }

  #define(at: Token, term: Term): void {
    if (this.#names.local.has(at.key)) failDuplicate(at);
    this.#names.local.set(at.key, term);
  }

  #bytesIn(line: Line): CodeByte[] {
    const width = widthOf(line);
    return line.operands.flatMap((formula) => {
      const { at } = formula;
      const text = textIn(formula, width)?.split('');
      if (text) return text.map((character) => ({ at, value: character.charCodeAt(0) }));
      return bytesOf(at, this.operands.datum(formula), width);
    });
  }
}
