// A copy of a machine that is running a listing: its devices, its place on the tape and its process.

import type { Console } from './cartridge.ts';
import type { ProcessSnapshot } from './process.ts';

const DEVICES = ['clock', 'screen', 'canvas', 'input', 'crt', 'store', 'records'] as const;

type Device = (typeof DEVICES)[number];

export type DeviceStates = { readonly [Name in Device]: ReturnType<Console[Name]['snapshot']> };

/** How far the run has gone. These are the fields of `Machine` with the same names. */
interface Progress {
  readonly ticks: number;
  readonly breaths: number;
  readonly taken: number;
  readonly halted: boolean;
  readonly fault: Error | undefined;
}

export interface MachineSnapshot extends DeviceStates {
  readonly progress: Progress;
  readonly process: ProcessSnapshot;
  readonly line: number;
  readonly isWaiting: boolean;
}

/** Roughly what a snapshot takes for its small parts, and for each drawing call on the canvas. */
const BASE_BYTES = 4096;
const BYTES_PER_CALL = 96;

export function snapshotDevices(console: Console): DeviceStates {
  const states = DEVICES.map((name) => [name, console[name].snapshot()]);
  return Object.fromEntries(states) as DeviceStates;
}

export function restoreDevices(console: Console, states: DeviceStates): void {
  for (const name of DEVICES) console[name].restore(states[name] as never);
}

/** Roughly how many bytes a snapshot takes, apart from its process's pages. */
export function sizeOf({ screen, canvas, store, process }: MachineSnapshot): number {
  let size = BASE_BYTES + screen.cells.byteLength + BYTES_PER_CALL * canvas.calls.length;
  for (const value of store.entries.values()) size += 2 * (value?.length ?? 0);
  return size + process.size;
}
