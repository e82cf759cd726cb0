// Listings written for these tests in the layouts that French schools use. Each is read as a
// dropped file is, with no extension to tell its language.

import { expect, test } from 'vitest';
import { compileListing } from '../../../src/languages/index.ts';
import { readSource } from '../../../src/languages/source.ts';
import { boot } from '../../../src/playback/harness.ts';
import { compile, faultOf, output, start, told } from './support.ts';

async function run(source: string, answers: string[] = []) {
  const { listing, warnings } = readSource('devoir.txt', source);
  expect(warnings).toEqual([]);
  const game = boot(await compileListing(listing));
  for (const answer of answers) game.press(...answer, 'Enter');
  return game.text.replaceAll('\n', ' | ');
}

test('a lycée textbook', async () => {
  const source = `Algorithme Produit
Variables n, i, p : entier
Début
  Lire n
  p ← 1
  Pour i allant de 1 à n faire
    p prend la valeur p * i
  FinPour
  Afficher "Produit : ", p
Fin`;
  expect(await run(source, ['2,5', '5'])).toBe(
    '? 2,5 | Tapez un nombre entier. | ? 5 | Produit : 120',
  );
});

test('a bac paper', async () => {
  const source = `Variables :      n et S sont des entiers naturels
                 u est un nombre réel positif
Entrée :         Demander à l’utilisateur la valeur de S
Initialisation : Affecter à u la valeur 100
                 Affecter à n la valeur 0
Traitement :     Tant que u ⩽ S :
                   | Affecter à u la valeur 1,5 × u
                   | n prend la valeur n + 1
                 Fin du Tant que
Sortie :         Afficher n.`;
  expect(await run(source, ['300'])).toBe('? 300 | 3');
});

test('a recent bac paper, with no declarations', async () => {
  const source = `Saisir N\nn ← 0\nU ← 1\nTant que U < N\nU ← 2 × U\nn ← n + 1\nFin Tant que\nAfficher n, N, U²`;
  expect(await run(source, ['9'])).toBe('? 9 | 4 9 256');
});

test('AlgoBox, with its line numbers', async () => {
  const lines = `FONCTIONS_UTILISEES
VARIABLES
  k EST_DU_TYPE NOMBRE
  L EST_DU_TYPE LISTE
DEBUT_ALGORITHME
  POUR k ALLANT_DE 1 A 3
    DEBUT_POUR
    LIRE L[k]
    SI (L[k]%2==0 ET k!=9) ALORS
      DEBUT_SI
      AFFICHERCALCUL pow(L[k],2)
      FIN_SI
      SINON
        DEBUT_SINON
        AFFICHER* floor(sqrt(L[k]))
        FIN_SINON
    FIN_POUR
  TANT_QUE (k>1) FAIRE
    DEBUT_TANT_QUE
    k PREND_LA_VALEUR k-1
    FIN_TANT_QUE
  AFFICHER L[k]
FIN_ALGORITHME`.split('\n');
  const source = lines.map((line, at) => `${at + 1}   ${line}`).join('\n');
  expect(await run(source, ['4', '27', '6'])).toBe('? 4 | 16 | ? 27 | 5 | ? 6 | 36 | 4');
});

test('a university course, with records, typed routines and semicolons', async () => {
  const source = `Algorithme Classement_d_une_classe ;
Const MAX = 3 ;
Type Eleve = Enregistrement
       nom : chaîne de caractères ;
       note : réel ;
     FinEnregistrement ;
     Classe = Tableau [1..MAX] de Eleve ;
Var c : Classe ; e : Eleve ;
    i, j : entier ;

Procédure Echanger(var a, b : Eleve) ;
Var t : Eleve ;
Début
  t := a ; a := b ; b := t ;
Fin ;

Fonction Somme(c : Classe ; n : entier) : réel ;
Début
  Si n = 0 Alors Somme := 0
  Sinon Somme := c[n].note + Somme(c, n - 1) ;
Fin ;

Debut
  Pour i := 1 à MAX Faire
    Lire(e.nom, e.note) ; { le même e sert trois fois }
    c[i] := e ;
  FinPour ;
  /* Un tri
     par échanges */
  Pour i := 1 à MAX - 1 Faire
    Pour j := MAX à i + 1 pas -1 Faire
      Si c[j].note > c[i].note Alors Echanger(c[i], c[j]) FinSi ;
    FinPour ;
  FinPour ;
  Ecrire(c[1], c[3].nom, Somme(c, MAX) / MAX) ;
Fin.`;
  expect(await run(source, ['a', '8', 'b', '15', 'c', '13'])).toMatch(
    /^nom \? a \| note \? 8 .* \| \{nom: "b", note: 15\} a 12$/,
  );
});

test('a course that follows BASIC', async () => {
  const source = `Tableau Carres(3) en Numérique
Variables i, Total en Numérique
Début
Pour i ← 0 à 3
Carres(i) ← i * i
Total ← Total + Carres(i)
i Suivant
Ecrire "Total" & " " & Total
Fin`;
  expect(await run(source)).toBe('Total 14');
});

test('Pascal with French names is still Pascal', () => {
  const source = 'var n : entier;\nbegin\n  n := 1;\n  Ecrire(n);\nend.';
  expect(readSource('a.txt', source).listing.dialect).toBeUndefined();
});

test.each([
  ['x <- 1 | y <-- 2 | z = 3 | w reçoit 4 | v \uf0df 5 | afficher x + y + z + w + v', '15'],
  ['Mettre 2 dans a | Affecter a + 1 à b | Incrémenter b | Afficher la valeur de b', '4'],
  ['Afficher "T" & 1 + 2 & 5 - 1', 'T34'],
  ['ENTIER a, b ← 2 | CHAINE s | Soit r un réel | AFFICHER a, b, s & r', '0 2 0'],
  ['Variables : a, b | a ← "x" | b ← a | Afficher b', 'x'],
  [
    'Variables |   debut, fin : entier |   sortie : booléen | Début | fin <- 2 | Ecrire fin, sortie | Fin',
    '2 faux',
  ],
  [
    'Constantes |   N ← 2 |   MOT : chaîne = "a" | t : tableau[N] de réels | Ecrire t, MOT',
    '[0, 0] a',
  ],
  ['m : tableau[1..2, -1..0] d’entiers | m[2, -1] ← 7 | Ecrire m, m[2][-1]', '[[0, 0], [7, 0]] 7'],
  ['t : tableau de 3 entiers | Pour i de 1 à 3 faire t[i] ← i | Ecrire t', '[1, 2, 3]'],
  ['entier t[3] | Pour i de 2 à 0 pas de -1 faire t[i] ← i | Ecrire t', '[0, 1, 2]'],
  ['n : entier | t : tableau[1..n] de entier | t[2] ← 5 | Ecrire t', '[0, 5]'],
  [
    'a, b : tableau[1..2] de réel | a ← {4, 5} | b ← a | b[1] ← 0 | Ecrire a, position(a, 5)',
    '[4, 5] 2',
  ],
  ['x ← 2,5 | Si x > 2,25 alors Afficher x < 3,1', 'vrai 1'],
  ['u[0] ← 1 | u[1] ← u[0] + 1 | Ecrire u, taille(u)', '[1, 2] 2'],
  ['x ← 2 | Si x > 1 alors afficher x. | Afficher 3', '2 | 3'],
  ['Si faux |   Alors Ecrire 1 |   Sinon Ecrire 2 |     Ecrire 3 | FinSi', '2 | 3'],
  ['Si faux alors |   Si vrai alors Ecrire 1 | Sinon |   Ecrire 2 | FSi', '2'],
  ['Si faux alors | Ecrire 1 | Sinon Si vrai alors | Ecrire 2 | FinSi | FinSi | Ecrire 3', '2 | 3'],
  ['Si faux alors | Début | Ecrire 1 | Fin | Sinon | Début | Ecrire 2 | Fin | Ecrire 3', '2 | 3'],
  ['n ← 0 | REPETER | n ← n + 1 | JUSQUA (n = 3) | Ecrire n', '3'],
  ['n ← 0 | Répéter |   n ← n + 1 | Tant que n < 3 | Ecrire n', '3'],
  ['n ← 9 | Faire |   n ← n + 1 | TantQue n < 3 | Ecrire n', '10'],
  ['n ← 0 | Répéter 2 fois | Répéter 3 fois | n ← n + 1 | FinRépéter | Fin | Ecrire n', '6'],
  [
    'Pour n variant de 0 à 4 | Selon n faire | 0 : Ecrire "a" | Cas 1, 9 : | Ecrire "b" | 2..2 : Ecrire "c" | > 2 et < 4 : Ecrire "d" | Autre : Ecrire "e" | FinSelon | Fin Pour n',
    'a | b | c | d | e',
  ],
  ['Procédure p(E a : entier, S b : entier) | b ← a * 2 | Fin p | x ← 0 | p(4, x) | Ecrire x', '8'],
  [
    'Procédure p(E/S i : entier ; var v : entier) | i ← 1 | v ← 9 | Fin | t ← [0, 0] | k ← 0 | p(k, t[k]) | Ecrire t, k',
    '[9, 0] 1',
  ],
  [
    'Structure P | x : entier | Fin | Procédure q(a : P) | a.x ← 1 | Fin | b : P | q(b) | Ecrire b.x',
    '0',
  ],
  [
    'Fonction f(entier a, entier b) → entier | s ← a + b | Renvoyer s | Fin | s ← 1 | Ecrire f(2, 3), s',
    '5 1',
  ],
  ['Procédure menu | Ecrire k | FinProcédure | k ← 4 | menu', '4'],
])('%s', (source, shown) => expect(output(source)).toBe(shown));

test.each([
  ['n : entier | n ← 7 / 2', '2:1 "n" needs a whole number, not 3.5'],
  ['t : tableau[1..3] de réel | t[0] ← 1', '2:2 there is no index 0: they go from 1 to 3'],
  ['t : tableau[3] de réel | t[0] ← 1 | t[3] ← 1', '3:2 there is no index 3: they go from 0 to 2'],
  ['t : tableau[1..3] de réel | t[1] ← "a"', '2:2 "t" needs a number, not the text "a"'],
  ['t : tableau[1..3] de réel | t ← [1]', '2:1 "t" has 3 items, and cannot take 1'],
  ['t : tableau[1..9999, 1..9999] de réel', '1:1 out of memory'],
  ['u[1000000000] ← 1', '1:2 out of memory'],
  ['Structure P | x : réel | Fin | p : P | p.y ← 1', '5:3 "P" has no field "y"; it has x'],
  ['s ← s + 1', '1:5 "s" has no value yet'],
  ['Const N = 1 | Début | N ← 2 | Fin', '3:1 "N" is a constant'],
  ['Procédure p(var a) | Fin | p(1)', '3:3 the parameter "a" is changed by the call'],
  ['Début | Fin | Ecrire 1', '3:1 the algorithm ended on line 2'],
  ['Début | Ecrire 1 | FinSi | Fin', '3:1 this "FinSi" belongs to no block'],
  ['Début | Si vrai alors | Ecrire 1 | Fin', '1:1 this "début" has no "fin"'],
  ['u ← 1 | u ← 3u + 1', '2:6 expected "*", to multiply'],
  ['p : Point', '1:5 expected a type'],
  ['Ecrire 1 /* oubli', '1:10 this comment has no "*/"'],
])('refused: %s', (source, message) => {
  expect(told(faultOf(() => start(source))).slice(0, message.length)).toBe(message);
});

test('the words of schools are still free as names', () => {
  const names =
    'debut type var entrer selon cas faire fait suivant sortie algorithme soit recoit structure';
  for (const name of names.split(' ')) {
    expect(
      output(`${name} est un tableau | ${name} ajoute 1 | ${name}[0] vaut 2 | affiche ${name}`),
    ).toBe('[2]');
    expect(output(`procédure ${name}(a) | affiche a | fin | ${name}(3)`)).toBe('3');
  }
  expect(output('z, nombre sont des nombres | affiche z, nombre')).toBe('0 0');
  expect(() => compile('n est un entier | n vaut 0.5')).not.toThrow();
});

test('revision 1 reads a long arrow as an arrow and a minus sign', async () => {
  const listing = { name: 'a.pseudo', source: 'x est un nombre\nx <-- 5\naffiche x' };
  expect(boot(await compileListing(listing, { revision: 1 })).text).toBe('-5');
  expect(boot(await compileListing(listing)).text).toBe('5');
});

test.for([
  ['le_nombre vaut 4 | affiche le_nombre | affiche le_nombre - 1', '4 | 3'],
  ['fonction laValeurDe(a) | retourne a + 1 | fin | affiche laValeurDe(1)', '2'],
  ['Répéter 2 fois Répéter 2 fois Afficher 7', '7 | 7 | 7 | 7'],
  ['t reçoit {1, 2} | t ajoute {3} | Afficher t', '[1, 2, [3]]'],
  ['t PREND_LA_VALEUR [{1, 2}] | Afficher t', '[[1, 2]]'],
  ['t PREND_LA_VALEUR {1, 2} | Afficher t {la liste}', '[1, 2]'],
  ['Afficher {1, 2} | Écrire({3})', '[1, 2] | [3]'],
  ['Fonction f({entrée} a) | Retourner {a, 2} | FinFonction | Afficher f(1)', '[1, 2]'],
  ['Variables |   a : entier |   Salue | Procédure Salue | Afficher 7 | FinProcédure', '7'],
  [
    'Variables |   max | Début | max ← Max(3) | Afficher max | Fin | Fonction Max(a) | Retourner a | Fin',
    '3',
  ],
  ['Afficher longueur({1, 2}) | Si vrai alors Afficher {3} sinon Afficher 4', '2 | [3]'],
  ['Afficher {le résultat} 5 | Écrire({2 fois 3} 6) | Afficher ({somme} 1 + 2) * 3', '5 | 6 | 9'],
  [
    'Procédure Imprimer({entrée, sortie} a) | Afficher a | Retourner {rien} | Fin | Imprimer(1)',
    '1',
  ],
  ['Selon 1 | Cas {lundi} 1 : Afficher 7 | Autres cas {sinon} : Afficher 8 | FinSelon', '7'],
  ['Selon 2 | Cas 1,2 : x ← 1,5 | FinSelon | Afficher x', '1.5'],
  ['Si faux alors Afficher 1 sinon x ← 1,5 | Afficher x', '1.5'],
])('read as it is written: %s', ([source, expected]) => {
  expect(output(source)).toBe(expected);
});

test.for(['Afficher le nombre', 'Afficher la valeur dé'])('%s is not an empty line', (source) => {
  expect(told(faultOf(() => start(source)))).toContain('put a text between quotes');
});

test.for([
  ['dé est un nombre\ndé vaut 3\npour i de 1 à 3 pas dé - 1\naffiche i\nfin', '1\n3'],
  ['fonction est_du_type(a)\nretourne a\nfin\naffiche est_du_type(2)', '2'],
])('revision 1 takes no name for a phrase: %j', async ([source, expected]) => {
  const cartridge = await compileListing({ name: 'a.pseudo', source }, { revision: 1 });
  expect(boot(cartridge).text).toBe(expected);
});
