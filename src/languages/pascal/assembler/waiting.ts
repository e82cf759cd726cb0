// Finds the loops that could end only because an interrupt handler changes a variable.

import type { Label } from '../typed/tree.ts';
import type { Item } from './instruction.ts';

const LONGEST = 8;
const WITHOUT_EFFECT = /^(?:cmp|test|nop|cli|sti)$/;
const ARITHMETIC = /^(?:add|sub|and|or|xor)$/;

/** Whether the label at `start` opens a loop of which every turn does just the same. */
export function opensWait(items: readonly Item[], start: number, label: Label): boolean {
  const loaded = new Set<string>();
  for (const item of items.slice(start + 1, start + 1 + LONGEST)) {
    if (!('mnemonic' in item)) return false;
    const { mnemonic, operands } = item;
    const [target] = operands;
    if (operands.some((each) => each.kind === 'memory' && each.registers.length > 0)) return false;
    if (mnemonic[0] === 'j') {
      if (target?.kind === 'label' && target.label === label) return true;
    } else if (mnemonic === 'mov' && target?.kind === 'register') loaded.add(target.name);
    else if (!WITHOUT_EFFECT.test(mnemonic)) {
      const isFresh = target?.kind === 'register' && loaded.has(target.name);
      if (!isFresh || !ARITHMETIC.test(mnemonic)) return false;
    }
  }
  return false;
}
