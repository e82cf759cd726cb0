// The stages of the compiler, from a project's files to code that can run.

import { upperCase } from '../../console/pc/ascii.ts';
import { byteString, fromBase64 } from '../../console/text/bytes.ts';
import { InputError } from '../../console/text/locale.ts';
import { codePageOf } from '../shared/code-pages.ts';
import type { CompileOptions, Project } from '../shared/listing.ts';
import { projectLine } from '../shared/project-line.ts';
import { type Checked, checkProgram } from './check/checker.ts';
import { Context } from './check/context.ts';
import { Emitter, type Observer } from './emit/emitter.ts';
import type { Loader, SourceLine } from './runtime/program.ts';
import { unpack } from './saved/unpack.ts';
import { parseGwBasic } from './syntax/gwbasic.ts';
import { sourceLines } from './syntax/line.ts';
import { parseQBasic } from './syntax/qbasic.ts';
import { BasicError } from './values/errors.ts';
import type { Dialect } from './values/types.ts';

export interface Executable extends Checked {
  readonly emitter: Emitter;
}

const REPLACED = {
  en: 'a later line has the same number, and replaces this one',
  fr: 'une ligne plus bas porte le même numéro, et remplace celle-ci',
};

const baseName = (path: string): string => upperCase(path.split(/[\\/:]/).at(-1) ?? '');

export class BasicCompiler implements Loader {
  readonly #project: Project;
  readonly #dialect: Dialect;
  readonly #options: CompileOptions;

  constructor(project: Project, dialect: Dialect, options: CompileOptions = {}) {
    this.#project = project;
    this.#dialect = dialect;
    this.#options = options;
  }

  get entry(): SourceLine[] {
    // DOS stops reading at Ctrl+Z, and old files have the rest of a sector after it.
    return sourceLines(this.#project.source.split('\n\x1a', 1)[0]);
  }

  read(name: string, bytes: Uint8Array | undefined): SourceLine[] | undefined {
    const { files = [] } = this.#project;
    if (!bytes) return baseName(this.#project.name) === baseName(name) ? this.entry : undefined;
    const file = files.find((each) => baseName(each.name) === baseName(name))?.name ?? name;
    try {
      return this.#linesOf(unpack(bytes) ?? bytes, file);
    } catch (error) {
      throw error instanceof InputError ? new BasicError('unavailable', error.words) : error;
    }
  }

  check(source: readonly SourceLine[]): Checked {
    const context = new Context(this.#dialect, codePageOf(this.#project));
    if (this.#dialect === 'qbasic')
      return checkProgram(
        context,
        parseQBasic(source, (name) => this.#include(name)),
        source,
      );
    const lines = parseGwBasic(source, ({ place }) =>
      context.warnings.push({ place, reason: REPLACED }),
    );
    return checkProgram(
      context,
      lines,
      lines.map((line) => line.source),
    );
  }

  compile(source: readonly SourceLine[]): Executable {
    const checked = this.check(source);
    const { debug, traceLines } = this.#options;
    return {
      ...checked,
      emitter: new Emitter(checked, debug || traceLines ? this.#observe : undefined),
    };
  }

  readonly #observe: Observer = ({ console }, { site }) => {
    console.listing.line = site.file === undefined ? site.line : projectLine(this.#project, site);
    console.probe?.reach(site);
  };

  #include(path: string): SourceLine[] | undefined {
    const wanted = [baseName(path), `${baseName(path)}.BAS`];
    const file = this.#project.files?.find(({ name }) => wanted.includes(baseName(name)));
    if (!file) return undefined;
    this.#options.onRead?.(file.name);
    return 'text' in file
      ? sourceLines(file.text, file.name)
      : this.#linesOf(fromBase64(file.base64), file.name);
  }

  #linesOf(bytes: Uint8Array, file: string): SourceLine[] {
    const [text] = byteString(bytes).split('\x1a', 1);
    return sourceLines(codePageOf(this.#project).fromBytes(text).replace(/\r\n?/g, '\n'), file);
  }
}
