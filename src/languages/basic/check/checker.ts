// From parsed lines to instructions. A fault stops nothing here: it becomes a warning, and code that
// raises it.

import { END, FINISH, LEAVE } from '../library/flow.ts';
import type { Program, SourceLine, StatementInfo } from '../runtime/program.ts';
import type { Line } from '../syntax/tree.ts';
import { closeTheRest } from './blocks.ts';
import type { Instruction, Piece } from './code.ts';
import type { Context } from './context.ts';
import { checkAs } from './expressions.ts';
import { outline } from './outline.ts';
import type { RoutineInfo, Scope } from './scope.ts';
import { checkStatement } from './statements.ts';

export interface Checked extends Program {
  readonly code: readonly Instruction[];
  /** It holds the warnings, and the names that the debugger looks up. */
  readonly context: Context;
}

function checkEntries(context: Context, scope: Scope): void {
  context.scope = scope;
  for (const { statement, label, number, letters } of scope.entries) {
    Object.assign(context, { number, letters });
    if (label) context.bind(label);
    if (statement) checkStatement(context, statement);
  }
}

function checkRoutine(context: Context, routine: RoutineInfo): void {
  const { procedure, scope, heading, result } = routine;
  const { formula } = heading;
  context.routine = routine;
  context.bind(procedure.entry);
  if (formula && result) {
    const [{ number, letters }] = scope.entries;
    Object.assign(context, { scope, number, letters });
    context.statement(heading, () => context.call(LEAVE, checkAs(context, formula, result.type)));
  } else checkEntries(context, scope);
  closeTheRest(context);
}

/** Gives each label its position. */
function assemble(pieces: readonly Piece[]): Instruction[] {
  const code: Instruction[] = [];
  for (const piece of pieces) {
    if (piece.op === 'label') piece.label.at = code.length;
    else code.push(piece);
  }
  return code;
}

export function checkProgram(
  context: Context,
  lines: readonly Line[],
  source: readonly SourceLine[],
): Checked {
  const routines = outline(context, lines);
  // A faulty constant may have left code behind.
  context.code = [];
  const { main } = context;
  checkEntries(context, main);
  const place = main.entries.findLast(({ statement }) => statement)?.statement?.place;
  context.statement({ place: place ?? { line: 1, column: 1 } }, () => context.call(FINISH), {
    isEnd: true,
  });
  context.call(END);
  closeTheRest(context);
  for (const routine of routines) checkRoutine(context, routine);
  const code = assemble(context.code);
  const statements: StatementInfo[] = code.flatMap((each) =>
    each.op === 'statement' ? each.statement : [],
  );
  const { arrays, common, data, base } = context;
  const globals = [...new Set(main.variables.values())];
  return {
    code,
    context,
    source,
    statements,
    labels: main.labels,
    size: main.size,
    globals,
    arrays,
    common,
    data,
    base,
  };
}
