// The language itself.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const STATEMENTS: Chapter = chapter(
  { en: 'Statements and values', fr: 'Instructions et valeurs' },
  `
x est un nombre
a, b sont des textes
= est sont nombre texte booléen
en: Declares variables. The types are nombre, texte, booléen, tableau and toile. A line holds one statement, and // begins a comment.
fr: Déclare des variables. Les types sont nombre, texte, booléen, tableau et toile. Une ligne porte une instruction, et // ouvre un commentaire.

x vaut 3
x ← 3
= vaut
en: Gives a variable a value. The arrow can be typed as <-. Decimals take a point, as in 2.5.
fr: Donne une valeur à une variable. La flèche peut se taper <-. Les décimaux prennent un point, comme 2.5.

x ajoute 1
= ajoute
en: Adds to a number, or appends to a text or an array.
fr: Augmente un nombre, ou allonge un texte ou un tableau.

affiche "Total :", x
= affiche afficher écrire
en: Writes a line on the screen. Once there is a canvas, it opens an alert instead.
fr: Écrit une ligne à l’écran. Dès qu’il y a une toile, ouvre plutôt une alerte.

demande "Ton âge ?" dans x
= demande lire saisir
en: Waits for an answer, and asks again until it has the variable’s type.
fr: Attend une réponse, et redemande tant qu’elle n’a pas le type de la variable.

si x > 0 alors
  …
sinon si x = 0 alors
  …
sinon
  …
fin si
= si alors sinon fin FinSi
en: Runs the first part whose condition is true. The sinon parts are optional.
fr: Exécute la première partie dont la condition est vraie. Les parties sinon sont facultatives.

pour i de 10 à 0 par pas de -2
  …
fin pour
= pour pas FinPour
en: A loop that counts, both bounds included. The step is 1 unless it is given.
fr: Une boucle qui compte, bornes comprises. Le pas vaut 1 s’il n’est pas donné.

pour chaque x dans t
  …
fin pour
= chaque dans
en: A loop over each item of an array, or each character of a text.
fr: Une boucle sur chaque élément d’un tableau, ou chaque caractère d’un texte.

tant que x < 10
  …
fin tant que
= tant que TantQue FinTantQue
en: A loop that goes on while the condition is true. It may not run at all.
fr: Une boucle qui continue tant que la condition est vraie. Elle peut ne jamais tourner.

répète
  …
jusqu'à x = 0
= répète répéter jusqu
en: A loop that stops once the condition is true. It runs at least once.
fr: Une boucle qui s’arrête dès que la condition est vraie. Elle tourne au moins une fois.

sortir
en: Leaves the innermost loop.
fr: Quitte la boucle en cours.

procédure saluer(nom)
  …
fin procédure
appelle saluer("Ada")
= procédure appelle
en: A named piece of program. The word appelle may be left out.
fr: Un morceau de programme nommé. Le mot appelle peut être omis.

fonction double(n)
  retourne 2 * n
fin fonction
= fonction retourne renvoie
en: A routine that gives a value. It may call itself.
fr: Une routine qui rend une valeur. Elle peut s’appeler elle-même.

t vaut [4, 8, 15]
t[0] vaut 5
= tableau
en: An array. It counts from 0, unless it is declared with bounds.
fr: Un tableau. Il se compte à partir de 0, sauf s’il est déclaré avec des bornes.

7 / 2 = 3.5   7 div 2 = 3   7 mod 2 = 1   2 ^ 3 = 8
= div mod modulo
en: Division, the whole quotient, the remainder and a power. + also joins texts.
fr: La division, le quotient entier, le reste et la puissance. + colle aussi des textes.

x >= 1 et x <> 5 ou non fini
= et ou non vrai faux
en: Joins conditions, each of which is vrai (true) or faux (false): and, or, not.
fr: Combine des conditions, dont chacune vaut vrai ou faux.
`,
);

export const SCHOOL: Chapter = chapter(
  { en: 'As schools write it', fr: 'Comme à l’école' },
  `
Algorithme Somme
Variables n, s : entier
Début
  Lire n
  s ← n + 1
  Afficher s
Fin
= Algorithme Variables Début
en: A whole algorithm: its name, its variables, and its statements between Début and Fin.
fr: Un algorithme complet : son nom, ses variables, et ses instructions entre Début et Fin.

Entrée :
  Saisir n
Traitement :
  n prend la valeur 2 * n
Sortie :
  Afficher n
= Entrée Initialisation Traitement Sortie
en: Headings that only name the parts. A variable may first be met in an assignment.
fr: Des titres qui ne font que nommer les parties. Une variable peut apparaître d’abord dans une affectation.

n prend la valeur 1
n reçoit 1
Affecter à n la valeur 1
Incrémenter n
= prend valeur reçoit Affecter Incrémenter
en: Other ways to give a variable a value, and to add 1 to it.
fr: D’autres façons de donner une valeur à une variable, et de lui ajouter 1.

Pour i allant de 1 à n faire
  …
FinPour
= allant faire
en: The loop that counts. The word faire is optional.
fr: La boucle qui compte. Le mot faire est facultatif.

Variables n : entier
Variables x : réel
Variables s : chaîne
= entier réel chaîne
en: A whole number, a number with decimals, and a text.
fr: Un nombre entier, un nombre à virgule, et un texte.

Variables t : Tableau[1..10] de entier
= tableau
en: An array with bounds. An index outside them is an error.
fr: Un tableau avec des bornes. Un indice hors des bornes est une erreur.

Selon n
  Cas 1 : …
  Autre : …
FinSelon
= Selon Cas Autre FinSelon
en: Chooses a statement by a value.
fr: Choisit une instruction selon une valeur.

Const MAX = 3
Type Point = Enregistrement
  x, y : entier
FinEnregistrement
= Const Constantes Type Enregistrement FinEnregistrement
en: A constant, and a record whose fields are reached as p.x.
fr: Une constante, et un enregistrement dont les champs s’atteignent par p.x.
`,
);
