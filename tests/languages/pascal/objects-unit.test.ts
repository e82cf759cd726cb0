import { expect, test } from 'vitest';
import { pascal } from '../../debugger/support.ts';
import { faultOf, output } from './support.ts';

const PETS = `uses Objects;
type
  PPet = ^TPet;
  TPet = object(TObject)
    Name: PString; Age, Tricks: Integer;
    constructor Init(AName: string; AnAge: Integer);
    constructor Load(var S: TStream);
    procedure Store(var S: TStream);
    destructor Done; virtual;
  end;
  TByAge = object(TSortedCollection)
    function KeyOf(Item: Pointer): Pointer; virtual;
    function Compare(A, B: Pointer): Integer; virtual;
  end;
const RPet: TStreamRec = (ObjType: 200; VmtLink: Ofs(TypeOf(TPet)^); Load: @TPet.Load; Store: @TPet.Store);
constructor TPet.Init; begin inherited Init; Name := NewStr(AName); Age := AnAge end;
constructor TPet.Load; begin Name := S.ReadStr; S.Read(Age, 4) end;
procedure TPet.Store; begin S.WriteStr(Name); S.Write(Age, 4) end;
destructor TPet.Done; begin DisposeStr(Name) end;
function TByAge.KeyOf; begin KeyOf := @PPet(Item)^.Age end;
function TByAge.Compare; begin Compare := Integer(A^) - Integer(B^) end;
procedure List(var C: TCollection; Above: Integer);
  procedure Show(P: PPet); far; begin Write(P^.Name^, P^.Age + P^.Tricks, ' ') end;
  function IsOld(P: PPet): Boolean; far; begin IsOld := P^.Age > Above end;
begin C.ForEach(@Show); Show(C.FirstThat(@IsOld)); Show(C.LastThat(@IsOld)) end;
procedure Fill(var C: TCollection);
begin
  C.Insert(New(PPet, Init('Rex', 9))); C.Insert(New(PPet, Init('Tom', 2))); C.Insert(New(PPet, Init('Bob', 5)))
end;`;

test('a sorted collection grows, calls nested routines, and gives all its memory back', () => {
  const source = `${PETS} var C: TByAge; Before: LongInt; P: Pointer;
    begin Before := MemAvail; GetMem(P, 8); FillChar(P^, 8, 7); FreeMem(P, 8);
      C.Init(1, 1); Fill(C); List(C, 4); C.Free(C.At(1)); Write(C.Count, C.IndexOf(C.At(1)));
      C.Done; Write(MemAvail = Before) end.`;
  expect(output(source)).toBe('Tom2 Bob5 Rex9 Bob5 Rex9 21TRUE');
});

test.each([
  ['PBufStream', `Init('PETS.DAT', stCreate, 512)`],
  ['PMemoryStream', 'Init(0, 0)'],
])('a %s gives back the objects that were put in it, and then fails', (type, init) => {
  const source = `${PETS} var C: PCollection; S: PStream; Pad: array[1..4090] of Byte;
    begin RegisterObjects; RegisterType(RPet); C := New(PCollection, Init(2, 2)); Fill(C^);
      S := New(${type}, ${init}); S^.Write(Pad, 4090); S^.Put(C); Dispose(C, Done); S^.Seek(4090);
      Write(S^.GetSize, ' '); C := PCollection(S^.Get); List(C^, 0);
      Write(S^.Status, S^.Get = nil, S^.Status); S^.Reset; S^.Seek(3); S^.Truncate; Write(' ', S^.GetSize)
    end.`;
  expect(output(source)).toBe('4128 Rex9 Tom2 Bob5 Rex9 Bob5 0TRUE-3 3');
});

test('strings are kept in order and once, and a missing file is a status', () => {
  const source = `uses Objects; var C: TStringCollection; S: TDosStream; R, Q: TRect;
    begin C.Init(5, 0); C.Insert(NewStr('b')); C.Insert(NewStr('a')); C.Insert(NewStr('b'));
      S.Init('NONE', stOpenRead); R.Assign(0, 0, 5, 5); Q.Assign(3, 3, 9, 9); R.Intersect(Q);
      Write(C.Count, PString(C.At(0))^, S.Status, S.ErrorInfo, ' ', R.A.X, R.B.Y) end.`;
  expect(output(source)).toBe('2a-22 35');
});

test('an error inside the unit is shown where the program names it', () => {
  const source = `program P;\nuses Objects;\nvar C: TCollection; begin C.Init(1, 0); C.At(0) end.`;
  expect(faultOf(source)).toBe('2:1: runtime error 213: index outside the collection');
});

test('the debugger steps over the unit, and shows its fields', async () => {
  const { forward, watch } = await pascal(
    'uses Objects; var C: TCollection; begin\nC.Init(4, 0);\nC.Insert(nil);\nend.',
  );
  expect([forward('into'), forward('over'), forward('over')]).toEqual([2, 3, 4]);
  expect([watch('C.Count'), watch('C.Limit')]).toEqual(['1', '4']);
});
