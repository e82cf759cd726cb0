// The list of steps that a listing becomes, while it is being written.

import type { Place } from '../shared/listing.ts';
import type { Step } from './evaluator.ts';
import type { Routines, Scope } from './names.ts';
import type { Routine } from './syntax.ts';
import { need } from './values.ts';

/** Where a jump goes. It may be made before the step that it will mark. */
export interface Mark {
  step: number;
}

export interface Entry extends Mark {
  readonly scope: Scope;
}

export class Code {
  readonly steps: Step[] = [];
  readonly entries = new Map<Routine, Entry>();
  readonly uses = { keyboard: false, clicks: false };

  add(place: Place, run: Step['run']): void {
    this.steps.push({ place, run });
  }

  /** Puts a mark on the next step. */
  mark(mark: Mark = newMark()): Mark {
    mark.step = this.steps.length;
    return mark;
  }

  jump(place: Place, to: Mark): void {
    this.add(place, (evaluator) => {
      evaluator.next = to.step;
    });
  }

  /** Takes a condition off the stack. `who` is the word that asked for it. */
  jumpUnless(place: Place, who: string, to: Mark): void {
    this.add(place, (evaluator) => {
      if (!need('boolean', evaluator.pop(), who)) evaluator.next = to.step;
    });
  }
}

export function newMark(): Mark {
  return { step: 0 };
}

/** Where in the listing the translation has got to. */
export interface Context {
  readonly code: Code;
  readonly routines: Routines;
  readonly scope: Scope;
  readonly routine?: Routine;
  /** The end of the innermost loop. */
  readonly exit?: Mark;
}
