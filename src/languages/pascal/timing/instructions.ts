// About how many instructions Turbo Pascal makes of an expression. Tapes with a `cpu` depend on
// these numbers, so a change to one needs a new revision of the language.

import { numberIn } from '../typed/build.ts';
import { isStructured } from '../typed/relations.ts';
import type { Expression, LibraryName } from '../typed/tree.ts';
import { EXACT, type Type } from '../typed/types.ts';

const CALL = 6;
const LIBRARY_CALL = 20;
/** The six-byte Real is computed in software, and the other types by the coprocessor. */
const [SOFT_REAL, HARD_REAL] = [50, 4];
const [STRING, SET] = [25, 10];

/** What the routines cost whatever their arguments; `runtime/durations.ts` adds the rest. */
const LIBRARY: Readonly<Partial<Record<LibraryName, number>>> = {
  // These stand for an instruction or two, or for nothing.
  far: 0,
  linear: 1,
  biosData: 1,
  nonZero: 0,
  toReal: 0,
  toSingle: 0,
  toDouble: 0,
  multiply: 2,
  abs: 3,
  within: 6,
  upCase: 6,
  portIn: 1,
  portInWord: 1,
  portOut: 1,
  portOutWord: 1,
  random: 30,
  round: 40,
  trunc: 40,
  sqrt: 500,
  sin: 900,
  cos: 900,
  arcTan: 900,
  exp: 900,
  ln: 900,
  decimal: 80,
  formatReal: 600,
  formatExtended: 600,
  gotoXY: 40,
  clrEol: 80,
  interrupt: 60,
  getTime: 60,
  allocate: 60,
  getMem: 60,
  freeMem: 60,
  clrScr: 2000,
  insLine: 1000,
  delLine: 1000,
  textMode: 10_000,
};

/** Which operand of a routine counts the bytes that it works through, two at an instruction. */
export const BYTE_COUNTS: Readonly<Partial<Record<LibraryName, number>>> = { move: 2, fillChar: 1 };

export const isLong = (type: Type): boolean =>
  type !== EXACT && (type.kind === 'pointer' || (type.kind === 'ordinal' && type.size === 4));

/** To load, store or pass one value. */
function moveCost(type: Type): number {
  if (type.kind === 'real') return 3;
  return isLong(type) ? 2 : 1;
}

function operationCost(type: Type): number {
  if (type.kind === 'real') return type.format === 'Real' ? SOFT_REAL : HARD_REAL;
  if (type.kind === 'string') return STRING;
  return type.kind === 'set' ? SET : moveCost(type);
}

/** The node alone, without its operands. */
function ownCost(node: Expression): number {
  const { type, operands } = node;
  switch (node.kind) {
    case 'variable':
    case 'memory':
    case 'setting':
      return moveCost(type);
    case 'operation': {
      const each = Math.max(operationCost(type), operationCost(operands[0].type));
      // An address with a known part is one operand of an instruction.
      const isFolded = type === EXACT && numberIn(operands[1]) !== undefined;
      return isFolded ? 0 : each * (operands.length - 1);
    }
    case 'assignment': {
      const target = operands[0].type;
      if (target.kind === 'string') return STRING;
      return isStructured(target) ? CALL + (target.size >> 1) : 0;
    }
    case 'library':
      return LIBRARY[node.name] ?? LIBRARY_CALL;
    case 'call':
    case 'indirect':
      return CALL + operands.length;
    default:
      return 0;
  }
}

/** Both sides of a choice, an `and` or an `or` are counted. */
export function instructionsIn(expression: Expression): number {
  return expression.operands.reduce(
    (sum, operand) => sum + instructionsIn(operand),
    ownCost(expression),
  );
}
