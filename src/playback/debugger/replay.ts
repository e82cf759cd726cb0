// One of the debugger's own machines, with the probe that counts its statements.

import type { Inspector, Probe, Site } from '../../console/debugging.ts';
import type { Machine } from '../../console/machine.ts';
import type { Localized } from '../../console/text/locale.ts';

/** Work that may be long. It yields often, and is cancelled by not resuming it. */
export type Task<Result = void> = Generator<void, Result>;

/** Called before each statement. If it returns true, the program is frozen there. */
export type Visitor = (replay: Replay) => boolean;

const FREEZE = new Error('The debugger has stopped this program.');

export class Replay implements Probe {
  readonly machine: Machine;
  inspector!: Inspector;
  /** How many sites the program has reached, counting this one. */
  count: number;
  site!: Site;
  /** The run-time error that has just happened, which counts as a site of its own. */
  failure: Localized | undefined;
  /** A frozen program can be inspected, but cannot go on. */
  isFrozen = false;
  visit: Visitor = () => false;

  constructor(machine: Machine, count: number) {
    this.machine = machine;
    this.count = count;
    machine.probe = this;
  }

  attach(inspector: Inspector): void {
    this.inspector = inspector;
  }

  reach(site: Site): void {
    this.count++;
    this.site = site;
    if (!this.visit(this)) return;
    this.isFrozen = true;
    throw FREEZE;
  }

  fail(site: Site, reason: Localized): void {
    this.failure = reason;
    this.reach(site);
    this.failure = undefined;
  }
}

/** Does a whole task at once. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}
