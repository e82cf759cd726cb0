// All that emitted code can reach. Each run has a library of its own.

import type { Console } from '../../../console/cartridge.ts';
import { far, linear } from '../../../console/pc/addresses.ts';
import { ROOT } from '../../../console/pc/dos/paths.ts';
import type { Pc } from '../../../console/pc/pc.ts';
import { toBytes } from '../../../console/text/cp437.ts';
import { type CrtRoutines, crtRoutines } from './crt.ts';
import { Dispatch, type ObjectLayout } from './dispatch.ts';
import { DosClock } from './dos-clock.ts';
import { DosProcess } from './dos-process.ts';
import { DosRoutines } from './dos.ts';
import { timedRoutines } from './durations.ts';
import { halt, raise } from './errors.ts';
import { FileRoutines } from './file-routines.ts';
import { Files } from './files.ts';
import { formats } from './formats.ts';
import { Handlers } from './handlers.ts';
import { HardwareRoutines } from './hardware.ts';
import { Heap } from './heap.ts';
import { Interrupts } from './interrupts.ts';
import { DIRECT_VIDEO } from './layout.ts';
import { createMemory } from './memory.ts';
import { numbers } from './numbers.ts';
import { PChars } from './pchars.ts';
import { reals } from './reals.ts';
import { sets } from './sets.ts';
import { Stack } from './stack.ts';
import { type StoredSets, storedSets } from './stored-sets.ts';
import { type StoredStrings, storedStrings } from './stored-strings.ts';
import { strings } from './strings.ts';
import { TextFiles } from './text-files.ts';
import { type VideoMemory, videoMemory } from './video-memory.ts';
import { type PausingRoutines, pausingRoutines, type WaitingRoutines } from './waits.ts';
import { type X86, x86Parts } from './x86/index.ts';

const STATELESS = {
  ...numbers,
  ...reals,
  ...formats,
  ...strings,
  ...sets,
  far,
  linear,
  halt,
  runError: raise,
};

type Methods<Part> = {
  [Key in keyof Part as Part[Key] extends (...args: never[]) => unknown ? Key : never]: Part[Key];
};

type Parts = Dispatch &
  Heap &
  Files &
  FileRoutines &
  TextFiles &
  DosRoutines &
  DosClock &
  Interrupts &
  HardwareRoutines &
  PChars &
  X86;

type Routines = typeof STATELESS &
  VideoMemory &
  StoredStrings &
  StoredSets &
  CrtRoutines &
  Omit<Methods<Parts>, 'snapshot' | 'restore'> & {
    readonly stack: Stack;
    readonly listing: Console['listing'];
    pushCopy: Stack['pushCopy'];
  };

export type Library = Omit<Routines, keyof PausingRoutines> & PausingRoutines;

/** A library, with the parts of it that a process must reach. */
export interface Runtime {
  readonly library: Library;
  readonly waiting: WaitingRoutines;
  readonly handlers: Handlers;
  readonly heap: Heap;
  readonly files: Files;
}

/** What the library needs to know of the program. */
export interface ProgramInfo {
  readonly objects: readonly ObjectLayout[];
  readonly usesCrt: boolean;
}

/** An object's public methods, as functions that stand alone. */
function methodsOf<Part extends object>(part: Part): Methods<Part> {
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(part)));
  const methods = members.filter(([name, { value }]) => value && name !== 'constructor');
  return Object.fromEntries(
    methods.map(([name, { value }]) => [name, value.bind(part)]),
  ) as Methods<Part>;
}

export function createRuntime(
  console: Console,
  pc: Pc,
  fileName: string,
  { objects, usesCrt }: ProgramInfo,
): Runtime {
  const { ram, dos, bios, video, processor, hardware } = pc;
  const dispatch = new Dispatch(objects, (number) => hardware.interrupts.runBiosHandler(number));
  const plainMemory = createMemory(ram);
  const memory = videoMemory(video, plainMemory);
  if (usesCrt) [video.directVideo, ram.bytes[DIRECT_VIDEO]] = [DIRECT_VIDEO, 1];
  const [stack, heap, files] = [new Stack(memory), new Heap(memory), new Files(memory, dos)];
  const path = `${ROOT}${fileName.replace(/\.\w*$/, '').toUpperCase()}.EXE`;
  const process = new DosProcess(memory, heap, toBytes(path), console.args.map(toBytes));
  const routines: Routines = {
    ...STATELESS,
    ...memory,
    ...storedStrings(plainMemory),
    ...storedSets(plainMemory),
    ...crtRoutines(console.crt, path),
    ...methodsOf(dispatch),
    ...methodsOf(heap),
    ...methodsOf(files),
    ...methodsOf(new FileRoutines(files, memory)),
    ...methodsOf(new TextFiles(files, console.crt, usesCrt)),
    ...methodsOf(new DosRoutines(memory, dos, files)),
    ...methodsOf(new DosClock(memory, dos)),
    ...methodsOf(new Interrupts(console, bios, memory, process)),
    ...methodsOf(new HardwareRoutines(pc, console.clock)),
    ...methodsOf(new PChars(memory, heap)),
    ...(Object.assign({}, ...x86Parts(memory, stack, processor).map(methodsOf)) as Methods<X86>),
    stack,
    pushCopy: stack.pushCopy.bind(stack),
    listing: console.listing,
  };
  const pausing = pausingRoutines(routines, (call) => stack.pauseFor(call));
  const timed = processor.isTimed ? timedRoutines(routines, processor) : {};
  const handlers = new Handlers(stack, dispatch, console.clock, pc);
  return {
    library: { ...routines, ...timed, ...pausing },
    waiting: routines,
    handlers,
    heap,
    files,
  };
}
