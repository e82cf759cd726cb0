// The streams of the Objects unit, and the register of the types that they can hold.

const declarations = `
const
  stCreate = $3C00; stOpenRead = $3D00; stOpenWrite = $3D01; stOpen = $3D02;
  stOk = 0; stError = -1; stInitError = -2; stReadError = -3; stWriteError = -4;
  stGetError = -5; stPutError = -6;
  StreamError: Pointer = nil;
type
  PStreamRec = ^TStreamRec;
  TStreamRec = record ObjType, VmtLink: Word; Load, Store: Pointer; Next: PStreamRec end;
  PStream = ^TStream;
  TStream = object(TObject)
    Status, ErrorInfo: Integer;
    procedure CopyFrom(var S: TStream; Count: LongInt);
    procedure Error(Code, Info: Integer); virtual;
    procedure Flush; virtual;
    function Get: PObject;
    function GetPos: LongInt; virtual;
    function GetSize: LongInt; virtual;
    procedure Put(P: PObject);
    procedure Read(var Buf; Count: Word); virtual;
    function ReadStr: PString;
    procedure Reset;
    procedure Seek(Pos: LongInt); virtual;
    function StrRead: PChar;
    procedure StrWrite(P: PChar);
    procedure Truncate; virtual;
    procedure Write(var Buf; Count: Word); virtual;
    procedure WriteStr(P: PString);
  end;
  PDosStream = ^TDosStream;
  TDosStream = object(TStream)
    Handle: Word;
    constructor Init(FileName: FNameStr; Mode: Word);
    destructor Done; virtual;
    function GetPos: LongInt; virtual;
    function GetSize: LongInt; virtual;
    procedure Read(var Buf; Count: Word); virtual;
    procedure Seek(Pos: LongInt); virtual;
    procedure Truncate; virtual;
    procedure Write(var Buf; Count: Word); virtual;
  end;
  PBufStream = ^TBufStream;
  TBufStream = object(TDosStream)
    constructor Init(FileName: FNameStr; Mode, Size: Word);
  end;
  PMemoryStream = ^TMemoryStream;
  TMemoryStream = object(TStream)
    Size, Position: LongInt;
    constructor Init(ALimit: LongInt; ABlockSize: Word);
    destructor Done; virtual;
    function GetPos: LongInt; virtual;
    function GetSize: LongInt; virtual;
    procedure Read(var Buf; Count: Word); virtual;
    procedure Seek(Pos: LongInt); virtual;
    procedure Truncate; virtual;
    procedure Write(var Buf; Count: Word); virtual;
  private
    Blocks: array[0..95] of PByteArray;
    function Transfer(var Buf; Count: Word; IsWrite: Boolean): Boolean;
  end;
procedure RegisterType(var S: TStreamRec);`;

const registry = `
type
  TStreamer = procedure(var Instance; var S: TStream);
  TOnError = procedure(var S: TStream);
var Registered: PStreamRec;

function Registration(ObjType, VmtLink: Word): PStreamRec;
var R: PStreamRec;
begin
  R := Registered;
  while (R <> nil) and (R^.ObjType <> ObjType) and (R^.VmtLink <> VmtLink) do R := R^.Next;
  Registration := R
end;
procedure RegisterType;
begin
  if (S.ObjType = 0) or (Registration(S.ObjType, 0) <> nil) then RunError(212);
  S.Next := Registered; Registered := @S
end;
function TStream.Get;
var Id: Word; R: PStreamRec; P: PObject;
begin
  Get := nil; Read(Id, 2);
  if Id = 0 then Exit;
  R := Registration(Id, 0);
  if R = nil then begin Error(stGetError, Id); Exit end;
  { The word that gives a type is enough to tell its size. }
  GetMem(P, SizeOf(PObject(@R^.VmtLink)^));
  PWordArray(P)^[0] := R^.VmtLink;
  TStreamer(R^.Load)(P^, Self); Get := P
end;
procedure TStream.Put;
const None: Word = 0;
var R: PStreamRec;
begin
  if P = nil then begin Write(None, 2); Exit end;
  R := Registration(0, PWordArray(P)^[0]);
  if R = nil then Error(stPutError, PWordArray(P)^[0])
  else begin Write(R^.ObjType, 2); TStreamer(R^.Store)(P^, Self) end
end;`;

const anyStream = `
procedure TStream.CopyFrom;
var Buffer: array[1..1024] of Byte; Part: Word;
begin
  while Count > 0 do begin
    Part := Least(Count, SizeOf(Buffer)); S.Read(Buffer, Part); Write(Buffer, Part); Dec(Count, Part)
  end
end;
procedure TStream.Error;
begin Status := Code; ErrorInfo := Info; if StreamError <> nil then TOnError(StreamError)(Self) end;
procedure TStream.Reset; begin Status := stOk; ErrorInfo := 0 end;
procedure TStream.Flush; begin end;
function TStream.GetPos; begin Abstract end;
function TStream.GetSize; begin Abstract end;
procedure TStream.Read; begin Abstract end;
procedure TStream.Seek; begin Abstract end;
procedure TStream.Truncate; begin Abstract end;
procedure TStream.Write; begin Abstract end;
function TStream.ReadStr;
var S: string;
begin Read(S[0], 1); Read(S[1], Length(S)); ReadStr := NewStr(S) end;
procedure TStream.WriteStr;
const None: Byte = 0;
begin if P = nil then Write(None, 1) else Write(P^, Length(P^) + 1) end;
function TStream.StrRead;
var Count: Word; P: PChar;
begin
  Read(Count, 2); P := nil;
  if Count > 0 then begin GetMem(P, Count + 1); Read(P^, Count); P[Count] := #0 end;
  StrRead := P
end;
procedure TStream.StrWrite;
var Count: Word;
begin if P = nil then Count := 0 else Count := StrLen(P); Write(Count, 2); Write(P^, Count) end;`;

const onDisk = `
const DosRead = $3F00; DosWrite = $4000; FromStart = $4200; FromHere = $4201; FromEnd = $4202;

{ Gives DX:AX, or -1 if the stream is in error. }
function Ask(var S: TDosStream; Service, CX, DX, DS: Word): LongInt;
var R: Registers;
begin
  Ask := -1;
  if S.Status <> stOk then Exit;
  R.AX := Service; R.BX := S.Handle; R.CX := CX; R.DX := DX; R.DS := DS; MsDos(R);
  if Odd(R.Flags) then S.Error(stError, R.AX) else Ask := LongInt(R.DX) shl 16 or R.AX
end;
function Moves(var S: TDosStream; Service: Word; var Buf; Count: Word; Fault: Integer): Boolean;
begin
  if Count > 0 then
    if (Word(Ask(S, Service, Count, Ofs(Buf), Seg(Buf))) <> Count) and (S.Status = stOk) then
      S.Error(Fault, 0);
  Moves := S.Status = stOk
end;
constructor TDosStream.Init;
var R: Registers; Path: string;
begin
  inherited Init; Path := FileName + #0; Handle := $FFFF;
  R.AX := Mode; R.CX := 0; R.DS := Seg(Path[1]); R.DX := Ofs(Path[1]); MsDos(R);
  if Odd(R.Flags) then Error(stInitError, R.AX) else Handle := R.AX
end;
destructor TDosStream.Done;
var R: Registers;
begin R.AH := $3E; R.BX := Handle; MsDos(R) end;
function TDosStream.GetPos; begin GetPos := Ask(Self, FromHere, 0, 0, 0) end;
function TDosStream.GetSize;
var Here: LongInt;
begin Here := TDosStream.GetPos; GetSize := Ask(Self, FromEnd, 0, 0, 0); TDosStream.Seek(Here) end;
procedure TDosStream.Seek; begin Pos := Most(Pos, 0); Ask(Self, FromStart, Pos shr 16, Word(Pos), 0) end;
procedure TDosStream.Truncate; begin Ask(Self, DosWrite, 0, 0, 0) end;
procedure TDosStream.Write; begin Moves(Self, DosWrite, Buf, Count, stWriteError) end;
procedure TDosStream.Read;
begin if not Moves(Self, DosRead, Buf, Count, stReadError) then FillChar(Buf, Count, 0) end;
constructor TBufStream.Init; begin inherited Init(FileName, Mode) end;`;

const inMemory = `
const BlockBytes = 4096;

constructor TMemoryStream.Init; begin inherited Init end;
destructor TMemoryStream.Done;
var I: Integer;
begin for I := 0 to High(Blocks) do if Blocks[I] <> nil then FreeMem(Blocks[I], BlockBytes) end;
function TMemoryStream.GetPos; begin if Status = stOk then GetPos := Position else GetPos := -1 end;
function TMemoryStream.GetSize; begin if Status = stOk then GetSize := Size else GetSize := -1 end;
procedure TMemoryStream.Seek; begin Position := Most(Pos, 0) end;
procedure TMemoryStream.Truncate; begin Size := Position end;
function TMemoryStream.Transfer;
var Moved, Part, Start: Word; Index: LongInt;
begin
  Transfer := False; Moved := 0;
  while Moved < Count do begin
    Index := Position div BlockBytes; Start := Position mod BlockBytes;
    if (Index > High(Blocks)) or (Blocks[Index] = nil) and (MaxAvail < BlockBytes) then Exit;
    if Blocks[Index] = nil then GetMem(Blocks[Index], BlockBytes);
    Part := Least(Count - Moved, BlockBytes - Start);
    if IsWrite then Move(TByteArray(Buf)[Moved], Blocks[Index]^[Start], Part)
    else Move(Blocks[Index]^[Start], TByteArray(Buf)[Moved], Part);
    Inc(Moved, Part); Inc(Position, Part); Size := Most(Size, Position)
  end;
  Transfer := True
end;
procedure TMemoryStream.Read;
begin
  if (Status = stOk) and not ((Position + Count <= Size) and Transfer(Buf, Count, False)) then
    Error(stReadError, 0);
  if Status <> stOk then FillChar(Buf, Count, 0)
end;
procedure TMemoryStream.Write;
begin if (Status = stOk) and not Transfer(Buf, Count, True) then Error(stWriteError, 0) end;`;

export const STREAMS = { declarations, bodies: registry + anyStream + onDisk + inMemory };
