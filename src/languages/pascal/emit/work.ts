// The statements by which a program counts its instructions: see `timing/meter.ts`.

import type { Statement } from '../typed/tree.ts';
import type { Writer } from './writer.ts';

export function emitWork(
  writer: Writer,
  { cost, next }: Extract<Statement, { kind: 'work' }>,
): string {
  if (!next) return cost === 0 ? '' : `${writer.library('spend', cost)};`;
  const isDue = writer.library('spend', cost);
  const wait =
    next === 'pay'
      ? `${isDue}&&${writer.library('pay')}`
      : `${isDue},${writer.library('delay', 0)}`;
  return writer.pauseIf(`(${wait},stack.isPausing)`);
}
