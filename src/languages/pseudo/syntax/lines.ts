// The statements that take one line.

import { SourceError } from '../../shared/source-error.ts';
import { type Cursor, END_OF_LINE } from './cursor.ts';
import { atDeclaration, parseDeclaration } from './declarations.ts';
import { acceptArrow, parseCall, parseExpression, parseTarget } from './expressions.ts';
import { ask, click, show } from './exchanges.ts';
import type { Token } from './token.ts';
import { withSynonyms } from './signs.ts';
import { suggest } from './suggest.ts';
import type { Statement } from './tree.ts';
import { isType } from './types.ts';

type Parse = (cursor: Cursor, at: Token) => Statement;

const invoke: Parse = (cursor, at) => ({
  kind: 'invoke',
  at,
  call: parseCall(cursor, cursor.name()),
});

const KEYWORDS = withSynonyms<Parse>({
  'affiche afficher ecris ecrire': show,
  'demande demander lis lire saisir': ask,
  'cliquer clique': click,
  'appelle appeler': invoke,
  'retourne retourner renvoie renvoyer': (cursor, at) => ({
    kind: 'return',
    at,
    value:
      cursor.atEndOfLine || cursor.peek().key === 'sinon' ? undefined : parseExpression(cursor),
  }),
  'sortir sors': (_, at) => ({ kind: 'break', at }),
});

const byOne =
  (value: number): Parse =>
  (cursor, at) => ({
    kind: 'add',
    at,
    target: parseTarget(cursor),
    value: { kind: 'literal', at, value },
  });

/** `Affecter à x la valeur 3`, `Affecter 3 à x` or `Mettre 3 dans x`. */
const give: Parse = (cursor, at) => {
  const isTargetFirst = cursor.peek().key === 'a' && cursor.lineHas('valeur');
  if (isTargetFirst) cursor.next();
  const first = isTargetFirst ? parseTarget(cursor) : undefined;
  cursor.acceptPhrase('la valeur de', 'la valeur');
  const value = parseExpression(cursor);
  if (!first && !cursor.accept('dans')) cursor.expect('à');
  return { kind: 'assign', at, target: first ?? parseTarget(cursor), value };
};

/** These give way to a routine or an array of the same name. */
const SCHOOL_KEYWORDS = withSynonyms<Parse>({
  'affichercalcul ecrireln afficherln imprimer': show,
  entrer: ask,
  'appel appeler_fonction': invoke,
  'affecter donner mettre stocker': give,
  incrementer: byOne(1),
  decrementer: byOne(-1),
  'soit soient': (cursor) => parseDeclaration(cursor, true),
});

const FIRST_WORDS = [
  ...KEYWORDS.keys(),
  ...'sinon pour tant fin procédure fonction début variables répéter selon finsi finpour fintantque'.split(
    ' ',
  ),
];

/** Whether the line is about the variable that begins it, whatever that variable is called. */
export function beginsWithVariable(cursor: Cursor): boolean {
  const [first, second, third] = [0, 1, 2].map((ahead) => cursor.peek(ahead).key);
  if (first === 'sinon') return false;
  if (second === ':') return isType(cursor, 2) && cursor.peek(3).key !== '←';
  if (second === 'est' && (third === 'un' || third === 'une')) return true;
  if (second === '<') return third === '-';
  // In revision 1, `est_du_type` and `prend_la_valeur` were only names.
  const isPhrase = cursor.revision > 1 && cursor.phraseAt(1, 'prend la valeur', 'est du type') > 0;
  return isPhrase || ['vaut', '←', 'ajoute', ',', '=', '.'].includes(second);
}

function colonOfHeading(at: Token): SourceError {
  return new SourceError(
    {
      en: 'this line must not end in a colon: remove it, or put // before a heading',
      fr: 'cette ligne ne doit pas finir par deux-points : ôtez-les, ou mettez // devant un titre',
    },
    at,
  );
}

function assignment(cursor: Cursor, at: Token): Statement {
  const target = parseTarget(cursor);
  if (cursor.accept('ajoute')) return { kind: 'add', at, target, value: parseExpression(cursor) };
  const isOf = cursor.peek(4).kind === 'word' && cursor.acceptPhrase('prend la valeur de');
  if (
    isOf ||
    cursor.acceptPhrase('vaut', 'prend la valeur', 'recoit la valeur', 'recoit') ||
    acceptArrow(cursor)
  )
    return { kind: 'assign', at, target, value: parseExpression(cursor) };
  if (cursor.peek().key === ':') throw colonOfHeading(cursor.peek());
  const hint = suggest(at.text, FIRST_WORDS);
  if (hint || (cursor.atEndOfLine && target.kind === 'name')) {
    const [en, fr] = [`unknown statement "${at.text}"`, `instruction inconnue « ${at.text} »`];
    throw new SourceError({ en: en + (hint?.en ?? ''), fr: fr + (hint?.fr ?? '') }, at);
  }
  throw cursor.expected({
    en: '"←", "vaut", "prend la valeur", "est un" or the brackets of a call',
    fr: '« ← », « vaut », « prend la valeur », « est un » ou les parenthèses d’un appel',
  });
}

function keywordOf(cursor: Cursor): Parse | undefined {
  if (beginsWithVariable(cursor)) return undefined;
  const { key } = cursor.peek();
  const givesWay = cursor.atOwnRoutine || cursor.peek(1).key === '[';
  return KEYWORDS.get(key) ?? (givesWay ? undefined : SCHOOL_KEYWORDS.get(key));
}

export function parseLine(cursor: Cursor): Statement {
  const [at, keyword] = [cursor.peek(), keywordOf(cursor)];
  if (keyword) return keyword(cursor, cursor.next());
  if (at.kind !== 'word') throw cursor.expected({ en: 'a statement', fr: 'une instruction' });
  if (atDeclaration(cursor)) return parseDeclaration(cursor, true);
  // In `t(i) ← 0`, the brackets hold an index.
  const after = 1 + cursor.bracketsAt(1);
  const isStored = ['←', '<', '=', '.', 'vaut', 'prend', 'recoit'].includes(cursor.peek(after).key);
  const isCall = cursor.peek(1).key === '(' ? !isStored : cursor.atOwnRoutine;
  return isCall ? invoke(cursor, at) : assignment(cursor, at);
}

export function endLine(cursor: Cursor): void {
  const [before, { key, column }] = [cursor.peek(-1), cursor.peek()];
  const isAfterNumber = typeof before.value === 'number';
  if (key === ',' && isAfterNumber && typeof cursor.peek(1).value === 'number') {
    throw new SourceError(
      {
        en: 'write decimals with a point, as in 2.5',
        fr: 'les décimales s’écrivent avec un point, comme dans 2.5',
      },
      cursor.peek(),
    );
  }
  if (cursor.atEndOfLine) return void cursor.next();
  if (cursor.atEndOfStatement) return;
  if (key === ':' && cursor.endsAt(1)) throw colonOfHeading(cursor.peek());
  const touches = isAfterNumber && before.column + before.text.length === column;
  const isProduct = touches && (key === '(' || cursor.peek().kind === 'word');
  throw cursor.expected(
    isProduct ? { en: '"*", to multiply', fr: '« * », pour multiplier' } : END_OF_LINE,
  );
}
