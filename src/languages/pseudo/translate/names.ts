// What each name stands for, and the checks on names that are made before a listing runs.

import type { Localized } from '../../../console/text/locale.ts';
import { SourceError } from '../../shared/source-error.ts';
import { fold, type Token } from '../syntax/token.ts';
import type { Builtin } from '../library/builtin.ts';
import { BUILTINS, CONSTANTS } from '../library/index.ts';
import { suggest } from '../syntax/suggest.ts';
import type { Body, Call, Parameter, Routine, TypeNode } from '../syntax/tree.ts';
import { nameOfRecord, TYPE_NAMES } from '../values.ts';

export interface Variable {
  readonly name: Token;
  readonly isGlobal: boolean;
  readonly slot: number;
  /** Without one it takes any value, as the variable of a `pour` does. */
  readonly type?: TypeNode;
  /** It has no declaration, and is first met where it is given a value. */
  readonly isImplicit?: boolean;
  readonly isConstant?: boolean;
}

/** Finds a name as it is spelled or, failing that, whatever its case and accents. */
class NameTable<Entry extends { readonly name: Token }> {
  readonly exact = new Map<string, Entry>();
  readonly loose = new Map<string, Entry>();

  add(entry: Entry): Entry {
    this.exact.set(entry.name.text, entry);
    if (!this.loose.has(entry.name.key)) this.loose.set(entry.name.key, entry);
    return entry;
  }

  remove(entry: Entry): void {
    this.exact.delete(entry.name.text);
    if (this.loose.get(entry.name.key) === entry) this.loose.delete(entry.name.key);
  }
}

function fault(name: Token, en: string, fr: string, hint?: Localized): SourceError {
  const reason = { en: `"${name.text}" ${en}`, fr: `« ${name.text} » ${fr}` };
  return new SourceError(
    { en: reason.en + (hint?.en ?? ''), fr: reason.fr + (hint?.fr ?? '') },
    name,
  );
}

const unknown = (name: Token, hint: Localized): SourceError =>
  fault(name, 'is not a known variable', 'n’est pas une variable connue', hint);

function taken(name: Token, { line }: Token): SourceError {
  return fault(name, `is already defined on line ${line}`, `est déjà défini à la ligne ${line}`);
}

function nameOfType(type: TypeNode): Localized {
  if (typeof type === 'object')
    return type.kind === 'record' ? nameOfRecord(type) : TYPE_NAMES.array;
  if (type === 'any') return { en: 'declared', fr: 'déclaré' };
  return type === 'integer' ? { en: 'a whole number', fr: 'un entier' } : TYPE_NAMES[type];
}

/** The variables of the main program, or of one routine, which also sees the main program's. */
export class Scope {
  /** How many variables there are. */
  size = 0;
  readonly #own = new NameTable<Variable>();
  readonly #outer: NameTable<Variable> | undefined;
  readonly #assigned: ReadonlySet<string>;
  readonly #lonely: ReadonlySet<string>;
  readonly #parameterCount: number;

  constructor(
    body: Body & { parameters?: readonly Parameter[] },
    lonely: ReadonlySet<string>,
    outer?: Scope,
  ) {
    this.#outer = outer && outer.#own;
    this.#assigned = body.assigned;
    this.#lonely = lonely;
    this.#parameterCount = body.parameters?.length ?? 0;
    for (const { name, type } of body.parameters ?? [])
      this.#declare(name, { type: type === 'any' ? undefined : type });
    for (const { variables, isConstant } of body.declarations)
      for (const { name, type } of variables) this.#declare(name, { type, isConstant });
  }

  /** A scope that has just these variables, of which the first hide the others. */
  static of(variables: readonly Variable[]): Scope {
    const scope = new Scope({ statements: [], declarations: [], assigned: new Set() }, new Set());
    for (const variable of variables) scope.#own.add(variable);
    return scope;
  }

  assigns({ text }: Token): boolean {
    return this.#assigned.has(text);
  }

  /**
   * A name that a routine assigns is its own, unless the main program declares it. `n` and `N`
   * are two variables if both are assigned.
   */
  find(name: Token): Variable | undefined {
    const { text, key } = name;
    const fits = (variable?: Variable): variable is Variable => {
      if (!variable?.isImplicit || !this.assigns(name)) return variable !== undefined;
      return variable.isGlobal === !this.#outer && (text.length > 1 || variable.name.text === text);
    };
    const [own, outer] = [this.#own, this.#outer];
    return [
      own.exact.get(text),
      outer?.exact.get(text),
      own.loose.get(key),
      outer?.loose.get(key),
    ].find(fits);
  }

  variable(name: Token): Variable {
    const variable = this.find(name) ?? (this.assigns(name) ? this.introduce(name) : undefined);
    if (variable) return variable;
    const known = [...this.known().map((each) => each.name.text), ...CONSTANTS.keys()];
    const hint = suggest(name.text, [...known, 'vrai', 'faux']) ?? {
      en: `; give it a value first, or declare it, as in: ${name.text} est un nombre`,
      fr: ` ; donnez-lui d’abord une valeur, ou déclarez-la, par exemple : ${name.text} est un nombre`,
    };
    throw unknown(name, hint);
  }

  /** Makes a variable that has no declaration, unless its name looks like a slip for one that has. */
  introduce(name: Token): Variable {
    const declared = this.#lonely.has(name.key) ? this.known().filter(({ type }) => type) : [];
    const hint = suggest(
      name.text,
      declared.map((each) => each.name.text),
    );
    if (hint) throw unknown(name, hint);
    return this.#add(name, { isImplicit: true });
  }

  /** The variable that a function's name stands for, if the function assigns to that name. */
  resultVariable(name: Token): Variable | undefined {
    const text = [...this.#assigned].find((each) => fold(each) === name.key);
    const variable = text === undefined ? undefined : this.variable({ ...name, text });
    return variable?.isImplicit ? variable : undefined;
  }

  /** A slot with no name, for what a loop has to remember. */
  spareSlot(): number {
    return this.size++;
  }

  /** The variable of a `pour` lasts as long as its loop, unless this scope declares it. */
  withLoopVariable(name: Token, use: (variable: Variable) => void): void {
    const declared = this.#own.exact.get(name.text);
    if (declared?.isConstant) throw taken(name, declared.name);
    const variable = declared ?? this.#add(name);
    use(variable);
    if (!declared) this.#own.remove(variable);
  }

  known(): Variable[] {
    return [...this.#own.exact.values(), ...(this.#outer?.exact.values() ?? [])];
  }

  #add(name: Token, traits: Partial<Variable> = {}): Variable {
    return this.#own.add({ ...traits, name, isGlobal: !this.#outer, slot: this.spareSlot() });
  }

  /** A declaration may be repeated, with the same type. */
  #declare(name: Token, traits: Partial<Variable>): void {
    const earlier = this.#own.exact.get(name.text);
    if (!earlier) return void this.#add(name, traits);
    if (!earlier.type || earlier.isConstant || earlier.slot < this.#parameterCount)
      throw taken(name, earlier.name);
    if (earlier.type === traits.type) return;
    const [{ en, fr }, { line }] = [nameOfType(earlier.type), earlier.name];
    throw fault(name, `is already ${en}, on line ${line}`, `est déjà ${fr}, à la ligne ${line}`);
  }
}

function checkArgumentCount({ at, args }: Call, fewest: number, most: number): void {
  if (args.length >= fewest && args.length <= most) return;
  const count = (or: string): string => (fewest === most ? `${most}` : `${fewest} ${or} ${most}`);
  throw fault(
    at,
    `takes ${count('or')} argument${most === 1 ? '' : 's'}, not ${args.length}`,
    `prend ${count('ou')} argument${most > 1 ? 's' : ''}, et non ${args.length}`,
  );
}

/** The listing's routines, and behind them the library's. */
export class Routines {
  readonly #table = new NameTable<Routine>();

  constructor(routines: readonly Routine[]) {
    for (const routine of routines) {
      const earlier = this.#table.exact.get(routine.name.text);
      if (earlier) throw taken(routine.name, earlier.name);
      this.#table.add(routine);
    }
  }

  find({ text, key }: Token): Routine | Builtin | undefined {
    return this.#table.exact.get(text) ?? this.#table.loose.get(key) ?? BUILTINS.get(key);
  }

  callee(call: Call, needsResult: boolean): Routine | Builtin {
    const { at } = call;
    const callee = this.find(at);
    if (!callee) {
      const hint = suggest(at.text, [...this.#table.exact.keys(), ...BUILTINS.keys(), 'affiche']);
      const fr = 'n’est ni une procédure ni une fonction connue';
      throw fault(at, 'is not a known procedure or function', fr, hint);
    }
    if ('call' in callee) checkArgumentCount(call, callee.fewest, callee.most);
    else checkArgumentCount(call, callee.parameters.length, callee.parameters.length);
    if (needsResult && !callee.isFunction) {
      throw fault(
        at,
        'is a procedure: it gives no value',
        'est une procédure : elle ne donne pas de valeur',
      );
    }
    return callee;
  }
}
