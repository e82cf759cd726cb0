// BASIC listings that keep state in every place that a snapshot must reach, and wait in every way.

import { compilerFor } from '../../src/languages/basic/index.ts';

const GWBASIC = `10 RANDOMIZE TIMER:DIM A(9),N$(3):OPEN "R",1,"TABLE",8:FIELD 1,4 AS F$:OPEN "O",2,"LOG"
20 ON ERROR GOTO 300:ON TIMER(.03) GOSUB 310:TIMER ON:ON KEY(11) GOSUB 320:KEY(11) ON
30 FOR TURN=1 TO 999
40 K$=INKEY$:S=S+1:IF K$="" THEN 40
50 ON INSTR("abcdefghij",K$) GOSUB 100,110,120,130,140,150,160,170,180,190
60 PRINT S;RND;F$;N$(1);:NEXT
100 READ X:A(X)=A(X)+S:PRINT A(X):RETURN:DATA 1,2,30
110 LSET F$=MKS$(S):PUT 1,1+TURN MOD 3:GET 1,1:RETURN
120 INPUT "name";N$(1),X:RETURN
130 PRINT INPUT$(2):RETURN
140 PRINT #2,S,:PRINT LOF(2);:LPRINT S;:RETURN
150 COLOR 1+TURN MOD 15:VIEW PRINT 2 TO 5+TURN MOD 9:RETURN
160 SCREEN 0,,TURN MOD 2:WAIT &H3DA,8:RETURN
170 TIMER OFF:KEY(11) OFF:FOR B=1 TO 3000:FOR C=1 TO 50:NEXT C,B:TIMER ON:KEY(11) ON:RETURN
180 DEF SEG=64:PRINT PEEK(108);TIME$;:RETURN
190 CLOSE:CHAIN MERGE "MORE",400,ALL
300 PRINT ERR;ERL;INPUT$(1);:RESUME NEXT
310 PRINT "t";:RETURN
320 LINE INPUT N$(2):RETURN`;

const QBASIC = `TYPE Spot: X AS LONG: N AS STRING * 2: END TYPE
DIM SHARED Here AS Spot
DO
  SLEEP 1
  K$ = INPUT$(1)
  REDIM Big(Here.X MOD 50) AS Spot
  Big(0) = Here
  PRINT Deep$(ASC(K$) MOD 4, K$); Big(0).X; UBOUND(Big)
LOOP
FUNCTION Deep$ (N, S$)
  DIM Own$(N)
  Own$(N) = S$ + INKEY$: Here.X = Here.X + N
  T = TIMER: DO: LOOP WHILE TIMER = T AND N = 3
  IF N = 0 THEN Deep$ = INPUT$(1) ELSE Deep$ = Own$(N) + Deep$(N - 1, S$ + "x") + Own$(N)
END FUNCTION`;

const DRAWING = `DIM Image(99)
ON ERROR GOTO Failed
ON PLAY(2) GOSUB Low
SCREEN 7: GET (0, 0)-(9, 9), Image
DO
  SELECT CASE INPUT$(1)
    CASE "a": PLAY "MB T255 L64 CDE P64 >"
    CASE "b": PLAY "MF MS T200 L32 <G A"
    CASE "c": SOUND 99 + RND * 999, .3: SOUND 500, RND
    CASE "d": VIEW (RND * 99, 9)-(200, 99), , 2
    CASE "e": WINDOW (0, 0)-(500, 300 + RND * 99): PSET STEP(.3, .3)
    CASE "f": DRAW "TA" + STR$(INT(RND * 99)) + "S9 C2"
    CASE "g": SCREEN 1 + 6 * INT(RND * 2): COLOR 1, RND * 9
    CASE "h": SCREEN , , RND, RND: PALETTE 1, RND * 15
    CASE "i": PLAY ON: WHILE PLAY(0) > 1: WEND: PLAY OFF
    CASE "j": GET STEP(0, 0)-STEP(9, 9), Image
    CASE "z": BEEP
    CASE "q": PLAY "MB L16 CD": END
  END SELECT
  DRAW "U7 R5": CIRCLE STEP(0, 0), 9: PAINT STEP(0, 0): PUT STEP(9, 9), Image: PRINT PLAY(0);
LOOP
Low: PRINT "low";: RETURN
Failed: RESUME NEXT`;

const files = [{ name: 'MORE.BAS', text: '400 PRINT "merged";A(1);:GOTO 20' }];

export const BASIC_PROGRAMS = {
  'GW-BASIC': compilerFor('gwbasic')(
    { name: 'ALL.BAS', source: GWBASIC, files },
    { traceLines: true },
  ),
  QBasic: compilerFor('qbasic')({ name: 'DEEP.BAS', source: QBASIC }),
  'BASIC that draws and plays': compilerFor('qbasic')({ name: 'SHOW.BAS', source: DRAWING }),
};
