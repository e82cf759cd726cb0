// What a word means in an operand: a number, a register, a label, or something of Pascal's.

import { BIOS_DATA, isWithin } from '../../../console/pc/addresses.ts';
import type { Context } from '../check/context.ts';
import { addressOf, isLocation } from '../check/locations.ts';
import type { Meaning, Scope } from '../check/scope.ts';
import { expected, fail, failUnsupported, quote } from '../faults.ts';
import { DATA_START, STACK } from '../runtime/layout.ts';
import type { Token } from '../syntax/tokens.ts';
import { constant, memoryAt, numberIn } from '../typed/build.ts';
import { memberOf } from '../typed/relations.ts';
import type { Label, Location } from '../typed/tree.ts';
import { type Field, type Type, WORD } from '../typed/types.ts';
import { DATA_SEGMENT } from '../runtime/x86/registers.ts';
import type { Frame } from './frame.ts';
import { BYTE_REGISTERS, type Callee, SEGMENT_REGISTERS, WORD_REGISTERS } from './instruction.ts';

/** Part of an operand. Adding two of them adds their numbers and joins the rest. */
export interface Term {
  readonly number: number;
  readonly registers?: readonly string[];
  readonly isMemory?: boolean;
  readonly segment?: string;
  readonly size?: number;
  /** Where the name after a `.` is looked for. */
  readonly type?: Type;
  readonly unit?: Scope;
  readonly variable?: Location;
  readonly label?: Label;
  readonly callee?: Callee;
}

const REGISTERS = new Set([...BYTE_REGISTERS, ...WORD_REGISTERS, ...SEGMENT_REGISTERS.slice(0, 4)]);

const SIZES = new Map(
  Object.entries({ byte: 1, word: 2, dword: 4, qword: 8, tbyte: 10, near: 2, far: 4 }),
);

const NOTATIONS = [
  [/^\$([\da-f]+)$/, 16],
  [/^([\da-f]+)h$/, 16],
  [/^([01]+)b$/, 2],
  [/^([0-7]+)[oq]$/, 8],
  [/^(\d+)d?$/, 10],
] as const;

/** Constants here, and variables in Turbo Pascal, so code may put them in brackets. */
const SYSTEM_VARIABLE = /^(?:seg(?:0040|a000|b000|b800)|test808[67]|prefixseg|selectorinc)$/;

function numberOf(at: Token): number {
  const [value = NaN] = NOTATIONS.flatMap(([pattern, radix]) => {
    const digits = pattern.exec(at.key)?.[1];
    return digits ? [parseInt(digits, radix)] : [];
  });
  if (value < 2 ** 32) return value | 0;
  return expected(at, 'a number of at most 32 bits', "un nombre d'au plus 32 bits");
}

function codeOf(at: Token, text: string): number {
  if (text.length > 4) expected(at, 'at most four characters', 'au plus quatre caractères');
  return text.split('').reduce((code, character) => (code << 8) | character.charCodeAt(0), 0);
}

/** An array has the size of its items, so that `Table[bx]` is one of them. */
export function typed(type: Type): Pick<Term, 'type' | 'size'> {
  return type.kind === 'array' ? typed(type.element) : { type, size: type.size };
}

export function fieldTerm({ offset, type }: Field): Term {
  return { number: offset, ...typed(type) };
}

/** The offset of an address from DS. */
export function dataOffset(at: Token, address: number): number {
  const offset = address - DATA_START;
  if (offset <= 0xffff) return offset;
  return fail(
    at,
    'assembly code reaches only the first 64 KiB of the global variables and constants',
    "l'assembleur n'atteint que les 64 premiers Kio des variables globales et des constantes",
  );
}

export class Names {
  /** The labels of this block. */
  readonly local = new Map<string, Term>();
  readonly #context: Context;
  readonly #frame: Frame;

  constructor(context: Context, frame: Frame) {
    this.#context = context;
    this.#frame = frame;
  }

  term(at: Token): Term {
    const { kind, key } = at;
    if (kind === 'integer') return { number: numberOf(at) };
    if (kind === 'text') return { number: codeOf(at, at.text) };
    if (REGISTERS.has(key)) return { number: 0, registers: [key] };
    if (SIZES.has(key)) return { number: 0, size: SIZES.get(key) };
    if (/^e(?:[a-d]x|[sd]i|[sb]p)$/.test(key) && !this.#context.scope.find(key)) {
      failUnsupported(at, `the register ${quote(at.text)}`, `le registre ${quote(at.text)}`);
    }
    return this.local.get(key) ?? (key[0] === '@' ? this.#special(at) : this.pascal(at));
  }

  /** `&` lets a name be that of a register or an operator. */
  pascal(name: Token, scope?: Scope): Term {
    const at = { ...name, key: name.key.replace(/^&/, '') };
    const meaning = this.#context.lookUp(at, scope);
    const field = scope ? undefined : this.#fieldOfSelf(at, meaning);
    return field ? fieldTerm(field) : this.#termOf(at, meaning);
  }

  member(name: Token, type: Type | undefined): Term | undefined {
    if (type?.kind !== 'record' && type?.kind !== 'object') return undefined;
    const member = memberOf(type, name.key.replace(/^&/, ''));
    if (member?.kind !== 'method') return member && fieldTerm(member);
    return { number: 0, callee: { kind: 'routine', routine: member.routine } };
  }

  /** A variable's offset from DS, or from BP if it is on the stack. */
  offsetOf(at: Token, variable: Location): number {
    const slot = this.#frame.slots.find(({ location }) => location === variable);
    if (slot) return slot.offset;
    const address = fixedAddress(at, variable);
    if (address !== undefined)
      return isInData(address) ? dataOffset(at, address) : address - 16 * segmentAt(address);
    return failUnsupported(at, "this variable's offset", 'le déplacement de cette variable');
  }

  #special(at: Token): Term {
    const { result } = this.#context.frame;
    if (at.key === '@data' || at.key === '@code') return { number: DATA_SEGMENT };
    if (at.key === '@result' && result) return this.#variable(result);
    const name = quote(at.text);
    return fail(
      at,
      `this asm block has no label ${name}`,
      `ce bloc asm n'a pas d'étiquette ${name}`,
    );
  }

  /** In a method, the name of a field is its offset. */
  #fieldOfSelf({ key }: Token, meaning: Meaning): Field | undefined {
    const { instance, parameters } = this.#context.frame;
    const member = instance?.type.kind === 'object' ? memberOf(instance.type, key) : undefined;
    if (member?.kind !== 'field' || meaning.kind !== 'value') return undefined;
    return meaning.value.kind === 'memory' && !parameters.includes(meaning.value)
      ? member
      : undefined;
  }

  #variable(location: Location): Term {
    const variable = this.#frame.named(location);
    const { size } = typed(variable.type);
    return { number: 0, isMemory: true, variable, size, type: location.type };
  }

  #termOf(at: Token, meaning: Meaning): Term {
    const { frame, statics } = this.#context;
    if (meaning.kind === 'unit') return { number: 0, unit: meaning.scope };
    if (meaning.kind === 'type') return { number: 0, ...typed(meaning.type), type: meaning.type };
    if (meaning.kind === 'routine' && meaning.routine.dataAddress !== undefined) {
      return { number: dataOffset(at, meaning.routine.dataAddress), isMemory: true };
    }
    if (meaning.kind === 'routine' || meaning.kind === 'library')
      return { number: 0, callee: meaning };
    if (meaning.kind === 'label' && meaning.owner === frame.routine) {
      if (!frame.targets.has(meaning.label)) frame.targets.set(meaning.label, at);
      return { number: 0, label: meaning.label };
    }
    if (meaning.kind === 'value' && isLocation(meaning.value)) return this.#variable(meaning.value);
    const value = meaning.kind === 'value' ? meaning.value : undefined;
    const number = value && value.type.kind !== 'real' ? numberIn(value) : undefined;
    if (number === undefined) {
      const name = quote(at.text);
      return fail(at, `${name} cannot be an operand`, `${name} ne peut servir d'opérande`);
    }
    if (!SYSTEM_VARIABLE.test(at.key)) return { number };
    const address = statics.literal(at, String.fromCharCode(number & 255, number >> 8));
    return {
      number: 0,
      isMemory: true,
      variable: memoryAt(constant(address), WORD),
      size: at.key[0] === 't' ? 1 : 2,
    };
  }
}

/** The address of a global variable. One of the BIOS is wrapped in the call that updates it. */
export function fixedAddress(at: Token, variable: Location): number | undefined {
  const address = addressOf(at, variable);
  return numberIn(address.kind === 'library' ? address.operands[0] : address);
}

export const BIOS_SEGMENT = BIOS_DATA.start >> 4;

/** The segment of a global variable, as a program would have written it after `absolute`. */
export function segmentAt(address: number): number {
  if (isInData(address)) return DATA_SEGMENT;
  return isWithin(BIOS_DATA, address) ? BIOS_SEGMENT : (address >> 15) << 11;
}

export function isInData(address: number): boolean {
  return address >= DATA_START && address < STACK.start;
}
