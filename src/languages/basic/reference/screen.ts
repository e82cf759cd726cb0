// Text, keys, graphics and sound.

import type { Tables } from './table.ts';

export const SCREEN: Tables = {
  title: { en: 'Text and keys', fr: 'Texte et touches' },
  both: `
PRINT a; b$, TAB(column); SPC(n)
= PRINT TAB SPC
en: Shows values. A semicolon joins them, and a comma goes to the next zone of 14 columns. Either one at the end stays on the row.
fr: Affiche des valeurs. Un point-virgule les accole, une virgule passe à la zone de 14 colonnes suivante. L’un ou l’autre à la fin reste sur la ligne.

PRINT USING "###.## &"; x; s$
= USING
en: Shows values in a pattern: # is a digit, & a whole string, and ! its first character.
fr: Affiche des valeurs selon un modèle : # est un chiffre, & une chaîne entière, et ! son premier caractère.

INPUT ["question";] a, b$
LINE INPUT ["question";] s$
en: Wait for an answer and Enter. Commas part the values, but LINE INPUT takes the whole line.
fr: Attendent une réponse et Entrée. Des virgules séparent les valeurs, mais LINE INPUT prend toute la ligne.

INKEY$
en: The next key, or "" at once if there is none. An arrow is CHR$(0) and then H (up), P (down), K (left) or M (right).
fr: La touche suivante, ou aussitôt "" s’il n’y en a pas. Une flèche est CHR$(0) puis H (haut), P (bas), K (gauche) ou M (droite).

INPUT$(n[, #file])
en: Waits for n keys without showing them, or reads n characters of a file.
fr: Attend n touches sans les afficher, ou lit n caractères d’un fichier.

CLS
en: Clears the screen.
fr: Efface l’écran.

LOCATE row, column[, cursor]
en: Moves the cursor; the top left corner is 1, 1. A third value of 1 shows it, and 0 hides it.
fr: Déplace le curseur ; le coin en haut à gauche est 1, 1. Une troisième valeur de 1 le montre, et 0 le cache.

CSRLIN
POS(0)
en: The cursor’s row and column.
fr: La ligne et la colonne du curseur.

COLOR text[, background]
en: 0 black, 1 blue, 2 green, 3 cyan, 4 red, 5 magenta, 6 brown, 7 grey. For text, 8 more is bright and 16 more blinks. In SCREEN 1 it takes a background and a palette.
fr: 0 noir, 1 bleu, 2 vert, 3 cyan, 4 rouge, 5 magenta, 6 marron, 7 gris. Pour le texte, 8 de plus éclaircit et 16 de plus fait clignoter. En SCREEN 1, il prend un fond et une palette.

WIDTH 40 | 80[, rows]
en: Sets the number of columns, and of rows: 25, 43 or 50.
fr: Fixe le nombre de colonnes, et de lignes : 25, 43 ou 50.

VIEW PRINT [top TO bottom]
en: Keeps printing and scrolling between these rows.
fr: Limite l’affichage et le défilement à ces lignes.

SCREEN(row, column[, 1])
en: The code of the character shown there, or with 1 its colours.
fr: Le code du caractère affiché là, ou avec 1 ses couleurs.

KEY ON | OFF | LIST
KEY n, text$
en: Shows or hides the function keys on the last row, or makes key n type a text.
fr: Montre ou cache les touches de fonction sur la dernière ligne, ou fait taper un texte à la touche n.

TIMER
TIME$
DATE$
en: The seconds since midnight, the time as hh:mm:ss, and the date as mm-dd-yyyy.
fr: Les secondes depuis minuit, l’heure en hh:mm:ss, et la date en mm-jj-aaaa.
`,
  qbasic: `
SLEEP [seconds]
en: Waits for that time or for a key, which INKEY$ can then read.
fr: Attend ce temps ou une touche, qu’INKEY$ peut lire ensuite.
`,
};

export const GRAPHICS: Tables = {
  title: { en: 'Graphics', fr: 'Graphiques' },
  both: `
SCREEN mode[, , active, visible]
en: 0 is text. 320×200: 1 has 4 colours, 7 has 16, 13 has 256. 640×200: 2 has 2, 8 has 16. With 16 colours, 9 is 640×350 and 12 is 640×480. The last two values choose pages.
fr: 0 est le texte. En 320×200 : 1 a 4 couleurs, 7 en a 16, 13 en a 256. En 640×200 : 2 en a 2, 8 en a 16. En 16 couleurs, 9 fait 640×350 et 12 fait 640×480. Les deux dernières valeurs choisissent des pages.

PSET (x, y)[, colour]
PRESET (x, y)
en: Light a pixel, or put it out. (0, 0) is the top left corner, and STEP (x, y) counts from the last point.
fr: Allument un pixel, ou l’éteignent. (0, 0) est le coin en haut à gauche, et STEP (x, y) compte depuis le dernier point.

LINE [(x1, y1)]-(x2, y2)[, colour[, B | BF]]
en: Draws a line, a box with B, or a filled box with BF.
fr: Trace un segment, un rectangle avec B, ou un rectangle plein avec BF.

CIRCLE (x, y), radius[, colour[, start, end[, aspect]]]
en: Draws a circle, an arc between two angles in radians, or an ellipse.
fr: Trace un cercle, un arc entre deux angles en radians, ou une ellipse.

PAINT (x, y)[, colour[, border]]
en: Fills the area around a point, as far as the border’s colour.
fr: Remplit la zone autour d’un point, jusqu’à la couleur du bord.

DRAW "C2 R10 D10 L10 U10"
en: Moves a pen: U, D, L, R and the diagonals E, F, G, H; M goes to x,y. B before a move lifts the pen. C sets the colour, S the scale and TA the angle.
fr: Déplace un crayon : U (haut), D (bas), L (gauche), R (droite) et les diagonales E, F, G, H ; M va en x,y. B avant un trait lève le crayon. C règle la couleur, S l’échelle et TA l’angle.

POINT(x, y)
en: A pixel’s colour, or -1 off the screen.
fr: La couleur d’un pixel, ou -1 hors de l’écran.

GET (x1, y1)-(x2, y2), array
PUT (x, y), array[, PSET | XOR | OR | AND | PRESET]
en: Copy a picture into an array, and draw it elsewhere. With XOR, the default, a second PUT erases it.
fr: Copient une image dans un tableau, et la dessinent ailleurs. Avec XOR, par défaut, un second PUT l’efface.

PALETTE [number, colour]
en: Changes what a colour number shows, or puts them all back.
fr: Change la teinte d’un numéro de couleur, ou les rétablit toutes.

VIEW (x1, y1)-(x2, y2)
WINDOW (x1, y1)-(x2, y2)
PMAP(value, n)
en: VIEW keeps drawing inside a box. WINDOW gives it your own coordinates, with y going up, and PMAP converts them.
fr: VIEW limite le dessin à un cadre. WINDOW lui donne vos propres coordonnées, y vers le haut, et PMAP les convertit.

PCOPY from, to
en: Copies one page of the screen to another.
fr: Copie une page de l’écran sur une autre.
`,
};

export const SOUND: Tables = {
  title: { en: 'Sound', fr: 'Son' },
  both: `
BEEP
SOUND hertz, ticks
en: Play a beep, or a tone from 37 hertz up. A second has 18.2 ticks.
fr: Jouent un bip, ou un son à partir de 37 hertz. Une seconde compte 18,2 tics.

PLAY "T120 O3 L4 C D E8 F#8 P4 G."
en: Plays the notes A to G, with # or - and a length. O sets the octave, L the length, T the tempo, and P is a rest. After MB the program goes on meanwhile.
fr: Joue les notes C D E F G A B (do à si), avec # ou - et une durée. O règle l’octave, L la durée, T le tempo, et P est un silence. Après MB, le programme continue pendant ce temps.

PLAY(0)
ON PLAY(n) GOSUB line
= PLAY
en: How many notes are still to play; and a subroutine for when fewer than n are left, after PLAY ON.
fr: Le nombre de notes qui restent à jouer ; et un sous-programme pour quand il en reste moins de n, après PLAY ON.
`,
};
