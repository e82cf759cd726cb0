// Files, programs and the PC.

import type { Tables } from './table.ts';

export const FILES: Tables = {
  title: { en: 'Files', fr: 'Fichiers' },
  both: `
OPEN name$ FOR INPUT | OUTPUT | APPEND AS #n
CLOSE [#n]
= OPEN CLOSE OUTPUT APPEND RESET
en: Open a text file under a number, to read it, replace it or add to it; and close it, or all files.
fr: Ouvrent un fichier texte sous un numéro, pour le lire, le remplacer ou le compléter ; et le ferment, ou les ferment tous.

PRINT #n, a; b$
WRITE #n, a, b$
INPUT #n, a, b$
en: Write to a file, and read from it. WRITE adds the commas and quotes that INPUT needs.
fr: Écrivent dans un fichier, et y lisent. WRITE ajoute les virgules et les guillemets dont INPUT a besoin.

EOF(n)
LOF(n)
LOC(n)
en: Whether a file has been read to its end, its length in bytes, and the last record used.
fr: Si un fichier est lu jusqu’au bout, sa longueur en octets, et le dernier enregistrement utilisé.

OPEN name$ FOR RANDOM AS #n LEN = size
FIELD #n, 20 AS a$, 4 AS b$
GET #n[, record]
PUT #n[, record]
= RANDOM FIELD GET PUT
en: A file of records of one size, numbered from 1. FIELD names their parts, GET reads one, and PUT writes one.
fr: Un fichier d’enregistrements de même taille, numérotés depuis 1. FIELD nomme leurs parties, GET en lit un, et PUT en écrit un.

LSET a$ = s$
RSET a$ = s$
en: Put a text at the left or the right of a field, and fill the rest with spaces.
fr: Placent un texte à gauche ou à droite d’un champ, et complètent par des espaces.

MKI$(n)   MKS$(x)   MKD$(x)
CVI(s$)   CVS(s$)   CVD(s$)
= MKI$ MKS$ MKD$ CVI CVS CVD
en: Pack an integer, a single or a double into 2, 4 or 8 characters for a field, and unpack it.
fr: Codent un entier, un réel simple ou double sur 2, 4 ou 8 caractères pour un champ, et le décodent.

FILES ["*.BAS"]
KILL name$
NAME old$ AS new$
en: List the disk’s files, erase one, and rename one.
fr: Listent les fichiers du disque, en effacent un, et en renomment un.

CHDIR path$
MKDIR path$
RMDIR path$
en: Change, make and remove a folder.
fr: Changent de dossier, en créent et en suppriment un.

LPRINT a; b$
LPOS(0)
en: Prints to the file PRINTER.TXT, which stands for the printer. LPOS is its column.
fr: Imprime dans le fichier PRINTER.TXT, qui tient lieu d’imprimante. LPOS est sa colonne.
`,
  qbasic: `
OPEN name$ FOR BINARY AS #n
GET #n, [position], variable
PUT #n, [position], variable
= BINARY GET PUT
en: Read and write any variable, at a byte of a binary file or a record of a random one.
fr: Lisent et écrivent toute variable, à un octet d’un fichier binaire ou un enregistrement d’un fichier à accès direct.

SEEK #n, position
SEEK(n)
en: Sets or gives the place of the next reading or writing, from 1.
fr: Fixe ou donne la position de la prochaine lecture ou écriture, depuis 1.

FREEFILE
FILEATTR(n, 1)
en: A file number that is not in use, and the mode that a file is open in.
fr: Un numéro de fichier libre, et le mode dans lequel un fichier est ouvert.

MKL$(n)   MKSMBF$(x)   MKDMBF$(x)
CVL(s$)   CVSMBF(s$)   CVDMBF(s$)
= MKL$ MKSMBF$ MKDMBF$ CVL CVSMBF CVDMBF
en: Pack and unpack a long, or a real in the format of GW-BASIC’s files.
fr: Codent et décodent un entier long, ou un réel au format des fichiers de GW-BASIC.
`,
};

export const PROGRAMS: Tables = {
  title: { en: 'Programs', fr: 'Programmes' },
  both: `
RUN [line | name$]
en: Starts this program afresh, or another one of the disk.
fr: Relance ce programme, ou en lance un autre du disque.

CHAIN name$
COMMON a, b$()
en: CHAIN starts another program, and hands it the variables that COMMON lists.
fr: CHAIN lance un autre programme, et lui transmet les variables que COMMON énumère.
`,
  gwbasic: `
LOAD name$[, R]
MERGE name$
NEW
en: Replace the program with one of the disk, add that one’s lines to it, or erase it. With R, LOAD also runs it.
fr: Remplacent le programme par un autre du disque, y ajoutent ses lignes, ou l’effacent. Avec R, LOAD le lance aussi.

LIST [first][-last]
LLIST [first][-last]
SAVE name$
en: At the BASIC prompt only: show the program, print it, and write it to the disk.
fr: À l’invite BASIC seulement : affichent le programme, l’impriment, et l’écrivent sur le disque.

AUTO [first][, step]
EDIT line
DELETE first[-last]
RENUM [new][, old][, step]
en: At the BASIC prompt only: number lines as you type, show one to change it, remove some, and number them anew.
fr: À l’invite BASIC seulement : numérotent les lignes pendant la frappe, en montrent une à modifier, en retirent, et les renumérotent.

CONT
en: At the BASIC prompt only: goes on after STOP or Ctrl+C, unless the program was changed.
fr: À l’invite BASIC seulement : reprend après STOP ou Ctrl+C, si le programme n’a pas changé.
`,
};

export const MACHINE: Tables = {
  title: { en: 'The PC', fr: 'Le PC' },
  both: `
DEF SEG [= segment]
PEEK(offset)
POKE offset, byte
= SEG DEF PEEK POKE
en: Read and write a byte of memory, in the segment that DEF SEG has chosen. The text screen is at &HB800.
fr: Lisent et écrivent un octet de la mémoire, dans le segment choisi par DEF SEG. L’écran texte est en &HB800.

INP(port)
OUT port, byte
WAIT port, mask[, flip]
en: Read a port, write to it, and wait until one of the mask’s bits is set there.
fr: Lisent un port, y écrivent, et attendent qu’un des bits du masque y soit à 1.

BSAVE name$, offset, length
BLOAD name$[, offset]
en: Write a block of memory to a file, and read it back.
fr: Écrivent un bloc de mémoire dans un fichier, et le relisent.

VARPTR(variable)
VARPTR$(variable)
FRE(0)
en: A variable’s address, as a number or for PLAY and DRAW; and an estimate of the free memory.
fr: L’adresse d’une variable, en nombre ou pour PLAY et DRAW ; et une estimation de la mémoire libre.

SHELL command$
ENVIRON "NAME=value"
ENVIRON$(name$)
en: There is no DOS, so SHELL knows only CLS, DIR, ECHO and PAUSE. ENVIRON sets a variable of the environment, and ENVIRON$ reads one.
fr: Faute de DOS, SHELL ne connaît que CLS, DIR, ECHO et PAUSE. ENVIRON règle une variable d’environnement, et ENVIRON$ en lit une.

STICK(n)   STRIG(n)   PEN(n)   COM(n) ON
LOCK #n   UNLOCK #n   IOCTL #n, s$   ERDEV
= STICK STRIG PEN COM LOCK UNLOCK IOCTL IOCTL$ ERDEV ERDEV$
en: For a joystick, a light pen, a serial port, a network and device drivers. CO40 has none, so they do nothing.
fr: Pour une manette, un crayon optique, un port série, un réseau et des pilotes. CO40 n’en a pas : ils ne font rien.
`,
  gwbasic: `
CALL address   USR(x)
= CALL CALLS USR
en: Machine code. CO40 stops the program there, with error 73.
fr: Du code machine. CO40 y arrête le programme, avec l’erreur 73.

MOTOR   LCOPY   NOISE source, volume, ticks   EXTERR(n)
= MOTOR LCOPY NOISE EXTERR
en: For a cassette, a copy of the screen, a PCjr’s noise and DOS’s errors. They do nothing.
fr: Pour une cassette, une copie d’écran, le bruit d’un PCjr et les erreurs du DOS. Ils ne font rien.
`,
  qbasic: `
VARSEG(variable)
SADD(s$)
en: A variable’s segment, and the address of a copy of a string’s characters.
fr: Le segment d’une variable, et l’adresse d’une copie des caractères d’une chaîne.

COMMAND$
SETMEM(bytes)
en: The program’s arguments, in capitals; and the free memory, which stays as it is.
fr: Les arguments du programme, en majuscules ; et la mémoire libre, qui ne change pas.

CALL ABSOLUTE(address)
= ABSOLUTE CALLS
en: Machine code. CO40 stops the program there, with error 73.
fr: Du code machine. CO40 y arrête le programme, avec l’erreur 73.
`,
};
