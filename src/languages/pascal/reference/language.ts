// The language itself.

import { type Chapter, chapter } from '../../shared/reference.ts';

export const STATEMENTS: Chapter = chapter(
  { en: 'Programs and statements', fr: 'Programmes et instructions' },
  `
program Name;
uses Crt;
var N: Integer;
begin
  N := 1
end.
= program uses
en: A program has a name, the units that it uses, its declarations and then its statements. It ends with a full stop.
fr: Un programme a un nom, les unités qu’il utilise, ses déclarations puis ses instructions. Il finit par un point.

begin A; B end
= begin end
en: Makes one statement out of several. A semicolon goes between two statements.
fr: Groupe plusieurs instructions en une seule. Un point-virgule sépare deux instructions.

X := X + 1
=
en: An assignment gives a variable a value. A plain = only compares.
fr: Une affectation donne une valeur à une variable. Un simple = ne fait que comparer.

if X > 0 then A else B
= if then else
en: Does A if the condition is true, and otherwise B. The else part is optional, and no semicolon comes before it.
fr: Fait A si la condition est vraie, sinon B. La partie else est facultative, et jamais précédée d’un point-virgule.

case C of
  'a'..'z': A;
  '0', '1': B
else D
end
= case of
en: Chooses a statement by the value of an integer, a character or an enumeration.
fr: Choisit une instruction selon la valeur d’un entier, d’un caractère ou d’une énumération.

for I := 1 to 10 do A
for I := 10 downto 1 do A
= for to downto do
en: A loop that counts by ones. Both bounds are included, and are read once.
fr: Une boucle qui compte de un en un. Les deux bornes sont comprises, et lues une seule fois.

while X > 0 do A
en: A loop that goes on while the condition is true. It may not run at all.
fr: Une boucle qui continue tant que la condition est vraie. Elle peut ne jamais tourner.

repeat A; B until X = 0
= repeat until
en: A loop that stops once the condition is true. It runs at least once.
fr: Une boucle qui s’arrête dès que la condition est vraie. Elle tourne au moins une fois.

Break
Continue
Exit
en: Leave the innermost loop; go on to its next turn; leave the routine.
fr: Sortent de la boucle en cours ; passent à son tour suivant ; quittent la routine.

Halt(Code)
RunError(Code)
en: End the program, normally or with a run-time error. The code is optional.
fr: Terminent le programme, normalement ou sur une erreur d’exécution. Le code est facultatif.

with Player do X := X + 1
en: Lets a statement name a record’s fields on their own.
fr: Permet à une instruction de nommer directement les champs d’un enregistrement.

label Again;
Again: goto Again
= label goto
en: Jumps to a label of the same routine.
fr: Saute à une étiquette de la même routine.

7 / 2 = 3.5   7 div 2 = 3   7 mod 2 = 1
= div mod
en: / always gives a real. div is the whole quotient, and mod the remainder.
fr: / donne toujours un réel. div est le quotient entier, et mod le reste.

(X > 0) and not Done or (A xor B)
1 shl 4 = 16   16 shr 2 = 4
= and or not xor shl shr
en: Logic on booleans, or on the bits of integers. Comparisons (=, <>, <, <=, >, >=) need brackets around them here.
fr: Logique sur des booléens, ou sur les bits d’entiers. Les comparaisons (=, <>, <, <=, >, >=) y demandent des parenthèses.

{ comment }  (* comment *)
{$R+}  {$I-}  {$I PART.INC}
=
en: A comment that starts with $ is a directive: R+ checks ranges, I- leaves file errors to IOResult, and I with a name includes a file.
fr: Un commentaire qui commence par $ est une directive : R+ vérifie les bornes, I- laisse les erreurs de fichier à IOResult, et I suivi d’un nom inclut un fichier.

asm mov ax, 13h; int 10h end
= asm assembler inline external
en: Instructions for the processor itself. A routine marked assembler holds nothing else. An external .OBJ file cannot be linked here.
fr: Des instructions pour le processeur lui-même. Une routine marquée assembler ne contient rien d’autre. Un fichier .OBJ externe ne peut pas être lié ici.
`,
);

export const DECLARATIONS: Chapter = chapter(
  { en: 'Declarations and types', fr: 'Déclarations et types' },
  `
var X, Y: Integer;
en: Declares variables and their type. Before a parameter, var lets the routine change the caller’s variable.
fr: Déclare des variables et leur type. Devant un paramètre, var permet à la routine de modifier la variable de l’appelant.

const Size = 10;
const Lives: Byte = 3;
en: Names a value. With a type, it is a variable that starts with that value.
fr: Nomme une valeur. Avec un type, c’est une variable qui part de cette valeur.

type Digit = 0..9;
type Suit = (Hearts, Spades);
en: Names a type, such as a subrange or an enumeration.
fr: Nomme un type, par exemple un intervalle ou une énumération.

Integer   -32768..32767
LongInt   -2147483648..2147483647
ShortInt  -128..127
Byte      0..255
Word      0..65535
= Integer LongInt ShortInt Byte Word MaxInt MaxLongInt
en: Whole numbers. One that goes past its range wraps around. MaxInt and MaxLongInt are the largest of the first two.
fr: Les entiers. Celui qui dépasse sa plage repart de l’autre bout. MaxInt et MaxLongInt sont les plus grands des deux premiers.

X: Real;   X := 2.5E3
= Real Single Double Extended Comp
en: Numbers with decimals. Real keeps 11 digits, Single 7 and Double 15. Round or Trunc makes an integer of one.
fr: Les nombres à virgule. Real garde 11 chiffres, Single 7 et Double 15. Round ou Trunc en fait un entier.

Done: Boolean;   Done := False
= Boolean True False
en: True or False, as a comparison gives.
fr: Vrai (True) ou faux (False), comme le résultat d’une comparaison.

C: Char;   C := 'A';   C := #27
= Char
en: One character, between quotes or by its code.
fr: Un caractère, entre apostrophes ou par son code.

S: string;   Name: string[20];
= string
en: Up to 255 characters. S[1] is the first, + joins two strings, and '' inside one is a quote.
fr: Une chaîne de 255 caractères au plus. S[1] est le premier, + colle deux chaînes, et '' y note une apostrophe.

Grid: array[1..5, 1..5] of Boolean;
= array packed
en: A fixed number of items of one type, reached as Grid[2, 3].
fr: Un tableau : un nombre fixe d’éléments d’un même type, atteints par Grid[2, 3].

P: record X, Y: Integer end;
= record
en: Several named fields, reached as P.X.
fr: Un enregistrement : plusieurs champs nommés, atteints par P.X.

Keys: set of Char;
if C in ['a'..'z'] then
Include(Keys, C)   Exclude(Keys, C)
= set in Include Exclude
en: A set of up to 256 values. + is the union, * the intersection and - the difference.
fr: Un ensemble de 256 valeurs au plus. + est l’union, * l’intersection et - la différence.

procedure Show(N: Integer; var Sum: LongInt);
begin … end;
= procedure forward far near interrupt
en: A named piece of program. With forward in place of its body, it can be called before it is defined. far and near change nothing here; interrupt marks a handler.
fr: Un morceau de programme nommé. Avec forward à la place de son corps, on peut l’appeler avant sa définition. far et near ne changent rien ici ; interrupt marque un gestionnaire.

function Twice(N: Integer): Integer;
begin Twice := 2 * N end;
= function
en: A routine that gives a value, by assigning it to its own name.
fr: Une routine qui rend une valeur, en l’affectant à son propre nom.

TBall = object(TShape)
  constructor Init;
  procedure Draw; virtual;
end;
= object constructor destructor virtual inherited private public Self Fail TypeOf
en: A record with methods, and those of its parent. Call a constructor before any virtual method. inherited calls the parent’s method, and Fail gives up a constructor.
fr: Un enregistrement avec ses méthodes et celles de son parent. Appelez un constructeur avant toute méthode virtuelle. inherited appelle la méthode du parent, et Fail abandonne un constructeur.

unit Tools;
interface …
implementation …
end.
= unit interface implementation
en: A file of its own, TOOLS.PAS, which a program names after uses. Only what its interface declares can be seen from outside.
fr: Un fichier à part, TOOLS.PAS, qu’un programme nomme après uses. Seul ce que déclare son interface se voit du dehors.
`,
);
