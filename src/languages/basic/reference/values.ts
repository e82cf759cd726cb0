// The functions of numbers and of strings.

import type { Tables } from './table.ts';

export const NUMBERS: Tables = {
  title: { en: 'Numbers', fr: 'Nombres' },
  both: `
a + b   a - b   a * b   a / b   a ^ b
a \\ b   a MOD b
= MOD
en: ^ raises to a power, \\ divides whole numbers, and MOD gives the remainder.
fr: ^ élève à une puissance, \\ fait la division entière, et MOD en donne le reste.

a = b   a <> b   a < b   a <= b   a > b   a >= b
NOT a   a AND b   a OR b   a XOR b   a EQV b   a IMP b
= NOT AND OR XOR EQV IMP
en: A comparison gives -1 if it is true, and 0 if not. The words work bit by bit, and so also combine comparisons.
fr: Une comparaison vaut -1 si elle est vraie, et 0 sinon. Les mots agissent bit à bit, et combinent donc aussi les comparaisons.

RND
RANDOMIZE [TIMER | seed]
en: RND is a random number, from 0 up to but not 1: INT(RND * 6) + 1 throws a die. Without RANDOMIZE TIMER, each run draws the same ones.
fr: RND est un nombre au hasard, de 0 à 1 exclu : INT(RND * 6) + 1 lance un dé. Sans RANDOMIZE TIMER, chaque exécution tire les mêmes.

INT(x)
FIX(x)
CINT(x)
en: Make a whole number: INT rounds down, FIX towards 0, and CINT to the nearest.
fr: Donnent un entier : INT arrondit vers le bas, FIX vers 0, et CINT au plus proche.

ABS(x)
SGN(x)
en: x without its sign, and its sign as -1, 0 or 1.
fr: x sans son signe, et son signe : -1, 0 ou 1.

SQR(x)
EXP(x)
LOG(x)
en: The square root, e to the power x, and the natural logarithm.
fr: La racine carrée, e puissance x, et le logarithme népérien.

SIN(x)
COS(x)
TAN(x)
ATN(x)
en: Sine, cosine, tangent and arc tangent, in radians. Pi is 4 * ATN(1).
fr: Sinus, cosinus, tangente et arc tangente, en radians. Pi vaut 4 * ATN(1).

CSNG(x)
CDBL(x)
en: x as a single, of 7 digits, or as a double, of 16.
fr: x en réel simple, à 7 chiffres, ou en réel double, à 16.
`,
  qbasic: `
CLNG(x)
en: Rounds x to a long, which goes up to 2147483647.
fr: Arrondit x en entier long, qui va jusqu’à 2147483647.
`,
};

export const STRINGS: Tables = {
  title: { en: 'Strings', fr: 'Chaînes' },
  both: `
LEN(s$)
en: The number of characters. Two strings are joined with +.
fr: Le nombre de caractères. On joint deux chaînes avec +.

LEFT$(s$, n)
RIGHT$(s$, n)
en: The first or the last n characters.
fr: Les n premiers ou les n derniers caractères.

MID$(s$, start[, n])
MID$(s$, start[, n]) = t$
en: The n characters from start on, counted from 1. The second form overwrites them.
fr: Les n caractères à partir de start, compté depuis 1. La seconde forme les remplace.

INSTR([start, ]s$, wanted$)
en: Where wanted$ first stands in s$, or 0.
fr: La première position de wanted$ dans s$, ou 0.

CHR$(code)
ASC(s$)
en: The character that has this code, and the code of the first character. Enter is 13, Escape 27 and "A" 65.
fr: Le caractère qui a ce code, et le code du premier caractère. Entrée vaut 13, Échap 27 et "A" 65.

STR$(x)
VAL(s$)
en: A number as text, with a space or a minus in front; and the number that a text starts with, or 0.
fr: Un nombre en texte, précédé d’une espace ou d’un moins ; et le nombre par lequel commence un texte, ou 0.

SPACE$(n)
STRING$(n, code | s$)
en: n spaces, or n times one character.
fr: n espaces, ou n fois un caractère.

HEX$(n)
OCT$(n)
en: n in base 16 or 8. A program writes such numbers as &HFF and &O17.
fr: n en base 16 ou 8. Un programme écrit ces nombres &HFF et &O17.
`,
  qbasic: `
UCASE$(s$)
LCASE$(s$)
en: The text in capitals, or in small letters. Accented letters do not change.
fr: Le texte en majuscules, ou en minuscules. Les lettres accentuées ne changent pas.

LTRIM$(s$)
RTRIM$(s$)
en: The text without the spaces at its start, or at its end.
fr: Le texte sans les espaces du début, ou de la fin.
`,
};
