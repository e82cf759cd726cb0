{ Tower: drop each floor on the one below. What sticks out falls off.
  It draws on a hidden page and then shows it, so nothing flickers. }
program Tower;
uses Crt, Graph;

const
  Side = 120;       { of the widest floor }
  Thickness = 13;   { of a floor, in pixels }
  Reach = 170;      { how far a floor slides each way }
  Leeway = 5;       { a drop this close is perfect }
  Kept = 32;        { floors remembered: more than the screen shows }
  Ink = 0;          { colours: then 5 for the sky, and 3 shades of 3 hues }
  Sky = 1;
  Walls = 6;
  Cream = 15;
  Dusk: array[0..4, 0..2] of Integer =
    ((13, 9, 28), (24, 12, 34), (39, 17, 35), (54, 25, 31), (62, 39, 27));
  Night: array[0..4, 0..2] of Integer =
    ((2, 3, 12), (3, 6, 17), (4, 10, 23), (5, 16, 29), (8, 24, 34));
  Hues: array[0..2, 0..2] of Integer = ((22, 58, 54), (63, 54, 26), (63, 33, 38));
  Notes: array[0..7] of Word = (523, 587, 659, 784, 880, 1047, 1175, 1319);

type
  Axis = 0..1;
  Slab = record
    Low, High: array[Axis] of Integer;
  end;

var
  Floors: array[0..Kept - 1] of Slab;
  Moving, Falling: Slab;
  Along: Axis;
  Height, Best, Streak, Direction: Integer;
  Fall, FallLevel, Ripple, Tone, Page: Integer;
  Camera, Frame: LongInt;
  FallsBehind, Quit: Boolean;
  Stage: (Title, Playing, Over);
  Scores: file of Integer;

function Digits(N: Integer): string;
var S: string;
begin
  Str(N, S);
  Digits := S;
end;

procedure Play(Hertz, Frames: Integer);
begin
  Sound(Hertz);
  Tone := Frames;
end;

{ Night falls as the tower rises. }
procedure MixColours;
var I, Shade, Late: Integer;

  function Blend(Part: Integer): Integer;
  begin
    Blend := (Dusk[I, Part] * (40 - Late) + Night[I, Part] * Late) div 40;
  end;

begin
  if Height < 40 then Late := Height else Late := 40;
  for I := 0 to 15 do SetPalette(I, I);
  SetRGBPalette(Ink, 4, 3, 11);
  SetRGBPalette(Cream, 63, 61, 54);
  for I := 0 to 4 do SetRGBPalette(Sky + I, Blend(0), Blend(1), Blend(2));
  for I := 0 to 2 do
    for Shade := 0 to 2 do
      SetRGBPalette(Walls + 3 * I + Shade, Hues[I, 0] * (9 - 2 * Shade) div 9,
        Hues[I, 1] * (8 - 2 * Shade) div 8, Hues[I, 2] * (11 - 2 * Shade) div 11);
end;

procedure Use(Colour: Integer);
begin
  SetColor(Colour);
  SetFillStyle(SolidFill, Colour);
end;

procedure DrawScenery;
var I, J, X, Y, Sunk: Integer;
begin
  for I := 0 to 4 do
  begin
    Use(Sky + I);
    Bar(0, I * 62, 639, 349);
    for J := 1 to 3 do Bar(0, I * 62 - J * 6, 639, I * 62 - J * 7 + 3);
  end;
  for I := 1 to 60 do
    if (Frame div 8 + I * 7) mod 23 > 0 then
      PutPixel(I * I * 7 mod 631, (I * I * 5 + I * 37 + Camera div 8) mod 170, Cream);
  if Camera > 900 then Exit;
  Sunk := Camera div 4;
  Use(Cream);
  FillEllipse(520, 238 + Sunk, 52, 38);
  for I := 0 to 21 do
  begin
    X := I * 30 - 8;
    Y := 262 + I * I * 11 mod 53 + Sunk;
    Use(Ink);
    Bar(X, Y, X + 27 + I mod 2 * 3, Y + 100);
    Use(Walls + 3);
    for J := 0 to 20 do
      if (I * 5 + J * J) mod 7 < 2 then
        Bar(X + 5 + J mod 3 * 7, Y + 6 + J div 3 * 9, X + 7 + J mod 3 * 7, Y + 8 + J div 3 * 9);
  end;
end;

{ The two axes run down to the right and down to the left. }
procedure Project(A, B: Integer; Altitude: LongInt; var P: PointType);
begin
  P.X := 320 + A - B;
  P.Y := 186 + (A + B + 800) * 3 div 8 - 300 + Camera - Altitude;
end;

procedure DrawSlab(const S: Slab; Level, Drop, Depth: Integer);
var
  Top: array[0..3] of PointType;
  Altitude: LongInt;
  Hue: Integer;

  procedure Wall(From, Onto: PointType; Colour: Integer);
  var Face: array[0..3] of PointType;
  begin
    Face[0] := From; Face[1] := Onto; Face[2] := Onto; Face[3] := From;
    Inc(Face[2].Y, Depth); Inc(Face[3].Y, Depth);
    Use(Colour);
    FillPoly(4, Face);
  end;

begin
  Altitude := LongInt(Level) * Thickness - Drop;
  Hue := Walls + Level mod 3 * 3;
  Project(S.Low[0], S.Low[1], Altitude, Top[0]);
  Project(S.High[0], S.Low[1], Altitude, Top[1]);
  Project(S.High[0], S.High[1], Altitude, Top[2]);
  Project(S.Low[0], S.High[1], Altitude, Top[3]);
  Wall(Top[3], Top[2], Hue + 2);
  Wall(Top[2], Top[1], Hue + 1);
  Use(Hue);
  FillPoly(4, Top);
end;

procedure DrawRipple;
var Ring: array[0..4] of PointType; I, Wide: Integer;
begin
  Wide := 2 * (14 - Ripple);
  with Floors[Height mod Kept] do
    for I := 0 to 4 do
      Project(Low[0] - Wide + Ord(I in [1, 2]) * (High[0] - Low[0] + 2 * Wide),
        Low[1] - Wide + Ord(I in [2, 3]) * (High[1] - Low[1] + 2 * Wide),
        LongInt(Height - 1) * Thickness, Ring[I]);
  SetColor(Cream);
  if Ripple > 6 then SetLineStyle(SolidLn, 0, ThickWidth) else SetLineStyle(DottedLn, 0, NormWidth);
  DrawPoly(5, Ring);
  SetLineStyle(SolidLn, 0, NormWidth);
end;

procedure DrawTower;
var Level: Integer;
begin
  if (Fall > 0) and FallsBehind then DrawSlab(Falling, FallLevel, Fall * Fall div 4, Thickness);
  for Level := Height - Kept + 1 to Height do
  begin
    if (Level = Height) and (Ripple > 0) then DrawRipple;
    if Level = 0 then DrawSlab(Floors[0], 0, 0, 200)
    else if Level > 0 then DrawSlab(Floors[Level mod Kept], Level, 0, Thickness);
  end;
  if (Fall > 0) and not FallsBehind then DrawSlab(Falling, FallLevel, Fall * Fall div 4, Thickness);
  if Stage = Playing then DrawSlab(Moving, Height + 1, 0, Thickness);
end;

procedure Say(X, Y, Size, Colour: Integer; const Words: string);
begin
  SetTextStyle(DefaultFont, HorizDir, Size);
  SetColor(Ink);
  OutTextXY(X + Size div 2 + 1, Y + Size div 3 + 1, Words);
  SetColor(Colour);
  OutTextXY(X, Y, Words);
end;

procedure Draw;
begin
  SetActivePage(Page);
  DrawScenery;
  DrawTower;
  if Stage = Title then Say(320, 50, 6, Cream, 'TOWER') else Say(320, 36, 5, Cream, Digits(Height));
  if Best > 0 then Say(550, 18, 2, Walls + 3, 'Record ' + Digits(Best));
  if (Stage = Playing) and (Streak > 1) then Say(70, 18, 2, Walls, #3' x' + Digits(Streak));
  if (Stage <> Playing) and (Fall = 0) and (Frame mod 50 < 38) then
    Say(320, 96, 2, Walls + 3, #16' SPACE / ESPACE '#17);
  SetVisualPage(Page);
  Page := 1 - Page;
end;

procedure Shift(var S: Slab; By: Integer);
begin
  Inc(S.Low[Along], By);
  Inc(S.High[Along], By);
end;

procedure NextFloor;
begin
  Along := Height mod 2;
  Moving := Floors[Height mod Kept];
  Shift(Moving, -Reach);
  Direction := 1;
  MixColours;
end;

procedure NewTower;
begin
  Height := 0; Streak := 0; Camera := 0;
  for Along := 0 to 1 do
  begin
    Floors[0].Low[Along] := -Side div 2;
    Floors[0].High[Along] := Side div 2;
  end;
  NextFloor;
end;

procedure Lose;
begin
  Stage := Over;
  Play(110, 20);
  if Height <= Best then Exit;
  Best := Height;
  Rewrite(Scores);
  Write(Scores, Best);
  Close(Scores);
end;

{ From the third perfect drop in a row, a narrow tower grows back. }
procedure LandSquarely;
begin
  Moving := Floors[Height mod Kept];
  Play(Notes[Streak mod 8], 5);
  Inc(Streak);
  Ripple := 14;
  with Moving do
    if (Streak >= 3) and (High[Along] - Low[Along] <= Side - 8) then
      if Low[Along] + High[Along] > 0 then Dec(Low[Along], 8) else Inc(High[Along], 8);
end;

procedure Drop;
var Below: Slab; Miss: Integer;
begin
  Below := Floors[Height mod Kept];
  Miss := Moving.Low[Along] - Below.Low[Along];
  if Abs(Miss) <= Leeway then LandSquarely
  else
  begin
    Falling := Moving; FallLevel := Height + 1; Fall := 1; FallsBehind := Miss < 0;
    Streak := 0; Ripple := 0;
    if Abs(Miss) >= Below.High[Along] - Below.Low[Along] then
    begin
      Lose;
      Exit;
    end;
    if Miss < 0 then
    begin
      Moving.Low[Along] := Below.Low[Along];
      Falling.High[Along] := Below.Low[Along];
    end
    else
    begin
      Moving.High[Along] := Below.High[Along];
      Falling.Low[Along] := Below.High[Along];
    end;
    Play(262, 2);
  end;
  Inc(Height);
  Floors[Height mod Kept] := Moving;
  NextFloor;
end;

procedure Animate;
var Speed: Integer;
begin
  Inc(Frame);
  Inc(Camera, (LongInt(Height) * Thickness - Camera + 7) div 8);
  if Fall > 0 then Fall := (Fall + 1) mod 40;
  if Ripple > 0 then Dec(Ripple);
  if Tone = 1 then NoSound;
  if Tone > 0 then Dec(Tone);
  if Stage <> Playing then Exit;
  if Height < 48 then Speed := 3 + Height div 12 else Speed := 7;
  Shift(Moving, Direction * Speed);
  if Direction * (Moving.Low[Along] - Floors[Height mod Kept].Low[Along]) >= Reach then
    Direction := -Direction;
end;

procedure Obey(Key: Char);
begin
  case Key of
    #0: ReadKey;
    #27: Quit := True;
    ' ', #13:
      if Stage = Playing then Drop
      else if Fall = 0 then
      begin
        NewTower;
        Stage := Playing;
      end;
  end;
end;

var Driver, Mode: Integer;
begin
  Assign(Scores, 'TOWER.DAT');
  {$I-} Reset(Scores); Read(Scores, Best); Close(Scores); {$I+}
  if IOResult <> 0 then Best := 0;
  Driver := VGA;
  Mode := VGAMed;
  InitGraph(Driver, Mode, '');
  SetTextJustify(CenterText, CenterText);
  NewTower;
  repeat
    while KeyPressed do Obey(ReadKey);
    Animate;
    Draw;
    Delay(20);
  until Quit;
  NoSound;
  CloseGraph;
  WriteLn('Record: ', Best);
end.
