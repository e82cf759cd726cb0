// Cuts a listing into tokens. It takes quotes, signs and spaces as word processors rewrite them.

import { type Localized, printable } from '../../../console/text/locale.ts';
import type { Place } from '../../shared/listing.ts';
import { SourceError } from '../../shared/source-error.ts';
import { MAX_NAME } from '../limits.ts';
import { checkedNumber, colourOf, type Value } from '../values.ts';

export interface Token extends Place {
  readonly kind: 'word' | 'sign' | 'literal' | 'newline' | 'end';
  /** As it is written. */
  readonly text: string;
  /** What the parser compares: a word without case or accents, or a sign in its usual form. */
  readonly key: string;
  readonly value?: Value;
}

const BLANK = /[\s\u200b\u00ad]+/y;
const COMMENT = /\/\/|#(?=[\s#]|$)/y;
const PYTHON_DIVISION = /\/\/\s*\d+[\s)]*$/y;
const WORD = /jusqu['’]\p{L}\p{M}?|[\p{L}_][\p{L}\p{M}\d_]*/iuy;
const NUMBER = /\d+(?:\.\d+)?/y;
const COLOUR = /#\w*/y;
const SIGN = /<=|>=|<>|!=|==|:=|\*\*|[-+*/%^=<>()[\],←≤≥≠×÷−–]/y;
const TEXT = /["“”][^"“”]*["“”]|«[^»]*»|['‘][^'’]*['’]/y;
const STRAIGHT_TEXT = /"[^"]*"/y;

const USUAL_SIGNS = new Map(
  Object.entries({
    '!=': '<>',
    '≠': '<>',
    '==': '=',
    '≤': '<=',
    '≥': '>=',
    '×': '*',
    '÷': '/',
    '−': '-',
    '–': '-',
    '**': '^',
    ':=': '←',
  }),
);

/** A word without its case and its accents. */
export function fold(word: string): string {
  const plain = word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.replaceAll('œ', 'oe').replaceAll('’', "'");
}

function wordToken(written: string, place: Place): Token {
  if (written.length <= MAX_NAME) {
    return { kind: 'word', text: written.normalize('NFC'), key: fold(written), ...place };
  }
  throw new SourceError(
    {
      en: `this name is longer than the limit of ${MAX_NAME} characters`,
      fr: `ce nom dépasse la limite de ${MAX_NAME} caractères`,
    },
    place,
  );
}

function textBetweenQuotes(written: string): string {
  const inside = printable(written.slice(1, -1).replace(/\s/g, ' ')).normalize('NFC');
  return written.startsWith('«') ? inside.replace(/^ | $/g, '') : inside;
}

function strayCharacter(character: string, place: Place): SourceError {
  const shown = printable(character);
  return new SourceError(
    /["“”«'‘]/.test(character)
      ? { en: 'this text has no closing quote', fr: 'il manque le guillemet qui ferme ce texte' }
      : { en: `unexpected character "${shown}"`, fr: `caractère inattendu « ${shown} »` },
    place,
  );
}

const FINAL_COLON: Localized = {
  en: 'no line ends in a colon: remove it, or put // before a heading',
  fr: 'aucune ligne ne finit par deux-points : ôtez-les, ou mettez // devant un titre',
};

function readLine(source: string, line: number, tokens: Token[]): void {
  let at = 0;
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0];
  };

  function nextToken(place: Place): Token {
    const literal = (text: string, value: Value): Token => {
      return { kind: 'literal', text, key: '', value, ...place };
    };
    let text: string | undefined;
    if ((text = match(WORD))) return wordToken(text, place);
    if ((text = match(SIGN))) {
      return { kind: 'sign', text, key: USUAL_SIGNS.get(text) ?? text, ...place };
    }
    if ((text = match(NUMBER))) return literal(text, checkedNumber(Number(text), place));
    if ((text = match(COLOUR))) return literal(text, colourOf(text, place));
    if ((text = match(STRAIGHT_TEXT) ?? match(TEXT))) return literal(text, textBetweenQuotes(text));
    if (match(/:\s*$/y)) throw new SourceError(FINAL_COLON, place);
    throw strayCharacter(String.fromCodePoint(source.codePointAt(at) ?? 0), place);
  }

  const before = tokens.length;
  for (;;) {
    at += match(BLANK)?.length ?? 0;
    const place = { line, column: at + 1 };
    const isFirst = tokens.length === before;
    if (!isFirst && match(PYTHON_DIVISION)) {
      throw new SourceError(
        {
          en: '"//" starts a comment; the whole-number division is "div"',
          fr: '« // » commence un commentaire ; la division entière s’écrit « div »',
        },
        place,
      );
    }
    if (at === source.length || match(COMMENT) || (isFirst && source[at] === '@')) {
      if (!isFirst) tokens.push({ kind: 'newline', text: '', key: '', ...place });
      return;
    }
    const token = nextToken(place);
    // A word's `text` is composed, and may be shorter than what was typed.
    at += (token.kind === 'word' ? (match(WORD) ?? '') : token.text).length;
    tokens.push(token);
  }
}

/** Each line that holds code ends with a `newline`, and the listing with an `end`. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (const [index, line] of source.split('\n').entries()) readLine(line, index + 1, tokens);
  const { line, column } = tokens.at(-1) ?? { line: 1, column: 1 };
  tokens.push({ kind: 'end', text: '', key: '', line, column });
  return tokens;
}
