// Routines as JavaScript functions. One that waits, loops or recurses can pause: it hands its
// variables to the stack and returns, and is called back with them later. So a paused program is
// plain data, and can be copied.
//
// Nested routines are not closures. A variable that they use is declared once for the whole
// program, and its owner puts the earlier value back when it returns.

import { shapeOf } from '../typed/relations.ts';
import type { Definition, Routine } from '../typed/tree.ts';
import { clear } from './access.ts';
import { MAX_PLAIN_COST } from './costs.ts';
import { emitValue } from './expressions.ts';
import type { Output } from './output.ts';
import { stackSizeOf } from './stack-size.ts';
import { StatementWriter } from './statements.ts';
import { reach, Writer } from './writer.ts';

const SCRATCH = ['from', 'to'];

function parametersOf({ signature, isMethod }: Routine): string[] {
  const count = signature.parameters.reduce(
    (sum, { open }) => sum + (open ? 2 : 1),
    Number(isMethod),
  );
  return Array.from({ length: count }, (_, index) => `a${index}`);
}

class RoutineWriter {
  readonly writer: Writer;
  readonly #definition: Definition;
  readonly #name: string;
  readonly #parameters: readonly string[];
  readonly #labels: string;
  readonly #body: string;
  readonly #result: string;
  readonly #locals = ['go'];
  // Code for outside the function, for its start and for its end.
  #outside = '';
  #start = '';
  #end = '';
  /** Code for whenever it ends or pauses. */
  #leave = '';

  constructor(output: Output, definition: Definition) {
    const { routine, body, result } = definition;
    this.writer = new Writer(output, routine);
    this.#definition = definition;
    this.#name = `r${routine.id}`;
    this.#parameters = parametersOf(routine);
    const statements = new StatementWriter(this.writer);
    this.#body = statements.emit(body).code;
    this.#labels = statements.labels;
    this.#result = result ? emitValue(this.writer, result) : '0';
  }

  write(): string {
    const { output, routine, isSimple, jumpTargets } = this.writer;
    const { variables, dataSize } = this.#definition;
    const cost = this.writer.cost + variables.length + (dataSize >> 6);
    // A caller through a pointer, or one that was written earlier, cannot know the cost.
    const isCostUnknown = routine.isIndirect || output.calledEarly.has(routine);
    const mayPause = jumpTargets > 0 || cost > MAX_PLAIN_COST || isCostUnknown;
    output.written.set(routine, { mayPause, cost: mayPause ? 0 : cost, isSimple });
    this.#declareVariables();
    if (routine.role !== 'program') this.#takeStack(mayPause);
    if (output.tracesLines) this.#keepLine();
    if (routine.isIndirect) {
      const shape = this.writer.constant(shapeOf(routine.signature, routine.isMethod));
      this.#outside += `${this.writer.library('register', routine.id, shape, this.#name)};`;
    }
    const enter = this.#showToDebugger();
    const inside = mayPause
      ? this.#pausing(cost)
      : `${this.#start}body:{${this.#body}}${this.#return()}`;
    const locals = [...this.#locals, ...SCRATCH].map((name) => `${name}=0`).join();
    // These cannot move while it runs, and a local copy is faster to read.
    const frames = Array.from(this.writer.outerFrames, ({ id }) => `const frame${id}=v${id}|0;`);
    const heading = `function ${this.#name}(${this.#parameters.join()})`;
    // Joining copies the text into one piece, so that the collector can drop its thousands of parts.
    return [
      this.#outside,
      `${heading}{let ${locals};`,
      ...frames,
      this.#labels,
      `${enter}${inside}}`,
    ].join('\n');
  }

  #return(): string {
    const { endSite } = this.#definition;
    const arrival = endSite === undefined ? '' : `${reach(endSite)};`;
    return `${arrival}const result=${this.#result};${this.#end}${this.#leave}return result`;
  }

  /** Returns the code for whenever it starts or resumes. */
  #showToDebugger(): string {
    const { routine, endSite } = this.#definition;
    if (endSite === undefined) return '';
    this.#locals.push('site');
    this.#leave = 'hooks.leave();';
    const locals = [...this.#parameters, ...this.#locals];
    this.writer.output.layouts.set(routine.id, { routine, locals, endSite });
    return `hooks.enter(${routine.id},()=>[${locals.join()}]);`;
  }

  #pausing(cost: number): string {
    const kept = [...this.#parameters, ...this.#locals];
    const resume = kept.map((name, index) => `${name}=kept[${index}];`).join('');
    const count = `fuel-=${cost}`;
    const checked = `if(fuel<0||stack.pointer<stack.floor)break pause;${this.#body}`;
    // Each goto looks for its label among all the jump targets.
    const search = `fuel-=${this.writer.jumpTargets}`;
    const body = this.#labels ? `for(;;${search}){${checked}break}` : `{${checked}}`;
    return `const kept=stack.resumed;if(kept){stack.resumed=undefined;${resume}}else{${this.#start}${count}}
pause:{body:${body}${this.#return()}}
${this.#leave}stack.pause(${this.writer.routine.id},[${kept.join()}]);return 0`;
  }

  #declareVariables(): void {
    const { routine, variables } = this.#definition;
    for (const variable of [...variables, ...this.writer.spares]) {
      if (variable.isInMemory) continue;
      const name = `v${variable.id}`;
      if (!this.writer.output.shared.has(variable)) this.#locals.push(name);
      else {
        this.#outside += `var ${name}=0;`;
        if (routine.role !== 'program') this.#preserve(name, `earlier${variable.id}`, '0');
      }
    }
  }

  #keepLine(): void {
    const { routine, line, endLine } = this.#definition;
    if (routine.role === 'program') this.#end += `listing.line=${endLine};`;
    else this.#preserve('listing.line', 'callerLine', String(line));
  }

  #preserve(target: string, local: string, first: string): void {
    this.#locals.push(local);
    this.#start += `${local}=${target};${target}=${first};`;
    this.#end += `${target}=${local};`;
  }

  #takeStack(mayRecurse: boolean): void {
    const { writer } = this;
    const { routine, variables, frame, dataSize, line } = this.#definition;
    const usesMemory = variables.some(({ isInMemory }) => isInMemory);
    const copies = routine.signature.parameters.some(({ open, mode }) => open && mode === 'value');
    if (!mayRecurse && !usesMemory && !copies) return;
    const size = stackSizeOf(writer, this.#definition);
    const base = `v${frame.id}`;
    this.#start += `${base}=stack.push(${size},${line});`;
    if (usesMemory) this.#start += clear(writer, base, dataSize);
    this.#end = `stack.pointer=${base}+${size};${this.#end}`;
  }
}

export function emitRoutine(output: Output, definition: Definition): string {
  return new RoutineWriter(output, definition).write();
}
