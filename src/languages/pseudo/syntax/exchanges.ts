// The statements that write, read and wait for a click.

import { SourceError } from '../../shared/source-error.ts';
import type { Cursor } from './cursor.ts';
import { parseCall, parseExpression, parseTarget } from './expressions.ts';
import type { Token } from './token.ts';
import type { Expression, Statement, Target } from './tree.ts';

const FILLERS = ['la valeur de', 'les valeurs de', 'une valeur de', 'une valeur pour', 'le nombre'];

/** The values in `affiche a, b` or in `affiche(a, b)`. */
function parseValues(cursor: Cursor, at: Token): readonly Expression[] {
  const brackets = cursor.peek().key === '(' ? cursor.bracketsAt(0) : 0;
  if (brackets > 0 && cursor.statementEndsAt(brackets)) return parseCall(cursor, at).args;
  const filler = cursor.phraseAt(0, ...FILLERS);
  // As one word, such as `le_nombre`, it is a name.
  if (filler > 1 && !cursor.endsAt(filler)) cursor.skip(filler);
  return cursor.atEndOfLine ? [] : cursor.list(() => parseExpression(cursor));
}

export function show(cursor: Cursor, at: Token): Statement {
  // AlgoBox marks with a star the `AFFICHER` that ends a line. Here they all do.
  cursor.accept('*');
  const values = parseValues(cursor, at);
  if (cursor.atEndOfStatement || cursor.peek().kind === 'sign') return { kind: 'show', at, values };
  throw new SourceError(
    {
      en: 'put a text between quotes, and a comma between two values',
      fr: 'mettez un texte entre guillemets, et une virgule entre deux valeurs',
    },
    cursor.peek(),
  );
}

/** What `a et b` names, when it is read. */
function targetsIn(value: Expression): Target[] {
  if (value.kind === 'chain' && value.links.every(({ operator }) => operator.key === 'et'))
    return [value.first, ...value.links.map(({ operand }) => operand)].flatMap(targetsIn);
  if (
    value.kind === 'name' ||
    value.kind === 'item' ||
    value.kind === 'field' ||
    value.kind === 'call'
  )
    return [value];
  throw new SourceError(
    {
      en: 'name the variable that takes the answer, as in: demande "Ton âge ?" dans age',
      fr: 'nommez la variable qui reçoit la réponse, comme dans : demande "Ton âge ?" dans age',
    },
    value.at,
  );
}

export function ask(cursor: Cursor, at: Token): Statement {
  cursor.acceptPhrase("a l' utilisateur");
  const values = parseValues(cursor, at);
  const [first] = values;
  if (!first) throw cursor.expected({ en: 'a variable', fr: 'une variable' });
  if (values.length === 1 && cursor.accept('dans'))
    return { kind: 'ask', at, question: first, targets: [parseTarget(cursor)] };
  const question = values.length > 1 && first.kind === 'literal' ? first : undefined;
  return { kind: 'ask', at, question, targets: values.slice(question ? 1 : 0).flatMap(targetsIn) };
}

export function click(cursor: Cursor, at: Token): Statement {
  const canvas = parseExpression(cursor);
  cursor.expect('dans');
  const x = parseTarget(cursor);
  cursor.expect(',');
  return { kind: 'click', at, canvas, x, y: parseTarget(cursor) };
}
