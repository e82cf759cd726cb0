// The places where the debugger can stop, with the names that each can see.

import { DATA_START } from '../runtime/layout.ts';
import { numberIn } from '../typed/build.ts';
import type { Expression } from '../typed/tree.ts';
import type { SiteRecorder } from '../check/context.ts';
import type { FrameBuilder } from '../check/frame-builder.ts';
import type { Scope } from '../check/scope.ts';

export interface NamedVariable {
  readonly name: string;
  readonly value: Expression;
  readonly isOuter: boolean;
}

/** What the statements of a routine, or of a `with`, can see. */
export interface Surroundings {
  readonly scope: Scope;
  readonly variables: readonly NamedVariable[];
}

export interface CheckedSite {
  readonly line: number;
  readonly isEnd: boolean;
  readonly surroundings: Surroundings;
}

/** The variables of the standard units lie below the program's own. */
function isStandard(value: Expression): boolean {
  const address = value.kind === 'memory' ? numberIn(value.operands[0]) : undefined;
  return value.calls || (address !== undefined && address < DATA_START);
}

function variablesIn(scope: Scope, frame: FrameBuilder): NamedVariable[] {
  const { routine, result, outer } = frame;
  const variables: NamedVariable[] = [];
  for (const [key, meaning] of scope.entries()) {
    if (meaning.kind !== 'value' || !meaning.variable || scope.find(key) !== meaning) continue;
    const { value, variable } = meaning;
    const isOuter = outer !== undefined && variable.owner !== routine;
    if (!isStandard(value)) variables.push({ name: variable.name, value, isOuter });
  }
  const isHidden = variables.some(({ name }) => name.toLowerCase() === routine.name.toLowerCase());
  if (result && routine.role === 'function' && !isHidden) {
    variables.unshift({ name: routine.name, value: result, isOuter: false });
  }
  return [...new Map(variables.map((one) => [one.name, one])).values()];
}

export class SiteList implements SiteRecorder {
  readonly sites: CheckedSite[] = [];
  /** Made at a scope's first statement, since the scopes around it may gain names later. */
  readonly #surroundings = new Map<Scope, Surroundings>();

  add(line: number, isEnd: boolean, scope: Scope, frame: FrameBuilder): number {
    const surroundings = this.#surroundings.get(scope) ?? {
      scope,
      variables: variablesIn(scope, frame),
    };
    this.#surroundings.set(scope, surroundings);
    return this.sites.push({ line, isEnd, surroundings });
  }
}
