import { getIndentation, IndentContext } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLanguage, LANGUAGES } from '../../src/languages/registry.ts';
import { autoIndent } from '../../src/web/code/indentation.ts';

const indenterOf = (id: string) => findLanguage(id)!.indentation!();

const LISTINGS = [
  [
    'pascal',
    `program Demo;
uses Crt,
  Dos;
type
  Action = procedure(var N: Integer);
  Shape = record
    case Kind: Byte of
      0: (R: Real);
  end;
const
  Row: array[1..2] of Byte = (
    1, 2
  );
procedure Later; forward;
{ begin, in a comment }
procedure Outer;
var
  I: Integer;
  function Inner: Byte;
  begin
    Inner := 1
  end;
begin
  for I := 1 to 3 do
    if (I > 1) and
      (I < 3) then
      Write('end')
    else if I = 1 then
    begin
      repeat
        Inc(I)
      until True;
    end
    else
      Exit;
  case I of
    1:
      Write(1);
    2: begin
      Write(2)
    end
  else
    Write(3)
  end;
end;
Begin
  While True do Begin
    Outer;
  End;
End.`,
  ],
  [
    'pascal',
    `unit Tools;
interface
type
  TBall = object
    procedure Draw;
  private
    X: Byte;
  end;
procedure One;
function Two: Byte;
implementation
procedure One; assembler;
asm
  mov ax, 1
  int 10h
end;
end.`,
  ],
  [
    'pseudo',
    `fin est un nombre
procédure p(a)
  // fin si
  pour i de 0 à 4
    si a alors
      fin vaut [
        1, 2
      ]
    sinon si "fin" = b alors
      répète
        a ajoute 1
      jusqu'à a > 2
    sinon
      sortir
    fin si
  fin pour
fin procédure`,
  ],
  [
    'pseudo',
    `Algorithme Essai
Variables
  n : entier
Fonction F(n : entier) : entier
Début
  Si n = 0 Alors F := 0
  Sinon F := 1
Fin
Début
  Selon n
    Cas 1 :
      Lire n
    Autre :
      Faire
        n ← n - 1
      Tant que n > 0
  FinSelon
  Si n = 1 Alors Ecrire n FinSi
  Pour i ← 0 à 3
    Ecrire i
  i Suivant
Fin`,
  ],
  [
    'pseudo',
    'Entrée :\n  Saisir n\nTraitement :\n  Tant que n > 0 faire\n    n prend la valeur n - 1\n  Fin Tant que\nSortie :\n  Afficher n',
  ],
  ['javascript', 'f(function () {\n  if (a) {\n    b("}"); // {\n  } else {\n    c();\n  }\n});'],
];

test.for(LISTINGS)('%s that has lost its margins gets them back', async ([id, source]) => {
  const lines = source.split('\n').map((line) => line.trim());
  const depths = (await indenterOf(id))(lines.join('\n'));
  expect(lines.map((line, at) => '  '.repeat(depths[at]!) + line).join('\n')).toBe(source);
});

test('the inside of a comment stays as it is', async () => {
  expect((await indenterOf('pascal'))('begin\n{ a\n b }\nend.')).toEqual([0, 1, undefined, 0]);
});

test.for(LANGUAGES.filter(({ indentation }) => indentation))(
  '$id gives any text a depth a line',
  async ({ indentation }) => {
    const indenter = await indentation!();
    const words = [...new Set(LISTINGS.flatMap(([, source]) => source.split(/\s+/)))];
    const text = fc.array(fc.oneof(fc.constantFrom(...words), fc.constant('\n')), {
      size: 'medium',
    });
    fc.assert(
      fc.property(text, (parts) => {
        const depths = indenter(parts.join(' '));
        expect(depths).toHaveLength(parts.join(' ').split('\n').length);
        expect(depths.filter((depth) => depth !== undefined && !(depth >= 0))).toEqual([]);
      }),
      { seed: 40 },
    );
  },
);

test.for([
  [
    'pascal',
    'var\nendless: Byte;\nbegin\nif endless > 0 then\nendless := 1\nelse\nbegin\nExit\nend;\nend.',
    'var\n  endless: Byte;\nbegin\n  if endless > 0 then\n    endless := 1\n  else\n  begin\n    Exit\n  end;\nend.',
  ],
  [
    'pseudo',
    'si a alors\nfinal vaut 1\nsinon\nfin vaut 2\nfin si',
    'si a alors\n  final vaut 1\nsinon\n  fin vaut 2\nfin si',
  ],
])('%s is indented as it is typed', async ([id, typed, expected]) => {
  let state = EditorState.create({ extensions: autoIndent(await indenterOf(id)) });
  for (const key of typed) {
    const end = state.doc.length;
    const margin =
      key === '\n' ? getIndentation(new IndentContext(state, { simulateBreak: end }), end) : 0;
    const userEvent = key === '\n' ? 'input' : 'input.type';
    ({ state } = state.update(state.replaceSelection(key + ' '.repeat(margin ?? 0)), {
      userEvent,
    }));
    ({ state } = state.update({ selection: { anchor: state.doc.length } }));
  }
  expect(state.doc.toString()).toBe(expected);
});

test('a margin of tabs moves by one step, like a margin of spaces', async () => {
  const doc = 'begin\n\tbegin\n\t\ten';
  const state = EditorState.create({
    doc,
    selection: { anchor: doc.length },
    extensions: autoIndent(await indenterOf('pascal')),
  });
  const { newDoc } = state.update(state.replaceSelection('d'), { userEvent: 'input.type' });
  expect(newDoc.line(3).text).toBe('      end');
});
