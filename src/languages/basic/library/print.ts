// The routines behind PRINT, LPRINT and WRITE. Each takes a channel: a file's number, or one of these.

import type { Basic } from '../runtime/basic.ts';
import { nextZone, type Output, printItem, spaces, tab } from '../runtime/output.ts';
import { numberText } from '../values/numerals.ts';
import type { Scalar, Type } from '../values/types.ts';
import { formatUsing } from '../values/using.ts';
import { type Builtin, internal } from './builtin.ts';

export const SCREEN = 0;
export const PRINTER = -1;

const NUMBER_COST = 1500;
const COST_PER_CHARACTER = 20;

function outputOf({ screen, files }: Basic, channel: number): Output {
  const file = channel > 0 ? files.get(channel) : undefined;
  if (channel === PRINTER || file?.device === 'printer') return files.printer;
  return !file || file.device === 'screen' ? screen : file;
}

function textOf(basic: Basic, value: Scalar, type: Type): string {
  basic.spend(typeof value === 'string' ? COST_PER_CHARACTER * value.length : NUMBER_COST);
  return typeof value === 'string' ? value : numberText(value, type, basic.dialect);
}

/** The arguments are a value, its type, the next value, and so on. */
function pairsIn(args: readonly (Scalar | Type)[]): [Scalar, Type][] {
  return args.flatMap((arg, at) => (typeof arg === 'object' ? [] : [[arg, args[at + 1] as Type]]));
}

export const WRITABLE: Builtin = internal(({ files }, number: number) => {
  files.get(number, 'OUTPUT', 'APPEND', 'RANDOM', 'BINARY');
  return number;
});

export const PRINT: Builtin = internal((basic, channel: number, value: Scalar, type: Type) => {
  const text = textOf(basic, value, type);
  printItem(outputOf(basic, channel), typeof value === 'string' ? text : `${text} `);
});

/** It only prepares the texts, since TAB or SPC may come between two of them. */
export const FORMAT: Builtin = internal((basic, format: string, ...args: (Scalar | Type)[]) => {
  basic.spend((NUMBER_COST + COST_PER_CHARACTER * format.length) * args.length);
  basic.state.answers = formatUsing(format, pairsIn(args), basic.dialect);
});

export const PRINT_FORMATTED: Builtin = internal(
  (basic, channel: number, index: number) =>
    outputOf(basic, channel).write(String(basic.state.answers[index])),
  { cost: 0 },
);

export const WRITE: Builtin = internal((basic, channel: number, ...args: (Scalar | Type)[]) => {
  const items = pairsIn(args).map(([value, type]) => {
    const text = textOf(basic, value, type);
    return typeof value === 'string' ? `"${text}"` : text.trimStart();
  });
  const output = outputOf(basic, channel);
  output.write(items.join(','));
  output.newLine();
});

export const NEW_LINE: Builtin = internal((basic, channel: number) =>
  outputOf(basic, channel).newLine(),
);
export const ZONE: Builtin = internal((basic, channel: number) =>
  nextZone(outputOf(basic, channel)),
);

export const TAB: Builtin = internal((basic, channel: number, column: number) =>
  tab(outputOf(basic, channel), column),
);

export const SPC: Builtin = internal((basic, channel: number, count: number) =>
  spaces(outputOf(basic, channel), count),
);
