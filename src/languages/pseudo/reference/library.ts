// The routines that every listing has.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const LIBRARY: Chapter = chapter(
  { en: 'Numbers, texts and arrays', fr: 'Nombres, textes et tableaux' },
  `
hasard(a, b)
en: A random whole number from a to b, both included.
fr: Un entier au hasard de a à b, bornes comprises.

arrondi(x, décimales)
arrondi_inferieur(x)
arrondi_supérieur(x)
en: Round to the nearest, down, and up. The number of decimals is optional.
fr: Arrondissent au plus proche, en dessous, et au-dessus. Le nombre de décimales est facultatif.

abs(x)
racine(x)
reste(a, b)
en: The absolute value, the square root, and the remainder of a division.
fr: La valeur absolue, la racine carrée, et le reste d’une division.

min(a, b)
max(a, b)
limiter(x, bas, haut)
en: The smaller, the larger, and x kept within bounds.
fr: Le plus petit, le plus grand, et x ramené entre deux bornes.

sinus(a)
cosinus(a)
pi
en: Trigonometry, in degrees.
fr: La trigonométrie, en degrés.

longueur(s)
en: The number of items in an array, or of characters in a text.
fr: Le nombre d’éléments d’un tableau, ou de caractères d’un texte.

position(s, x)
contient(s, x)
en: The first index of x in an array or a text, or -1; whether there is one.
fr: Le premier indice de x dans un tableau ou un texte, ou -1 ; s’il y en a un.

extrait(s, début, nombre)
copie(t)
en: A part of an array or a text; a whole new array.
fr: Une partie d’un tableau ou d’un texte ; un nouveau tableau entier.

insérer(t, i, x)
supprimer(t, i)
mélanger(t)
en: Put an item into an array, take one out, or shuffle them.
fr: Placent un élément dans un tableau, en retirent un, ou les mêlent au hasard.

texte(x)
nombre(s)
majuscules(s)
minuscules(s)
en: Convert to a text, to a number, to capitals and to small letters.
fr: Convertissent en texte, en nombre, en majuscules et en minuscules.
`,
);

export const DRAWING: Chapter = chapter(
  { en: 'Drawing, keys and time', fr: 'Dessin, touches et temps' },
  `
t est une toile
dimension(t, largeur, hauteur)
= toile dimension
en: The canvas, and its size in pixels, which is 400 by 400 unless it is given. (0, 0) is at the top left.
fr: La toile, et sa taille en pixels, de 400 sur 400 si elle n’est pas donnée. (0, 0) est en haut à gauche.

effacer(t)
remplir(t, couleur)
en: Clear the canvas, or fill it with a colour.
fr: Effacent la toile, ou la remplissent d’une couleur.

#FF8800   #F80   rouge
= couleur noir blanc gris rouge orange jaune vert bleu violet rose marron
en: A colour is its red, green and blue in hexadecimal, or one of noir, blanc, gris, rouge, orange, jaune, vert, bleu, violet, rose and marron.
fr: Une couleur est son rouge, son vert et son bleu en hexadécimal, ou bien noir, blanc, gris, rouge, orange, jaune, vert, bleu, violet, rose ou marron.

rectangle(t, x, y, largeur, hauteur, couleur)
rectangle_arrondi(t, x, y, largeur, hauteur, rayon, couleur)
en: A filled rectangle from its top left corner, with square or round corners.
fr: Un rectangle plein à partir de son coin en haut à gauche, à coins droits ou arrondis.

cercle(t, x, y, rayon, couleur)
en: A disc around its centre. It is round in the Pixels view.
fr: Un disque autour de son centre. Il est rond dans la vue Pixels.

label(t, x, y, texte, couleur, taille)
label_centré(t, x, y, texte, couleur, taille)
en: A text that starts at x, or is centred there. y is its baseline, and the size is 16 unless it is given.
fr: Un texte qui part de x, ou y est centré. y est sa ligne de base, et la taille vaut 16 si elle est omise.

cliquer t dans x, y
en: Waits for a click on the canvas, and puts its place in two variables.
fr: Attend un clic sur la toile, et range sa position dans deux variables.

touche()
touche_pressée()
en: Wait for a key; give one that was already pressed, or "". A key is its character, or "gauche", "droite", "haut", "bas", "espace", "entrée", "échap" or "retour".
fr: Attendent une touche ; rendent celle déjà pressée, ou "". Une touche est son caractère, ou "gauche", "droite", "haut", "bas", "espace", "entrée", "échap" ou "retour".

attendre(ms)
temps()
en: Wait for that many milliseconds; give those since the start.
fr: Attendent ce nombre de millisecondes ; donnent celles écoulées depuis le début.

son(hertz, ms)
en: Plays a tone, and waits for its end.
fr: Joue un son, et attend sa fin.

alerte(texte)
effacer_écran()
en: Open a message that waits to be closed; clear the text screen.
fr: Ouvrent un message qui attend d’être fermé ; effacent l’écran de texte.
`,
);
