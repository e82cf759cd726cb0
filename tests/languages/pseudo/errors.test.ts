import { expect, test } from 'vitest';
import { compile, faultOf, start, told } from './support.ts';

const N = 'score est un nombre';
const T = 't est une toile';

test.each([
  [`${N} | scroe vaut 1`, '2:1 "scroe" is not a known variable; did you mean "score"?'],
  ['affiche x', '1:9 "x" is not a known variable; give it a value first, or declare it'],
  ['pour i de 1 à 2 | fin pour | affiche i', '3:9 "i" is not a known variable'],
  [
    'affiche hazard(1, 2)',
    '1:9 "hazard" is not a known procedure or function; did you mean "hasard"?',
  ],
  ['affiche constructor(1)', '1:9 "constructor" is not a known procedure or function'],
  ['affiche __proto__', '1:9 "__proto__" is not a known variable'],
  ['afiche "a"', '1:1 unknown statement "afiche"; did you mean "affiche"?'],
  ['affiche hasard(1)', '1:9 "hasard" takes 2 arguments, not 1'],
  ['affiche arrondi()', '1:9 "arrondi" takes 1 or 2 arguments, not 0'],
  ['procédure p(a) | fin procédure | appelle p', '3:9 "p" takes 1 argument, not 0'],
  ['procédure p() | fin procédure | affiche p()', '3:9 "p" is a procedure: it gives no value'],
  ['affiche touche', '1:9 "touche" is a function: call it with brackets'],
  ['procédure p() | retourne 1 | fin procédure', '2:1 only a function can return a value'],
  ['fonction f(a, a) | fin', '1:15 "a" is already defined on line 1'],
  ['fonction f() | fin | procédure f() | fin', '3:11 "f" is already defined on line 1'],
  [`${N} | score est un texte`, '2:1 "score" is already a number, on line 1'],
  [`${T} | u est une toile`, '2:1 the console has one canvas, and it is already "t", on line 1'],
  ['x est un chiffre', '1:10 expected a type'],
  ['affiche 1 | si vrai alors | affiche 2', '2:1 this "si" has no "fin si"'],
  [
    'tant que vrai | si vrai alors | fin tant que',
    '2:1 this "si" has no "fin si" before the "fin tant que" of line 3',
  ],
  ['procédure p() | procédure q() | fin', '1:1 this "procédure" has no "fin procédure" before'],
  ['répète | affiche 1', '1:1 this "répète" has no "jusqu’à"'],
  ['affiche 1 | fin si', '2:1 this "fin" belongs to no block'],
  ['sortir', '1:1 there is no loop to leave here'],
  ['pour i de 1 5', '1:13 expected "à", but found "5"'],
  ['si vrai affiche 1', '1:9 expected "alors", but found "affiche"'],
  ['affiche (1 + 2', '1:15 expected ")", but found the end of the line'],
  ['affiche 1 +', '1:12 expected a value, but found the end of the line'],
  [`${N} | score + 1`, '2:7 expected "←", "vaut"'],
  [`${N} | score vaut 2, 5`, '2:13 write decimals with a point'],
  [`${N} | score vaut 7 // 2`, '2:14 "//" starts a comment; the whole-number division is "div"'],
  [`${N} | si score vaut 0 alors | fin si`, '2:10 to compare two values, write "="'],
  [`${N} | tant que score est 0 | fin`, '2:16 to compare two values, write "="'],
  ['affiche Bonjour tout le monde', '1:17 put a text between quotes'],
  [
    `${N} | affiche "Score" score`,
    '2:17 put a text between quotes, and a comma between two values',
  ],
  ['Début | affiche 1', '1:1 this "début" has no "fin"'],
  ['affiche 0 < 1 < 2', '1:15 join two comparisons with "et"'],
  ['affiche "oups', '1:9 this text has no closing quote'],
  ['affiche #12345', '1:9 "#12345" is not a colour'],
  ['affiche \x1b[2J', '1:9 unexpected character "\ufffd"'],
])('before the run: %s', (source, message) => {
  expect(told(faultOf(() => compile(source))).slice(0, message.length)).toBe(message);
});

test.each([
  ['affiche 1 | affiche 1 / 0', '2:11 division by zero'],
  ['affiche 1 mod 0', '1:11 division by zero'],
  ['affiche racine(-1)', '1:9 this calculation has no result'],
  ['affiche 10 ^ 400', '1:12 this number is too large'],
  ['affiche [1, 2][2]', '1:15 there is no index 2: they go from 0 to 1'],
  ['affiche [][0]', '1:11 there is no index 0: there are no items yet'],
  ['affiche [1]["length"]', '1:12 "[ ]" needs a whole number, not the text "length"'],
  ['m est un texte | m vaut "a" | m[0] vaut "b"', "3:2 only an array's items can be changed"],
  [`${N} | score vaut "dix"`, '2:1 "score" needs a number, not the text "dix"'],
  ['si 1 alors | fin si', '1:4 "si" needs vrai or faux, not 1'],
  ['affiche vrai et 2', '1:14 "et" needs vrai or faux, not 2'],
  ['affiche "a" < 1', '1:13 "<" needs a text, not 1'],
  ['pour i de 1 à 2 pas 0 | fin pour', '1:1 "pour" needs a step, not 0'],
  ['affiche hasard(2, 1)', '1:9 there is no number from 2 up to 1 to draw'],
  ['affiche nombre("x")', '1:9 "nombre" needs digits, not the text "x"'],
  ['remplir(3, noir)', '1:1 "remplir" needs a canvas, not 3'],
  [`${T} | remplir(t, "url(x)")`, '2:1 "url(x)" is not a colour'],
  [`affiche score | ${N}`, '1:9 "score" is used before its declaration, on line 2, has run'],
  [
    'fonction f() | fin fonction | affiche f()',
    '3:9 the function "f" ended without giving a value',
  ],
])('during the run: %s', (source, message) => {
  compile(source);
  expect(told(faultOf(() => start(source))).slice(0, message.length)).toBe(message);
});

test('an error has the file, the line itself and its cause in French too', () => {
  const error = faultOf(() => compile(`${N} |   scor ajoute 1`));
  expect(error.excerpt).toBe('  scor ajoute 1');
  expect(error.words.fr).toBe(
    'essai.pseudo:2:3: « scor » n’est pas une variable connue ; vouliez-vous dire « score » ?',
  );
});
