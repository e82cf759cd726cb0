// How deep each line of Pascal is. It reads words only, so it accepts a program that is half typed.

import type { Indenter } from '../shared/language.ts';

const TOKEN = /\n|'[^'\n]*'?|\{[^}]*\}?|\(\*[^]*?(?:\*\)|$)|\/\/.*|[$#]?\w+|:=|\S/g;
const COMMENT = /^(?:\{|\(\*|\/\/)/;
const SECTION = /^(?:uses|label|const|type|var)$/;
const HEADING = /^(?:procedure|function|constructor|destructor)$/;
const OPERATOR = /^(?:[-+*/,=<>]|:=|and|or|xor|not|div|mod|shl|shr|in|to|downto)$/;

/** `then` and `statement` hold one statement, and a `list` is a section with a single semicolon. */
type Kind =
  | 'routine'
  | 'section'
  | 'list'
  | 'bracket'
  | 'then'
  | 'statement'
  | 'begin'
  | 'repeat'
  | 'case'
  | 'record'
  | 'variant'
  | 'asm';

interface Frame {
  readonly kind: Kind;
  /** The depth of the line that opened it. */
  readonly base: number;
}

class Nesting {
  readonly #frames: Frame[] = [];
  #previous = '';
  #isInInterface = false;
  /** The depth of the line on which the unfinished statement began, if there is one. */
  #statement: number | undefined;

  /** The depth of a line that begins with this token. */
  depthOf(token: string): number {
    const top = this.#frames.at(-1);
    const inside = top ? top.base + Number(top.kind !== 'routine') : 0;
    const outer = this.#frames.findLast(
      ({ kind }) => !/then|statement|section|list|variant/.test(kind),
    );
    if (token === 'end' || token === 'until') return outer?.base ?? 0;
    if (top?.kind === 'asm') return inside;
    if (top?.kind === 'bracket') return /[)\]]/.test(token) ? top.base : inside;
    if (token === 'else')
      return this.#frames.findLast(({ kind }) => kind !== 'statement')?.base ?? 0;
    if (this.#isInDeclarations) {
      if (this.#isHeading(token)) return outer ? outer.base + 1 : 0;
      if (SECTION.test(token) || /^(?:begin|asm|implementation)$/.test(token))
        return outer?.base ?? 0;
    }
    if (token === 'begin' && /then|statement/.test(top?.kind ?? '')) return inside - 1;
    if (/^(?:private|public)$/.test(token) && top?.kind === 'record') return top.base;
    const goesOn = OPERATOR.test(token) || OPERATOR.test(this.#previous);
    return this.#statement !== undefined && goesOn && top?.kind !== 'list'
      ? this.#statement + 1
      : inside;
  }

  /** Reads a token that is on a line of this depth. */
  read(token: string, depth: number): void {
    const base = (this.#statement ??= depth);
    const kind = this.#frames.at(-1)?.kind;
    if (token === 'end' || token === 'until') this.#close();
    else if (kind === 'asm') this.#statement = undefined;
    else if (token === '(' || token === '[') this.#frames.push({ kind: 'bracket', base: depth });
    else if (kind === 'bracket') this.#frames.length -= Number(token === ')' || token === ']');
    else if (!this.#isInDeclarations || !this.#readDeclaration(token))
      this.#readStatement(token, base);
    this.#previous = token;
  }

  get #isInDeclarations(): boolean {
    return this.#frames.every(({ kind }) => /routine|section|list/.test(kind));
  }

  /** After `=` or `:`, the same words begin a procedural type. */
  #isHeading(token: string): boolean {
    return HEADING.test(token) && this.#previous !== '=' && this.#previous !== ':';
  }

  #readDeclaration(token: string): boolean {
    const base = this.depthOf(token);
    const isHeading = this.#isHeading(token);
    if (token === 'forward' || token === 'external') return Boolean(this.#pop(/routine/));
    if (
      !isHeading &&
      !SECTION.test(token) &&
      !/^(?:begin|asm|interface|implementation)$/.test(token)
    )
      return false;
    this.#pop(/section|list/);
    this.#statement = undefined;
    if (token === 'begin' || token === 'asm') this.#open(token, base);
    else if (SECTION.test(token)) this.#open(/uses|label/.test(token) ? 'list' : 'section', base);
    else if (!isHeading) this.#isInInterface = token === 'interface';
    else if (!this.#isInInterface) this.#open('routine', base);
    return true;
  }

  #readStatement(token: string, base: number): void {
    const kind = this.#frames.at(-1)?.kind;
    if (token === ';' || token === 'private' || token === 'public') {
      while (this.#pop(/then|statement|list/));
      this.#statement = undefined;
    } else if (token === 'else') {
      while (this.#pop(/statement/));
      const then = this.#pop(/then/);
      if (then) this.#open('statement', then.base);
      this.#statement = undefined;
    } else if (token === 'do' || (token === ':' && kind === 'case')) this.#open('statement', base);
    else if (token === 'record' || token === 'object') this.#open('record', base);
    // The cases of a record share its `end`.
    else if (token === 'case')
      this.#open(/record|variant/.test(kind ?? '') ? 'variant' : 'case', base);
    else if (token === 'of' && (kind === 'case' || kind === 'variant')) this.#statement = undefined;
    else if (/^(?:then|begin|repeat|asm)$/.test(token)) this.#open(token as Kind, base);
  }

  #open(kind: Kind, base: number): void {
    this.#frames.push({ kind, base });
    this.#statement = undefined;
  }

  #pop(kinds: RegExp): Frame | undefined {
    return kinds.test(this.#frames.at(-1)?.kind ?? '') ? this.#frames.pop() : undefined;
  }

  #close(): void {
    while (this.#pop(/then|statement|section|list|bracket|variant/));
    const closed = this.#frames.pop();
    if (closed?.kind === 'begin' || closed?.kind === 'asm') this.#pop(/routine/);
    this.#statement = closed?.base;
  }
}

export const pascalDepths: Indenter = (source) => {
  const nesting = new Nesting();
  const depths: (number | undefined)[] = [];
  /** The lines of comments since the last token. They move out with a heading that follows them. */
  let comments: number[] = [];
  let [line, depth] = [0, 0];
  for (const [text] of `${source}\n`.matchAll(TOKEN)) {
    const token = text.toLowerCase();
    const isFirst = depths.length === line;
    const isComment = COMMENT.test(token);
    if (isFirst) depths.push((depth = nesting.depthOf(isComment || token === '\n' ? '' : token)));
    if (token === '\n') line++;
    else if (isComment) {
      if (isFirst) comments.push(line);
      for (const _ of text.matchAll(/\n/g)) depths[++line] = undefined;
    } else {
      const isHeading = HEADING.test(token) || SECTION.test(token) || token === 'begin';
      if (isFirst && isHeading) for (const each of comments) depths[each] = depth;
      comments = [];
      nesting.read(token, depth);
    }
  }
  return depths.slice(0, source.split('\n').length);
};
