import { expect, test } from 'vitest';
import { finish } from '../../src/playback/debugger/replay.ts';
import { debug, typed } from './support.ts';

const pseudo = (source: string, answers = '') =>
  debug({ name: 't.pseudo', dialect: 'pseudo', source }, typed(answers));

const SCHOOL = `Algorithme Carres
Variables t : tableau[1..3] de entier
Fonction carre2(n)
  Retourner n * n
FinFonction
Début
  Lire k
  Pour i allant de 1 à 3
    t[i] ← carre2(i + k)
  FinPour
  Afficher t[k + 3]
Fin`;

test('it steps through calls and loops, each way, and stops at an error', async () => {
  const { forward, back, values, now, frame } = await pseudo(SCHOOL, '1\n');
  expect([1, 2, 3, 4, 5].map(() => forward('into'))).toEqual([2, 7, 8, 9, 4]);
  expect([frame().name, frame(0).site.line]).toEqual(['carre2', 9]);
  expect(values()).toEqual({ n: '2', t: '[0, 0, 0]', k: '1' });
  expect([forward('out'), values(), back('over')]).toEqual([
    8,
    { t: '[4, 0, 0]', k: '1', i: '1' },
    9,
  ]);
  expect([forward('continue'), now().failure?.fr]).toEqual([
    11,
    expect.stringContaining('indice 4'),
  ]);
  expect(values()).toEqual({ t: '[4, 9, 16]', k: '1' });
  expect([back('continue'), values()]).toEqual([2, { t: '?', k: '?' }]);
});

test('an item’s last change is the assignment, and not the function that it called', async () => {
  const { forward, lastChange, watch } = await pseudo(SCHOOL, '1\n');
  forward('continue');
  expect([lastChange('t[k + 1]'), watch('i'), lastChange('k')]).toEqual([9, '2', 7]);
});

test('a watch changes nothing, even by reading', async () => {
  const { forward, watch } = await pseudo(
    'Variables t : tableau[3] de entier\nDébut\nt[1] ← 5\nmot ← "abc"\nAfficher mot\nFin',
  );
  forward({ line: 5 });
  expect([watch('t[3] + t[1]'), watch('t'), watch('longueur(mot) > 2')]).toEqual([
    '5',
    '[0, 5, 0]',
    'vrai',
  ]);
  for (const text of ['hasard(1, 6)', 'touche()', 'temps()'])
    expect(() => watch(text)).toThrow('cannot call');
  expect(() => watch('inconnu')).toThrow('not a known variable');
  for (const text of ['1 +', 'mot; t', 'mot sinon t'])
    expect(() => watch(text)).toThrow('expected');
});

test('an array that holds itself has a short text and endless parts', async () => {
  const { forward, frame } = await pseudo('b est un tableau\nb ajoute b\nb ajoute b');
  forward('continue');
  const { text, parts } = frame().evaluate('b[1][0]');
  expect([text.length < 200, parts?.count]).toEqual([true, 2]);
});

test('a shape leads to the statement that drew it', async () => {
  const { tool, forward, author, watch, now } = await pseudo(`toile est une toile
dimension(toile, 400, 250)
pour i de 0 à 3
  rectangle(toile, 100 * i, 0, 90, 250, rouge)
fin pour`);
  forward('continue');
  expect([author(150, 100), watch('i')]).toEqual([4, '1']);
  forward('continue');
  finish(tool.goToAuthor({ x: 0, y: 0, cell: { column: 24, row: 12 } }));
  expect([now().site.line, watch('i')]).toEqual([4, '2']);
});
