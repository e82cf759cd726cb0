// Recognises BASIC, tells its dialects apart, and finds a listing in an article.

import { type Finder, findByKind, type LineKind } from '../shared/finder.ts';

const VARIABLE = String.raw`[A-Z][\w.]*[$%!#&]?(?:\(.*\))?`;

/** What may follow a line number. Old listings leave out every space. */
const NUMBERED = new RegExp(
  String.raw`^\d+\s*:?\s*(?:REM|'|\?|L?PRINT|INPUT|LINE ?INPUT|GO ?(?:TO|SUB) ?\d|IF.*(?:THEN ?\S|GOTO)|FOR ?\w+[%!]? ?=.*TO|NEXT ?\w{0,8}[%!]? *(?:[:,']|$)|DATA|READ ?\w+[$%(,:]|DIM|DEF|LET |CLS|KEY |COLOR ?\d|LOCATE|SCREEN ?\d|WIDTH|POKE|RANDOMIZE$|RETURN$|STOP$|ON.*GO|CHAIN|(?:RUN|OPEN|PLAY) ?"|${VARIABLE} ?=[^=>])`,
  'i',
);

const UNNUMBERED = new RegExp(
  String.raw`^(?:PRINT(?:$|\s*["#]|\s+[\w(.-]+(?:$|[$%(;,]|\s*[-+*/]))|(?:LINE )?INPUT\s*(?:["#;]|\w+[$%]?$)|CLS(?:$| ?:| \d)|LOCATE [\w ,+-]*,|COLOR \d|SCREEN \d|GOSUB \w+$|WEND$|NEXT(?: \w+[%&!]?)?$|FOR \w+[%&!#]? ?= ?\S.* TO |RANDOMIZE TIMER|DIM \w+[$%&!#]?(?:\(| AS )|DEF(?:INT|LNG|SNG|DBL|STR) \w|DEF SEG|(?:PSET|CIRCLE|PAINT|LINE) ?\(.*\), ?\w+(?:,|$)|[A-Z][\w.]*\$ ?= ?\S)`,
  'i',
);

/** Statements that GW-BASIC lacks. */
const QBASIC_ONLY =
  /^(?:\d+\s*)?(?:DECLARE (?:SUB|FUNCTION) |SUB \w[\w.]*(?:$| ?\(| STATIC)|END (?:IF|SUB|FUNCTION|SELECT|TYPE|DEF)\s*(?:$|')|SELECT CASE |DIM SHARED |DIM \w+(?:\(.*\))? AS |REDIM \w|DO(?:$|:| WHILE | UNTIL )|LOOP(?:$| WHILE | UNTIL )|SLEEP(?: \d+)?$|SCREEN 1[1-3]\b)/i;
const QBASIC_FUNCTION = /^\d[^"']*\b(?:[UL]CASE|[LR]TRIM)\$\(/i;

/** Signs of Pascal, JavaScript and pseudo-code, outside strings and remarks. */
const FOREIGN = /:=|[{}]|==|\/\/|\bthen begin\b|^(?!.*(?:PRINT|\?)).*;$/i;

const bare = (line: string): string =>
  line.replace(/"[^"]*"?/g, '""').replace(/(?:'|REM|DATA).*/i, '');

function isTelling(line: string): boolean {
  const isLikely = NUMBERED.test(line) || UNNUMBERED.test(line) || QBASIC_ONLY.test(line);
  return isLikely && !FOREIGN.test(bare(line));
}

/** Four words in a row, of which none is an operator or a keyword that stands between two. */
function isSentence(line: string): boolean {
  const words = bare(line).replace(
    /\b(?:AND|OR|XOR|NOT|MOD|IF|THEN|ELSE|FOR|TO|STEP|AS|IS|ON|GOTO|GOSUB|SUB|FUNCTION|SHARED|CASE|WHILE|UNTIL|PRINT|INPUT)\b/gi,
    '+',
  );
  return /(?:\p{L}+[,’]? +){3}\p{L}/u.test(words) && !/^(?::|\d)/.test(line) && !/[=$]/.test(words);
}

function kindOf(line: string): LineKind {
  if (isTelling(line)) return 'code';
  if (/^(?:'|REM\b)/i.test(line)) return 'comment';
  if (isSentence(line.replace(/(?<=\p{L})'(?=\p{L})/gu, '’'))) return 'prose';
  return /^\d|[=(:"]|^(?:END|SYSTEM|RETURN|DATA)\b/i.test(line) ? 'doubtful' : 'title';
}

/** A program is GW-BASIC's if its lines are numbered and it has none of QBasic's statements. */
function isGwBasic(lines: readonly string[]): boolean {
  const telling = lines.filter(isTelling);
  const numbered = telling.filter((line) => /^\d/.test(line));
  const isLater = (line: string): boolean =>
    QBASIC_ONLY.test(line) || (QBASIC_FUNCTION.test(line) && !/REM/i.test(line));
  return numbered.length >= 0.8 * telling.length && !lines.some(isLater);
}

const FINDER: Finder = {
  isTelling,
  find: (lines) => findByKind(lines, kindOf),
  hasLineNumbers: true,
};

export const gwbasicFinder: Finder = { ...FINDER, suits: isGwBasic };
export const qbasicFinder: Finder = { ...FINDER, suits: (lines) => !isGwBasic(lines) };
