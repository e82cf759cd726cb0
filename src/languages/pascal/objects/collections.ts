// The collections of the Objects unit.

const declarations = `
const MaxCollectionSize = 16380; coIndexError = -1; coOverflow = -2;
type
  PItemList = ^TItemList; TItemList = array[0..MaxCollectionSize - 1] of Pointer;
  PCollection = ^TCollection;
  TCollection = object(TObject)
    Items: PItemList; Count, Limit, Delta: Integer;
    constructor Init(ALimit, ADelta: Integer);
    constructor Load(var S: TStream);
    destructor Done; virtual;
    function At(Index: Integer): Pointer;
    procedure AtDelete(Index: Integer);
    procedure AtFree(Index: Integer);
    procedure AtInsert(Index: Integer; Item: Pointer);
    procedure AtPut(Index: Integer; Item: Pointer);
    procedure Delete(Item: Pointer);
    procedure DeleteAll;
    procedure Error(Code, Info: Integer); virtual;
    function FirstThat(Test: Pointer): Pointer;
    procedure ForEach(Action: Pointer);
    procedure Free(Item: Pointer);
    procedure FreeAll;
    procedure FreeItem(Item: Pointer); virtual;
    function GetItem(var S: TStream): Pointer; virtual;
    function IndexOf(Item: Pointer): Integer; virtual;
    procedure Insert(Item: Pointer); virtual;
    function LastThat(Test: Pointer): Pointer;
    procedure Pack;
    procedure PutItem(var S: TStream; Item: Pointer); virtual;
    procedure SetLimit(ALimit: Integer); virtual;
    procedure Store(var S: TStream);
  end;
  PSortedCollection = ^TSortedCollection;
  TSortedCollection = object(TCollection)
    Duplicates: Boolean;
    constructor Load(var S: TStream);
    function Compare(Key1, Key2: Pointer): Integer; virtual;
    function IndexOf(Item: Pointer): Integer; virtual;
    procedure Insert(Item: Pointer); virtual;
    function KeyOf(Item: Pointer): Pointer; virtual;
    function Search(Key: Pointer; var Index: Integer): Boolean; virtual;
    procedure Store(var S: TStream);
  end;
  ${['String', 'Str']
    .map(
      (kind) => `P${kind}Collection = ^T${kind}Collection;
  T${kind}Collection = object(TSortedCollection)
    function Compare(Key1, Key2: Pointer): Integer; virtual;
    procedure FreeItem(Item: Pointer); virtual;
    function GetItem(var S: TStream): Pointer; virtual;
    procedure PutItem(var S: TStream; Item: Pointer); virtual;
  end;`,
    )
    .join('\n')}
const
  RCollection: TStreamRec = (ObjType: 50; VmtLink: Ofs(TypeOf(TCollection)^);
    Load: @TCollection.Load; Store: @TCollection.Store);
  RStringCollection: TStreamRec = (ObjType: 51; VmtLink: Ofs(TypeOf(TStringCollection)^);
    Load: @TStringCollection.Load; Store: @TStringCollection.Store);
  RStrCollection: TStreamRec = (ObjType: 69; VmtLink: Ofs(TypeOf(TStrCollection)^);
    Load: @TStrCollection.Load; Store: @TStrCollection.Store);
procedure RegisterObjects;`;

const plain = `
type TAction = procedure(Item: Pointer); TTest = function(Item: Pointer): Boolean;

procedure RegisterObjects;
begin RegisterType(RCollection); RegisterType(RStringCollection); RegisterType(RStrCollection) end;

function Has(var C: TCollection; Index, Last: Integer): Boolean;
begin
  Has := (Index >= 0) and (Index <= Last);
  if (Index < 0) or (Index > Last) then C.Error(coIndexError, Index)
end;
constructor TCollection.Init; begin inherited Init; Delta := ADelta; SetLimit(ALimit) end;
constructor TCollection.Load;
var Saved: array[0..2] of Integer; I: Integer;
begin
  S.Read(Saved, SizeOf(Saved)); Items := nil; Count := 0; Limit := 0; Delta := Saved[2];
  SetLimit(Saved[1]);
  for I := 1 to Saved[0] do AtInsert(Count, GetItem(S))
end;
procedure TCollection.Store;
var I: Integer;
begin S.Write(Count, 3 * SizeOf(Integer)); for I := 0 to Count - 1 do PutItem(S, Items^[I]) end;
destructor TCollection.Done; begin FreeAll; SetLimit(0) end;
procedure TCollection.Error; begin RunError(212 - Code) end;
function TCollection.At; begin if Has(Self, Index, Count - 1) then At := Items^[Index] else At := nil end;
procedure TCollection.AtPut; begin if Has(Self, Index, Count - 1) then Items^[Index] := Item end;
procedure TCollection.AtDelete;
begin
  if not Has(Self, Index, Count - 1) then Exit;
  Dec(Count); Move(Items^[Index + 1], Items^[Index], 4 * Word(Count - Index))
end;
procedure TCollection.AtFree;
var Item: Pointer;
begin Item := At(Index); AtDelete(Index); FreeItem(Item) end;
procedure TCollection.AtInsert;
begin
  if not Has(Self, Index, Count) then Exit;
  if Count = Limit then SetLimit(Least(LongInt(Limit) + Delta, MaxCollectionSize));
  if Count = Limit then begin Error(coOverflow, Index); Exit end;
  Move(Items^[Index], Items^[Index + 1], 4 * Word(Count - Index)); Items^[Index] := Item; Inc(Count)
end;
procedure TCollection.Insert; begin AtInsert(Count, Item) end;
procedure TCollection.Delete; begin AtDelete(IndexOf(Item)) end;
procedure TCollection.DeleteAll; begin Count := 0 end;
procedure TCollection.Free; begin Delete(Item); FreeItem(Item) end;
procedure TCollection.FreeItem; begin if Item <> nil then Dispose(PObject(Item), Done) end;
procedure TCollection.FreeAll;
var I: Integer;
begin for I := 0 to Count - 1 do FreeItem(Items^[I]); Count := 0 end;
function TCollection.GetItem; begin GetItem := S.Get end;
procedure TCollection.PutItem; begin S.Put(Item) end;
procedure TCollection.ForEach;
var I: Integer;
begin for I := 0 to Count - 1 do TAction(Action)(Items^[I]) end;
function TCollection.FirstThat;
var I: Integer;
begin
  for I := 0 to Count - 1 do if TTest(Test)(Items^[I]) then begin FirstThat := Items^[I]; Exit end;
  FirstThat := nil
end;
function TCollection.LastThat;
var I: Integer;
begin
  for I := Count - 1 downto 0 do if TTest(Test)(Items^[I]) then begin LastThat := Items^[I]; Exit end;
  LastThat := nil
end;
function TCollection.IndexOf;
var I: Integer;
begin
  for I := 0 to Count - 1 do if Items^[I] = Item then begin IndexOf := I; Exit end;
  IndexOf := -1
end;
procedure TCollection.Pack;
var I, Kept: Integer;
begin
  Kept := 0;
  for I := 0 to Count - 1 do if Items^[I] <> nil then begin Items^[Kept] := Items^[I]; Inc(Kept) end;
  Count := Kept
end;
procedure TCollection.SetLimit;
var Fresh: PItemList;
begin
  ALimit := Least(Most(ALimit, Count), MaxCollectionSize); Fresh := nil;
  if ALimit = Limit then Exit;
  if ALimit > 0 then begin GetMem(Fresh, 4 * Word(ALimit)); Move(Items^, Fresh^, 4 * Word(Count)) end;
  FreeMem(Items, 4 * Word(Limit)); Items := Fresh; Limit := ALimit
end;`;

const sorted = `
constructor TSortedCollection.Load; begin inherited Load(S); S.Read(Duplicates, 1) end;
procedure TSortedCollection.Store; begin inherited Store(S); S.Write(Duplicates, 1) end;
function TSortedCollection.Compare; begin Abstract end;
function TSortedCollection.KeyOf; begin KeyOf := Item end;
function TSortedCollection.Search;
var Past, Middle, Order: Integer;
begin
  Index := 0; Past := Count; Search := False;
  while Index < Past do begin
    Middle := (Index + Past) div 2; Order := Compare(KeyOf(Items^[Middle]), Key);
    if Order < 0 then Index := Middle + 1 else Past := Middle;
    if Order = 0 then Search := True
  end
end;
procedure TSortedCollection.Insert;
var I: Integer;
begin if not Search(KeyOf(Item), I) or Duplicates then AtInsert(I, Item) end;
function TSortedCollection.IndexOf;
var I: Integer;
begin
  IndexOf := -1;
  if not Search(KeyOf(Item), I) then Exit;
  if Duplicates then while (I < Count) and (Items^[I] <> Item) do Inc(I);
  if I < Count then IndexOf := I
end;

function TStringCollection.Compare;
begin Compare := Ord(PString(Key1)^ > PString(Key2)^) - Ord(PString(Key1)^ < PString(Key2)^) end;
procedure TStringCollection.FreeItem; begin DisposeStr(Item) end;
function TStringCollection.GetItem; begin GetItem := S.ReadStr end;
procedure TStringCollection.PutItem; begin S.WriteStr(Item) end;
function TStrCollection.Compare; begin Compare := StrComp(Key1, Key2) end;
procedure TStrCollection.FreeItem; begin StrDispose(Item) end;
function TStrCollection.GetItem; begin GetItem := S.StrRead end;
procedure TStrCollection.PutItem; begin S.StrWrite(Item) end;`;

export const COLLECTIONS = { declarations, bodies: plain + sorted };
