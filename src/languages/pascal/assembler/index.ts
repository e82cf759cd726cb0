// The built-in assembler. It translates asm blocks and `inline` into the typed tree, so the code
// that they become is confined, counted and paused like any other.
//
//   parser, names, operands   words to instructions
//   opcodes, decoder          bytes to instructions
//   listing                   either, with their labels and their data
//   the other files           instructions to statements

import { BIOS_DATA, isWithin } from '../../../console/pc/addresses.ts';
import type { Assembler, Context } from '../check/context.ts';
import { fail, failUnsupported, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import { block, sequence } from '../typed/build.ts';
import type { Expression, Statement } from '../typed/tree.ts';
import { ARITHMETIC } from './arithmetic.ts';
import { FRAMES, popBp, restoresFromBp, withFrameVariables } from './base-pointer.ts';
import { pushArgument, resultFromRegisters } from './calls.ts';
import { type Instruction, isRegister, type Item, WIDE } from './instruction.ts';
import { CONDITIONAL_JUMPS, Flow } from './jumps.ts';
import { isAllData, Listing } from './listing.ts';
import { BIOS_SEGMENT } from './names.ts';
import { parseAssembly } from './parser.ts';
import { stackOffset, storedRegister } from './places.ts';
import { type Prefixes, Step, type Surroundings } from './step.ts';
import { STRINGS } from './strings.ts';
import { TRANSFERS } from './transfers.ts';
import { opensWait } from './waiting.ts';

const TRANSLATIONS = new Map(
  Object.entries({ ...ARITHMETIC, ...TRANSFERS, ...STRINGS, ...CONDITIONAL_JUMPS, ...FRAMES }),
);

/** Instructions of the coprocessor, of protected mode, and of later processors. */
const UNSUPPORTED =
  /^(?:f\w+|[ls](?:[gil]dt|msw|tr)|lar|lsl|arpl|clts|ver[rw]|bound|into|bswap|bs[fr]|bt[crs]?|cdq|cwde|cpuid|(?:movs|stos|lods|cmps|scas)d?|(?:push|pop)[af]d)$/;

function prefixIn(mnemonic: string): Prefixes | undefined {
  if (mnemonic === WIDE) return { isWide: true };
  if (/^seg[c-gs]s$/.test(mnemonic)) return { segment: mnemonic.slice(3) };
  if (/^rep(?:n?[ez])?$/.test(mnemonic))
    return { repeat: mnemonic[3] === 'n' ? 'unequal' : 'equal' };
  return mnemonic === 'lock' ? {} : undefined;
}

/** Whether the code names the segment of the BIOS's variables, or an address among them. */
function namesBios(code: readonly Instruction[]): boolean {
  return code.some(({ operands }, index) =>
    operands.some((operand) => {
      if (operand.kind === 'memory') return isWithin(BIOS_DATA, operand.displacement);
      if (operand.kind !== 'immediate') return false;
      const loadsSegment = code
        .slice(index + 1, index + 4)
        .some(({ operands: [target] }) => isRegister(target, 'es') || isRegister(target, 'ds'));
      return isWithin(BIOS_DATA, operand.value) || (operand.value === BIOS_SEGMENT && loadsSegment);
    }),
  );
}

function translateStep(step: Step): Statement[] {
  const { at, mnemonic, operands } = step;
  const translation =
    mnemonic === 'pop' && isRegister(operands[0], 'bp') ? popBp : TRANSLATIONS.get(mnemonic);
  const effects = translation?.(step);
  if (effects) return 'kind' in effects ? [step.run(effects)] : effects;
  const name = quote(mnemonic);
  if (UNSUPPORTED.test(mnemonic))
    failUnsupported(at, `the instruction ${name}`, `l'instruction ${name}`);
  return fail(at, `unknown instruction ${name}`, `instruction inconnue ${name}`);
}

function translateAll(around: Surroundings, items: readonly Item[], flow: Flow): Statement[] {
  let prefixes: Prefixes = {};
  let before: Instruction | undefined;
  return items.flatMap((item, index): Statement[] => {
    if (!('mnemonic' in item))
      return [{ kind: 'label', label: item, isWait: opensWait(items, index, item) }];
    const prefix = prefixIn(item.mnemonic);
    if (prefix) {
      prefixes = { ...prefixes, ...prefix };
      return [];
    }
    const step = new Step(around, item, prefixes);
    const statements = around.context.frame.withTemporaries(
      () => flow.translate(step, before) ?? translateStep(step),
    );
    prefixes = {};
    if (item.mnemonic !== 'cli') before = item;
    const site = around.context.site(item.at.line);
    return site === undefined ? statements : [{ kind: 'block', body: statements, site }];
  });
}

/** Work that is ours, and takes none of the processor's time. */
function helper({ line }: Token, effects: readonly Expression[]): Statement {
  return { kind: 'evaluate', line, expression: sequence(effects), cost: 0 };
}

function translate(context: Context, node: Syntax.MachineCode): Statement {
  const { at, isWholeRoutine } = node;
  const listing = new Listing(context, node);
  const { frame } = listing;
  const written = node.elements
    ? listing.inline(node.elements)
    : listing.assemble(parseAssembly(at));
  const items = withFrameVariables(written, frame);
  const code = items.filter((item) => 'mnemonic' in item);
  const { result } = context.frame;
  const ending = isWholeRoutine && result ? resultFromRegisters(at, result) : [];
  const end = ending.length > 0 ? [helper(at, ending)] : [];
  const flow = new Flow(listing, items, block([...end, { kind: 'exit' }]));
  const reachesBios =
    context.pointsAtBios ||
    namesBios(code) ||
    at.items?.some(({ key }) => key === 'seg0040') === true;
  const body = translateAll({ context, frame, reachesBios }, items, flow);
  const pushed = isWholeRoutine && node.elements ? frame.pushed() : [];
  const setup = [
    ...frame.setup,
    ...(code.some(restoresFromBp) ? [storedRegister('bp').set(stackOffset(frame.limit))] : []),
    ...pushed.map((location) => pushArgument(at, location)),
  ];
  const start = setup.length > 0 ? [helper(at, setup)] : [];
  return block([...start, ...body, ...flow.finish(), ...end]);
}

export const assembler: Assembler = {
  translate,
  placeData(context, node) {
    const lines = parseAssembly(node.at);
    return isAllData(lines) ? new Listing(context, node).placeData(lines) : undefined;
  },
};
