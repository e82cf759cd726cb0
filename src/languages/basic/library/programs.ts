// Statements that start a program: RUN, CHAIN and MERGE. Each is a generator, though none waits, so
// that the old program's code has returned when the new one takes its place.

import type { Program as Waiting } from '../../../console/program.ts';
import type { Basic, Command } from '../runtime/basic.ts';
import { type Carried, carry } from '../runtime/carry.ts';
import { diskName, withExtension } from '../runtime/files.ts';
import { ENDED, type Program, type SourceLine } from '../runtime/program.ts';
import { fail, failUnsupported, quote } from '../values/errors.ts';
import { type Builtin, GWBASIC, statement } from './builtin.ts';

const COST_PER_LINE = 20_000;
const JUMPS = { jumps: true };

function read({ loader, files }: Basic, path: string): readonly SourceLine[] {
  for (const name of [withExtension(path, 'BAS'), diskName(path)]) {
    if (/\.(?:EXE|COM|BAT)$/.test(name))
      failUnsupported(`running ${quote(name)}`, `le lancement de ${quote(name)}`);
    const content = files.find(name);
    const source = loader.read(name, content?.bytes.subarray(0, content.length));
    if (source) return source;
  }
  const name = quote(withExtension(path, 'BAS'));
  fail(
    'fileNotFound',
    `${name}; open it together with the program`,
    `${name} ; ouvrez-le avec le programme`,
  );
}

function compile(basic: Basic, source: readonly SourceLine[]): Program {
  basic.spend(COST_PER_LINE * source.length);
  return basic.loader.compile(source);
}

function startOf({ labels }: Program, line: number | undefined): number {
  if (line === undefined) return 0;
  return labels.get(String(line))?.at ?? fail('undefinedLine', String(line));
}

function without(source: readonly SourceLine[], first: number, last: number): SourceLine[] {
  return source.filter(({ text }) => !(parseInt(text, 10) >= first && parseInt(text, 10) <= last));
}

/** GW-BASIC matches COMMON by name, and QBasic by rank. */
function carriedTo(next: Program, { state, memory, dialect }: Basic, takesAll: boolean): Carried[] {
  const { globals, common } = state.program;
  const carried = (takesAll ? globals : common).map((variable) => carry(memory, variable));
  if (takesAll) return [...state.dormant, ...carried];
  if (dialect === 'gwbasic') return carried;
  return next.common.flatMap(({ key }, rank) => (carried[rank] ? { ...carried[rank], key } : []));
}

function* chain(
  basic: Basic,
  merge: string | undefined,
  path: string,
  line?: number,
  all?: string,
  first?: number,
  last = first,
): Waiting<number> {
  const old = merge ? without(basic.state.program.source, first ?? 0, last ?? -1) : [];
  const program = compile(basic, [...old, ...read(basic, path)]);
  const start = startOf(program, line);
  basic.load(program, carriedTo(program, basic, all !== undefined));
  return start;
}

function* run(basic: Basic, path: string, keepsFiles?: string): Waiting<number> {
  const program = compile(basic, read(basic, path));
  if (!keepsFiles) basic.files.closeAll();
  basic.restart(program);
  return 0;
}

function needsPrompt(command: Command, form = 'rest'): Builtin {
  return statement(
    `${command} ${form}`,
    ({ prompt }, argument: string) =>
      prompt?.(command, argument) ??
      failUnsupported(`${command} outside the BASIC prompt`, `${command} hors de l’invite BASIC`),
    { ...JUMPS, ...GWBASIC },
  );
}

export const PROGRAMS: readonly Builtin[] = [
  statement(
    'RUN line?',
    function* (basic, line = 0) {
      basic.files.closeAll();
      basic.restart(basic.state.program);
      return Math.max(line, 0);
    },
    JUMPS,
  ),
  statement('RUN string, {R}?', run, JUMPS),
  statement('CHAIN {MERGE}? string, long?, {ALL}? [, DELETE digits [- digits]]', chain, JUMPS),
  statement('CHAIN {MERGE}? string, long?, {ALL}? DELETE digits [- digits]', chain, JUMPS),
  statement(
    'CHAIN {MERGE}? string, {ALL}',
    function* (basic, merge: string, path: string, all: string) {
      return yield* chain(basic, merge, path, undefined, all);
    },
    JUMPS,
  ),
  statement(
    'LOAD string, {R}?',
    function* (basic, path: string, runs?: string) {
      yield* run(basic, path, runs);
      return runs ? 0 : ENDED;
    },
    { ...JUMPS, ...GWBASIC },
  ),
  statement(
    'MERGE string',
    function* (basic, path: string) {
      basic.restart(compile(basic, [...basic.state.program.source, ...read(basic, path)]));
      return ENDED;
    },
    { ...JUMPS, ...GWBASIC },
  ),
  statement('NEW', ({ prompt }) => prompt?.('NEW') ?? ENDED, { ...JUMPS, ...GWBASIC }),
  ...(['AUTO', 'CONT', 'DELETE', 'EDIT', 'LIST', 'LLIST', 'RENUM'] as const).map((command) =>
    needsPrompt(command),
  ),
  needsPrompt('SAVE', 'string, {A|P}?'),
];
