// The list of steps that a listing becomes, while it is being written.

import type { Site } from '../../../console/debugging.ts';
import type { Place } from '../../shared/listing.ts';
import type { Step } from '../runtime/evaluator.ts';
import type { Routines, Scope, Variable } from './names.ts';
import type { Call, Routine } from '../syntax/tree.ts';
import { need } from '../values.ts';

/** A jump's target. It may be created before the step that it points to. */
export interface JumpTarget {
  step: number;
}

export interface Entry extends JumpTarget {
  readonly scope: Scope;
}

export interface PseudoSite extends Site {
  readonly context: Context;
  /** The variables that its scope had when it was translated. */
  readonly known: readonly Variable[];
}

export class Code {
  readonly steps: Step[] = [];
  readonly entries = new Map<Routine, Entry>();
  readonly uses = { keyboard: false, clicks: false };
  /** Only code that is built for debugging has them. */
  readonly sites: PseudoSite[] | undefined;
  readonly siteOfStep: PseudoSite[] = [];

  constructor(isForDebugging = false) {
    this.sites = isForDebugging ? [] : undefined;
  }

  add(place: Place, run: Step['run']): void {
    this.steps.push({ place, run });
    if (this.sites) this.siteOfStep.push(this.sites[this.sites.length - 1]);
  }

  /** Makes a place here where the debugger can stop. */
  site(place: Place, context: Context, isEnd = false): void {
    if (!this.sites) return;
    const site = { line: place.line, isEnd, context, known: context.scope.known() };
    this.sites.push(site);
    this.add(place, ({ console }) => console.probe?.reach(site));
  }

  /** Points a target at the next step. */
  mark(mark: JumpTarget = newJumpTarget()): JumpTarget {
    mark.step = this.steps.length;
    return mark;
  }

  jump(place: Place, to: JumpTarget): void {
    this.add(place, (evaluator) => {
      evaluator.next = to.step;
    });
  }

  /** Pops a condition. `who` is the keyword to name in an error. */
  jumpUnless(place: Place, who: string, to: JumpTarget): void {
    this.add(place, (evaluator) => {
      if (!need('boolean', evaluator.pop(), who)) evaluator.next = to.step;
    });
  }
}

export function newJumpTarget(): JumpTarget {
  return { step: 0 };
}

/** Where in the listing the translation has got to. */
export interface Context {
  readonly code: Code;
  readonly routines: Routines;
  readonly scope: Scope;
  readonly routine?: Routine;
  /** It is handed down because a call holds assignments, which hold expressions, which hold calls. */
  readonly translateOwnCall: (call: Call, callee: Routine, context: Context) => void;
  /** The end of the innermost loop. */
  readonly exit?: JumpTarget;
  /** The slot of the value that the innermost `Selon` tests. */
  readonly subject?: number;
}
