// Cuts a listing into tokens. It takes quotes, signs and spaces as word processors rewrite them.

import type { Place } from '../../shared/listing.ts';
import { SourceError } from '../../shared/source-error.ts';
import { checkedNumber, colourOf, type Value } from '../values.ts';
import { SIGN, USUAL_SIGNS } from './signs.ts';
import { fold, strayCharacter, textBetweenQuotes, type Token, wordToken } from './token.ts';

const BLANK = /[\s\u200b\u00ad]+/y;
const COMMENT = /\/\/|#(?=[\s#]|$)/y;
const PYTHON_DIVISION = /\/\/\s*\d+[\s)]*$/y;
const WORD = /jusqu['’]\p{L}\p{M}?|[dl]['’](?=\p{L})|[\p{L}_][\p{L}\p{M}\d_]*/iuy;
const NUMBER = /\d+(?:\.\d+)?/y;
const COMMA_NUMBER = /\d+,\d+(?![,.]?\d)/y;
const COLOUR = /#\w*/y;
const TEXT = /["“”][^"“”]*["“”]|«[^»]*»|['‘][^'’]*['’]/y;
const STRAIGHT_TEXT = /"[^"]*"/y;

/** In revision 1, `x <-- 5` gave x the value −5. */
const LONG_ARROW = /<--/y;
const LONG_COMMENT = /\/\*|\(\*/y;
const BRACE_COMMENT = /\{[^}]*\}/y;
/** The bars that mark a block in the margin. */
const MARGIN = /[|│┃├└┌─]+/y;
const TITLE =
  /(?:algorithme|algo|programme)(?:\s*$|\s*:(?!=)|\s+(?!(?:vaut|ajoute|est|sont|prend|re[cç]oit)(?:\s|_))(?=[\p{L}\d_"«“]))[\s:]*([\p{L}\p{M}\d_]*)/iuy;

const PYTHON_HABIT = {
  en: '"//" starts a comment; the whole-number division is "div"',
  fr: '« // » commence un commentaire ; la division entière s’écrit « div »',
};

const ASSIGNING = ['←', '=', 'vaut', 'ajoute', 'valeur', 'prend_la_valeur', 'recoit'];

/** After these, a brace opens an array and not a comment. */
const BEFORE_VALUE = new Set([...ASSIGNING, '-', ',', '{', '[']);
/** After these, braces may hold either, and `BRACED_VALUES` tells an array. */
const BEFORE_EITHER = /^(?:\(|afficher?|ecris|ecrire|imprimer|retourner?|renvoie|renvoyer)$/;
/** It starts with a literal or with a name and a comma, and no other value follows it. */
const BRACED_VALUES =
  /\{\s*(?:[-\d"“«{[]|[\p{L}\d_]+\s*,)[^}]*\}(?!\s*(?!sinon|fin)[\p{L}\d"“«])/iuy;

/** What follows these is one value, so a comma between digits can only be a decimal one. */
const BEFORE_ONE_VALUE = new Set([...ASSIGNING, '<', '<=', '>', '>=']);
const BEFORE_A_LIST = /^(?:affiche(?:r|rln|rcalcul)?|ecri(?:s|re|reln)|imprimer|cas)$/;

class Lexer {
  readonly tokens: Token[] = [];
  /** The comment that an earlier line left open. */
  comment: { readonly closer: string; readonly place: Place } | undefined;
  readonly #revision: number;
  #source = '';
  #at = 0;
  #brackets = 0;
  /** What the statement holds from here on, once that is known. */
  #expects: 'one value' | 'a list' | undefined;

  constructor(revision: number) {
    this.#revision = revision;
  }

  readLine(source: string, line: number): void {
    const { tokens } = this;
    const before = tokens.length;
    [this.#source, this.#at] = [source, 0];
    for (;;) {
      this.#skipComments(line, tokens.length === before);
      const place = { line, column: this.#at + 1 };
      const isFirst = tokens.length === before;
      if (!isFirst && this.#match(PYTHON_DIVISION)) throw new SourceError(PYTHON_HABIT, place);
      const isHeading = isFirst && source[this.#at] === '@';
      if (this.#at === source.length || this.#match(COMMENT) || isHeading)
        return this.#endStatement(place);
      if (isFirst && this.#readTitle(place)) return this.#endStatement(place);
      const token = this.#token(place);
      // A word's `text` is composed, and may be shorter than what was typed.
      this.#at += (token.kind === 'word' ? (this.#match(WORD) ?? '') : token.text).length;
      this.#note(token);
      if (token.key !== ';') tokens.push(token);
      else if (this.#brackets > 0) tokens.push({ ...token, key: ',' });
      else this.#endStatement(place);
    }
  }

  #note({ key }: Token): void {
    if (['(', '[', '{'].includes(key)) this.#brackets++;
    if ([')', ']', '}'].includes(key)) this.#brackets--;
    // Another statement may follow these on the same line.
    if (key === 'sinon' || key === ':') this.#expects = undefined;
    if (BEFORE_A_LIST.test(key)) this.#expects = 'a list';
    if (BEFORE_ONE_VALUE.has(key)) this.#expects ??= 'one value';
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#source)?.[0];
  }

  #matchBraceComment(): string | undefined {
    if (this.#source[this.#at] !== '{') return undefined;
    const key = this.tokens.at(-1)?.key ?? '';
    const isArray =
      BEFORE_VALUE.has(key) || (BEFORE_EITHER.test(key) && this.#match(BRACED_VALUES));
    return isArray ? undefined : this.#match(BRACE_COMMENT);
  }

  #skipComments(line: number, isFirst: boolean): void {
    for (;;) {
      if (this.comment) {
        const end = this.#source.indexOf(this.comment.closer, this.#at);
        this.#at = end < 0 ? this.#source.length : end + 2;
        if (end < 0) return;
        this.comment = undefined;
      }
      const opener = this.#match(LONG_COMMENT);
      if (opener)
        this.comment = {
          closer: opener === '/*' ? '*/' : '*)',
          place: { line, column: this.#at + 1 },
        };
      const skipped =
        opener ??
        this.#match(BLANK) ??
        (isFirst ? this.#match(MARGIN) : undefined) ??
        this.#matchBraceComment();
      if (!skipped) return;
      this.#at += skipped.length;
    }
  }

  /** A title is free text, so the rest of its line is not read. */
  #readTitle(place: Place): boolean {
    TITLE.lastIndex = this.#at;
    const found = this.#brackets === 0 && TITLE.exec(this.#source);
    if (found) this.tokens.push({ kind: 'title', text: found[0], key: fold(found[1]), ...place });
    return Boolean(found);
  }

  /** A statement may end in a full stop, as a sentence does. */
  #endStatement(place: Place): void {
    const { tokens } = this;
    this.#expects = undefined;
    if (tokens.at(-1)?.key === '.') tokens.pop();
    const last = tokens.at(-1);
    if (last && last.kind !== 'newline')
      tokens.push({ kind: 'newline', text: '', key: '', ...place });
  }

  #token(place: Place): Token {
    const literal = (text: string, value: Value): Token => {
      return { kind: 'literal', text, key: '', value, ...place };
    };
    let text: string | undefined;
    if ((text = this.#match(WORD))) return wordToken(text, place);
    if ((text = (this.#revision > 1 && this.#match(LONG_ARROW)) || this.#match(SIGN))) {
      return { kind: 'sign', text, key: USUAL_SIGNS.get(text) ?? text, ...place };
    }
    const takesComma = this.#expects === 'one value' && this.#brackets === 0;
    if ((text = (takesComma && this.#match(COMMA_NUMBER)) || this.#match(NUMBER)))
      return literal(text, checkedNumber(Number(text.replace(',', '.')), place));
    if ((text = this.#match(COLOUR))) return literal(text, colourOf(text, place));
    if ((text = this.#match(STRAIGHT_TEXT) ?? this.#match(TEXT)))
      return literal(text, textBetweenQuotes(text));
    throw strayCharacter(String.fromCodePoint(this.#source.codePointAt(this.#at) ?? 0), place);
  }
}

/** Each statement ends with a `newline`, and the listing with an `end`. */
export function tokenize(source: string, revision = Infinity): Token[] {
  const lexer = new Lexer(revision);
  for (const [index, line] of source.split('\n').entries()) lexer.readLine(line, index + 1);
  const { tokens, comment } = lexer;
  if (comment) {
    const { closer, place } = comment;
    throw new SourceError(
      { en: `this comment has no "${closer}"`, fr: `il manque le « ${closer} » de ce commentaire` },
      place,
    );
  }
  const { line, column } = tokens.at(-1) ?? { line: 1, column: 1 };
  tokens.push({ kind: 'end', text: '', key: '', line, column });
  return tokens;
}
