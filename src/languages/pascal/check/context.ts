// What the checker knows at a point in the program.

import { expected, fail, quote, failUnsupported, Unsupported } from '../faults.ts';
import { refuseMachineCode } from '../syntax/assembler.ts';
import type { Token } from '../syntax/tokens.ts';
import type * as Syntax from '../syntax/tree.ts';
import type { Constant, Definition, Expression, Routine, Statement } from '../typed/tree.ts';
import type { ObjectType } from '../typed/types.ts';
import { FrameBuilder } from './frame-builder.ts';
import { Reach } from './reach.ts';
import { failUnknown, type Meaning, Scope } from './scope.ts';
import { Statics } from './statics.ts';

/** A chain such as `a + b + c` nests to the left, so it counts as deep as it is long. */
const MAX_EXPRESSION_DEPTH = 400;

/**
 * The checker's files are mutually recursive. They reach `expressions.ts` through this, not by
 * import.
 */
export interface Resolver {
  meaning(context: Context, node: Syntax.Expression): Meaning;
  value(context: Context, node: Syntax.Expression): Expression;
}

/** Notes the places where the debugger can stop. */
export interface SiteRecorder {
  /** Returns the site's number, from 1. */
  add(line: number, isEnd: boolean, scope: Scope, frame: FrameBuilder): number;
}

/** The assembler builds on the checker, which therefore reaches it through this. */
export interface Assembler {
  translate(context: Context, node: Syntax.MachineCode): Statement;
  /** If the code is only data, gives it a place and returns its address. */
  placeData(context: Context, node: Syntax.MachineCode): number | undefined;
}

export class Context {
  assembler: Assembler | undefined;
  /** The inline procedures without parameters, whose code is put where they are called. */
  readonly macros = new Map<Routine, { code: Syntax.MachineCode; scope: Scope }>();
  scope = new Scope();
  frame: FrameBuilder;
  readonly reach = new Reach();
  readonly statics = new Statics();
  readonly definitions: Definition[] = [];
  readonly objects: ObjectType[] = [];
  /** Methods and forward routines that have no body yet, with where each was declared. */
  readonly missingBodies = new Map<Routine, Token>();
  readsLines = false;
  pointsAtBios = false;
  readonly #resolver: Resolver;
  readonly #sites: SiteRecorder | undefined;
  #lastId = 0;
  #lastRoutineId = 0;
  #depth = 0;

  /** `sites` is filled for a program that is built for debugging. */
  constructor(resolver: Resolver, sites?: SiteRecorder) {
    this.#sites = sites;
    this.#resolver = resolver;
    const signature = { parameters: [] };
    const main = this.routine({
      name: '',
      role: 'program',
      signature,
      isMethod: false,
      isNested: false,
    });
    this.frame = new FrameBuilder(this, main);
  }

  nextId(): number {
    return ++this.#lastId;
  }

  routine(parts: Omit<Routine, 'id' | 'isIndirect'>): Routine {
    return { ...parts, id: ++this.#lastRoutineId, isIndirect: false };
  }

  /** Makes a place here where the debugger can stop, if the program is built for it. */
  site(line: number, isEnd = false): number | undefined {
    return this.#sites?.add(line, isEnd, this.scope, this.frame);
  }

  /** The meaning of a variable, a parameter or a typed constant of the routine being checked. */
  variable(name: string, value: Expression): Meaning {
    return { kind: 'value', value, variable: { name, owner: this.frame.routine } };
  }

  within<Result>(scope: Scope, work: () => Result): Result {
    const outer = this.scope;
    this.scope = scope;
    const result = work();
    this.scope = outer;
    return result;
  }

  /** Checks a routine's statements. If they are not supported it gets none, and must stay unused. */
  unlessRefused(check: () => Statement): Statement {
    const [scope, depth] = [this.scope, this.#depth];
    try {
      return check();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.reach.refuse(this.frame.routine, error);
      [this.scope, this.#depth] = [scope, depth];
      this.frame.targets.clear();
      return { kind: 'block', body: [] };
    }
  }

  lookUp(name: Token, scope = this.scope): Meaning {
    const meaning = scope.find(name.key);
    if (meaning?.kind === 'unsupported') failUnsupported(name, quote(name.text));
    if (meaning?.kind === 'routine') this.reach.name(this.frame.routine, meaning.routine);
    return meaning ?? failUnknown(name, scope);
  }

  /** What something stands for, without calling it if it is a routine. */
  meaning(node: Syntax.Expression): Meaning {
    if (++this.#depth > MAX_EXPRESSION_DEPTH) {
      fail(
        node.at,
        `this expression chains more than the limit of ${MAX_EXPRESSION_DEPTH} operations`,
        `cette expression enchaîne plus que la limite de ${MAX_EXPRESSION_DEPTH} opérations`,
      );
    }
    const meaning = this.#resolver.meaning(this, node);
    this.#depth--;
    return meaning;
  }

  assemble(node: Syntax.MachineCode): Statement {
    return this.assembler?.translate(this, node) ?? refuseMachineCode(node.at);
  }

  value(node: Syntax.Expression): Expression {
    return this.#resolver.value(this, node);
  }

  constant(node: Syntax.Expression): Constant {
    return asConstant(node.at, this.value(node));
  }
}

export function asConstant(at: Token, value: Expression): Constant {
  return value.kind === 'constant' ? value : expected(at, 'a constant', 'une constante');
}
