// A running listing. It is a program like any other, but its state is data, and so can be copied.

import type { Program } from './program.ts';

/** A copy of a process's state. It is never changed, and can be restored many times. */
export interface ProcessSnapshot {
  /** Roughly how many bytes it takes, apart from its pages. */
  readonly size: number;
  /** The blocks of memory that it may share with other snapshots. */
  readonly pages: readonly ArrayBufferView[];
}

export interface Restorable<Snapshot> {
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}

/**
 * A snapshot is taken while the process is paused. It is restored into a new process of the same
 * cartridge, before that has run. If the snapshot was taken at a wait, the first thing that the new
 * process does is to ask for that wait again.
 */
export type Process = Program & Restorable<ProcessSnapshot>;

export function processOf<Snapshot extends ProcessSnapshot>(
  runner: Restorable<Snapshot> & { run(): Program },
): Process {
  return Object.assign(runner.run(), {
    snapshot: () => runner.snapshot(),
    restore: (snapshot: ProcessSnapshot) => runner.restore(snapshot as Snapshot),
  });
}

export function isProcess(program: Program | undefined): program is Process {
  return program !== undefined && 'snapshot' in program;
}
