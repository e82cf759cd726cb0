// The files of a project, as `uses` and {$I} find them.

import type { ProjectFile } from '../../../console/storage/project-file.ts';
import type { CodePage } from '../../../console/text/cp437.ts';
import { decodeFile } from '../../../console/text/encodings.ts';
import { codePageOf } from '../../shared/code-pages.ts';
import { MAX_SOURCE_BYTES, type Place, type Project } from '../../shared/listing.ts';
import { fileAndLine, projectLine } from '../../shared/project-line.ts';
import { fail, quote } from '../faults.ts';

export interface SourceFile {
  /** One of the project's `files`. The entry has none. */
  readonly file?: string;
  readonly text: string;
  /** The project line of its line 1. */
  readonly firstLine: number;
  /** A unit of CO40's has no file to show, so all of it stands where the program names it. */
  readonly standsAt?: Place;
}

/** Files may include each other many times over, so their size alone bounds nothing. */
const MAX_INCLUDED = 8 * MAX_SOURCE_BYTES;

const partsOf = (path: string): string[] => path.toUpperCase().split(/[\\/:]/);

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const differing = a.findIndex((part, index) => part !== b[index]);
  return differing < 0 ? a.length : differing;
}

/** How many folders one goes up and down between two files. */
function distance(from: string, to: string): number {
  const [a, b] = [from, to].map((path) => partsOf(path).slice(0, -1));
  return a.length + b.length - 2 * sharedStart(a, b);
}

export class Sources {
  readonly entry: SourceFile;
  readonly codePage: CodePage;
  /** The other files that have been read, by name. */
  readonly read = new Map<string, SourceFile>();
  readonly #project: Project;
  #included = 0;

  constructor(project: Project) {
    this.#project = project;
    this.entry = { text: project.source, firstLine: 1 };
    this.codePage = codePageOf(project);
  }

  /**
   * The files of this name in any letter case. The first has most of the folders that `path` names,
   * and is then the nearest to `at`.
   */
  named(path: string, at: Place): ProjectFile[] {
    const wanted = partsOf(path).reverse();
    const { file: from = '' } = fileAndLine(this.#project, at.line);
    const likeness = ({ name }: ProjectFile): number =>
      sharedStart(wanted, partsOf(name).reverse());
    return (this.#project.files ?? [])
      .filter((file) => likeness(file) > 0)
      .sort(
        (a, b) =>
          likeness(b) - likeness(a) ||
          distance(from, a.name) - distance(from, b.name) ||
          distance('', a.name) - distance('', b.name) ||
          (a.name < b.name ? -1 : 1),
      );
  }

  textOf(file: ProjectFile): string {
    if ('text' in file) return file.text;
    const bytes = Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
    return decodeFile(bytes, this.#project.encoding).text;
  }

  open(file: ProjectFile): SourceFile {
    const { name } = file;
    const source = this.read.get(name) ?? {
      file: name,
      text: this.textOf(file),
      firstLine: projectLine(this.#project, { file: name, line: 1 }),
    };
    this.read.set(name, source);
    return source;
  }

  include(written: string, at: Place): SourceFile {
    const path = /\.[^\\/]*$/.test(written) ? written.replace(/\.$/, '') : `${written}.PAS`;
    const [file] = this.named(path, at);
    if (!file) {
      fail(
        at,
        `the include file ${quote(path)} is not among the program's files`,
        `le fichier inclus ${quote(path)} n'est pas parmi les fichiers du programme`,
      );
    }
    const source = this.open(file);
    this.#included += source.text.length;
    if (this.#included <= MAX_INCLUDED) return source;
    return fail(
      at,
      'the included text is larger than the limit of 8 MiB',
      'le texte inclus dépasse la limite de 8 Mio',
    );
  }
}
