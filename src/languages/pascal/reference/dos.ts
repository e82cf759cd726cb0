// The Dos and Strings units.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const DOS: Chapter = chapter(
  { en: 'Dos: time, disk and interrupts', fr: 'Dos : heure, disque et interruptions' },
  `
uses Dos;
= Dos
en: Gives a program the clock, the list of files, and the PC’s interrupts.
fr: Donne à un programme l’horloge, la liste des fichiers et les interruptions du PC.

GetDate(var Year, Month, Day, DayOfWeek: Word)
GetTime(var Hour, Minute, Second, Sec100: Word)
en: Read the machine’s own clock, which starts at noon on 1 January 1993. Sunday is day 0.
fr: Lisent l’horloge de la machine, qui part de midi le 1er janvier 1993. Dimanche est le jour 0.

SetDate(Year, Month, Day)
SetTime(Hour, Minute, Second, Sec100)
en: Set the machine’s clock, until the program ends.
fr: Règlent l’horloge de la machine, jusqu’à la fin du programme.

GetFAttr(var F; var Attr: Word)
SetFAttr(var F; Attr: Word)
en: Read and set a closed file’s attributes, such as ReadOnly + Hidden.
fr: Lisent et règlent les attributs d’un fichier fermé, par exemple ReadOnly + Hidden.

GetFTime(var F; var Time: LongInt)
SetFTime(var F; Time: LongInt)
en: Read and set an open file’s date, which UnpackTime unpacks.
fr: Lisent et règlent la date d’un fichier ouvert, que UnpackTime décode.

GetCBreak(var IsOn)
SetCBreak(IsOn)
GetVerify(var IsOn)
SetVerify(IsOn)
en: Read and set two of DOS’s switches, which change nothing here.
fr: Lisent et règlent deux options du DOS, sans effet ici.

PackTime(var T: DateTime; var P: LongInt)
UnpackTime(P: LongInt; var T: DateTime)
= PackTime UnpackTime DateTime
en: Convert between a file’s date and a record with Year, Month, Day, Hour, Min and Sec.
fr: Convertissent entre la date d’un fichier et un enregistrement à champs Year, Month, Day, Hour, Min et Sec.

FindFirst(Pattern, Attr, var S: SearchRec)
FindNext(var S: SearchRec)
= FindFirst FindNext SearchRec DosError AnyFile Archive Directory Hidden ReadOnly SysFile VolumeID
en: List the files that match, such as '*.DAT' with AnyFile. S has a Name, a Size and a Time; DosError is 0 while there is one.
fr: Énumèrent les fichiers qui conviennent, par exemple '*.DAT' avec AnyFile. S a les champs Name, Size et Time ; DosError vaut 0 tant qu’il y en a un.

FExpand(Path): PathStr
FSearch(Name, Folders): PathStr
FSplit(Path, var Dir, var Name, var Ext)
= FExpand FSearch FSplit PathStr DirStr NameStr ExtStr
en: Give a full path; look for a file; cut a path into its three parts.
fr: Donnent un chemin complet ; cherchent un fichier ; coupent un chemin en ses trois parties.

DiskFree(Drive): LongInt
DiskSize(Drive): LongInt
DosVersion: Word
en: The free and the total bytes of a drive, where 0 is the current one; the version of DOS.
fr: Les octets libres et totaux d’un lecteur, 0 étant le lecteur courant ; la version du DOS.

Exec(Path, Arguments)
DosExitCode: Word
SwapVectors
en: On a PC, these run another program and give its exit code. Here there is none to run, and DosError says so.
fr: Sur un PC, ils lancent un autre programme et donnent son code de sortie. Ici il n’y en a aucun à lancer, et DosError le dit.

GetEnv(Name): string
EnvCount: Integer
EnvStr(Index): string
en: Read the environment’s variables.
fr: Lisent les variables d’environnement.

Intr(Number, var R: Registers)
MsDos(var R: Registers)
= Intr MsDos Registers FCarry FZero
en: Call an interrupt with the registers R.AX, R.AH and so on: $10 is the video, $16 the keyboard, $33 the mouse. MsDos calls $21.
fr: Appellent une interruption avec les registres R.AX, R.AH, etc. : $10 est la vidéo, $16 le clavier, $33 la souris. MsDos appelle $21.

GetIntVec(Number, var Handler: Pointer)
SetIntVec(Number, Handler: Pointer)
en: Read and replace an interrupt’s handler, such as the timer’s ($1C) or the keyboard’s ($09).
fr: Lisent et remplacent le gestionnaire d’une interruption, comme celui de l’horloge ($1C) ou du clavier ($09).

Keep(Code)
en: Ends the program, but leaves its interrupt handlers running.
fr: Termine le programme, mais laisse tourner ses routines d’interruption.
`,
);

export const STRINGS: Chapter = chapter(
  { en: 'Strings: text that ends with #0', fr: 'Strings : textes terminés par #0' },
  `
StrPas(S: PChar): string
StrPCopy(Target: PChar; Source: string)
= Strings PChar StrPas StrPCopy
en: Convert between a string and a PChar, which points at characters that end with #0.
fr: Convertissent entre une chaîne et un PChar, qui désigne des caractères terminés par #0.

StrLen(S): Word
StrEnd(S): PChar
StrNew(S): PChar
StrDispose(S)
en: The length; the final #0; a copy on the heap; free that copy.
fr: La longueur ; le #0 final ; une copie sur le tas ; libérer cette copie.

StrCopy(Target, Source)
StrLCopy(Target, Source, Limit)
StrECopy(Target, Source)
StrMove(Target, Source, Count)
StrCat(Target, Source)
StrLCat(Target, Source, Limit)
en: Copy or append. An L sets a limit, and StrECopy gives the end of the copy.
fr: Copient ou ajoutent à la fin. Un L fixe une limite, et StrECopy rend la fin de la copie.

StrComp(A, B): Integer
StrIComp(A, B): Integer
StrLComp(A, B, Limit): Integer
StrLIComp(A, B, Limit): Integer
en: Compare: below 0 if A comes first, and 0 if they are equal. An I ignores case.
fr: Comparent : négatif si A vient d’abord, et 0 s’ils sont égaux. Un I ignore la casse.

StrPos(S, Part): PChar
StrScan(S, C): PChar
StrRScan(S, C): PChar
en: Find a text, the first such character or the last. They give nil if there is none.
fr: Trouvent un texte, le premier caractère égal ou le dernier. Ils rendent nil s’il n’y en a pas.

StrUpper(S): PChar
StrLower(S): PChar
en: Change the letters to capitals or to small letters, in place.
fr: Passent les lettres en majuscules ou en minuscules, sur place.
`,
);
