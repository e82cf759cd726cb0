// Listings that keep state in every place that a snapshot must reach, and wait in every way.

import fc from 'fast-check';
import type { TapeEvent } from '../../src/console/input/input.ts';
import { compileListing } from '../../src/languages/index.ts';
import { compilePascal } from '../../src/languages/pascal/index.ts';
import { compilePseudo } from '../../src/languages/pseudo/index.ts';
import { BASIC_PROGRAMS } from './basic-programs.ts';

export const PASCAL = `uses Crt, Dos;
type Link = ^Node; Node = record Value: Word; Next: Link end;
  Shape = object constructor Init; function Size: Word; virtual; end;
var Sum: Word; List: Link; Log: Text; Table: file of Word; Seen: set of Char; One: Shape;
  Ticks: ^LongInt; Regs: Registers; Name: string; Ratio: Real; Busy: LongInt;
constructor Shape.Init; begin end;
function Shape.Size: Word; begin Delay(3); Size := Sum mod 7 end;
procedure Last; begin Write('bye', ExitCode); Delay(50); Close(Log); Write(ReadKey) end;
function Deep(N: Word; S: string): string;
  var Own: Word;
  procedure Inner; begin Delay(N); Inc(Own, Random(9)) end;
begin
  Own := N; Inner;
  if N = 0 then Deep := S else Deep := Deep(N - 1, S + Chr(65 + Own mod 26)) + Chr(48 + Own mod 10)
end;
procedure Act(Key: Char);
  var Item: Link; N, H, M, S: Word; Line: string;
begin
  case Key of
    'a': begin New(Item); Item^.Value := Sum; Item^.Next := List; List := Item end;
    'b': if List <> nil then if List^.Next <> nil then begin
      Item := List^.Next; List^.Next := Item^.Next; Inc(Sum, Item^.Value); Dispose(Item) end;
    'c': begin Write('name? '); ReadLn(Line); Name := Name + Line end;
    'd': Write(Deep(4, 'x'));
    'e': begin Write(Log, Sum:6, One.Size); Seek(Table, Sum mod 5); Write(Table, Sum) end;
    'f': begin
      Close(Log); Reset(Log); ReadLn(Log, Line); Write(Line); Close(Log); Append(Log);
      Seek(Table, 0); while not Eof(Table) do begin Read(Table, N); Delay(2); Write(N:6) end end;
    'g': begin Window(3, 2, 60 + Random(9), 20); TextColor(Random(16)); Sound(100 + Sum mod 900) end;
    'h': begin for Busy := 1 to 500000 do Inc(Sum, 3); Ratio := Ratio / 3 + Sum end;
    'i': begin Regs.AX := $100; Regs.CX := Sum; Intr($10, Regs); Regs.AH := 0; Intr($16, Regs) end;
    'j': begin GetTime(H, M, S, N); Write(N, Ticks^, MemW[$40:$60]); Mem[$B800:9000] := Sum end;
    'z': asm
      push Sum; mov bx, Sum; stc; call @key; adc al, bl; pop dx; add ax, dx; mov Sum, ax; jmp @done
      @key: pushf; mov ah, 0; int 16h; popf; retn
      @done: end;
    'q': if Sum mod 3 = 0 then RunError(99);
    #0: Inc(Sum, Ord(ReadKey))
  end
end;
var Key: Char;
begin
  Randomize; One.Init; Ticks := Ptr($40, $6C); ExitProc := @Last;
  Assign(Log, 'LOG'); Rewrite(Log); Assign(Table, 'TABLE'); Rewrite(Table);
  repeat
    while not KeyPressed do Inc(Sum);
    Key := ReadKey; Include(Seen, Key); Act(Key);
    WriteLn(Sum:6, MemAvail:7, MaxAvail:7, Ord('a' in Seen), Ratio:9:1, Name, Mem[$B800:9000])
  until False
end.`;

const GRAPH = `uses Crt, Graph;
var Driver, Mode: Integer; Image: array[0..999] of Byte; Ends: ArcCoordsType;
begin
  Randomize; Driver := VGA; Mode := VGALo; InitGraph(Driver, Mode, '');
  repeat
    case ReadKey of
      'a': begin SetColor(Random(16)); SetFillStyle(Random(12), Random(16)) end;
      'b': begin SetLineStyle(Random(5), Random(999), 3); SetWriteMode(Random(2)) end;
      'c': SetViewPort(Random(99), Random(50), 300, 150, Odd(Random(2)));
      'd': begin SetActivePage(Random(2)); SetVisualPage(Random(2)) end;
      'e': begin SetPalette(Random(16), Random(64)); SetBkColor(Random(16)) end;
      'f': SetTextStyle(Random(3), Random(2), Random(3));
      'g': SetTextStyle(InstallUserFont(Chr(65 + Random(3))), 0, 2);
      'h': begin GetImage(0, 0, 30, 30, Image); SetAspectRatio(Random(9999), 5000) end;
      'i': begin RestoreCrtMode; Write('text'); Delay(9); SetGraphMode(Random(2)) end;
      'j': SetGraphMode(9)
    end;
    GetArcCoords(Ends); LineTo(Ends.XEnd, Ends.YEnd); PieSlice(Random(99), 40, 0, Random(360), 20);
    OutText(Chr(65 - GraphResult)); PutImage(Random(99), 9, Image, XORPut)
  until False
end.`;

export const PSEUDO = `toile est une toile
liste, copie, boucle sont des tableaux
somme, n, x, y sont des nombres
nom, t sont des textes
copie vaut liste
boucle ajoute boucle
Structure Fiche
  lu : entier
Fin
fiches : tableau[1..2] de Fiche
procédure compter(var total : entier)
  attendre(1)
  total ← total + 1
fin procédure
fonction profond(k, mots)
  attendre(k)
  mots ajoute hasard(0, 9)
  si k = 0 alors
    retourne mots
  fin si
  retourne [k, profond(k - 1, mots), longueur(mots)]
fin fonction
tant que vrai
  t vaut touche_pressée()
  si t = "a" alors
    liste ajoute somme
    compter(fiches[2].lu)
    affiche fiches
  sinon si t = "b" alors
    demande "Combien ?" dans n
  sinon si t = "c" alors
    demande "Nom ?" dans nom
  sinon si t = "d" alors
    affiche profond(3, []), nom
  sinon si t = "e" alors
    son(200 + somme mod 500, 30)
  sinon si t = "f" alors
    pour chaque m dans copie
      somme vaut somme + m + temps()
      attendre(4)
    fin pour
  sinon si t = "h" alors
    pour i de 1 à 6000
      somme vaut (somme + i) mod 9973
    fin pour
  sinon si t = "i" alors
    nom vaut nom + touche()
  sinon si t = "j" et longueur(liste) > 0 alors
    cliquer toile dans x, y
    rectangle(toile, x, y, somme mod 50, 9, rouge)
  sinon si t = "q" et somme mod 3 = 0 alors
    affiche liste[99]
  fin si
  somme vaut somme + 1
  si t <> "" alors
    affiche somme, n, copie, longueur(boucle[0][0])
  fin si
fin tant que`;

export const PROGRAMS = {
  ...BASIC_PROGRAMS,
  Pascal: compilePascal({ name: 'ALL.PAS', source: PASCAL }, { traceLines: true }),
  Graph: await compileListing({ name: 'DRAW.PAS', source: GRAPH, dialect: 'pascal' }),
  'pseudo-code': compilePseudo({ name: 'tout.pseudo', source: PSEUDO }),
};

const KEYS = [...'aabcdefghijqz17', 'Enter', 'Enter', 'Enter', 'Backspace', 'ArrowUp', 'click'];

export const events = fc
  .array(fc.tuple(fc.noBias(fc.constantFrom(...KEYS)), fc.nat(12)), {
    minLength: 25,
    maxLength: 50,
  })
  .map((presses) => {
    let time = 0;
    return presses.map(([key, gap]): TapeEvent => {
      time += gap;
      return key === 'click'
        ? { kind: 'click', time, x: 9 * gap, y: 5, button: 'left' }
        : { kind: 'key', time, key };
    });
  });
