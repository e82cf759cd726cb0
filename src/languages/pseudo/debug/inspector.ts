// The calls in progress in an evaluator, and their variables.

import type { CallFrame, DebugValue, Inspector } from '../../../console/debugging.ts';
import type { Evaluator, Variables } from '../runtime/evaluator.ts';
import { fold } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import type { Code, PseudoSite } from '../translate/code.ts';
import type { Variable } from '../translate/names.ts';
import type { Value } from '../values.ts';
import { shown } from './values.ts';
import { Watch } from './watches.ts';

/** What a site can see, and the watches that have been evaluated there. */
interface Names {
  readonly variables: readonly Variable[];
  readonly watches: Map<string, Watch>;
}

/** A scope gains variables as it is translated, and loses those of its loops, so both lists count. */
function variablesAt({ context: { scope }, known }: PseudoSite): Variable[] {
  const all = [...known, ...scope.known()].sort((a, b) => Number(a.isGlobal) - Number(b.isGlobal));
  const byName = new Map<string, Variable>();
  for (const variable of all) {
    const { text, key } = variable.name;
    if (key !== '' && !byName.has(text)) byName.set(text, variable);
  }
  return [...byName.values()];
}

export class PseudoInspector implements Inspector {
  readonly #evaluator: Evaluator;
  readonly #code: Code;
  readonly #names = new Map<PseudoSite, Names>();

  constructor(evaluator: Evaluator, code: Code) {
    this.#evaluator = evaluator;
    this.#code = code;
  }

  get depth(): number {
    return this.#evaluator.callers.length + 1;
  }

  frame(level: number): CallFrame {
    const site = this.#siteAt(level);
    let names = this.#names.get(site);
    if (!names)
      this.#names.set(site, (names = { variables: variablesAt(site), watches: new Map() }));
    const { variables, watches } = names;
    return {
      name: site.context.routine?.name.text ?? '',
      site,
      variables: () =>
        variables.map((variable) => ({
          name: variable.name.text,
          isOuter: level > 0 && variable.isGlobal,
          value: this.#valueOf(variable, level),
        })),
      evaluate: (text) => {
        let watch = watches.get(text);
        if (!watch) watches.set(text, (watch = new Watch(text, variables, site.context.routines)));
        return (
          this.#stored(watch, watch.expression, level) ??
          shown(this.#compute(watch, watch.expression, level))
        );
      },
    };
  }

  #siteAt(level: number): PseudoSite {
    const { next } = this.#evaluator.callers[level] ?? this.#evaluator;
    const { siteOfStep } = this.#code;
    return siteOfStep[next - 1] ?? siteOfStep[0];
  }

  #read({ isGlobal, slot }: Variable, level: number): Value | undefined {
    const evaluator = this.#evaluator;
    const values: Variables = isGlobal
      ? evaluator.globals
      : (evaluator.callers[level] ?? evaluator).locals;
    return values[slot];
  }

  #valueOf(variable: Variable, level: number): DebugValue {
    const { routine } = this.#siteAt(level).context;
    const find = (inspector: Inspector): Value | undefined => {
      const other = inspector as PseudoInspector;
      const exists =
        variable.isGlobal ||
        (level < other.depth && other.#siteAt(level).context.routine === routine);
      return exists ? other.#read(variable, level) : undefined;
    };
    return shown(this.#read(variable, level), find, variable.type === 'integer');
  }

  #compute(watch: Watch, node: Expression, level: number): Value {
    return watch.compute(node, (variable) => this.#read(variable, level));
  }

  /** The variable, item or field that an expression names, so that its changes can be found. */
  #stored(watch: Watch, node: Expression, level: number): DebugValue | undefined {
    const variable = node.kind === 'name' && watch.scope.find(node.at);
    if (variable) return this.#valueOf(variable, level);
    if (node.kind !== 'item' && node.kind !== 'field') return undefined;
    const parts = this.#stored(watch, node.of, level)?.parts;
    if (!parts?.count || parts.isArray !== (node.kind === 'item')) return undefined;
    if (node.kind === 'field') {
      const fields = Array.from({ length: parts.count }, (_, index) => parts.at(index));
      return fields.find(({ name }) => fold(name.slice(1)) === node.at.key)?.value;
    }
    const index = this.#compute(watch, node.index, level);
    const offset = typeof index === 'number' ? index - Number(parts.at(0).name.slice(1, -1)) : -1;
    return Number.isInteger(offset) && offset >= 0 && offset < parts.count
      ? parts.at(offset).value
      : undefined;
  }
}
