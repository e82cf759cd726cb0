// Expressions, from the loosest operator to the tightest: ou, et, non, comparisons, &, sums,
// products, the minus sign, powers, and then items of arrays.

import type { Cursor } from './cursor.ts';
import { SourceError } from '../../shared/source-error.ts';
import type { Token } from './token.ts';
import type { Call, Chain, Expression, Target } from './tree.ts';

type Parse = (cursor: Cursor) => Expression;

function chainOf(operators: readonly string[], operand: Parse): Parse {
  return (cursor) => {
    const first = operand(cursor);
    const links: Chain['links'][number][] = [];
    while (operators.includes(cursor.peek().key)) {
      links.push({ operator: cursor.next(), operand: operand(cursor) });
    }
    return links.length === 0 ? first : { kind: 'chain', at: first.at, first, links };
  };
}

function prefixed(operator: string, operand: Parse): Parse {
  return function parse(cursor): Expression {
    if (cursor.peek().key !== operator) return operand(cursor);
    return { kind: 'unary', at: cursor.next(), operand: cursor.nested(() => parse(cursor)) };
  };
}

export const COMPARISONS = ['=', '<>', '<', '<=', '>', '>='];

const signed = prefixed('-', power);
const product = chainOf(['*', '/', '%', 'mod', 'modulo', 'div'], signed);
const sum = chainOf(['+', '-'], product);
export const joined = chainOf(['&'], sum);

export const parseExpression: Parse = chainOf(['ou'], chainOf(['et'], prefixed('non', comparison)));

/** Takes the sign of an assignment. `<-` is two tokens, since `x<-1` may be a comparison. */
export function acceptArrow(cursor: Cursor): boolean {
  return cursor.accept('←') || cursor.accept('<', '-') || cursor.accept('=');
}

/** `si x vaut 0` is good French, but `vaut` gives a value. */
export function parseCondition(cursor: Cursor): Expression {
  const condition = parseExpression(cursor);
  const { key, text } = cursor.peek();
  if (key !== 'vaut' && key !== 'est' && key !== '←') return condition;
  throw new SourceError(
    {
      en: `to compare two values, write "=" or "<>", not "${text}"`,
      fr: `pour comparer deux valeurs, écrivez « = » ou « <> », et non « ${text} »`,
    },
    cursor.peek(),
  );
}

function inner(cursor: Cursor): Expression {
  return cursor.nested(() => parseExpression(cursor));
}

export function pair(first: Expression, operator: Token, operand: Expression): Chain {
  return { kind: 'chain', at: first.at, first, links: [{ operator, operand }] };
}

function comparison(cursor: Cursor): Expression {
  const left = joined(cursor);
  if (!COMPARISONS.includes(cursor.peek().key)) return left;
  const compared = pair(left, cursor.next(), joined(cursor));
  if (!COMPARISONS.includes(cursor.peek().key)) return compared;
  throw new SourceError(
    {
      en: 'join two comparisons with "et", as in: 0 < x et x < 5',
      fr: 'reliez deux comparaisons par « et », comme dans : 0 < x et x < 5',
    },
    cursor.peek(),
  );
}

function power(cursor: Cursor): Expression {
  const base = itemsOf(cursor, primary(cursor));
  const at = cursor.peek();
  if (cursor.accept('²') || cursor.accept('³')) {
    return pair(base, { ...at, key: '^' }, { kind: 'literal', at, value: at.key === '²' ? 2 : 3 });
  }
  if (at.key !== '^') return base;
  const operator = cursor.next();
  const exponent = cursor.nested(() => signed(cursor));
  return pair(base, operator, exponent);
}

/** `t[i][j]`, `t[i, j]` and `t[i].nom`. */
function itemsOf<Whole extends Expression>(
  cursor: Cursor,
  of: Whole,
  isOpen = false,
): Whole | Target {
  const at = cursor.peek();
  if (!isOpen && cursor.accept('.')) {
    const field = cursor.name({ en: 'the name of a field', fr: 'le nom d’un champ' });
    return cursor.nested(() => itemsOf(cursor, { kind: 'field', at: field, of }));
  }
  if (!cursor.accept(isOpen ? ',' : '[')) return of;
  const index = inner(cursor);
  const goesOn = cursor.peek().key === ',';
  if (!goesOn) cursor.expect(']');
  return cursor.nested(() => itemsOf(cursor, { kind: 'item', at, of, index }, goesOn));
}

function primary(cursor: Cursor): Expression {
  const at = cursor.peek();
  if (at.value !== undefined) return { kind: 'literal', at: cursor.next(), value: at.value };
  if (cursor.accept('vrai') || cursor.accept('faux')) {
    return { kind: 'literal', at, value: at.key === 'vrai' };
  }
  if (cursor.accept('[') || cursor.accept('{')) {
    const closer = at.key === '[' ? ']' : '}';
    return { kind: 'array', at, items: cursor.listUntil(closer, () => inner(cursor)) };
  }
  if (cursor.accept('(')) {
    const inside = inner(cursor);
    cursor.expect(')');
    return inside;
  }
  const name = cursor.name({ en: 'a value', fr: 'une valeur' });
  return cursor.peek().key === '(' ? parseCall(cursor, name) : { kind: 'name', at: name };
}

/** What follows a routine's name. After `appelle`, empty brackets may be left out. */
export function parseCall(cursor: Cursor, name: Token): Call {
  const args = cursor.accept('(') ? cursor.listUntil(')', () => inner(cursor)) : [];
  return { kind: 'call', at: name, args };
}

export function parseTarget(cursor: Cursor): Target {
  const at = cursor.name();
  return itemsOf<Target>(
    cursor,
    cursor.peek().key === '(' ? parseCall(cursor, at) : { kind: 'name', at },
  );
}
