// What the languages have in common: a project goes in, and a cartridge or a located error comes out.

import type { Cartridge } from '../../console/cartridge.ts';
import type { ProjectFile } from '../../console/storage/project-file.ts';
import type { OtherCodePage } from '../../console/text/cp437.ts';
import { InputError, type Localized } from '../../console/text/locale.ts';

export const MAX_SOURCE_BYTES = 2 ** 20;
export const MAX_NESTING = 200;

export interface Listing {
  /** The file's name, without its folders. It is the `cart` of the listing's tapes. */
  readonly name: string;
  /** Decoded text, with `\n` between lines, which are numbered as in the user's file. */
  readonly source: string;
  /** The code page that it runs in, if that is not 437. */
  readonly encoding?: OtherCodePage;
  /** The id of its language. Without one, it is the language that version 1.0 takes it for. */
  readonly dialect?: string;
}

/** A whole program. The listing is its entry, so a listing alone is a project of one file. */
export interface Project extends Listing {
  /** It stays the same through edits, and the saves belong to it. The default is `name`. */
  readonly id?: string;
  /** Its other sources and its data. */
  readonly files?: readonly ProjectFile[];
}

export interface CompileOptions {
  /** The revision of the language that a tape was made with. The default is the latest. @internal */
  readonly revision?: number;
  /**
   * Keep `console.listing.line` up to date before each statement, at some cost in speed.
   * @internal
   */
  readonly traceLines?: boolean;
  /** Emit the straightforward code, which tests compare the fast code with. @internal */
  readonly isPlain?: boolean;
  /** Build for the debugger: see `console/debugging.ts`. @internal */
  readonly debug?: boolean;
  /** Called for what compiles, but may not do what was meant. @internal */
  readonly warn?: (warning: ListingWarning) => void;
  /** Called with the name of each of the project's `files` that is read, even up to an error. @internal */
  readonly onRead?: (file: string) => void;
  /** Compile a unit as well, which cannot run, to find its errors. @internal */
  readonly acceptsUnit?: boolean;
}

export interface Compiled extends Cartridge {
  /** Imports the code that only some programs need. It must end before the cartridge runs. */
  readonly load?: () => Promise<void>;
}

export type Compiler = (project: Project, options?: CompileOptions) => Compiled;

/** Lines and columns count from 1. */
export interface Place {
  /** One of the project's `files`. Without it, the place is in the entry. */
  readonly file?: string;
  readonly line: number;
  readonly column: number;
}

/** Something that does not stop a listing from running, but that its author must know. */
export interface ListingWarning {
  readonly place: Place;
  readonly reason: Localized;
}

/** The text of one of a project's sources, by default the entry. @internal */
export function textOf({ name, source, files }: Project, fileName = name): string {
  if (fileName === name) return source;
  const file = files?.find((each) => each.name === fileName);
  return file && 'text' in file ? file.text : '';
}

/** A fault in a listing, found when compiling it or when running it. */
export class ListingError extends InputError {
  readonly place: Place;
  /** The name of the file that has the fault. */
  readonly file: string;
  /** @internal */
  readonly reason: Localized;
  /** The line itself. @internal */
  readonly excerpt: string;

  constructor(project: Project, place: Place, reason: Localized) {
    const { file = project.name } = place;
    const where = `${file}:${place.line}:${place.column}`;
    super({ en: `${where}: ${reason.en}`, fr: `${where}: ${reason.fr}` });
    this.place = place;
    this.file = file;
    this.reason = reason;
    this.excerpt = textOf(project, file).split('\n', place.line)[place.line - 1] ?? '';
  }
}
