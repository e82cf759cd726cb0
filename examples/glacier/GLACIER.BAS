' GLACIER: a penguin on ice stops only at a rock or at the shore.
' Catch every fish before the slides run out.

DEFINT A-Z
CONST Columns = 12, Rows = 10
CONST Ice = 0, Rock = 1, Fish = 2
CONST SpareSlides = 3

DIM SHARED Plan(Columns + 1, Rows + 1), Floe(Columns + 1, Rows + 1)
DIM SHARED StepX(3), StepY(3)
DIM SHARED StartX, StartY, PenguinX, PenguinY
DIM SHARED Level, Lives, Score, Best, Slides, FishLeft

FUNCTION Pick (Count)
  Pick = INT(RND * Count)
END FUNCTION

' An arrow gives a capital: H, M, P or K. So other capitals are made small.
FUNCTION NextKey$
  Typed$ = INKEY$
  DO WHILE Typed$ = ""
    SLEEP
    Typed$ = INKEY$
  LOOP
  IF LEN(Typed$) = 2 THEN NextKey$ = RIGHT$(Typed$, 1) ELSE NextKey$ = LCASE$(Typed$)
END FUNCTION

SUB Say (X, Y, Ink, Paper, Words$)
  LOCATE Y, X
  COLOR Ink, Paper
  PRINT Words$;
END SUB

SUB Centre (Y, Ink, Words$)
  Say 2, Y, Ink, 1, SPACE$(38)
  Say 21 - LEN(Words$) \ 2, Y, Ink, 1, Words$
END SUB

' Each note lasts 40 ms.
SUB Scale (First, Stride, Notes)
  FOR I = 0 TO Notes - 1
    PLAY "MF ML T240 L25 N" + STR$(First + I * Stride)
  NEXT
END SUB

SUB DrawPenguin (X, Y)
  Say X, Y, 15, 0, "° °"
  Say X + 1, Y, 14, 0, "v"
  Say X, Y + 1, 15, 0, "▐█▌"
END SUB

SUB DrawTile (X, Y)
  Column = 3 * X
  Row = 2 * Y + 1
  IF X = PenguinX AND Y = PenguinY THEN
    DrawPenguin Column, Row
  ELSEIF Floe(X, Y) = Rock THEN
    Say Column, Row, 15, 3, "▄█▄"
    Say Column, Row + 1, 8, 7, "░▒▓"
  ELSEIF Floe(X, Y) = Fish THEN
    Say Column, Row, 1, 3, "▄▄▄"
    Say Column, Row + 1, 14, 1, "><>"
  ELSE
    Say Column, Row, 11, 3, "   "
    Say Column, Row + 1, 11, 3, " · "
  END IF
END SUB

SUB DrawStatus
  Say 2, 1, 15, 1, LEFT$("FLOE" + STR$(Level) + SPACE$(9), 9)
  Say 11, 1, 14, 1, LEFT$("SLIDES" + STR$(Slides) + SPACE$(11), 11)
  Say 22, 1, 11, 1, LEFT$("SCORE" + STR$(Score) + SPACE$(14), 14)
  Say 37, 1, 12, 1, LEFT$(STRING$(Lives, "♥") + SPACE$(3), 3)
END SUB

SUB DrawFloe
  COLOR 15, 1
  CLS
  Say 2, 2, 15, 1, STRING$(38, "▄")
  FOR Row = 3 TO 22
    Say 2, Row, 15, 1, "█"
    Say 39, Row, 15, 1, "█"
  NEXT
  Say 2, 23, 15, 1, STRING$(38, "▀")
  FOR Y = 1 TO Rows
    FOR X = 1 TO Columns
      DrawTile X, Y
    NEXT
  NEXT
  Centre 24, 11, "Arrows: slide   Space: try again"
END SUB

' The fish lie along a walk of so many slides, so each floe can be cleared.
SUB MakePlan (Walk)
  StartX = 1 + Pick(Columns)
  StartY = 1 + Pick(Rows)
  FOR Y = 0 TO Rows + 1
    FOR X = 0 TO Columns + 1
      Plan(X, Y) = Ice
      IF X = 0 OR X > Columns OR Y = 0 OR Y > Rows THEN Plan(X, Y) = Rock
    NEXT
  NEXT
  FOR I = 1 TO 20
    X = 1 + Pick(Columns)
    Y = 1 + Pick(Rows)
    IF Y <> StartY THEN Plan(X, Y) = Rock
  NEXT
  X = StartX
  Y = StartY
  Way = Pick(4)
  FOR I = 1 TO Walk
    DO
      Way = (Way + 1 + 2 * Pick(2)) MOD 4
    LOOP WHILE Plan(X + StepX(Way), Y + StepY(Way)) = Rock
    Length = 0
    DO WHILE Plan(X + StepX(Way), Y + StepY(Way)) <> Rock
      X = X + StepX(Way)
      Y = Y + StepY(Way)
      Length = Length + 1
    LOOP
    Back = Pick(Length)
    FishX = X - Back * StepX(Way)
    FishY = Y - Back * StepY(Way)
    IF FishX <> StartX OR FishY <> StartY THEN Plan(FishX, FishY) = Fish
  NEXT
END SUB

SUB Slide (Way)
  IF Floe(PenguinX + StepX(Way), PenguinY + StepY(Way)) = Rock THEN EXIT SUB
  Slides = Slides - 1
  DO
    PenguinX = PenguinX + StepX(Way)
    PenguinY = PenguinY + StepY(Way)
    DrawTile PenguinX - StepX(Way), PenguinY - StepY(Way)
    DrawTile PenguinX, PenguinY
    IF Floe(PenguinX, PenguinY) = Fish THEN
      Floe(PenguinX, PenguinY) = Ice
      FishLeft = FishLeft - 1
      Scale 53, 5, 2
    ELSE
      Scale 0, 0, 1
    END IF
  LOOP UNTIL Floe(PenguinX + StepX(Way), PenguinY + StepY(Way)) = Rock
  Scale 10, 0, 1
END SUB

' Returns the last key.
FUNCTION Attempt$ (Walk)
  FishLeft = 0
  FOR Y = 0 TO Rows + 1
    FOR X = 0 TO Columns + 1
      Floe(X, Y) = Plan(X, Y)
      IF Floe(X, Y) = Fish THEN FishLeft = FishLeft + 1
    NEXT
  NEXT
  PenguinX = StartX
  PenguinY = StartY
  Slides = Walk + SpareSlides
  DrawFloe
  DrawStatus
  DO
    Typed$ = NextKey$
    Way = INSTR("HMPK", Typed$) - 1
    IF Way >= 0 THEN Slide Way
    DrawStatus
  LOOP UNTIL FishLeft = 0 OR Slides = 0 OR Typed$ = " " OR Typed$ = CHR$(27)
  Attempt$ = Typed$
END FUNCTION

' Waits for Space or Escape, and says whether it was Space.
FUNCTION Ready
  DO
    Typed$ = NextKey$
  LOOP UNTIL Typed$ = " " OR Typed$ = CHR$(27)
  Ready = (Typed$ = " ")
END FUNCTION

SUB Game
  Level = 1
  Lives = 3
  Score = 0
  Walk = 4
  MakePlan Walk
  DO
    IF Attempt$(Walk) = CHR$(27) THEN EXIT SUB
    IF FishLeft = 0 THEN
      IF Score < 30000 THEN Score = Score + 10 * Walk + 20 * Slides
      IF Score > Best THEN Best = Score
      Centre 24, 14, "All eaten! Space: the next floe"
      DrawStatus
      Scale 37, 4, 7
      Level = Level + 1
      IF Walk < 16 THEN Walk = Walk + 1
      MakePlan Walk
    ELSE
      Lives = Lives - 1
      IF Lives > 0 THEN Centre 24, 12, "Still hungry. Space: try again"
      IF Lives = 0 THEN Centre 24, 12, "The game is over. Press Space"
      DrawStatus
      Scale 30, -2, 7
    END IF
    IF NOT Ready THEN EXIT SUB
  LOOP WHILE Lives > 0
END SUB

SUB Title
  COLOR 15, 1
  CLS
  Centre 5, 15, "█▀▀ █   █▀█ █▀▀ ▀█▀ █▀▀ █▀█"
  Centre 6, 11, "█ █ █   █▀█ █    █  █▀  █▀▄"
  Centre 7, 3, "▀▀▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀ ▀"
  FOR Row = 10 TO 13
    Say 8, Row, 11, 3, SPACE$(27)
  NEXT
  DrawPenguin 10, 11
  Say 14, 12, 11, 3, "· · · ·"
  Say 23, 11, 1, 3, "▄▄▄"
  Say 23, 12, 14, 1, "><>"
  Say 30, 11, 15, 3, "▄█▄"
  Say 30, 12, 8, 7, "░▒▓"
  Centre 16, 7, "Only a rock or the shore stops you."
  Centre 17, 7, "Catch each fish, in few slides."
  IF Best > 0 THEN Centre 19, 11, "Best score:" + STR$(Best)
  Centre 22, 14, "Space: play   Esc: quit"
END SUB

RANDOMIZE TIMER
WIDTH 40
DATA 0, -1, 1, 0, 0, 1, -1, 0
FOR Way = 0 TO 3
  READ StepX(Way), StepY(Way)
NEXT
Title
DO WHILE Ready
  Game
  Title
LOOP
COLOR 7, 0
CLS
PRINT "Best score:" + STR$(Best)
