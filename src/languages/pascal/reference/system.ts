// The System unit's text and numbers.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const TEXT: Chapter = chapter(
  { en: 'Writing, reading and strings', fr: 'Écrire, lire, et les chaînes' },
  `
Write(A, B, …)
WriteLn('Total: ', N:5, X:8:2)
en: Write values; WriteLn then starts a new line. :5 is a width, and :8:2 a width and a number of decimals. A file may come first.
fr: Affichent des valeurs ; WriteLn passe ensuite à la ligne. :5 est une largeur, et :8:2 une largeur et un nombre de décimales. Un fichier peut venir en premier.

Read(A, B, …)
ReadLn(A, B, …)
en: Read values that the user types, or from a file. ReadLn skips the rest of the line; on its own, it waits for Enter.
fr: Lisent des valeurs tapées au clavier, ou dans un fichier. ReadLn saute le reste de la ligne ; seul, il attend Entrée.

Length(S): Integer
en: The number of characters in a string.
fr: La longueur d’une chaîne, en caractères.

Copy(S, Index, Count): string
en: Count characters of S, from position Index. The first position is 1.
fr: Count caractères de S, à partir de la position Index. La première position est 1.

Pos(Part, S): Byte
en: Where Part first stands in S, or 0.
fr: La première position de Part dans S, ou 0.

Concat(A, B, …): string
en: Joins strings, as + does.
fr: Colle des chaînes, comme +.

Insert(Part, var S, Index)
Delete(var S, Index, Count)
en: Add characters to S at a position, or take some out.
fr: Ajoutent des caractères à S à une position, ou en retirent.

Str(X:Width:Decimals, var S)
en: Turns a number into a string, as Write would show it.
fr: Convertit un nombre en chaîne, comme Write l’afficherait.

Val(S, var X, var Code)
en: Turns a string into a number. Code is 0, or the position of the first wrong character.
fr: Convertit une chaîne en nombre. Code vaut 0, ou la position du premier caractère fautif.

UpCase(C): Char
en: The capital of a letter from a to z.
fr: La majuscule d’une lettre de a à z.

Ord(X): LongInt
Chr(N): Char
en: The code of a character or the rank of a value; the character of a code.
fr: Le code d’un caractère ou le rang d’une valeur ; le caractère d’un code.

ParamCount: Word
ParamStr(Index): string
en: How many arguments the program was given, and each of them.
fr: Le nombre d’arguments reçus par le programme, et chacun d’eux.
`,
);

export const NUMBERS: Chapter = chapter(
  { en: 'Numbers and chance', fr: 'Nombres et hasard' },
  `
Random(N): Word
Random: Real
en: A random whole number from 0 to N - 1, or a real from 0 up to 1.
fr: Un entier au hasard de 0 à N - 1, ou un réel de 0 à 1 exclu.

Randomize
RandSeed: LongInt
en: Call Randomize once at the start, or Random gives the same numbers in every run. It sets RandSeed.
fr: Appelez Randomize une fois au début, sinon Random donne les mêmes nombres à chaque exécution. Il règle RandSeed.

Inc(var X, N)
Dec(var X, N)
en: Add or subtract N, or 1 if it is left out.
fr: Ajoutent ou retirent N, ou 1 s’il est omis.

Round(X): LongInt
Trunc(X): LongInt
en: The nearest integer; the integer without the decimals.
fr: L’arrondi à l’entier le plus proche ; l’entier sans les décimales.

Int(X): Real
Frac(X): Real
en: What is before the decimal point, and what is after it.
fr: Ce qui précède la virgule, et ce qui la suit.

Abs(X)
Sqr(X)
Sqrt(X): Real
en: The absolute value, the square and the square root.
fr: La valeur absolue, le carré et la racine carrée.

Sin(X): Real
Cos(X): Real
ArcTan(X): Real
Pi: Real
en: Trigonometry, in radians.
fr: La trigonométrie, en radians.

Ln(X): Real
Exp(X): Real
en: The natural logarithm and the exponential. A to the power B is Exp(B * Ln(A)).
fr: Le logarithme népérien et l’exponentielle. A puissance B s’écrit Exp(B * Ln(A)).

Odd(N): Boolean
en: Whether a number is odd.
fr: Vrai si un nombre est impair.

Succ(X)
Pred(X)
en: The next value of its type, and the one before.
fr: La valeur suivante de son type, et la précédente.

Low(X)
High(X)
en: The first and the last index of an array, or value of a type.
fr: Le premier et le dernier indice d’un tableau, ou les bornes d’un type.

Lo(N): Byte
Hi(N): Byte
Swap(N)
en: The low byte of a word, its high byte, and the word with the two exchanged.
fr: L’octet bas d’un mot, son octet haut, et le mot où ils sont échangés.
`,
);
