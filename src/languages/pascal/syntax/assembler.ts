// Machine code is refused. An assembler routine made only of DB, DW and DD is no code: it is how
// programs embed a font or a picture, which they reach through the routine's address.

import { toBytes } from '../../../console/text/cp437.ts';
import { failUnsupported } from '../faults.ts';
import type { Token } from './tokens.ts';

const WIDTHS = new Map([
  ['db', 1],
  ['dw', 2],
  ['dd', 4],
]);

const NOTATIONS = [
  [/^([01]+)b$/i, 2],
  [/^(\d[\da-f]*)h$/i, 16],
  [/^\$([\da-f]+)$/i, 16],
  [/^(\d+)$/, 10],
] as const;

export function refuseMachineCode(at: Token): never {
  const word = at.kind === 'asm' ? 'asm' : at.key;
  failUnsupported(at, `machine code ("${word}")`, `le code machine ("${word}")`);
}

function bytesOf(item: string, width: number): string | undefined {
  if (/^['"]./.test(item)) return toBytes(item.slice(1, -1));
  for (const [pattern, radix] of NOTATIONS) {
    const digits = pattern.exec(item)?.[1];
    if (digits === undefined) continue;
    const value = parseInt(digits, radix);
    return String.fromCharCode(
      ...[0, 8, 16, 24].slice(0, width).map((bit) => (value >> bit) & 255),
    );
  }
  return undefined;
}

export function assembleData(block: Token): string {
  let data = '';
  let width: number | undefined;
  for (const item of block.text.split('\n')) {
    const newWidth = WIDTHS.get(item.toLowerCase());
    if (newWidth) width = newWidth;
    else if (item !== ',' && item !== ';') {
      data += (width ? bytesOf(item, width) : undefined) ?? refuseMachineCode(block);
    }
  }
  return data;
}
