{ Rewrites every pixel of mode 13h at each of the monitor's 70 frames a second. }
program Plasma;
uses Crt, Dos;
var R: Registers; Wave: array[0..255] of Byte; X, Y, At, Frame: Word; Row: Byte;
begin
  for X := 0 to 255 do Wave[X] := Round(63 + 63 * Sin(X * Pi / 128));
  R.AX := $13; Intr($10, R);
  Frame := 0;
  repeat
    At := 0;
    for Y := 0 to 199 do begin
      Row := Wave[(Y * 2 + Frame * 3) and 255] + Frame;
      for X := 0 to 319 do begin
        Mem[$A000:At] := Row + Wave[(X + Frame) and 255];
        Inc(At);
      end;
    end;
    Inc(Frame);
    repeat until Port[$3DA] and 8 = 0;
    repeat until Port[$3DA] and 8 <> 0;
  until KeyPressed;
end.
