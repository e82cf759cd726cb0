// A standard unit whose routines load only for the programs that use it.

import type { Console } from '../../../console/cartridge.ts';
import type { Pc } from '../../../console/pc/pc.ts';
import type { Project } from '../../shared/listing.ts';
import type { Memory } from './memory.ts';

export interface RunningUnit {
  /** They join the library. */
  readonly routines: object;
  snapshot(): object;
  restore(snapshot: object): void;
}

/** Starts the unit for one run. */
export type LoadedUnit = (run: {
  readonly console: Console;
  readonly pc: Pc;
  readonly memory: Memory;
  readonly project: Project;
}) => RunningUnit;
