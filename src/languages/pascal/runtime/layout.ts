// Where a Pascal program keeps things in the PC's memory.

import { GRAPHICS, type Region } from '../../../console/pc/addresses.ts';

// The variables of the standard units.
export const INPUT = 0x500;
export const OUTPUT = 0x600;
export const IN_OUT_RES = 0x700;
export const EXIT_CODE = 0x702;
export const EXIT_PROC = 0x704;
export const ERROR_ADDR = 0x708;
export const FILE_MODE = 0x70c;
export const DOS_ERROR = 0x70e;
/** Those that a program may set, and that change nothing here. */
export const IGNORED_VARIABLES = 0x710;
export const DIRECT_VIDEO = 0x713;
export const GRAPH_VARIABLES = 0x780;

/** See `x86/registers.ts`. */
export const REGISTERS = 0x900;

export const ENVIRONMENT_BLOCK = 0xd00;

/** The Printer unit's file. */
export const LST = 0xe00;

/** What DOS puts before a program, with its command line. */
export const PREFIX = 0xf00;

export const DATA_START = 0x1000;
export const DATA_BYTES = 0x2f000;
export const STACK_BYTES = 0x10000;
export const STACK: Region = { start: 0x30000, end: 0x30000 + STACK_BYTES };
export const HEAP: Region = { start: STACK.end, end: GRAPHICS.start };

export const CODE_SEGMENT = 0xf000;
export const CODE_START: number = CODE_SEGMENT << 4;

export function codePointer(routineId: number): number {
  return (CODE_SEGMENT << 16) + routineId;
}
