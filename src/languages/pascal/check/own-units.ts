// Checks the units that a program brings with it. Their variables are globals of the program, and
// the initialisation part of each becomes a procedure.

import { fail, quote } from '../faults.ts';
import type { Token } from '../syntax/tokens.ts';
import type { Module } from '../syntax/tree.ts';
import type { Expression } from '../typed/tree.ts';
import { type ObjectType, UNTYPED } from '../typed/types.ts';
import type { Context } from './context.ts';
import { FrameBuilder } from './frame-builder.ts';
import { checkBlock, declareAll } from './routines.ts';
import { Scope } from './scope.ts';

interface Interface {
  readonly scope: Scope;
  readonly objects: readonly ObjectType[];
}

export class OwnUnits {
  readonly #context: Context;
  readonly #units: ReadonlyMap<string, Module>;
  readonly #standard: (key: string) => Scope;
  /** A unit is here without its interface while that is being checked. */
  readonly #interfaces = new Map<Module, Interface | undefined>();

  /** `standard` gives the names of one of CO40's own units. */
  constructor(
    context: Context,
    units: ReadonlyMap<string, Module>,
    standard: (key: string) => Scope,
  ) {
    this.#context = context;
    this.#units = units;
    this.#standard = standard;
  }

  /** A new scope for a program or a unit, in which the unit listed last hides the others. */
  scopeFor(title: Token | undefined, used: readonly Token[]): Scope {
    const exported = new Map([['system', this.#standard('system')]]);
    for (const name of used) {
      const unit = this.#units.get(name.key);
      exported.set(name.key, unit ? this.#interfaceOf(unit, name).scope : this.#standard(name.key));
    }
    let outer = new Scope();
    for (const [key, scope] of exported) {
      outer = new Scope(outer, scope.own);
      outer.own.set(key, { kind: 'unit', scope });
    }
    // Its own name qualifies its globals, and hides no other name.
    const scope = new Scope(outer);
    if (title && !scope.find(title.key)) outer.own.set(title.key, { kind: 'unit', scope });
    return scope;
  }

  /** Checks them all, and returns the calls that initialise them. */
  check(): Expression[] {
    return [...this.#units.values()].flatMap((unit) => this.#implement(unit));
  }

  #interfaceOf(unit: Module, at: Token): Interface {
    const known = this.#interfaces.get(unit);
    if (known) return known;
    if (this.#interfaces.has(unit)) {
      fail(
        at,
        `the interface of ${quote(at.text)} ends up using itself: move a "uses" to an implementation`,
        `l'interface de ${quote(at.text)} finit par s'utiliser elle-même : déplacez un "uses" dans une implémentation`,
      );
    }
    this.#interfaces.set(unit, undefined);
    const context = this.#context;
    const { units = [], declarations = [] } = unit.exported ?? {};
    const scope = this.scopeFor(unit.name, units);
    const firstObject = context.objects.length;
    context.within(scope, () => declareAll(context, declarations));
    const checked = { scope, objects: context.objects.slice(firstObject) };
    this.#interfaces.set(unit, checked);
    return checked;
  }

  #implement(unit: Module): Expression[] {
    const context = this.#context;
    const { block, name = block.end } = unit;
    const exported = this.#interfaceOf(unit, name);
    const scope = this.scopeFor(name, [...(unit.exported?.units ?? []), ...unit.units]);
    for (const [key, meaning] of exported.scope.own) scope.own.set(key, meaning);
    const calls = context.within(scope, () => {
      declareAll(
        context,
        block.declarations.filter(({ kind }) => kind !== 'label'),
      );
      return block.body.at === block.end ? [] : [this.#initialisation(name, unit)];
    });
    for (const type of exported.objects) type.hidesPrivate = true;
    return calls;
  }

  #initialisation(name: Token, { block }: Module): Expression {
    const context = this.#context;
    const main = context.frame;
    const routine = context.routine({
      name: name.text,
      role: 'procedure',
      signature: { parameters: [] },
      isMethod: false,
      isNested: false,
    });
    context.frame = new FrameBuilder(context, routine, main);
    const declarations = block.declarations.filter(({ kind }) => kind === 'label');
    checkBlock(context, block.body.at.line, { ...block, declarations });
    context.frame = main;
    return { kind: 'call', type: UNTYPED, operands: [], calls: true, routine };
  }
}
