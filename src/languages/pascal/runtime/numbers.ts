// Integer arithmetic that no operator does, and the checks of {$R+} and {$Q+}.

import { ERRORS, raise } from './errors.ts';
import { segmentedPointer } from './segments.ts';

export function swapBytes(value: number): number {
  return ((value & 0xff) << 8) | ((value >> 8) & 0xff);
}

export const numbers = {
  abs: Math.abs,
  multiply: Math.imul,
  swapBytes,
  segmentedPointer,
  nonZero: (value: number, line: number): number => value || raise(ERRORS.divisionByZero, line),
  within: (value: number, low: number, high: number, error: number, line: number): number =>
    value >= low && value <= high ? value : raise(error, line),
};
