// Instructions as JavaScript. The code is cut into chunks, each compiled when it first runs. A chunk
// is a loop around a switch on the position, so it can be left and entered again with no state but
// `control.position`.

import type { Checked } from '../check/checker.ts';
import { type Instruction, load, type Step } from '../check/code.ts';
import { checkEvents } from '../library/traps.ts';
import type { Basic } from '../runtime/basic.ts';
import { NOWHERE, type StatementInfo } from '../runtime/program.ts';
import { SINGLE } from '../values/types.ts';
import { statementCost } from './costs.ts';
import { type Layout, layOut } from './layout.ts';
import { PRELUDE, ValueWriter } from './values.ts';

/** Runs until the fuel is spent, a routine may have to wait, or the position leaves the chunk. */
export type Chunk = () => void;

/** Called before each statement, for the debugger and for the tracing of lines. */
export type Observer = (basic: Basic, statement: StatementInfo) => void;

/** Writes a jump to a position, or to the one that an expression gives. */
type Jumper = (target: number | string) => string;

/** A chunk returns after this much work. If it ran on, the engine would optimise it twice over. */
const SLICE = 20_000;

export class Emitter {
  readonly #layout: Layout;
  readonly #program: Checked;
  readonly #observer: Observer | undefined;
  readonly #linkers = new Map<number, (basic: Basic) => Chunk>();

  constructor(program: Checked, observer: Observer | undefined) {
    this.#program = program;
    this.#observer = observer;
    this.#layout = layOut(program);
  }

  /** The chunk that can start at this position. */
  link(position: number, basic: Basic): Chunk {
    const index = this.indexAt(position);
    let linker = this.#linkers.get(index);
    if (!linker) {
      const { text, constants } = this.write(position);
      // oxlint-disable-next-line typescript/no-implied-eval
      const factory = new Function('basic', 'constants', text);
      linker = (each) => factory(each, constants) as Chunk;
      this.#linkers.set(index, linker);
    }
    return linker(basic);
  }

  /**
   * Numbers the chunks by their first position. CHAIN and the prompt may start at a line that no
   * jump names, which then has a copy of its chunk to itself.
   */
  indexAt(position: number): number {
    const { starts, chunkAt, caseAt } = this.#layout;
    return caseAt[position] > 0 ? starts[chunkAt[position]] : position;
  }

  write(position: number): { text: string; constants: unknown[] } {
    const { code, context } = this.#program;
    const isEntry = this.#layout.caseAt[position] > 0;
    const { starts, chunkAt, caseAt, blocks } = isEntry
      ? this.#layout
      : layOut(this.#program, position);
    const [first, end] = starts.slice(chunkAt[position]);
    const writer = new ValueWriter(context.dialect);
    const lookUp = `t>=${first}&&t<${end}?${writer.constant(caseAt)}[t]:0`;
    const goTo: Jumper = (target) => {
      if (typeof target === 'string')
        return `{control.position=t=${target}|0;go=${lookUp};continue}`;
      const isHere = target >= first && target < end;
      return `{control.position=${target};${isHere ? `go=${caseAt[target]};continue` : 'return'}}`;
    };
    let body = '';
    const blockEnds: number[] = [];
    for (let at = first; at < end; at++) {
      const instruction = code[at];
      if (caseAt[at] > 0) body += `case ${caseAt[at]}:`;
      if (instruction.op === 'jump' && instruction.condition && blocks.has(at)) {
        body += `if(${writer.condition(instruction.condition, !instruction.unless)}){`;
        blockEnds.push(instruction.to.at);
      } else body += `${this.#instruction(writer, goTo, instruction, at)}\n`;
      for (; blockEnds.at(-1) === at + 1; blockEnds.pop()) body += '}';
    }
    const { constants, temporaries } = writer;
    const names = constants.map((_, at) => `k${at}`).join();
    const text = `"use strict";${PRELUDE}const [${names}]=constants;
return function(){let t=control.position,go=${lookUp},floor=Math.max(control.fuel-${SLICE},0),${temporaries.join()};
do switch(go){
${body}control.position=${end};default:return}while(control.fuel>floor)}`;
    return { text, constants };
  }

  #instruction(writer: ValueWriter, goTo: Jumper, instruction: Instruction, at: number): string {
    const wait = (run: unknown, args: string, jumps: boolean): string =>
      `control.position=${at};basic.state.pending={run:${writer.constant(run)},args:[${args}],jumps:${jumps}};return;`;
    switch (instruction.op) {
      case 'statement':
        return this.#step(writer, instruction, at);
      case 'store':
        return `${writer.store(instruction.to, writer.value(instruction.value))};`;
      case 'events':
        return `if(basic.events.state.isWatching){${wait(checkEvents, '', true)}}`;
      case 'jump': {
        const { to, condition, unless } = instruction;
        const jump = goTo(to.at);
        return condition ? `if(${writer.condition(condition, unless)})${jump}` : jump;
      }
      case 'again': {
        const { to, counter } = instruction;
        const isInnermost = `(a=control.loops.at(-1))?.body===${to.at}&&a.gosubs===control.returns.length`;
        const goesOn = `(t=${writer.value(load(counter))}+a.step,a.step<0?t>=a.limit:t<=a.limit)`;
        const isExact = counter.type === SINGLE ? '&&fround(t)===t' : '';
        return `if(${isInnermost}&&${goesOn}${isExact}){${writer.store(counter, 't')};${goTo(to.at)}}`;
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
    const mark = `control.position=${at};`;
    if (isSilent) return mark;
    const { code, context } = this.#program;
    const count = `control.fuel-=${cost ?? statementCost(code, at, context.dialect)};`;
    if (!this.#observer) return mark + count;
    return `${mark}${writer.constant(this.#observer)}(basic,${writer.constant(statement)});${count}`;
  }
}
