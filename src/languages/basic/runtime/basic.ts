// A BASIC machine: all that emitted code and built-in routines can reach.

import type { Console } from '../../../console/cartridge.ts';
import { ContentCopier } from '../../../console/pc/file-content.ts';
import { ENVIRONMENT } from '../../../console/pc/dos/dos.ts';
import type { Pc, PcSnapshot } from '../../../console/pc/pc.ts';
import type { ProcessSnapshot, Restorable } from '../../../console/process.ts';
import { type Arithmetic, arithmeticOf } from '../values/arithmetic.ts';
import { BasicError, type ErrorName } from '../values/errors.ts';
import type { Dialect, Scalar } from '../values/types.ts';
import { type Carried, deliver } from './carry.ts';
import { Control } from './control.ts';
import { Device } from './device.ts';
import { Events } from './events.ts';
import { Files, type FilesState } from './files.ts';
import { Keyboard } from './keyboard.ts';
import { LineEditor } from './line-editor.ts';
import { DATA_SEGMENT, Memory } from './memory.ts';
import { Music } from './music.ts';
import { Pen } from './pen.ts';
import { type Loader, NOWHERE, type Program } from './program.ts';
import { TextScreen } from './screen.ts';

/** What a built-in does. Its declaration says which arguments it is given. */
export type Routine = (basic: Basic, ...args: never[]) => unknown;

/** A call of a routine that may wait. Emitted code leaves it for the process to make. */
export interface PendingCall {
  readonly run: Routine;
  readonly args: readonly unknown[];
  readonly jumps: boolean;
}

/** The statements that the Ok prompt carries out itself. */
export type Command =
  | ('AUTO' | 'CONT' | 'DELETE' | 'EDIT' | 'LIST' | 'LLIST' | 'NEW' | 'RENUM' | 'SAVE')
  | ('END' | 'STOP' | 'SYSTEM' | 'TRON' | 'TROFF');

interface BasicState {
  program: Program;
  pending: PendingCall | undefined;
  /** Variables that CHAIN brought, and that this program does not name. The next one may. */
  dormant: readonly Carried[];
  nextDatum: number;
  /** What INPUT has accepted and not yet assigned, or what PRINT USING has yet to print. */
  answers: readonly Scalar[];
  seed: number;
  /** DEF SEG. */
  segment: number;
  /** What TIME$ has added to the clock, in milliseconds, and the date that DATE$ has set. */
  clockShift: number;
  date: string | undefined;
  environment: readonly string[];
  /** WAIT is between two readings of its port. */
  isWaitResting: boolean;
}

export interface BasicSnapshot extends ProcessSnapshot {
  readonly pc: PcSnapshot;
  readonly files: FilesState;
  readonly state: BasicState;
  readonly devices: readonly unknown[];
}

const MAX_DEBT = 2 ** 29;
/** Drawing takes the host about this much longer than emitted code does, for the same work. */
const DEVICE_WEIGHT = 100;
const FIRST_SEED = { gwbasic: 0x4fc752, qbasic: 0x50000 };

/** Roughly what a snapshot takes for each cell. */
const BYTES_PER_CELL = 24;

/** Memory may be too small even for the first program, so laying it out is the first call. */
function* start(basic: Basic): Generator<never, number> {
  basic.clear();
  return 0;
}

export class Basic {
  readonly console: Console;
  readonly pc: Pc;
  readonly dialect: Dialect;
  readonly loader: Loader;
  readonly arithmetic: Arithmetic;
  readonly memory: Memory;
  readonly control: Control;
  readonly events: Events = new Events();
  readonly screen: TextScreen;
  readonly pen: Pen = new Pen();
  readonly music: Music;
  readonly keyboard: Keyboard;
  readonly editor: LineEditor;
  readonly files: Files;
  /** Present at the Ok prompt. It returns the position to go on from. */
  prompt: ((command: Command, argument?: string) => number) | undefined;
  readonly #own: Device<BasicState>;
  /** What a snapshot copies, besides the PC and the files. A new device goes in this list. */
  readonly #devices: readonly Restorable<unknown>[];

  constructor(console: Console, pc: Pc, dialect: Dialect, loader: Loader, program: Program) {
    this.console = console;
    this.pc = pc;
    this.dialect = dialect;
    this.loader = loader;
    this.arithmetic = arithmeticOf(dialect, (error) => this.#warn(error));
    this.memory = new Memory(pc.ram);
    this.control = new Control(this.memory, dialect);
    this.screen = new TextScreen(console, pc, dialect, (work) =>
      pc.video.mode ? this.spendOnDevice(work) : this.spend(work),
    );
    this.music = new Music(console);
    this.keyboard = new Keyboard(console, this.events, dialect);
    this.editor = new LineEditor(console, this.screen, this.keyboard);
    this.files = new Files(pc.dos);
    this.#own = new Device<BasicState>({
      program,
      pending: { run: start, args: [], jumps: true },
      dormant: [],
      nextDatum: 0,
      answers: [],
      seed: FIRST_SEED[dialect],
      segment: DATA_SEGMENT,
      clockShift: 0,
      date: undefined,
      isWaitResting: false,
      environment: ENVIRONMENT,
    });
    this.#devices = [
      this.memory,
      this.control,
      this.events,
      this.screen,
      this.pen,
      this.music,
      this.keyboard,
      this.editor,
    ];
  }

  get state(): BasicState {
    return this.#own.state;
  }

  /** Counts work that depends on the arguments, in the processor's instructions. */
  spend(work: number): void {
    // A whole number keeps the emitted code on its fast path.
    this.control.fuel = Math.max(this.control.fuel - work, -MAX_DEBT) | 0;
  }

  /** Counts the work of drawing or playing. Without a `cpu`, it only brings the next breath nearer. */
  spendOnDevice(work: number): void {
    this.spend(this.pc.processor.isTimed ? work : DEVICE_WEIGHT * work);
  }

  /** Forgets variables, calls and traps. Files stay open. */
  clear(): void {
    const { size, arrays } = this.state.program;
    // GW-BASIC's arrays are in its own segment, and QBasic's beyond it.
    this.memory.reset(size, this.dialect === 'qbasic' ? DATA_SEGMENT * 16 + 0x10000 : 0);
    for (const { cell, type, bounds } of arrays) this.memory.dimension(cell, type, bounds, true);
    this.spend(10 * size.cells + size.bytes + this.memory.byteSpace.top / 16);
    this.control.reset();
    this.events.reset();
    for (const file of this.files.all) file.fields = [];
    Object.assign(this.state, { dormant: [], nextDatum: 0 });
  }

  /** Starts afresh, as RUN does. */
  restart(program: Program): void {
    this.load(program, []);
    this.music.reset();
    if (this.dialect === 'gwbasic') this.state.seed = FIRST_SEED.gwbasic;
  }

  /** Replaces the program. Its variables take the values that were carried under their names. */
  load(program: Program, carried: readonly Carried[]): void {
    this.state.program = program;
    this.clear();
    const variables = new Map(program.globals.map((variable) => [variable.key, variable]));
    for (const each of carried) {
      const variable = variables.get(each.key);
      if (variable) deliver(this.memory, variable, each);
    }
    this.state.dormant = carried.filter(({ key }) => !variables.has(key));
  }

  snapshot(): BasicSnapshot {
    const copier = new ContentCopier();
    const pc = this.pc.snapshot(copier);
    return {
      pc,
      files: this.files.snapshot(copier),
      state: this.#own.snapshot(),
      devices: this.#devices.map((device) => device.snapshot()),
      size: BYTES_PER_CELL * this.memory.strings.length + this.memory.stringBytes,
      pages: [...pc.ram, ...copier.pages],
    };
  }

  restore({ pc, files, state, devices }: BasicSnapshot): void {
    const copier = new ContentCopier();
    this.pc.restore(pc, copier);
    this.files.restore(files, copier);
    this.#own.restore(state);
    for (const [index, device] of this.#devices.entries()) device.restore(devices[index]);
  }

  /** Without a handler, GW-BASIC reports an overflow or a division by zero, and goes on. */
  #warn(name: ErrorName): void {
    const error = new BasicError(name);
    if (this.dialect === 'qbasic' || this.control.handler !== NOWHERE) throw error;
    this.screen.write(`${error.words(this.dialect).en}\r`);
  }
}
