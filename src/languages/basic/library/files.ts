// Opening and closing files, and finding one's place in them.

import type { Basic } from '../runtime/basic.ts';
import type { FileMode, OpenFile } from '../runtime/open-file.ts';
import { fail, within } from '../values/errors.ts';
import { type Builtin, func, ignore, pure, QBASIC, statement } from './builtin.ts';

const MODES: readonly FileMode[] = ['INPUT', 'OUTPUT', 'RANDOM', 'APPEND', 'BINARY'];
/** What FILEATTR gives for each. */
const MODE_BITS = [1, 2, 4, 8, 32];
const DEFAULT_RECORD = 128;
const FILE_COST = { cost: 20_000 };

function open(
  { files }: Basic,
  path: string,
  mode: FileMode,
  number: number,
  length = DEFAULT_RECORD,
): void {
  within(length, 1, 32_767);
  files.open(number, path, mode).record = mode === 'RANDOM' ? '\0'.repeat(length) : '';
}

function close({ files }: Basic, ...numbers: (number | undefined)[]): void {
  if (numbers[0] === undefined) files.closeAll();
  for (const number of numbers) if (number !== undefined && number > 0) files.close(number);
}

/** Records and bytes count from 1. */
export function seek(file: OpenFile, place: number): void {
  if (place < 1) fail('badRecordNumber');
  file.position = (place - 1) * (file.record.length || 1);
}

function isAtEnd({ files }: Basic, number: number): number {
  const file = files.get(number, 'INPUT', 'RANDOM', 'BINARY');
  return -Number(file.mode === 'INPUT' ? file.isAtEnd && !file.device : file.isPastEnd);
}

function location({ files }: Basic, number: number): number {
  const { mode, position, record } = files.get(number);
  return Math.ceil(position / (mode === 'BINARY' ? 1 : record.length || DEFAULT_RECORD));
}

const SHARING = '[ACCESS {READ}? {WRITE}?] {SHARED}? [LOCK {READ}? {WRITE}?]';

export const FILES: readonly Builtin[] = [
  statement(
    `OPEN string [FOR {${MODES.join('|')}}] ${SHARING} AS file [LEN = integer]`,
    (basic, path: string, mode: FileMode = 'RANDOM', ...rest: (number | undefined)[]) =>
      open(basic, path, mode, rest.at(-2) ?? 0, rest.at(-1)),
    FILE_COST,
  ),
  statement(
    'OPEN string, file, string, integer?',
    (basic, letter: string, number: number, path: string, length?: number) => {
      const mode = MODES.find(([first]) => first === letter[0]?.toUpperCase());
      open(basic, path, mode ?? fail('badFileMode'), number, length);
    },
    FILE_COST,
  ),
  statement('CLOSE file? [, file]...', close, FILE_COST),
  statement('RESET', ({ files }) => files.closeAll(), FILE_COST),
  statement(
    'SEEK file, long',
    ({ files }, number: number, place: number) => seek(files.get(number), place),
    QBASIC,
  ),
  statement('LOCK file, long? [TO long]', ({ files }, number: number) => files.get(number)),
  statement('UNLOCK file, long? [TO long]', ({ files }, number: number) => files.get(number)),
  statement('WIDTH # integer, integer', ({ files }, number: number, width: number) =>
    files.get(number).setWidth(width),
  ),
  statement('WIDTH LPRINT integer', ({ files }, width: number) => files.printer.setWidth(width)),
  statement('IOCTL file, string', ignore),
  func('LPOS(integer): integer', ({ files }) => files.printer.column + 1),
  ...pure([
    func('EOF(file): integer', isAtEnd),
    func('LOF(file): long', ({ files }, number: number) => files.get(number).content.length),
    func('LOC(file): long', location),
    func('IOCTL$(file): string', () => ''),
    func(
      'SEEK(file): long',
      ({ files }, number: number) => {
        const { position, record } = files.get(number);
        return Math.floor(position / (record.length || 1)) + 1;
      },
      QBASIC,
    ),
    func(
      'FILEATTR(file, integer): integer',
      ({ files }, number: number, which: number) => {
        const { mode } = files.get(number);
        return within(which, 1, 2) === 1 ? MODE_BITS[MODES.indexOf(mode)] : number + 4;
      },
      QBASIC,
    ),
    func(
      'FREEFILE: integer',
      ({ files }) => {
        let number = 1;
        while (files.isOpen(number)) number++;
        return number;
      },
      QBASIC,
    ),
  ]),
];
