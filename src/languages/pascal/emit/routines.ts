// Routines as JavaScript functions. One that waits, loops or recurses can pause: it hands its
// variables to the stack and returns, and is called back with them later. So a paused program is
// plain data, and can be copied.
//
// Nested routines are not closures. A variable that they use is declared once for the whole
// program, and its owner puts the earlier value back when it returns.

import { isByAddress, shapeOf } from '../typed/relations.ts';
import type { Definition, Expression, Routine } from '../typed/tree.ts';
import { addressIn, clear } from './access.ts';
import { MAX_PLAIN_COST } from './costs.ts';
import { emitValue } from './expressions.ts';
import type { Output } from './output.ts';
import { REAL_SCRATCH } from './shortcuts/reals.ts';
import { stackSizeOf } from './stack-size.ts';
import { StatementWriter } from './statements.ts';
import { reach, Writer } from './writer.ts';

const SCRATCH = ['from', 'to', ...REAL_SCRATCH];

function parametersOf({ signature, isMethod }: Routine): string[] {
  const count = signature.parameters.reduce(
    (sum, { open }) => sum + (open ? 2 : 1),
    Number(isMethod),
  );
  return Array.from({ length: count }, (_, index) => `a${index}`);
}

/** For each argument that may be a string's or a set's address, the routine that gives its value. */
function readersOf({ signature, isMethod }: Routine): ('stringValue' | 'maskValue' | undefined)[] {
  const readers = signature.parameters.flatMap((parameter) => {
    if (parameter.open) return [undefined, undefined];
    const kind = isByAddress(parameter) ? undefined : parameter.type.kind;
    return kind === 'string' ? 'stringValue' : kind === 'set' ? 'maskValue' : undefined;
  });
  return isMethod ? [undefined, ...readers] : readers;
}

class RoutineWriter {
  readonly writer: Writer;
  readonly #definition: Definition;
  readonly #name: string;
  readonly #parameters: readonly string[];
  readonly #labels: string;
  readonly #body: string;
  readonly #result: string;
  /** Where the result lies, if it is a string that may be returned by its address. */
  readonly #resultAddress: string | undefined;
  readonly #locals = ['go'];
  /** Code that tells the engine a variable's type when it resumes, so that it needs no box. */
  readonly #coercions = new Map<string, string>([['go', '0|']]);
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
    this.#resultAddress = result && this.#addressOf(result);
  }

  #addressOf(result: Expression): string | undefined {
    const { writer } = this;
    const address = result.type.kind === 'string' && writer.takesShortcuts && addressIn(result);
    if (!address) return undefined;
    return writer.instead(
      () => '',
      () => emitValue(writer, address),
    );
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
      : `${this.#start}body:{${this.#body}}${this.#return(this.#resultAddress ?? this.#result)}`;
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

  #return(result: string): string {
    const { endSite } = this.#definition;
    const arrival = endSite === undefined ? '' : `${reach(endSite)};`;
    return `${arrival}const result=${result};${this.#end}${this.#leave}return result`;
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
    const readers = readersOf(this.writer.routine);
    const saved = kept.map((name, index) => {
      const reader = readers[index];
      return reader ? this.writer.library(reader, name) : name;
    });
    const resume = kept
      .map((name, index) => `${name}=${this.#coercions.get(name) ?? ''}kept[${index}];`)
      .join('');
    // Once it has paused, its caller may not be the next to run.
    const address = this.#resultAddress;
    const result = address ? `kept?${this.#result}:${address}` : this.#result;
    const count = `fuel-=${cost}`;
    const checked = `if(fuel<0||stack.pointer<stack.floor)break pause;${this.#body}`;
    // Each goto looks for its label among all the jump targets.
    const search = `fuel-=${this.writer.jumpTargets}`;
    const body = this.#labels ? `for(;;${search}){${checked}break}` : `{${checked}}`;
    return `const kept=stack.resumed;if(kept){stack.resumed=undefined;${resume}}else{${this.#start}${count}}
pause:{body:${body}${this.#return(result)}}
${this.#leave}stack.pause(${this.writer.routine.id},[${saved.join()}]);return 0`;
  }

  #declareVariables(): void {
    const { routine, variables } = this.#definition;
    for (const variable of [...variables, ...this.writer.spares]) {
      if (variable.isInMemory) continue;
      const { output } = this.writer;
      const name = output.nameOf(variable);
      if (output.reals.has(variable)) this.#coercions.set(name, '+');
      if (output.integers.has(variable) || output.frames.has(variable))
        this.#coercions.set(name, '0|');
      if (!output.shared.has(variable)) this.#locals.push(name);
      else {
        if (!output.reals.has(variable)) this.#outside += `var ${name}=0;`;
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
    // What lies in memory takes nothing of JavaScript's stack, and is no reason to pause.
    const inMemory = dataSize - 2 * variables.length;
    if (!usesMemory || inMemory <= 0 || !mayRecurse) return;
    this.#start += `stack.floor-=${inMemory};`;
    this.#end += `stack.floor+=${inMemory};`;
  }
}

export function emitRoutine(output: Output, definition: Definition): string {
  return new RoutineWriter(output, definition).write();
}
