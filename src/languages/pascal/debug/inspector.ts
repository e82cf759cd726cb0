// The calls in progress in one run of a program that is built for debugging, and their variables.
//
// A call is either paused, and its variables are on the stack as a list, or active, and it has
// given a function that makes the same list.

import type { Console } from '../../../console/cartridge.ts';
import type { CallFrame, DebugValue, Probe, Site } from '../../../console/debugging.ts';
import type { CodePage } from '../../../console/text/cp437.ts';
import { InputError } from '../../../console/text/locale.ts';
import type { Project } from '../../shared/listing.ts';
import { fileAndLine } from '../../shared/project-line.ts';
import type { CheckedSite } from './sites.ts';
import type { Emitted, Hooks } from '../emit/emitter.ts';
import type { Layout } from '../emit/output.ts';
import { ProgramHalt, RunError, UnsupportedCall } from '../runtime/errors.ts';
import type { Library } from '../runtime/library.ts';
import type { Code } from '../runtime/stack.ts';
import type { Variable } from '../typed/tree.ts';
import { simpleValue, type Target, valueAt } from './values.ts';
import type { CompiledWatch, Watches } from './watches.ts';

/** What every run of the program shares. */
export interface DebugInfo {
  readonly project: Project;
  readonly emitted: Emitted;
  readonly sites: readonly (Site & Pick<CheckedSite, 'surroundings'>)[];
  readonly watches: Watches;
}

interface ActiveCall {
  readonly routine: number;
  readonly read: () => readonly unknown[];
}

export class PascalInspector implements Target, Hooks {
  readonly library: Library;
  readonly code: Code;
  readonly #console: Console;
  readonly #probe: Probe | undefined;
  readonly #info: DebugInfo;
  readonly #active: ActiveCall[] = [];
  /** The innermost call failed as it began, as at error 202, and so has nothing to show. */
  #hasFailedToEnter = false;

  constructor(console: Console, library: Library, info: DebugInfo) {
    this.library = library;
    this.#console = console;
    this.#probe = console.probe;
    this.#info = info;
    this.code = { ...info.emitted.link(library, this), unwind: (error) => this.#unwind(error) };
    this.#probe?.attach(this);
  }

  get codePage(): CodePage {
    return this.#console.screen.codePage;
  }

  get depth(): number {
    return this.#callCount - Number(this.#hasFailedToEnter);
  }

  enter(routine: number, read: ActiveCall['read']): void {
    this.#active.push({ routine, read });
  }

  leave(): void {
    this.#active.pop();
  }

  reach(site: number): void {
    this.#probe?.reach(this.#info.sites[site - 1]);
  }

  frame(level: number): CallFrame {
    const { sites, watches } = this.#info;
    const { routine, endSite } = this.#layoutAt(level);
    const site = sites[((this.#local(level, 'site') as number) || endSite) - 1];
    return {
      name: routine.name,
      site,
      variables: () =>
        site.surroundings.variables.map(({ name, value, isOuter }) => ({
          name,
          isOuter,
          value: this.#valueOf(watches.compile(value), level),
        })),
      evaluate: (text) => {
        try {
          return this.#valueOf(watches.parse(text, site.surroundings), level);
        } catch (error) {
          throw error instanceof RunError ? new InputError(error.reason) : error;
        }
      },
    };
  }

  get #callCount(): number {
    return this.library.stack.frames.length + this.#active.length;
  }

  #layoutAt(level: number): Layout {
    const { frames } = this.library.stack;
    const { routine } = frames[level] ?? this.#active[level - frames.length];
    return this.#info.emitted.layouts.get(routine) as Layout;
  }

  #local(level: number, name: string): unknown {
    const { frames } = this.library.stack;
    const values = frames[level]?.variables ?? this.#active[level - frames.length].read();
    return values[this.#layoutAt(level).locals.indexOf(name)];
  }

  /** The level of the call that owns a variable, as the call at `level` sees it. */
  #ownerOf({ owner }: Variable, level: number): number {
    if (owner.role === 'program') return 0;
    let found = level;
    while (found > 0 && this.#layoutAt(found).routine !== owner) found--;
    return found;
  }

  /** A variable outside memory. A later call of its routine keeps its value if it is shared. */
  #read(variable: Variable, level: number): unknown {
    const { id, owner } = variable;
    const isGlobal = owner.role === 'program';
    const isOwned = level < this.depth && this.#layoutAt(level).routine === owner;
    const slot = this.#info.emitted.globals.indexOf(`v${id}`);
    if (slot < 0) return isOwned ? this.#local(level, `v${id}`) : undefined;
    if (!isGlobal && !isOwned) return undefined;
    for (let later = level + 1; !isGlobal && later < this.#callCount; later++) {
      if (this.#layoutAt(later).routine === owner) return this.#local(later, `earlier${id}`);
    }
    return this.code.snapshot()[slot];
  }

  #valueOf({ expression, isInMemory, run, last }: CompiledWatch, level: number): DebugValue {
    const read = (variable: Variable): unknown =>
      this.#read(variable, this.#ownerOf(variable, level)) ?? 0;
    const result = run(this.library, read);
    let { type } = expression;
    if (last && type.kind === 'array') {
      const high = Number(last(this.library, read));
      type = {
        ...type,
        index: { ...type.index, name: undefined, high },
        size: (high + 1) * type.element.size,
      };
    }
    if (isInMemory) return valueAt(this, type, Number(result));
    if (expression.kind !== 'variable') return simpleValue(this, type, result);
    const { variable } = expression;
    const owner = this.#ownerOf(variable, level);
    return simpleValue(this, type, result, (other) =>
      (other as PascalInspector).#read(variable, owner),
    );
  }

  #unwind(error: unknown): void {
    if (error instanceof RunError || error instanceof UnsupportedCall) {
      const top = this.#callCount - 1;
      this.#hasFailedToEnter = top > 0 && this.#local(top, 'site') === 0;
      const line = this.#hasFailedToEnter ? undefined : error.line;
      const site = line ? fileAndLine(this.#info.project, line) : this.frame(top - 1).site;
      if (top >= 0) this.#probe?.fail(site, error.reason);
      this.#hasFailedToEnter = false;
    }
    if (error instanceof ProgramHalt) this.#active.length = 0;
  }
}
