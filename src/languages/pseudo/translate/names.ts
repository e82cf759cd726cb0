// What each name stands for, and the checks on names that are made before a listing runs.

import type { Localized } from '../../../console/text/locale.ts';
import { SourceError } from '../../shared/source-error.ts';
import type { Token } from '../syntax/lexer.ts';
import type { Builtin } from '../library/builtin.ts';
import { BUILTINS, CONSTANTS } from '../library/index.ts';
import { suggest } from '../syntax/suggest.ts';
import type { Body, Call, Routine } from '../syntax/tree.ts';
import { type Type, TYPE_NAMES } from '../values.ts';

export interface Variable {
  readonly name: Token;
  readonly isGlobal: boolean;
  readonly slot: number;
  /** Parameters and the variables of `pour` take any value. */
  readonly type?: Type;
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

function taken(name: Token, { line }: Token): SourceError {
  return fault(name, `is already defined on line ${line}`, `est déjà défini à la ligne ${line}`);
}

/** The variables of the main program, or of one routine, which also sees the main program's. */
export class Scope {
  /** How many variables there are. */
  size = 0;
  readonly #own = new NameTable<Variable>();
  readonly #outer: NameTable<Variable> | undefined;

  constructor({ declarations }: Body, parameters: readonly Token[] = [], outer?: Scope) {
    this.#outer = outer && outer.#own;
    for (const name of parameters) this.#declare(name);
    for (const { names, type } of declarations) for (const name of names) this.#declare(name, type);
  }

  find({ text, key }: Token): Variable | undefined {
    const exact = this.#own.exact.get(text) ?? this.#outer?.exact.get(text);
    return exact ?? this.#own.loose.get(key) ?? this.#outer?.loose.get(key);
  }

  variable(name: Token): Variable {
    const variable = this.find(name);
    if (variable) return variable;
    const known = [...this.#own.exact.keys(), ...(this.#outer?.exact.keys() ?? [])];
    const hint = suggest(name.text, [...known, ...CONSTANTS.keys(), 'vrai', 'faux']) ?? {
      en: `; declare it, as in: ${name.text} est un nombre`,
      fr: ` ; déclarez-le, par exemple : ${name.text} est un nombre`,
    };
    throw fault(name, 'is not a known variable', 'n’est pas une variable connue', hint);
  }

  /** A slot with no name, for what a loop has to remember. */
  spareSlot(): number {
    return this.size++;
  }

  /** The variable of a `pour` lasts as long as its loop, unless this scope declares it. */
  withLoopVariable(name: Token, use: (variable: Variable) => void): void {
    const declared = this.#own.exact.get(name.text);
    const variable = declared ?? this.#add(name);
    use(variable);
    if (!declared) this.#own.remove(variable);
  }

  #add(name: Token, type?: Type): Variable {
    return this.#own.add({ name, type, isGlobal: !this.#outer, slot: this.spareSlot() });
  }

  /** A declaration may be repeated, with the same type. */
  #declare(name: Token, type?: Type): void {
    const earlier = this.#own.exact.get(name.text);
    if (!earlier) return void this.#add(name, type);
    if (!earlier.type) throw taken(name, earlier.name);
    if (earlier.type === type) return;
    const [{ en, fr }, { line }] = [TYPE_NAMES[earlier.type], earlier.name];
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
