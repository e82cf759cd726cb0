// One run of a compiled program: its start, its exit procedures, and how it reports an error.

import type { Console } from '../../../console/cartridge.ts';
import type { Localized } from '../../../console/text/locale.ts';
import { ContentCopier } from '../../../console/pc/file-content.ts';
import { Pc, type PcSnapshot } from '../../../console/pc/pc.ts';
import type { ProcessSnapshot } from '../../../console/process.ts';
import { BREATH, type Program } from '../../../console/program.ts';
import { ListingError, type Project, textOf } from '../../shared/listing.ts';
import { initialFilesOf } from '../../shared/project-disk.ts';
import { fileAndLine, lineInFile } from '../../shared/project-line.ts';
import { UnsupportedCall, RunError, ProgramHalt } from './errors.ts';
import type { FilesSnapshot } from './files.ts';
import type { HeapState } from './heap.ts';
import { ERROR_ADDR, EXIT_CODE, EXIT_PROC, IN_OUT_RES } from './layout.ts';
import { createRuntime, type Library, type ProgramInfo, type Runtime } from './library.ts';
import type { LoadedUnit, RunningUnit } from './loaded-unit.ts';
import type { Callable, Code, StackSnapshot } from './stack.ts';

export interface Executable extends ProgramInfo {
  /** Fills memory, and gives code that works on it. */
  link(library: Library): Code;
  readonly endLine: number;
  readonly revision: number;
  /** It may install interrupt handlers. */
  readonly hasHandlers: boolean;
  readonly graph?: LoadedUnit;
}

interface Snapshot extends ProcessSnapshot {
  readonly pc: PcSnapshot;
  readonly stack: StackSnapshot;
  readonly interrupted: StackSnapshot | undefined;
  readonly heap: HeapState;
  readonly graph: object | undefined;
  readonly files: FilesSnapshot;
  readonly globals: readonly unknown[];
  readonly exitProcedure: number;
  readonly failure: RunError | undefined;
}

/** The shape of a procedure without parameters. */
const PLAIN = ':';

/** Roughly what a snapshot takes for each variable that lives outside memory. */
const BYTES_PER_VARIABLE = 16;

function toListingError(
  listing: Project,
  { line, reason }: { line: number; reason: Localized },
): ListingError {
  const at = fileAndLine(listing, line);
  const text = textOf(listing, at.file).split('\n', at.line)[at.line - 1] ?? '';
  return new ListingError(listing, { ...at, column: Math.max(text.search(/\S/), 0) + 1 }, reason);
}

export class PascalProcess {
  readonly #console: Console;
  readonly #listing: Project;
  readonly #endLine: number;
  readonly #hasHandlers: boolean;
  readonly #pc: Pc;
  readonly #runtime: Runtime;
  readonly #code: Code;
  readonly #graph: RunningUnit | undefined;
  /** A pointer to the exit procedure that is running, or 0 during the main program. */
  #exitProcedure = 0;
  #failure: RunError | undefined;

  constructor(console: Console, listing: Project, executable: Executable) {
    this.#console = console;
    this.#listing = listing;
    this.#endLine = executable.endLine;
    this.#pc = new Pc(console, initialFilesOf(listing));
    this.#hasHandlers = executable.hasHandlers;
    if (executable.revision === 1) this.#pc.hardware.removeDrivers();
    this.#pc.disk.isFlat = executable.revision === 1;
    this.#runtime = createRuntime(console, this.#pc, listing.name, executable);
    const { library } = this.#runtime;
    this.#graph = executable.graph?.({ console, pc: this.#pc, memory: library, project: listing });
    Object.assign(library, this.#graph?.routines);
    this.#code = executable.link(library);
  }

  *run(): Program {
    try {
      const failure = yield* this.#runToEnd();
      if (failure) this.#report(failure);
    } catch (error) {
      throw error instanceof UnsupportedCall ? toListingError(this.#listing, error) : error;
    } finally {
      this.#pc.disk.save();
    }
  }

  snapshot(): Snapshot {
    const copier = new ContentCopier();
    const pc = this.#pc.snapshot(copier);
    const files = this.#runtime.files.snapshot(copier);
    const stack = this.#runtime.library.stack.snapshot();
    const globals = this.#code.snapshot();
    const locals = stack.frames.reduce((sum, { variables }) => sum + variables.length, 0);
    return {
      pc,
      files,
      stack,
      interrupted: this.#runtime.library.stack.interrupted,
      globals,
      heap: this.#runtime.heap.snapshot(),
      graph: this.#graph?.snapshot(),
      exitProcedure: this.#exitProcedure,
      failure: this.#failure,
      size: BYTES_PER_VARIABLE * (globals.length + locals),
      pages: [...pc.ram, ...copier.pages],
    };
  }

  restore({
    pc,
    files,
    stack,
    interrupted,
    globals,
    heap,
    graph,
    exitProcedure,
    failure,
  }: Snapshot): void {
    const copier = new ContentCopier();
    this.#pc.restore(pc, copier);
    this.#runtime.files.restore(files, copier);
    this.#runtime.library.stack.restore(stack);
    this.#runtime.library.stack.interrupted = interrupted;
    this.#runtime.heap.restore(heap);
    if (graph) this.#graph?.restore(graph);
    this.#code.restore(globals);
    this.#exitProcedure = exitProcedure;
    this.#failure = failure;
  }

  /** An exit procedure may read the error in ExitCode and ErrorAddr, and clear it. */
  *#runToEnd(): Program<RunError | undefined> {
    const { view } = this.#pc.ram;
    for (;;) {
      yield* this.#runRoutine();
      this.#exitProcedure = view.getInt32(EXIT_PROC, true);
      if (this.#exitProcedure === 0) break;
      view.setInt32(EXIT_PROC, 0, true);
      view.setInt16(IN_OUT_RES, 0, true);
      yield BREATH;
    }
    return view.getInt32(ERROR_ADDR, true) === 0 ? undefined : this.#failure;
  }

  /** Runs the main program or an exit procedure until it ends or is stopped. */
  *#runRoutine(): Program {
    const { library, waiting, handlers } = this.#runtime;
    const { stack, view } = library;
    try {
      // The stack of a restored process may hold the routine already.
      if (stack.isEmpty) stack.call(this.#routineToRun());
      if (this.#hasHandlers) yield* handlers.finish(this.#code, waiting, this.#endLine);
      else yield* stack.finish(this.#code, waiting);
    } catch (error) {
      this.#code.unwind?.(error);
      if (!(error instanceof ProgramHalt)) throw error;
      stack.clear();
      stack.interrupted = undefined;
      this.#failure = error instanceof RunError ? error : undefined;
      view.setInt16(EXIT_CODE, error.code, true);
      view.setInt32(ERROR_ADDR, lineInFile(this.#failure?.line ?? 0), true);
    }
  }

  #routineToRun(): Callable {
    if (this.#exitProcedure === 0) return this.#code.main;
    return this.#runtime.library.routineAt(this.#exitProcedure, PLAIN, this.#endLine);
  }

  /** Where Turbo Pascal shows an address, we show the line. */
  #report(failure: RunError): never {
    const code = String(failure.code).padStart(3, '0');
    const line = String(lineInFile(failure.line)).padStart(4, '0');
    this.#console.listing.line = failure.line;
    this.#console.crt.writeBytes(`Runtime error ${code} at 0000:${line}.\r\n`);
    throw toListingError(this.#listing, failure);
  }
}
