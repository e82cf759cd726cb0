{ What puzzles compute: sets of candidates and of letters, numbers to text and back, and recursion. }
program Sets;
type Digits = set of 1..9; Letters = set of Char;
var Sum, Turn, Number: LongInt; Code, I: Integer; Text: string[20]; Seen: Letters;

{ Counts the orders of the digits left in which no two neighbours follow each other. }
function Orders(Left: Digits; Last: Integer): LongInt;
var Digit: Integer; Count: LongInt;
begin
  Count := Ord(Left = []);
  for Digit := 1 to 9 do
    if (Digit in Left) and (Abs(Digit - Last) <> 1) then
      Inc(Count, Orders(Left - [Digit], Digit));
  Orders := Count;
end;

function Fibonacci(N: Integer): LongInt;
begin
  if N < 2 then Fibonacci := N else Fibonacci := Fibonacci(N - 1) + Fibonacci(N - 2);
end;

begin
  Sum := 0;
  for I := 1 to 6 do Inc(Sum, Orders([1..9], -1));
  for Turn := 1 to 500000 do begin
    Str(Turn * 37, Text);
    Seen := [];
    for I := 1 to Length(Text) do Seen := Seen + [Text[I]];
    if Seen * ['0', '5'] = [] then Inc(Sum);
    if Seen <= ['1'..'8'] then Inc(Sum);
    Delete(Text, 2, 1);
    Val(Text, Number, Code);
    Inc(Sum, Number mod 7 + Code);
  end;
  Inc(Sum, Fibonacci(33));
  WriteLn('Sum ', Sum);
end.
