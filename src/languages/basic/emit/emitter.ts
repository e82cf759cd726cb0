// Instructions as JavaScript. The code is cut into chunks, each compiled when it first runs. A chunk
// is a loop around a switch on the position, so it can be left and entered again with no state but
// `control.position`.

import type { Checked } from '../check/checker.ts';
import type { Instruction, Step } from '../check/code.ts';
import { checkEvents } from '../library/traps.ts';
import type { Basic } from '../runtime/basic.ts';
import { NOWHERE, type StatementInfo } from '../runtime/program.ts';
import { statementCost } from './costs.ts';
import { PRELUDE, ValueWriter } from './values.ts';

/** Runs until the fuel is spent, a routine may have to wait, or the position leaves the chunk. */
export type Chunk = () => void;

/** Called before each statement, for the debugger and for the tracing of lines. */
export type Observer = (basic: Basic, statement: StatementInfo) => void;

/** Writes a jump to a position, or to the one that an expression gives. */
type Jumper = (target: number | string) => string;

/** The engine optimises a chunk again each time a new part of it runs, so chunks are small. */
export const CHUNK_BITS = 5;

/** The positions that may be reached other than from the instruction before. */
function entriesOf({ code, labels, context }: Checked): Set<number> {
  const entries = new Set(Array.from(labels.values(), ({ at }) => at));
  for (const { procedure } of [...context.routines.values()].flat())
    entries.add(procedure.entry.at);
  for (const [position, instruction] of code.entries()) {
    if (instruction.op === 'jump') entries.add(instruction.to.at);
    else if (instruction.op === 'events') entries.add(position + 1);
    else if (instruction.op === 'call') {
      if (instruction.builtin.waits) entries.add(position + 1);
      for (const arg of instruction.args) if (arg.kind === 'label') entries.add(arg.label.at);
    } else if (instruction.op === 'statement' && context.traps.has('errors'))
      entries.add(instruction.statement.start.at).add(instruction.statement.end.at);
  }
  return entries;
}

export class Emitter {
  readonly #program: Checked;
  readonly #observer: Observer | undefined;
  readonly #entries: ReadonlySet<number>;
  readonly #linkers = new Map<number, (basic: Basic) => Chunk>();

  constructor(program: Checked, observer: Observer | undefined) {
    this.#program = program;
    this.#observer = observer;
    this.#entries = entriesOf(program);
  }

  link(index: number, basic: Basic): Chunk {
    let linker = this.#linkers.get(index);
    if (!linker) {
      const { text, constants } = this.write(index);
      // oxlint-disable-next-line typescript/no-implied-eval
      const factory = new Function('basic', 'constants', text);
      linker = (each) => factory(each, constants) as Chunk;
      this.#linkers.set(index, linker);
    }
    return linker(basic);
  }

  write(index: number): { text: string; constants: unknown[] } {
    const { code, context } = this.#program;
    const first = index << CHUNK_BITS;
    const end = Math.min(first + (1 << CHUNK_BITS), code.length);
    // The engine makes a table of a switch only if its cases are numbered without gaps.
    const cases = new Uint8Array(1 << CHUNK_BITS);
    for (let [at, count] = [first, 0]; at < end; at++)
      if (at === first || this.#entries.has(at)) cases[at - first] = ++count;
    const writer = new ValueWriter(context.dialect);
    const lookUp = `at>>${CHUNK_BITS}===${index}?${writer.constant(cases)}[at-${first}]:0`;
    const goTo: Jumper = (target) =>
      typeof target === 'number'
        ? `{at=${target};go=${cases[target - first] ?? 0};continue}`
        : `{at=${target}|0;go=${lookUp};continue}`;
    let body = '';
    for (let at = first; at < end; at++) {
      if (cases[at - first] > 0) body += `case ${cases[at - first]}:`;
      body += `${this.#instruction(writer, goTo, code[at], at)}\n`;
    }
    const { constants } = writer;
    const names = constants.map((_, at) => `k${at}`).join();
    const text = `"use strict";${PRELUDE}const [${names}]=constants;
return function(){let at=control.position|0,go=${lookUp},work=0,t,a;
try{while(work<control.fuel)switch(go){
${body}at=${end};default:return}}finally{control.position=at;control.fuel-=work}}`;
    return { text, constants };
  }

  #instruction(writer: ValueWriter, goTo: Jumper, instruction: Instruction, at: number): string {
    const wait = (run: unknown, args: string, jumps: boolean): string =>
      `at=${at};basic.state.pending={run:${writer.constant(run)},args:[${args}],jumps:${jumps}};return;`;
    switch (instruction.op) {
      case 'statement':
        return this.#step(writer, instruction, at);
      case 'store':
        return `${writer.store(instruction.to, instruction.value)};`;
      case 'events':
        return `if(basic.events.state.isWatching){${wait(checkEvents, '', true)}}`;
      case 'jump': {
        const { to, condition, unless } = instruction;
        const jump = goTo(to.at);
        return condition ? `if(${unless ? '!' : ''}(${writer.condition(condition)}))${jump}` : jump;
      }
      case 'call': {
        const { run, waits, jumps = false } = instruction.builtin;
        if (waits) return wait(run, writer.list(instruction.args), jumps);
        const call = writer.call(run, instruction.args);
        return jumps ? `if((t=${call})!==${NOWHERE})${goTo('t')}` : `${call};`;
      }
    }
  }

  #step(writer: ValueWriter, { statement, cost, isSilent }: Step, at: number): string {
    if (isSilent) return `at=${at};`;
    const { code, context } = this.#program;
    const count = `at=${at};work+=${cost ?? statementCost(code, at, context.dialect)};`;
    if (!this.#observer) return count;
    const observe = `${writer.constant(this.#observer)}(basic,${writer.constant(statement)});`;
    return `at=control.position=${at};${observe}${count}`;
  }
}
