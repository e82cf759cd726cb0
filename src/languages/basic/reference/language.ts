// The grammar: control, variables and traps.

import type { Tables } from './table.ts';

export const FLOW: Tables = {
  title: { en: 'Tests, loops and jumps', fr: 'Tests, boucles et sauts' },
  both: `
IF condition THEN statements [ELSE statements]
= IF THEN ELSE
en: Runs the statements after THEN if the condition is not 0, and otherwise those after ELSE. A line number there means GOTO.
fr: Exécute ce qui suit THEN si la condition ne vaut pas 0, et sinon ce qui suit ELSE. Un numéro de ligne y vaut GOTO.

FOR i = first TO last [STEP s]
NEXT [i]
= FOR TO STEP NEXT
en: Repeats the lines between them for each value of i, in steps of s or of 1.
fr: Répète les lignes entre les deux pour chaque valeur de i, par pas de s ou de 1.

WHILE condition
WEND
en: Repeats the lines between them as long as the condition is true.
fr: Répète les lignes entre les deux tant que la condition est vraie.

GOTO line
en: Goes on at that line.
fr: Continue à cette ligne.

GOSUB line
RETURN [line]
en: GOSUB calls the subroutine at that line. RETURN comes back to the statement after the call, or goes to another line.
fr: GOSUB appelle le sous-programme de cette ligne. RETURN revient après l’appel, ou va à une autre ligne.

ON n GOTO line1, line2, …
ON n GOSUB line1, line2, …
en: Goes to the nth line of the list, or straight on if there is none.
fr: Va à la n-ième ligne de la liste, ou passe à la suite s’il n’y en a pas.

END
STOP
SYSTEM
en: End the program. At the BASIC prompt, CONT goes on after END or STOP, and SYSTEM leaves the prompt.
fr: Terminent le programme. À l’invite BASIC, CONT reprend après END ou STOP, et SYSTEM quitte l’invite.

REM remark
' remark
en: The rest of the line is for the reader only.
fr: Le reste de la ligne ne sert qu’au lecteur.

DEF FNname(x, y) = expression
en: Defines a function of one line, which is then called as FNname(1, 2).
fr: Définit une fonction d’une ligne, qu’on appelle ensuite par FNname(1, 2).
`,
  qbasic: `
IF condition THEN
ELSEIF condition THEN
ELSE
END IF
= IF ELSEIF ELSE ENDIF
en: The form of several lines. Only the first branch whose condition is true runs.
fr: La forme sur plusieurs lignes. Seule la première branche dont la condition est vraie s’exécute.

SELECT CASE value
CASE 1, 3 TO 5, IS > 9
CASE ELSE
END SELECT
= SELECT CASE IS
en: Runs the lines under the first CASE that fits the value.
fr: Exécute les lignes du premier CASE qui convient à la valeur.

DO [WHILE | UNTIL condition]
LOOP [WHILE | UNTIL condition]
= DO LOOP UNTIL WHILE
en: A loop with its test at the top, at the bottom, or nowhere.
fr: Une boucle dont le test est en haut, en bas, ou absent.

EXIT DO | FOR | SUB | FUNCTION | DEF
en: Leaves the loop or the routine at once.
fr: Quitte aussitôt la boucle ou la routine.

SUB Name (a, b$) [STATIC]
END SUB
= SUB CALL
en: A procedure with its own variables, called as Name 1, "x" or CALL Name(1, "x"). It can change the variables that it is given.
fr: Une procédure aux variables propres, appelée par Name 1, "x" ou CALL Name(1, "x"). Elle peut modifier les variables qu’on lui passe.

FUNCTION Name (a, b$)
END FUNCTION
= FUNCTION
en: A procedure that gives a result: the last value that was assigned to its name.
fr: Une procédure qui rend un résultat : la dernière valeur affectée à son nom.

DECLARE SUB Name (a, b$)
en: Announces a SUB or a FUNCTION. CO40 does not need it.
fr: Annonce un SUB ou une FUNCTION. CO40 n’en a pas besoin.
`,
};

export const VARIABLES: Tables = {
  title: { en: 'Variables and data', fr: 'Variables et données' },
  both: `
[LET] variable = value
= LET
en: Stores a value. A name ends in $ for a string, % for an integer, # for a double, and ! or nothing for a single.
fr: Range une valeur. Un nom finit par $ pour une chaîne, % pour un entier, # pour un réel double, et ! ou rien pour un réel simple.

DIM a(10), b$(3, 4)
en: Makes arrays with these highest indices. Without DIM, an index goes up to 10.
fr: Crée des tableaux avec ces plus grands indices. Sans DIM, un indice va jusqu’à 10.

OPTION BASE 0 | 1
= OPTION BASE
en: Sets the lowest index of arrays, which is otherwise 0.
fr: Fixe le plus petit indice des tableaux, qui vaut sinon 0.

DEFINT A-Z
DEFSNG A-Z
DEFDBL A-Z
DEFSTR A-Z
en: Names that start with these letters, and have no suffix, become integers, singles, doubles or strings.
fr: Les noms sans suffixe qui commencent par ces lettres deviennent des entiers, des réels simples, des réels doubles ou des chaînes.

DATA 1, 2, "three"
READ a, b, c$
RESTORE [line]
en: READ takes the next values from the DATA lines. RESTORE goes back to the first of them, or to that line.
fr: READ prend les valeurs suivantes dans les lignes DATA. RESTORE revient à la première, ou à cette ligne.

SWAP a, b
en: Exchanges two variables of the same type.
fr: Échange deux variables de même type.

ERASE a, b$
CLEAR
en: ERASE discards arrays. CLEAR forgets every variable and closes the files.
fr: ERASE efface des tableaux. CLEAR oublie toutes les variables et ferme les fichiers.
`,
  qbasic: `
DIM [SHARED] n AS INTEGER, a(1 TO 5) AS STRING * 8
= DIM AS INTEGER LONG SINGLE DOUBLE STRING
en: Gives a variable its type: INTEGER, LONG, SINGLE, DOUBLE, STRING or a TYPE. With SHARED, every procedure sees it.
fr: Donne son type à une variable : INTEGER, LONG, SINGLE, DOUBLE, STRING ou un TYPE. Avec SHARED, toutes les procédures la voient.

DEFLNG A-Z
en: Names that start with these letters become longs, as with the suffix &.
fr: Les noms qui commencent par ces lettres deviennent des entiers longs, comme avec le suffixe &.

CONST Name = value
en: Names a value that never changes.
fr: Nomme une valeur qui ne change jamais.

TYPE Name
  x AS INTEGER
END TYPE
= TYPE
en: Defines a record. A variable p of that type has the field p.x.
fr: Définit un enregistrement. Une variable p de ce type a le champ p.x.

SHARED a, b()
STATIC n
en: In a procedure, SHARED borrows variables of the main program, and STATIC keeps its own from one call to the next.
fr: Dans une procédure, SHARED emprunte des variables du programme principal, et STATIC garde les siennes d’un appel à l’autre.

REDIM a(n)
en: Gives an array a new size, and empties it.
fr: Redimensionne un tableau, et le vide.

LBOUND(a[, dimension])
UBOUND(a[, dimension])
en: An array’s lowest and highest index.
fr: Le plus petit et le plus grand indice d’un tableau.
`,
};

export const ERRORS: Tables = {
  title: { en: 'Errors and events', fr: 'Erreurs et événements' },
  both: `
ON ERROR GOTO line
ERROR number
= ERROR ON
en: After ON ERROR, an error goes to that line; line 0 turns this off. ERROR causes one.
fr: Après ON ERROR, une erreur mène à cette ligne ; la ligne 0 y met fin. ERROR en provoque une.

RESUME [NEXT | line]
en: Ends the handling of an error: tries the statement again, or goes to the next, or to that line.
fr: Termine le traitement d’une erreur : réessaie l’instruction, ou passe à la suivante, ou va à cette ligne.

ERR
ERL
en: The number of the last error, and of its line.
fr: Le numéro de la dernière erreur, et celui de sa ligne.

ON KEY(n) GOSUB line
KEY(n) ON | OFF | STOP
= KEY OFF
en: Calls a subroutine at each press of a key: 1 to 10 are F1 to F10, and 11 to 14 are up, left, right and down.
fr: Appelle un sous-programme à chaque appui d’une touche : 1 à 10 pour F1 à F10, 11 à 14 pour haut, gauche, droite et bas.

ON TIMER(seconds) GOSUB line
TIMER ON | OFF | STOP
= TIMER
en: Calls a subroutine at regular intervals. STOP holds the call back until ON.
fr: Appelle un sous-programme à intervalles réguliers. STOP retient l’appel jusqu’à ON.

TRON
TROFF
en: At the BASIC prompt, TRON prints the number of each line that runs, until TROFF. In the editor, use the debugger.
fr: À l’invite BASIC, TRON affiche le numéro de chaque ligne exécutée, jusqu’à TROFF. Dans l’éditeur, utilisez le débogueur.
`,
};
