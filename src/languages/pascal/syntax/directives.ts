// Compiler directives: switches such as {$R+}, and conditional compilation.

import type { Place } from '../../shared/listing.ts';
import { fail, quote, failUnsupported } from '../faults.ts';

interface Condition {
  readonly at: Place;
  /** Whether the text around this {$IFDEF} is compiled. */
  readonly isReached: boolean;
  holds: boolean;
}

export class Directives {
  switches = 'ADEILSVX';
  readonly #symbols = new Set(['VER70', 'MSDOS', 'CPU86', 'CPU87']);
  readonly #conditions: Condition[] = [];

  get isSkipping(): boolean {
    const innermost = this.#conditions.at(-1);
    return innermost !== undefined && !(innermost.isReached && innermost.holds);
  }

  /**
   * Takes what follows the `$`, and returns the file to include, if any. Directives of other
   * compilers are comments.
   */
  apply(directive: string, at: Place): string | undefined {
    const [, name, argument] = /^(\w*)\s*(\w*[+-]?)/.exec(directive.toUpperCase()) ?? [];
    if (name === 'IFDEF') this.#open(at, this.#symbols.has(argument));
    else if (name === 'IFNDEF') this.#open(at, !this.#symbols.has(argument));
    else if (name === 'IFOPT') this.#open(at, this.#isSet(argument));
    else if (name === 'IF') this.#openForeign(at);
    else if (name === 'ELSE') this.#innermost(at, name).holds = !this.#innermost(at, name).holds;
    else if (name === 'ENDIF' || name === 'IFEND') this.#close(at, name);
    else if (this.isSkipping) return undefined;
    else if (name === 'DEFINE') this.#symbols.add(argument);
    else if (name === 'UNDEF') this.#symbols.delete(argument);
    else if (/^[+-]/.test(argument)) this.#setSwitches(directive.toUpperCase());
    else if (name === 'I') return fileIn(directive);
    else if (name === 'L') checkObjectFile(at, fileIn(directive));
    return undefined;
  }

  /** The source has ended. */
  finish(): void {
    const open = this.#conditions.at(-1);
    if (open)
      fail(open.at, 'this condition has no {$ENDIF}', "cette condition n'a pas de {$ENDIF}");
  }

  #open(at: Place, holds: boolean): void {
    this.#conditions.push({ at, holds, isReached: !this.isSkipping });
  }

  /** Later compilers have {$IF}, and programs keep it in the branches meant for them. */
  #openForeign(at: Place): void {
    if (!this.isSkipping) failUnsupported(at, '{$IF}');
    this.#open(at, false);
  }

  #close(at: Place, name: string): void {
    this.#innermost(at, name);
    this.#conditions.pop();
  }

  #innermost(at: Place, name: string): Condition {
    return (
      this.#conditions.at(-1) ?? fail(at, `{$${name}} without {$IFDEF}`, `{$${name}} sans {$IFDEF}`)
    );
  }

  #isSet([letter, sign]: string): boolean {
    return this.switches.includes(letter) === (sign === '+');
  }

  #setSwitches(list: string): void {
    for (const item of list.split(',')) {
      const [, letter, sign] = /^\s*([A-Z])([+-])/.exec(item) ?? [];
      if (!letter) return;
      this.switches = this.switches.replace(letter, '') + (sign === '+' ? letter : '');
    }
  }
}

/** A comment may follow the name. */
function fileIn(directive: string): string {
  const [, quoted, bare] = /^.\s*(?:'([^']*)'|(\S*))/.exec(directive) ?? [];
  return quoted ?? bare;
}

/** Borland's drivers and fonts, which Graph does without. */
const BGI_OBJECT =
  /(?:^|[\\/:])(?:cga|egavga|herc|att|pc3270|ibm8514|trip|litt|sans|goth|scri|simp|tscr|lcom|euro|bold)(?:\.obj)?$/i;

function checkObjectFile(at: Place, file: string): void {
  if (BGI_OBJECT.test(file)) return;
  const name = quote(file);
  failUnsupported(at, `linked machine code (${name})`, `le code machine (${name})`);
}
