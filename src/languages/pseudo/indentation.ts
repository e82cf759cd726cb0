// How deep each line of pseudo-code is, in CoddyRun's layout or a school's.

import type { Indenter } from '../shared/language.ts';
import { folded } from '../shared/reference.ts';

const TEXT = /"[^"]*"?|«[^»]*»?|“[^”]*”?/g;
const COMMENT = /\/\/.*|^\s*@.*|#\s.*|\{[^}]*\}|\/\*.*/g;
/** Almost any word may be a variable's name. */
const ABOUT_A_VARIABLE = /^\w+\s*(?:←|<-|:=|[[,=]|\s(?:vaut|ajoute|est|prend|recoit)(?![a-z]))/;
const ENDING =
  /^(?:fin(?:_?(?:si|sinon|pour|tant_?que|tq|selon|repeter|procedure|fonction|algorithme|enregistrement|structure))?|fsi|fpour|ftq|jusqu|\w+ suivant)\b/;
const ENDS_ON_ITS_LINE = /\b(?:fin[ _]?(?:si|pour|tant[ _]?que)|fsi|fpour|ftq)\W*$/;
const LOOP = /^(?:pour|tant[ _]?que|repete|repeter|selon)\b/;
const RECORD = /(?:^|[=:]\s*)(?:enregistrement|structure)\b/;
const SECTION =
  /^(?:variables?|var|const|constantes?|types?|declarations?|entrees?|initialisations?|traitements?|sorties?)\b/;

/** A `short` conditional has its statement on its own line, and a `do` loop its test at the end. */
type Kind = 'routine' | 'block' | 'if' | 'short' | 'do' | 'case' | 'section' | 'bracket';

class Nesting {
  readonly #open: Kind[] = [];
  #previous = '';

  /** Reads a line, without its texts, comments, case and accents, and gives its depth. */
  read(code: string): number {
    const depth = this.#depthOf(code);
    for (const [bracket] of code.matchAll(/[[\]]/g)) {
      if (bracket === '[') this.#enter('bracket');
      else this.#leave('bracket');
    }
    this.#previous = code || this.#previous;
    return Math.max(0, depth);
  }

  #depthOf(code: string): number {
    const open = this.#open;
    if (open.at(-1) === 'bracket') return open.length - Number(code.startsWith(']'));
    if (code === '') return open.length - Number(open.at(-1) === 'short');
    if (!/^(?:sinon|fin[ _]?si|fsi)\b/.test(code)) this.#leave('short');
    if (RECORD.test(code) && !ENDING.test(code)) return this.#enter('block');
    if (ABOUT_A_VARIABLE.test(code)) return open.length;
    if (ENDING.test(code) || (open.at(-1) === 'do' && /^tant[ _]?que\b(?!.*faire)/.test(code))) {
      this.#leave('section', 'case');
      open.pop();
      return open.length;
    }
    return this.#depthOfPart(code) ?? this.#depthOfStatement(code);
  }

  #depthOfPart(code: string): number | undefined {
    const open = this.#open;
    // AlgoBox closes a branch before its SINON.
    if (/^debut_(?:si|sinon|pour|tant_que)\b/.test(code))
      return (open.pop(), this.#enter('block') + 1);
    const isSection = SECTION.test(code) && !/^\w+\s*\(/.test(code);
    const isRoutine = /^(?:procedure|fonction) /.test(code);
    if (!isSection && !isRoutine && !/^debut(?:_algorithme)?\b/.test(code)) return undefined;
    this.#leave('section');
    if (isRoutine) return this.#enter('routine');
    if (!isSection) return open.length > 0 ? open.length - 1 : this.#enter('block');
    // `Variable n : entier` may be all there is, with the statements next.
    return /^(?:var|const|type)\w*\s+\w/.test(code) ? open.length : this.#enter('section');
  }

  #depthOfStatement(code: string): number {
    const open = this.#open;
    const top = open.at(-1);
    if (ENDS_ON_ITS_LINE.test(code)) return open.length;
    if (/^si\b/.test(code)) return this.#enter(/\balors\b[\s:]*[^\s:]/.test(code) ? 'short' : 'if');
    if (top === 'short' && /^sinon\W*$/.test(code)) return (open.pop(), this.#enter('if'));
    if (/^(?:sinon|alors)\b/.test(code) && (top === 'if' || top === 'short'))
      return open.length - 1;
    if (/^(?:cas|autre|autrement|defaut)\b/.test(code) || (top === 'case' && /^sinon\b/.test(code)))
      return (this.#leave('case'), this.#enter('case'));
    if (code === 'faire')
      return LOOP.test(this.#previous) && !this.#previous.endsWith('faire')
        ? open.length - 1
        : this.#enter('do');
    return LOOP.test(code) || /^sinon\b/.test(code) ? this.#enter('block') : open.length;
  }

  /** Gives the depth of the line that opens it. */
  #enter(kind: Kind): number {
    return this.#open.push(kind) - 1;
  }

  #leave(...kinds: Kind[]): void {
    if (kinds.some((kind) => kind === this.#open.at(-1))) this.#open.pop();
  }
}

export const pseudoDepths: Indenter = (source) => {
  const nesting = new Nesting();
  const codeOf = (line: string): string =>
    folded(line.replace(TEXT, '""').replace(COMMENT, '')).trim();
  return source.split('\n').map((line) => nesting.read(codeOf(line)));
};
