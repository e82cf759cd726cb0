// QuickJS, compiled to WebAssembly, with the page of `guest/` inside it. It is given no function of
// the host's: only texts go in and come out.

import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  type DisposableResult,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { SourceError } from '../shared/source-error.ts';
import { faultOf, OUT_OF_MEMORY, TOO_DEEP, tooLong } from './faults.ts';
import { Memory, type MemoryImage } from './memory.ts';

const GUEST = import.meta.glob<string>('./guest/*.js', {
  eager: true,
  import: 'default',
  query: '?raw',
});

/** QuickJS asks whether to go on once in this many calls and turns of loops. */
const STEPS_PER_CHECK = 10_000;
const JOBS_PER_CHECK = 100;
const MAX_STEPS = 10_000_000;
/** Small enough that the host's own stack never runs out first. */
const STACK_BYTES = 160 * 1024;

/** A run's share of the interpreter. While another run has it, the state is kept here. */
export interface Tenant {
  image: MemoryImage;
}

type Entry = 'handle' | 'settle' | 'report';

export class Sandbox {
  /** The state before any listing has run. */
  readonly blank: MemoryImage;
  /** An exception of the host's has passed through the interpreter, which cannot be trusted since. */
  isBroken = false;
  readonly #memory: Memory;
  readonly #context: QuickJSContext;
  readonly #entries: Readonly<Record<Entry, QuickJSHandle>>;
  #tenant: Tenant | undefined;
  #steps = 0;

  static async load(): Promise<Sandbox> {
    const memory = new Memory();
    const options = { wasmMemory: memory.wasm } as Parameters<typeof newVariant>[1];
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
    return new Sandbox(memory, quickJs.newRuntime().newContext());
  }

  private constructor(memory: Memory, context: QuickJSContext) {
    const { runtime } = context;
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => (this.#steps += STEPS_PER_CHECK) > MAX_STEPS);
    runtime.setModuleLoader((name) => GUEST[`./guest/${name}`]);
    const page = context.evalCode(GUEST['./guest/page.js'], 'page.js', { type: 'module' }).unwrap();
    runtime.removeModuleLoader();
    const entry = (name: Entry): QuickJSHandle => context.getProp(page, name);
    this.#entries = { handle: entry('handle'), settle: entry('settle'), report: entry('report') };
    this.#memory = memory;
    this.#context = context;
    this.blank = memory.capture();
  }

  imageOf(tenant: Tenant): MemoryImage {
    return tenant === this.#tenant ? this.#memory.capture() : tenant.image;
  }

  /** Throws the listing's syntax error, if it has one. */
  check(source: string): void {
    this.#admit({ image: this.blank });
    this.#guarded(() => this.#evaluate(source, true));
  }

  /**
   * Gives a tenant one event, after which its `source` runs if there is one. Returns the page's
   * report, which tells what was drawn even before a fault.
   */
  dispatch(
    tenant: Tenant,
    event: object,
    source?: string,
  ): { report?: string; fault?: SourceError } {
    this.#admit(tenant);
    const outcome: { report?: string; fault?: SourceError } = {};
    const attempt = (work: () => void): void => {
      try {
        this.#guarded(work);
      } catch (error) {
        outcome.fault ??= error as SourceError;
      }
    };
    attempt(() => {
      this.#call('handle', JSON.stringify(event));
      if (source !== undefined) this.#evaluate(source, false);
      this.#runJobs();
      this.#call('settle');
    });
    attempt(() => (outcome.report = this.#call('report')));
    return outcome;
  }

  #admit(tenant: Tenant): void {
    if (tenant === this.#tenant) return;
    const previous = this.#memory.exchange(tenant.image);
    if (this.#tenant) this.#tenant.image = previous;
    this.#tenant = tenant;
  }

  #guarded(work: () => void): void {
    this.#steps = 0;
    try {
      work();
    } catch (error) {
      if (error instanceof SourceError) throw error;
      this.isBroken = true;
      throw new SourceError(error instanceof RangeError ? TOO_DEEP : OUT_OF_MEMORY);
    }
  }

  /** A promise swallows the interruption of its callback, so the steps are checked here too. */
  #runJobs(): void {
    const { runtime } = this.#context;
    while (this.#steps <= MAX_STEPS && runtime.hasPendingJob()) {
      const { error } = runtime.executePendingJobs(JOBS_PER_CHECK);
      if (error) throw this.#fault(error);
    }
    if (this.#steps > MAX_STEPS) throw this.#fault(undefined);
  }

  #evaluate(source: string, compileOnly: boolean): void {
    this.#valueOf(
      this.#context.evalCode(source, 'listing', { type: 'global', compileOnly }),
    ).dispose();
  }

  #call(entry: Entry, text = ''): string | undefined {
    const context = this.#context;
    const result = context
      .newString(text)
      .consume((argument) =>
        context.callFunction(this.#entries[entry], context.undefined, argument),
      );
    return this.#valueOf(result).consume((value) =>
      context.typeof(value) === 'string' ? context.getString(value) : undefined,
    );
  }

  #valueOf(result: DisposableResult<QuickJSHandle, QuickJSHandle>): QuickJSHandle {
    if (result.error) throw this.#fault(result.error);
    return result.value;
  }

  #fault(error: QuickJSHandle | undefined): SourceError {
    const isTooLong = this.#steps > MAX_STEPS;
    this.#steps = 0;
    const thrown: unknown = error?.consume((handle) => this.#context.dump(handle));
    return faultOf(thrown, isTooLong ? tooLong(MAX_STEPS) : undefined);
  }
}
