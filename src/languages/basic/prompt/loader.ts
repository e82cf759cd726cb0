// Compiles for the Ok prompt. A direct line is compiled with the program, under a number that no
// program can have, so it shares the variables and may jump to any line.

import type { Checked } from '../check/checker.ts';
import { BasicCompiler, type Executable } from '../compile.ts';
import { Emitter, type Observer } from '../emit/emitter.ts';
import type { Loader, Program, SourceLine } from '../runtime/program.ts';
import { parseGwBasic } from '../syntax/gwbasic.ts';
import { sourceLines } from '../syntax/line.ts';
import { fail } from '../values/errors.ts';
import { LAST_NUMBER, type Lines, listed, numbered } from './lines.ts';

/** An END, so that the program does not run on into the lines below. */
export const BARRIER = 65_533;
/** What earlier direct lines have declared. It never runs. */
const DECLARATIONS = 65_534;
/** As in GW-BASIC, whose ERL gives this for a direct line. */
const DIRECT = 65_535;

const positionOf = ({ labels }: Program, line: number): number => labels.get(String(line))?.at ?? 0;

/** The code below this position is the program's own. */
export const barrierOf = (program: Program): number => positionOf(program, BARRIER);
export const directLineOf = (program: Program): number => positionOf(program, DIRECT);

export function linesOf({ source }: Program): Lines {
  return source
    .flatMap(({ text }) => numbered(text) ?? [])
    .filter(({ number, text }) => number <= LAST_NUMBER && text !== '');
}

export class PromptLoader implements Loader {
  readonly #compiler = new BasicCompiler({ name: '', source: '' }, 'gwbasic');
  readonly #observer: Observer;

  constructor(observer: Observer) {
    this.#observer = observer;
  }

  read(name: string, bytes: Uint8Array | undefined): SourceLine[] | undefined {
    const source = this.#compiler.read(name, bytes);
    const lines = parseGwBasic(source ?? [], () => {});
    if (lines.some(({ number = Infinity }) => number > LAST_NUMBER)) fail('directInFile');
    return source;
  }

  compile(source: readonly SourceLine[]): Executable {
    const checked: Checked = this.#compiler.check([...source, ...sourceLines(`${BARRIER} END`)]);
    // CONT, like RESUME, may come back to any statement.
    checked.context.traps.add('errors');
    return { ...checked, emitter: new Emitter(checked, this.#observer) };
  }

  compileDirect(lines: Lines, declarations: readonly string[], text: string): Executable {
    const all = [
      ...lines,
      { number: DECLARATIONS, text: declarations.join(':') },
      { number: DIRECT, text },
    ];
    return this.compile(sourceLines(all.map(listed).join('\n')));
  }
}
