// The statements that act on the program's text, or on the prompt itself.

import { toBytes } from '../../../console/text/cp437.ts';
import type { Basic, Command } from '../runtime/basic.ts';
import { withExtension } from '../runtime/files.ts';
import { OpenFile } from '../runtime/open-file.ts';
import { ENDED, NOWHERE, statementAt } from '../runtime/program.ts';
import { fail } from '../values/errors.ts';
import { LAST_NUMBER, type Lines, linesIn, listed, numberIn, rangeIn } from './lines.ts';
import { BARRIER } from './loader.ts';
import { renumbered } from './renumber.ts';
import type { Workspace } from './workspace.ts';

/** What commands leave for the prompt to act on. */
export interface Settings {
  /** The line that was last typed, or that had the last error. A dot stands for it. */
  current: number;
  /** AUTO's next number, and its step. */
  auto: readonly [next: number, step: number] | undefined;
  /** The line to show for editing, and the cursor's place in it. */
  toEdit: readonly [line: number, caret: number] | undefined;
  isTracing: boolean;
  /** SYSTEM. */
  isLeaving: boolean;
}

export interface Desk {
  readonly basic: Basic;
  readonly workspace: Workspace;
  readonly state: Settings;
}

const END_OF_FILE = '\x1a';

const textOf = (lines: Lines): string =>
  toBytes(lines.map((line) => `${listed(line)}\r\n`).join(''));

/** The file is always text, which any BASIC can read. A full disk leaves the old one whole. */
function save({ files, pc: { disk } }: Basic, path: string, lines: Lines): void {
  const [name, text] = [withExtension(path, 'BAS'), textOf(lines) + END_OF_FILE];
  if (text.length > disk.free + (files.find(name)?.length ?? 0)) fail('diskFull');
  new OpenFile(disk, files.create(name), 'OUTPUT').writeBytes(text);
  disk.save();
}

function list({ basic, workspace, state }: Desk, argument: string, device = 'SCRN:'): number {
  const [range, path = device] = argument.split(',');
  const lines = linesIn(workspace.lines, rangeIn(range, state.current));
  const { screen, files, pc } = basic;
  if (/^LPT\d:/i.test(path)) files.printer.write(textOf(lines));
  else if (!/^SCRN:/i.test(path)) save(basic, path, lines);
  else
    for (const line of lines) {
      screen.blank(screen.row);
      for (const character of toBytes(listed(line))) screen.type(character.charCodeAt(0));
      screen.newLine();
    }
  pc.disk.save();
  return ENDED;
}

function numbersIn({ state }: Desk, argument: string, most: number): (number | undefined)[] {
  const numbers = argument.split(',').map((each) => numberIn(each, state.current));
  return numbers.length > most ? fail('syntax') : numbers;
}

function remove({ workspace, state }: Desk, argument: string): number {
  const { lines } = workspace;
  const doomed = new Set(linesIn(lines, rangeIn(argument, state.current)));
  if (argument === '' || doomed.size === 0) fail('illegalCall');
  workspace.lines = lines.filter((line) => !doomed.has(line));
  return ENDED;
}

function renumber(desk: Desk, argument: string): number {
  const { lines, unknown } = renumbered(desk.workspace.lines, ...numbersIn(desk, argument, 3));
  for (const [target, line] of unknown)
    desk.basic.screen.write(`Undefined line ${target} in ${line}\r`);
  desk.workspace.lines = lines;
  return ENDED;
}

function auto(desk: Desk, argument: string): number {
  const [first, step = 10] = numbersIn(desk, argument, 2);
  desk.state.auto = step > 0 ? [first ?? 10, step] : fail('illegalCall');
  return ENDED;
}

function edit(desk: Desk, argument: string): number {
  const [wanted = fail('illegalCall')] = numbersIn(desk, argument, 1);
  if (!desk.workspace.lines.some(({ number }) => number === wanted)) fail('undefinedLine');
  desk.state.toEdit = [wanted, 0];
  desk.state.current = wanted;
  return ENDED;
}

/** Writes a message on a row of its own, with the line's number unless it is a direct one. */
export function report({ screen }: Basic, words: string, line = Infinity): void {
  if (screen.column > 0) screen.newLine();
  screen.write(line <= LAST_NUMBER ? `${words} in ${line}\r` : `${words}\r`);
}

function stop({ basic, workspace }: Desk, isEnd: boolean): number {
  const { number = 0, site, end } = statementAt(basic.state.program, basic.control.position);
  if (number <= BARRIER) workspace.stop(number === BARRIER ? NOWHERE : end.at);
  if (!isEnd) report(basic, 'Break', number);
  // Files stay open from one direct line to the next.
  else if (!site.isEnd) basic.files.closeAll();
  return ENDED;
}

/** Each returns the position to go on from. */
export const COMMANDS: Readonly<Record<Command, (desk: Desk, argument: string) => number>> = {
  AUTO: auto,
  CONT: ({ workspace }) => workspace.resume(),
  DELETE: remove,
  EDIT: edit,
  END: (desk) => stop(desk, true),
  LIST: list,
  LLIST: (desk, range) => list(desk, range, 'LPT1:'),
  NEW({ basic, workspace, state }) {
    basic.files.closeAll();
    workspace.lines = [];
    state.isTracing = false;
    return ENDED;
  },
  RENUM: renumber,
  SAVE({ basic, workspace }, path) {
    save(basic, path, workspace.lines);
    return NOWHERE;
  },
  STOP: (desk) => stop(desk, false),
  SYSTEM({ basic, state }) {
    basic.files.closeAll();
    state.isLeaving = true;
    return ENDED;
  },
  TROFF({ state }) {
    state.isTracing = false;
    return NOWHERE;
  },
  TRON({ state }) {
    state.isTracing = true;
    return NOWHERE;
  },
};
