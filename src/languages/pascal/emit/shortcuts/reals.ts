// Real's rounding, loads and stores, written out. The engine inlines only so many calls in one
// function, and each of the others puts its numbers on the heap.

import { REBIAS } from '../../runtime/memory.ts';
import { MAX_REAL, MIN_REAL, SPLITTER } from '../../runtime/reals.ts';
import type { Expression } from '../../typed/tree.ts';
import type { Type } from '../../typed/types.ts';
import { addressIn } from '../access.ts';
import { magnitudesOf, needsNoRounding } from './magnitudes.ts';
import { isLibrary, type Shortcut } from './shortcut.ts';

/** The variables that this code works in. */
export const REAL_SCRATCH: readonly string[] = ['x', 'y', 'at', 'high', 'low'];

const isReal = (type: Type): boolean => type.kind === 'real' && type.format === 'Real';

/** As `toReal`, which is called only to raise its error. This sum, unlike its own, drops a -0. */
function rounding([exact, line]: readonly Expression[]): Shortcut {
  const { least, most } = magnitudesOf(exact);
  return (emit) => {
    let code = needsNoRounding(exact) ? 'x' : `(y=x*${SPLITTER})+(x-y)`;
    if (least < MIN_REAL) code = `abs(x)<${MIN_REAL}?0:${code}`;
    if (most > MAX_REAL)
      code = `abs(x)<=${MAX_REAL}?${code}:+${emit.writer.library('toReal', 'x', emit.value(line))}`;
    emit.writer.output.import('abs');
    return `(x=${emit.value(exact)},${code})`;
  };
}

/** As `toDouble`: only an infinity and NaN give anything but 0 here. */
function checking([exact, line]: readonly Expression[]): Shortcut {
  return (emit) =>
    `(x=${emit.value(exact)},x-x===0?x:+${emit.writer.library('toDouble', 'x', emit.value(line))})`;
}

/** As `loadReal`. The scale of exponent 0 is 0. */
function loading(address: Expression): Shortcut {
  return (emit) => {
    emit.writer.output.import('realScales');
    return `(low=view.getUint16(at=${emit.value(address)},true),high=view.getInt32(at+2,true),
(((high|1<<31)>>>0)*256+(low>>8))*realScales[low&255|high>>>31<<8])`;
  };
}

/** As `storeReal`. */
function storing(address: Expression, value: Expression): Shortcut {
  return (emit) => {
    emit.writer.output.import('double');
    emit.writer.output.import('doubleWords');
    return `(to=${emit.value(address)},double[0]=x=${emit.value(value)},
low=doubleWords[0],high=doubleWords[1],
view.setUint16(to,low>>5&0xff00|(x===0?0:(high>>20)-${REBIAS}&255),true),
view.setInt32(to+2,high&1<<31|(high&0xfffff)<<11|low>>>21,true))`;
  };
}

export function realShortcut(node: Expression): Shortcut | undefined {
  if (isLibrary(node, 'toReal')) return rounding(node.operands);
  if (isLibrary(node, 'toDouble')) return checking(node.operands);
  const [target, value] = node.kind === 'assignment' ? node.operands : [node];
  const address = isReal(target.type) ? addressIn(target) : undefined;
  return address && (value ? storing(address, value) : loading(address));
}
