// The System unit's files and memory.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const FILES: Chapter = chapter(
  { en: 'Files', fr: 'Fichiers' },
  `
F: Text;   G: file of Integer;   H: file;
= Text file Input Output
en: A file of lines, of values of one type, or of raw bytes. Input and Output are the keyboard and the screen.
fr: Un fichier de lignes, de valeurs d’un même type, ou d’octets bruts. Input et Output sont le clavier et l’écran.

Assign(var F, Name)
en: Gives a file variable its name on the disk, before it is opened.
fr: Donne à une variable fichier son nom sur le disque, avant de l’ouvrir.

Reset(var F)
Rewrite(var F)
Append(var F: Text)
= Reset Rewrite Append FileMode
en: Open a file to read it; create it empty; open it to write at its end. With FileMode at 0, Reset opens a typed file for reading only.
fr: Ouvrent un fichier pour le lire ; le créent vide ; l’ouvrent pour écrire à sa fin. Avec FileMode à 0, Reset ouvre un fichier typé en lecture seule.

Close(var F)
Flush(var F: Text)
SetTextBuf(var F: Text, var Buffer)
en: Close a file; write out what is waiting; give it another buffer.
fr: Ferment un fichier ; écrivent ce qui attend ; lui donnent un autre tampon.

Eof(var F): Boolean
Eoln(var F): Boolean
SeekEof(var F): Boolean
SeekEoln(var F): Boolean
en: Whether the end of the file or of the line is reached. The last two skip spaces first.
fr: Vrai à la fin du fichier ou de la ligne. Les deux derniers sautent d’abord les espaces.

Seek(var F, N)
FilePos(var F): LongInt
FileSize(var F): LongInt
Truncate(var F)
en: Go to item N, from 0; give the position; give the number of items; cut the file here.
fr: Vont à l’élément N, compté de 0 ; donnent la position ; le nombre d’éléments ; coupent le fichier ici.

BlockRead(var F, var Buffer, Count, var Done)
BlockWrite(var F, Buffer, Count, var Done)
en: Move Count blocks. A block is 128 bytes, unless the file was opened as Reset(F, 1).
fr: Transfèrent Count blocs. Un bloc fait 128 octets, sauf si le fichier a été ouvert par Reset(F, 1).

Erase(var F)
Rename(var F, Name)
en: Delete or rename a closed file.
fr: Suppriment ou renomment un fichier fermé.

{$I-} Reset(F); {$I+}
if IOResult <> 0 then …
= IOResult InOutRes
en: Gives the last file error, and clears it. 0 is none, and 2 a missing file.
fr: Donne la dernière erreur de fichier, et l’efface. 0 : aucune ; 2 : fichier introuvable.

ChDir(Path)
MkDir(Path)
RmDir(Path)
en: Go into a folder; make one; remove one that is empty.
fr: Entrent dans un dossier ; en créent un ; en suppriment un qui est vide.

uses Printer;
WriteLn(Lst, …)
= Printer Lst
en: Prints. The paper is the file PRINTER.TXT, which Export offers.
fr: Imprime. Le papier est le fichier PRINTER.TXT, que propose Exporter.

GetDir(Drive, var Path)
en: Gives the current folder.
fr: Donne le dossier courant.
`,
);

export const MEMORY: Chapter = chapter(
  { en: 'Pointers and memory', fr: 'Pointeurs et mémoire' },
  `
P: ^Integer;   P^ := 3;   P := nil
= Pointer nil Assigned
en: A pointer holds an address, and P^ is what is there. nil points nowhere; Assigned(P) is P <> nil.
fr: Un pointeur contient une adresse, et P^ est ce qui s’y trouve. nil ne pointe nulle part ; Assigned(P) vaut P <> nil.

New(var P)
Dispose(P)
en: Make a variable on the heap for P to point at, and free it.
fr: Créent sur le tas une variable que P désigne, et la libèrent.

GetMem(var P, Size)
FreeMem(P, Size)
Mark(var P)
Release(P)
en: Take and give back Size bytes of the heap. Release frees all that was taken since Mark.
fr: Prennent et rendent Size octets du tas. Release libère tout ce qui a été pris depuis Mark.

MemAvail: LongInt
MaxAvail: LongInt
SizeOf(X): Word
en: In bytes: the free heap, its largest block, and the size of a variable or a type.
fr: En octets : le tas libre, son plus grand bloc, et la taille d’une variable ou d’un type.

FillChar(var X, Count, Value)
Move(Source, var Target, Count)
en: Fill or copy Count bytes, with no check at all.
fr: Remplissent ou copient Count octets, sans aucune vérification.

Addr(X): Pointer
Ptr(Segment, Offset): Pointer
Seg(X): Word
Ofs(X): Word
en: The address of a variable, also written @X; an address from its two halves; each half.
fr: L’adresse d’une variable, notée aussi @X ; une adresse faite de ses deux moitiés ; chaque moitié.

DSeg: Word
SSeg: Word
CSeg: Word
PrefixSeg: Word
SPtr: Word
en: The segments of the globals, of the stack, of the code and of the command line; the top of the stack.
fr: Les segments des variables globales, de la pile, du code et de la ligne de commande ; le sommet de la pile.

HeapOrg: Pointer
HeapPtr: Pointer
HeapEnd: Pointer
en: Where the heap starts, where its free part starts, and where it ends.
fr: Le début du tas, le début de sa partie libre, et sa fin.

Mem[$B800:0] := 65
var Ticks: LongInt absolute $40:$6C;
= Mem MemW MemL absolute
en: A byte, a word or a long integer of the PC’s memory. absolute puts a variable at an address, or over another.
fr: Un octet, un mot ou un entier long de la mémoire du PC. absolute place une variable à une adresse, ou sur une autre.

Port[$60]
PortW[$3C4]
en: Reads or writes a port of the PC’s hardware.
fr: Lit ou écrit un port du matériel du PC.

ExitProc: Pointer
ExitCode: Integer
ErrorAddr: Pointer
en: A procedure to call when the program ends, the code that it ends with, and where it failed.
fr: Une procédure à appeler à la fin du programme, son code de sortie, et l’endroit de son erreur.
`,
);
