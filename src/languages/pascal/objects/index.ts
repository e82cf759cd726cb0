// The Objects unit. It is written in Pascal, since programs derive their own types from its types,
// and is compiled with a program that uses it.

import { COLLECTIONS } from './collections.ts';
import { STREAMS } from './streams.ts';

export const OBJECTS_SOURCE = `unit Objects;
interface
type
  PString = ^string; FNameStr = string[79];
  PCharSet = ^TCharSet; TCharSet = set of Char;
  PByteArray = ^TByteArray; TByteArray = array[0..32767] of Byte;
  PWordArray = ^TWordArray; TWordArray = array[0..16383] of Word;
  WordRec = record Lo, Hi: Byte end;
  LongRec = record Lo, Hi: Word end;
  PtrRec = record Ofs, Seg: Word end;
  PObject = ^TObject;
  TObject = object constructor Init; procedure Free; destructor Done; virtual; end;
  TPoint = object X, Y: Integer end;
  TRect = object
    A, B: TPoint;
    procedure Assign(XA, YA, XB, YB: Integer);
    procedure Copy(R: TRect);
    procedure Move(ADX, ADY: Integer);
    procedure Grow(ADX, ADY: Integer);
    procedure Intersect(R: TRect);
    procedure Union(R: TRect);
    function Contains(P: TPoint): Boolean;
    function Equals(R: TRect): Boolean;
    function Empty: Boolean;
  end;
${STREAMS.declarations}
${COLLECTIONS.declarations}
procedure Abstract;
function NewStr(const S: string): PString;
procedure DisposeStr(P: PString);
function LongMul(X, Y: Integer): LongInt;
function LongDiv(X: LongInt; Y: Integer): Integer;

implementation
uses Dos, Strings;

procedure Abstract; begin RunError(211) end;
function LongMul; begin LongMul := LongInt(X) * Y end;
function LongDiv; begin LongDiv := X div Y end;
procedure DisposeStr; begin if P <> nil then FreeMem(P, Length(P^) + 1) end;
function NewStr;
var P: PString;
begin
  P := nil;
  if S <> '' then begin GetMem(P, Length(S) + 1); P^ := S end;
  NewStr := P
end;

function Least(A, B: LongInt): LongInt; begin if A < B then Least := A else Least := B end;
function Most(A, B: LongInt): LongInt; begin if A > B then Most := A else Most := B end;

{ Descendants count on it to clear their fields, which follow the word that gives the type. }
constructor TObject.Init; begin FillChar(PByteArray(@Self)^[2], SizeOf(Self) - 2, 0) end;
procedure TObject.Free; begin Dispose(PObject(@Self), Done) end;
destructor TObject.Done; begin end;

procedure TRect.Assign; begin A.X := XA; A.Y := YA; B.X := XB; B.Y := YB end;
procedure TRect.Copy; begin A := R.A; B := R.B end;
procedure TRect.Move; begin Assign(A.X + ADX, A.Y + ADY, B.X + ADX, B.Y + ADY) end;
procedure TRect.Grow;
begin
  Assign(A.X - ADX, A.Y - ADY, B.X + ADX, B.Y + ADY);
  if Empty then Assign(0, 0, 0, 0)
end;
procedure TRect.Intersect;
begin
  Assign(Most(A.X, R.A.X), Most(A.Y, R.A.Y), Least(B.X, R.B.X), Least(B.Y, R.B.Y));
  if Empty then Assign(0, 0, 0, 0)
end;
procedure TRect.Union;
begin Assign(Least(A.X, R.A.X), Least(A.Y, R.A.Y), Most(B.X, R.B.X), Most(B.Y, R.B.Y)) end;
function TRect.Contains;
begin Contains := (P.X >= A.X) and (P.X < B.X) and (P.Y >= A.Y) and (P.Y < B.Y) end;
function TRect.Equals;
begin Equals := (A.X = R.A.X) and (A.Y = R.A.Y) and (B.X = R.B.X) and (B.Y = R.B.Y) end;
function TRect.Empty; begin Empty := (A.X >= B.X) or (A.Y >= B.Y) end;
${STREAMS.bodies}
${COLLECTIONS.bodies}
end.`;
