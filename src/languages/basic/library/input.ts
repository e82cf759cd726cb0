// What a program reads: keys, typed answers, the items of a file, and DATA.

import type { Program } from '../../../console/program.ts';
import type { Basic } from '../runtime/basic.ts';
import type { StatementInfo } from '../runtime/program.ts';
import { arithmeticOf, LONGEST_STRING, narrowed } from '../values/arithmetic.ts';
import { BasicError, fail, quote } from '../values/errors.ts';
import { type Item, itemsIn } from '../values/items.ts';
import { leadingNumber } from '../values/numerals.ts';
import { isNumeric, type Scalar, type Type } from '../values/types.ts';
import { type Builtin, func, internal, statement } from './builtin.ts';
import { lengthArgument } from './strings.ts';

const REDO = { gwbasic: '?Redo from start\r', qbasic: '\rRedo from start\r' };
const COST_PER_BYTE = 30;

/** Unlike a program's own, it never survives an overflow. */
const STRICT = { gwbasic: arithmeticOf('gwbasic'), qbasic: arithmeticOf('qbasic') };

function valueOf(
  { dialect }: Basic,
  { text, isQuoted }: Item,
  type: Type,
  data?: StatementInfo,
): Scalar {
  if (!isNumeric(type)) return text;
  const { value, isAll } = leadingNumber(text);
  if (!isQuoted && isAll) return narrowed(STRICT[dialect], value, type);
  const line = (dialect === 'gwbasic' ? data?.number : undefined) ?? data?.place.line;
  fail(
    'syntax',
    `${quote(text)}, in the DATA of line ${line}, is not a number`,
    `${quote(text)}, dans le DATA de la ligne ${line}, n’est pas un nombre`,
  );
}

function answersIn(basic: Basic, line: string, types: readonly Type[]): Scalar[] | undefined {
  const items = itemsIn(line);
  if (items.length !== types.length) return undefined;
  try {
    return items.map((item, index) => valueOf(basic, item, types[index]));
  } catch (error) {
    if (error instanceof BasicError) return undefined;
    throw error;
  }
}

/** Asks until the answer suits the types. A whole line suits any. */
export function* ask(
  basic: Basic,
  types: readonly Type[],
  prompt: string,
  { isLine = false, staysOnRow = false } = {},
): Program<Scalar[]> {
  for (;;) {
    const line = yield* basic.editor.read(prompt);
    const answers = isLine ? [line] : answersIn(basic, line, types);
    if (!answers || !staysOnRow) basic.screen.newLine();
    if (answers) return answers;
    basic.screen.write(REDO[basic.dialect]);
  }
}

export const ASK: Builtin = internal(function* (
  basic,
  types: Type[],
  isLine: boolean,
  prompt: string,
  staysOnRow: boolean,
) {
  basic.state.answers = yield* ask(basic, types, prompt, { isLine, staysOnRow });
});

export const ASK_FILE: Builtin = internal(function* (
  basic,
  types: Type[],
  isLine: boolean,
  number: number,
) {
  const { files, state, dialect, arithmetic } = basic;
  const file = files.get(number, 'INPUT', 'RANDOM', 'BINARY');
  const [start, longest] = [file.position, LONGEST_STRING[dialect]];
  const item = (type: Type): Scalar => {
    const text = file.readItem(isNumeric(type), longest);
    return isNumeric(type) ? narrowed(arithmetic, leadingNumber(text).value, type) : text;
  };
  if (file.device === 'keyboard') state.answers = yield* ask(basic, types, '', { isLine });
  else state.answers = isLine ? [file.readLine(longest)] : types.map(item);
  basic.spend(COST_PER_BYTE * (file.position - start));
});

export const ANSWER: Builtin = internal(({ state }, index: number) => state.answers[index]);

export const READ: Builtin = internal(
  (basic, type: Type) => {
    const { state } = basic;
    const datum = state.program.data[state.nextDatum] ?? fail('outOfData');
    const value = valueOf(basic, datum, type, datum.statement);
    state.nextDatum++;
    return value;
  },
  { cost: 800 },
);

function* readCharacters(basic: Basic, count: number, number?: number): Program<string> {
  basic.spend(COST_PER_BYTE * lengthArgument(basic, count, 1));
  const file =
    number === undefined ? undefined : basic.files.get(number, 'INPUT', 'RANDOM', 'BINARY');
  if (file && file.device !== 'keyboard') return file.readCharacters(count);
  return yield* basic.keyboard.readCharacters(count);
}

export const INPUT: readonly Builtin[] = [
  func('INKEY$: string', function* ({ keyboard }) {
    return yield* keyboard.poll();
  }),
  func('INPUT$(integer, file?): string', readCharacters),
  statement('RESTORE line?', (basic, position = 0) => {
    const { data } = basic.state.program;
    const index = data.findIndex((datum) => datum.statement.start.at >= position);
    basic.state.nextDatum = index < 0 ? data.length : index;
    basic.spend(basic.state.nextDatum);
  }),
];
