// From text to tokens, one at a time, so that nothing after the final `end.` is read.

import type { CodePage } from '../../../console/text/cp437.ts';
import type { Place } from '../../shared/listing.ts';
import { expected, fail, quote } from '../faults.ts';
import { Directives } from './directives.ts';
import type { SourceFile, Sources } from './sources.ts';
import { RESERVED, type Token } from './tokens.ts';

const WORD = /[A-Za-z_]\w*/y;
const NUMBER = /\$[\dA-Fa-f]+|\d+(?:\.(?![.)])\d*)?(?:[Ee][+-]?\d+)?/y;
const SYMBOL = /:=|<=|>=|<>|\.\.|\(\.|\.\)|[-+*/=<>[\].,():;^@]/y;
const QUOTED = /'[^'\n]*'/y;
/** What follows the quote in a word such as l'élève or don't. */
const AFTER_APOSTROPHE = /(?<=\p{L}')\p{L}+/uy;
const CHARACTER_CODE = /#(?:\$[\dA-Fa-f]+|\d+)/y;
const CONTROL_CHARACTER = /\^[!-~]/y;
const ASSEMBLY_WORD = /[$&]?[\w@]+/y;
const ASSEMBLY_TEXT = /(?:'[^'\n]*')+|(?:"[^"\n]*")+/y;
const WIDE_SPACE = /\s/;
const DIGRAPHS: Readonly<Record<string, string>> = { '(.': '[', '.)': ']' };
const END_OF_FILE = '\x1a';

/** As in Turbo Pascal. */
const MAX_INCLUDE_DEPTH = 15;

export class Lexer {
  readonly #sources: Sources;
  readonly #codePage: CodePage;
  readonly #directives = new Directives();
  /** Tokens of the same word share their strings, which saves garbage collection. */
  readonly #words = new Map<string, Pick<Token, 'text' | 'key'>>();
  /** Where to go on in each file that is including another. */
  readonly #including: [source: string, offset: number, line: number, lineStart: number][] = [];
  readonly #standsAt: Place | undefined;
  #source = '';
  #offset = 0;
  #line = 1;
  #lineStart = 0;

  constructor(sources: Sources, file: SourceFile) {
    this.#sources = sources;
    this.#codePage = sources.codePage;
    this.#standsAt = file.standsAt;
    this.#enter(file);
  }

  next(): Token {
    this.#skipBlanks();
    const at = this.#place();
    if (this.#hasEnded()) {
      this.#directives.finish();
      return this.#token(at, 'eof', '');
    }
    const first = this.#source[this.#offset];
    if (first === "'" || first === '#') return this.#text(at);
    const word = this.#match(WORD);
    if (word) return this.#word(at, word);
    const number = this.#match(NUMBER);
    if (number) return this.#token(at, /^\d+[.e]/i.test(number) ? 'real' : 'integer', number);
    const symbol = this.#match(SYMBOL);
    if (symbol) return this.#token(at, 'mark', symbol, DIGRAPHS[symbol] ?? symbol);
    if (first === '"') {
      fail(
        at,
        "a string goes between single quotes: 'like this'",
        "une chaîne s'écrit entre apostrophes : 'comme ceci'",
      );
    }
    const shown = quote(String.fromCodePoint(this.#source.codePointAt(this.#offset) ?? 0));
    return fail(at, `unexpected character ${shown}`, `caractère inattendu ${shown}`);
  }

  /** Reads the `^` just given again, as the start of a text such as `^M^J`. */
  caretAsText(caret: Token): Token {
    this.#offset--;
    const token = this.#text(caret);
    return token.text === '' ? expected(caret, 'an expression', 'une expression') : token;
  }

  #enter({ text, firstLine }: SourceFile): void {
    // In a CP437 file a no-break space is character 255. One that indents came from a web page.
    const isFromWeb = /^[ \t]*\u00a0/m.test(text);
    this.#source = (isFromWeb ? text.replaceAll('\u00a0', ' ') : text).replace(/^\ufeff/, '');
    [this.#offset, this.#line, this.#lineStart] = [0, firstLine, 0];
  }

  #include(name: string, at: Place): void {
    if (this.#including.length === MAX_INCLUDE_DEPTH) {
      fail(
        at,
        `include files nest deeper than the limit of ${MAX_INCLUDE_DEPTH} levels`,
        `l'imbrication des fichiers inclus dépasse la limite de ${MAX_INCLUDE_DEPTH} niveaux`,
      );
    }
    this.#including.push([this.#source, this.#offset, this.#line, this.#lineStart]);
    this.#enter(this.#sources.include(name, at));
  }

  /** Goes back to the file that included this one, if there is one. */
  #leave(): boolean {
    const outer = this.#including.pop();
    if (outer) [this.#source, this.#offset, this.#line, this.#lineStart] = outer;
    return outer !== undefined;
  }

  #place(): Place {
    return this.#standsAt ?? { line: this.#line, column: this.#offset - this.#lineStart + 1 };
  }

  #token({ line, column }: Place, kind: Token['kind'], text: string, key = ''): Token {
    return { kind, text, key, line, column, switches: this.#directives.switches };
  }

  #hasEnded(): boolean {
    return this.#offset >= this.#source.length || this.#source[this.#offset] === END_OF_FILE;
  }

  #match(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.#offset);
    if (!pattern.test(this.#source)) return undefined;
    this.#offset = pattern.lastIndex;
    return this.#source.slice(start, this.#offset);
  }

  #moveTo(end: number): void {
    while (this.#offset < end) {
      if (this.#source[this.#offset++] !== '\n') continue;
      this.#line++;
      this.#lineStart = this.#offset;
    }
  }

  /** Skips spaces, comments, and whatever conditional compilation leaves out. */
  #skipBlanks(): void {
    for (;;) {
      const character = this.#source[this.#offset];
      if (this.#hasEnded()) {
        if (!this.#leave()) return;
      } else if (character <= ' ' || (character > '~' && WIDE_SPACE.test(character))) {
        this.#moveTo(this.#offset + 1);
      } else if (character === '{') this.#comment('{', '}');
      else if (character === '(' && this.#source[this.#offset + 1] === '*') {
        this.#comment('(*', '*)');
      } else if (!this.#directives.isSkipping) return;
      else if (!this.#match(QUOTED)) this.#offset++;
    }
  }

  #comment(opener: string, closer: string): void {
    const at = this.#place();
    const start = this.#offset + opener.length;
    const end = this.#source.indexOf(closer, start);
    if (end < 0) fail(at, 'this comment is never closed', "ce commentaire n'est jamais fermé");
    this.#moveTo(end + closer.length);
    if (this.#source[start] !== '$') return;
    const included = this.#directives.apply(this.#source.slice(start + 1, end), at);
    if (included !== undefined) this.#include(included, at);
  }

  #word(at: Place, word: string): Token {
    let known = this.#words.get(word);
    if (!known) this.#words.set(word, (known = { text: word, key: word.toLowerCase() }));
    const { text, key } = known;
    if (key === 'asm') return this.#assembly(at);
    return this.#token(at, RESERVED.has(key) ? 'mark' : 'name', text, key);
  }

  #assembly(at: Place): Token {
    const items: Token[] = [];
    do {
      this.#skipBlanks();
      if (this.#hasEnded()) fail(at, 'this "asm" has no "end"', 'cet "asm" n’a pas de "end"');
      items.push(this.#assemblyItem(this.#place()));
    } while (items[items.length - 1].key !== 'end');
    return { ...this.#token(at, 'asm', 'asm'), items };
  }

  #assemblyItem(at: Place): Token {
    const quoted = this.#match(ASSEMBLY_TEXT);
    if (quoted) {
      const text = quoted.slice(1, -1).replaceAll(quoted[0].repeat(2), quoted[0]);
      return this.#token(at, 'text', this.#codePage.toBytes(text));
    }
    const word = this.#match(ASSEMBLY_WORD);
    const text = word ?? this.#source[this.#offset++];
    const key = text.toLowerCase();
    const kind = !word || key === 'end' ? 'mark' : /^[$\d]/.test(word) ? 'integer' : 'name';
    return this.#token(at, kind, text, key);
  }

  #text(at: Place): Token {
    let bytes = '';
    for (let piece = this.#piece(); piece !== undefined; piece = this.#piece()) bytes += piece;
    AFTER_APOSTROPHE.lastIndex = this.#offset;
    const rest = AFTER_APOSTROPHE.exec(this.#source)?.[0];
    if (rest && !RESERVED.has(rest.toLowerCase())) {
      fail(
        this.#place(),
        "an apostrophe in a string is written twice: 'don''t'",
        "dans une chaîne, une apostrophe se double : 'l''élève'",
      );
    }
    return this.#token(at, 'text', bytes);
  }

  #piece(): string | undefined {
    const at = this.#place();
    const first = this.#source[this.#offset];
    if (first === "'") {
      const quoted =
        this.#match(QUOTED) ??
        fail(at, 'this string is not closed on its line', "cette chaîne n'est pas fermée");
      return this.#codePage.toBytes(
        quoted.slice(1, this.#source[this.#offset] === "'" ? undefined : -1),
      );
    }
    if (first === '#') {
      const code = Number(this.#match(CHARACTER_CODE)?.slice(1).replace('$', '0x'));
      if (code <= 255) return String.fromCharCode(code);
      expected(at, 'a character code from 0 to 255', 'un code de caractère de 0 à 255');
    }
    const control = this.#match(CONTROL_CHARACTER);
    return control && String.fromCharCode(control.toUpperCase().charCodeAt(1) ^ 64);
  }
}
