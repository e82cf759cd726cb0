// Finds the programs in a folder, and tries to compile each.

import type { Encoding } from '../console/text/encodings.ts';
import { explain, InputError, type Localized } from '../console/text/locale.ts';
import { compileListing } from '../languages/index.ts';
import { languageByExtension } from '../languages/registry.ts';
import type { Language } from '../languages/shared/language.ts';
import type { Project } from '../languages/shared/listing.ts';
import { languageOf, readSource } from '../languages/source.ts';
import { baseName, type Folder, type FolderFile } from './folder.ts';
import { type Neighbour, neighboursOf, withSources } from './project.ts';

/** Such a file is a program only if it compiles, since most are prose. */
const MAYBE_PROGRAM = /\.(?:txt|algo?)$/i;

export const NO_PROGRAM: Localized = {
  en: 'there is no program among these files',
  fr: 'il n’y a aucun programme parmi ces fichiers',
};

/** A language's other extensions are those of its include files. */
function hasProgramName(path: string): boolean {
  const extension = languageByExtension(path)?.extensions[0];
  return extension !== undefined && path.toUpperCase().endsWith(`.${extension.toUpperCase()}`);
}

export interface Program {
  readonly path: string;
  readonly language?: Language;
  /** Why it does not run. */
  readonly fault?: InputError;
  /** It is there unless the file could not be read. */
  readonly file?: FolderFile;
}

export function isSought(path: string, search: string): boolean {
  return path.toUpperCase().includes(search.trim().toUpperCase());
}

/** Looks at one file at a time, so that a host can show progress and stay responsive. */
export class Survey {
  readonly #folder: Folder;
  readonly #encoding: Encoding | undefined;
  readonly #candidates: readonly FolderFile[];
  readonly #unread: readonly Program[];
  /** Each file examined so far, and its program if it is one. */
  readonly #examined = new Map<FolderFile, Program | undefined>();
  /** The files that some program includes. */
  readonly #included = new Set<FolderFile>();

  constructor(folder: Folder, encoding?: Encoding) {
    this.#folder = folder;
    this.#encoding = encoding;
    this.#candidates = folder.files.filter(
      ({ path }) => hasProgramName(path) || MAYBE_PROGRAM.test(path),
    );
    this.#unread = folder.leftOut
      .filter(({ path }) => hasProgramName(path))
      .map(({ path, reason }) => ({ path, fault: new InputError(reason) }));
  }

  get isOver(): boolean {
    return this.#examined.size === this.#candidates.length;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.isOver ? 1 : this.#examined.size / this.#candidates.length;
  }

  /** Those found so far. One that does not compile goes, if it proves to be a part of another. */
  get programs(): Program[] {
    const found = this.#candidates.flatMap((file) => this.#examined.get(file) ?? []);
    return [...this.#unread, ...found].filter(
      ({ file, fault }) => !(fault && file && this.#included.has(file)),
    );
  }

  /** The files that match a search go first, and keep their place in `programs`. */
  async step(search = ''): Promise<void> {
    const waiting = this.#candidates.filter((file) => !this.#examined.has(file));
    const file = waiting.find(({ path }) => isSought(path, search)) ?? waiting[0];
    const program = await this.#examine(file);
    this.#examined.set(file, program?.fault && !hasProgramName(file.path) ? undefined : program);
  }

  async #examine(file: FolderFile): Promise<Program | undefined> {
    const { path } = file;
    let language = languageByExtension(path);
    try {
      const { listing } = readSource(baseName(path), file.read(), this.#encoding);
      language = languageOf(listing);
      if (language?.isLibrary?.(listing.source)) return undefined;
      let around: Neighbour[] = [];
      const search = (): Neighbour[] => (around = neighboursOf(this.#folder.files, path));
      const project = await withSources(listing, search, this.#encoding);
      this.#noteIncluded(project, around);
      await compileListing(project);
      return { path, language, file };
    } catch (error) {
      // Even a compiler's own failure on one file must not cost the list of the others.
      const message = explain(error, 'en');
      const fault =
        error instanceof InputError ? error : new InputError({ en: message, fr: message });
      return { path, language, file, fault };
    }
  }

  #noteIncluded({ files = [] }: Project, around: readonly Neighbour[]): void {
    const names = new Set(files.map(({ name }) => name));
    for (const { name, file } of around) if (names.has(name)) this.#included.add(file);
  }
}
