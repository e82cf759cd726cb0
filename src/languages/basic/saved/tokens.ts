// The bytes that stand for GW-BASIC's words in a saved file. `_` marks a byte that has none.

function numbered(first: number, words: string): [number, string][] {
  return words
    .trim()
    .split(/\s+/)
    .flatMap((word, index) => (word === '_' ? [] : [[first + index, word]]));
}

/** A token from FD to FF has a second byte. */
export const TOKENS: ReadonlyMap<number, string> = new Map([
  ...numbered(
    0x81,
    String.raw`END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP PRINT
    CLEAR LIST NEW ON WAIT DEF POKE CONT _ _ OUT LPRINT LLIST _ WIDTH ELSE TRON TROFF SWAP ERASE EDIT
    ERROR RESUME DELETE AUTO RENUM DEFSTR DEFINT DEFSNG DEFDBL LINE WHILE WEND CALL _ _ _ WRITE OPTION
    RANDOMIZE OPEN CLOSE LOAD MERGE SAVE COLOR CLS MOTOR BSAVE BLOAD SOUND BEEP PSET PRESET SCREEN KEY
    LOCATE _ TO THEN TAB( STEP USR FN SPC( NOT ERL ERR STRING$ USING INSTR ' VARPTR CSRLIN POINT OFF
    INKEY$ _ _ _ _ _ _ _ > = < + - * / ^ AND OR XOR EQV IMP MOD \ `,
  ),
  ...numbered(0xfd81, 'CVI CVS CVD MKI$ MKS$ MKD$ _ _ _ _ EXTERR'),
  ...numbered(
    0xfe81,
    `FILES FIELD SYSTEM NAME LSET RSET KILL PUT GET RESET COMMON CHAIN DATE$ TIME$ PAINT COM CIRCLE
    DRAW PLAY TIMER ERDEV IOCTL CHDIR MKDIR RMDIR SHELL ENVIRON VIEW WINDOW PMAP PALETTE LCOPY CALLS _
    _ NOISE PCOPY TERM LOCK UNLOCK`,
  ),
  ...numbered(
    0xff81,
    `LEFT$ RIGHT$ MID$ SGN INT ABS SQR RND SIN LOG EXP COS TAN ATN FRE INP POS LEN STR$ VAL ASC CHR$
    PEEK SPACE$ OCT$ HEX$ LPOS CINT CSNG CDBL FIX PEN STICK STRIG EOF LOC LOF`,
  ),
]);
