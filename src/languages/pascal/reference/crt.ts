// The Crt unit.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const CRT: Chapter = chapter(
  { en: 'Crt: screen, keys and sound', fr: 'Crt : écran, touches et son' },
  `
uses Crt;
= Crt
en: Gives a program colours, the cursor, single keys, pauses and sound.
fr: Donne à un programme les couleurs, le curseur, les touches une à une, les pauses et le son.

ClrScr
ClrEol
en: Clear the window, or the line from the cursor on, in the background colour.
fr: Effacent la fenêtre, ou la ligne à partir du curseur, dans la couleur de fond.

GotoXY(X, Y)
en: Moves the cursor to column X of row Y. The top left corner is (1, 1).
fr: Place le curseur à la colonne X de la ligne Y. Le coin en haut à gauche est (1, 1).

WhereX: Byte
WhereY: Byte
en: The cursor’s column and row.
fr: La colonne et la ligne du curseur.

TextColor(Color)
TextBackground(Color)
= TextColor TextBackground TextAttr
en: Choose the colour of the text to come, from 0 to 15, and of its background, from 0 to 7. TextAttr holds both.
fr: Choisissent la couleur du texte à venir, de 0 à 15, et celle de son fond, de 0 à 7. TextAttr contient les deux.

0 Black    4 Red         8 DarkGray   12 LightRed
1 Blue     5 Magenta     9 LightBlue  13 LightMagenta
2 Green    6 Brown      10 LightGreen 14 Yellow
3 Cyan     7 LightGray  11 LightCyan  15 White
= Black Blue Green Cyan Red Magenta Brown LightGray DarkGray LightBlue LightGreen LightCyan LightRed LightMagenta Yellow White Blink
en: The sixteen colours. Add Blink to make text blink.
fr: Les seize couleurs. Ajoutez Blink pour faire clignoter le texte.

HighVideo
LowVideo
NormVideo
en: Make the text bright, dim, or as it was at the start.
fr: Rendent le texte brillant, sombre, ou tel qu’au départ.

ReadKey: Char
en: Waits for a key and gives it, without showing it. Enter is #13 and Escape #27. An arrow gives #0, and then #72 (up), #80 (down), #75 (left) or #77 (right).
fr: Attend une touche et la rend, sans l’afficher. Entrée est #13 et Échap #27. Une flèche donne #0, puis #72 (haut), #80 (bas), #75 (gauche) ou #77 (droite).

KeyPressed: Boolean
en: Whether a key is waiting for ReadKey. It does not wait.
fr: Vrai si une touche attend d’être lue par ReadKey. N’attend pas.

Delay(Ms)
en: Waits for that many milliseconds.
fr: Attend ce nombre de millisecondes.

Sound(Hz)
NoSound
en: Start a tone, and stop it. Put a Delay between them.
fr: Lancent un son, et l’arrêtent. Mettez un Delay entre les deux.

TextMode(Mode)
= TextMode LastMode CO40 CO80 BW40 BW80 C40 C80 Mono Font8x8
en: Clears the screen and gives it 40 columns (CO40) or 80 (CO80). Add Font8x8 for 50 rows. LastMode is the mode in use.
fr: Efface l’écran et lui donne 40 colonnes (CO40) ou 80 (CO80). Ajoutez Font8x8 pour 50 lignes. LastMode est le mode en cours.

Window(X1, Y1, X2, Y2)
= Window WindMin WindMax
en: Keeps writing, clearing and scrolling inside a rectangle. WindMin and WindMax hold its corners.
fr: Limite l’écriture, l’effacement et le défilement à un rectangle. WindMin et WindMax gardent ses coins.

InsLine
DelLine
en: Insert a blank row at the cursor, or delete its row.
fr: Insèrent une ligne vide au curseur, ou suppriment sa ligne.

AssignCrt(var F: Text)
en: Makes a file variable stand for the screen and the keyboard.
fr: Fait désigner l’écran et le clavier par une variable fichier.

DirectVideo: Boolean
CheckBreak: Boolean
CheckEof: Boolean
CheckSnow: Boolean
en: Crt’s settings for a real PC: writing straight to video memory, Ctrl+Break, Ctrl+Z, and the CGA’s flicker.
fr: Les réglages de Crt pour un vrai PC : l’écriture directe en mémoire vidéo, Ctrl+Pause, Ctrl+Z, et la neige du CGA.
`,
);
