// The reserved words: those of the grammar, and the first word of each built-in.

import { libraryOf } from '../library/index.ts';
import type { Dialect } from '../values/types.ts';

const COMMON = `AND CALL CALLS COMMON DATA DEF DEFDBL DEFINT DEFSNG DEFSTR DIM ELSE END EQV FOR GOSUB
  GOTO IF IMP INPUT LET LINE LPRINT MOD NEXT NOT OFF ON OPTION OR PRINT READ REM SPC STEP TAB THEN TO
  USING WEND WHILE WRITE XOR`;

const QBASIC = `AS CASE CONST DECLARE DEFLNG DO ELSEIF ENDIF EXIT FUNCTION IS LOOP REDIM SELECT SHARED
  STATIC SUB TYPE UNTIL`;

function keywordsOf(dialect: Dialect): ReadonlySet<string> {
  const { statements, functions } = libraryOf(dialect);
  const grammar = `${COMMON} ${dialect === 'qbasic' ? QBASIC : ''}`.trim().split(/\s+/);
  return new Set([...grammar, ...statements.keys(), ...functions.keys()]);
}

export const KEYWORDS: Readonly<Record<Dialect, ReadonlySet<string>>> = {
  gwbasic: keywordsOf('gwbasic'),
  qbasic: keywordsOf('qbasic'),
};

/** What an 8-bit BASIC finds even inside a name. Of two that begin alike, the longer is first. */
export const EIGHT_BIT_KEYWORD: RegExp = new RegExp(
  String.raw`ABS\(|AND|ASC\(|ATN\(|CHR\$|CLEAR|CLOSE|CLS|COLOR|COS\(|^DATA|DEF(?:INT|SNG|DBL|STR)?|DIM
  |ELSE|END|ERROR|EXP\(|FOR|GOSUB|GOTO|IF|INKEY\$|INPUT\$?|INSTR\(|INT\(|LEFT\$|LEN\(|LET|LOCATE|LOG\(
  |LPRINT|MID\$|MOD|NEXT|NOT|ON|OR|PEEK\(|POKE|PRINT|RANDOMIZE|READ|^REM|RESTORE|RESUME|RETURN|RIGHT\$
  |RND|SGN\(|SIN\(|SPC\(|SQR\(|STEP|STOP|STR\$|STRING\$|TAB\(|TAN\(|THEN|TO|USING|VAL\(|^AS`.replace(
    /\s/g,
    '',
  ),
);
