// All that the console needs to know of a language.

import type { StreamParser } from '@codemirror/language';
import type { Cpu } from '../../console/clock/cpu.ts';
import type { Localized } from '../../console/text/locale.ts';
import type { Compiler, ListingWarning, Project } from './listing.ts';
import type { Finder } from './finder.ts';
import type { Reference } from './reference.ts';
import type { Routine } from './routine.ts';

/**
 * Gives each line's depth in blocks, or undefined for a line that must stay as it is. It must accept
 * any text, and a blank line has the depth of a statement that would be written there.
 */
export type Indenter = (source: string) => (number | undefined)[];

/** Members that return a promise import their code, so that it loads only when it is needed. */
export interface Language {
  /** A tape's `dialect`. It never changes once released. */
  readonly id: string;
  /** As a caption. */
  readonly name: string;
  /** As part of a sentence, without an article. */
  readonly inProse: Localized;
  /** Without their dot. The first is for new files. */
  readonly extensions: readonly string[];
  /** Recognises its lines, and finds its listing in an article. */
  readonly finder: Finder;
  /** The character around its strings. */
  readonly quote: string;
  /** The source of a new program. */
  readonly template: string;
  /**
   * Goes up when a program that ran would now run differently. The compiler keeps every earlier
   * behaviour, for the tapes made with it.
   */
  readonly revision: number;
  /** The machine of its day, on which a new game starts. Without one, it has no speed to choose. */
  readonly cpu?: Cpu;
  /**
   * Turns a file that has its extension and is in a binary format of its own into a text file. It
   * gives undefined for any other file, or throws an `InputError` that says why it cannot be read.
   */
  readonly unpack?: (file: Uint8Array) => Uint8Array | undefined;
  /** The name that a program gives itself, for pasted text, which has no file name. */
  readonly programName?: (source: string) => string;
  /** Whether a source is only for programs to use, so that a folder's list leaves it out. */
  readonly isLibrary?: (source: string) => boolean;
  /** It must accept any text, since a listing has an outline while it is being typed. */
  readonly outline: (source: string) => Routine[];
  readonly highlighting: () => Promise<StreamParser<unknown>>;
  /** What turns lines into a comment. */
  readonly comment?:
    | { readonly line: string }
    | { readonly block: { open: string; close: string } };
  /** Without it, a new line is indented like the one before. */
  readonly indentation?: () => Promise<Indenter>;
  /** Its words, for the editor's help and completion. */
  readonly reference?: () => Promise<Reference>;
  /** Without one, listings are shown but not run. */
  readonly compiler?: () => Promise<Compiler>;
  /** Finds the warnings of a project that compiles. */
  readonly linter?: () => Promise<(project: Project) => ListingWarning[]>;
}
