// Finds the stroked font of a name: a .CHR among the program's files, or else a Hershey font.

import { fromBase64 } from '../../../../console/text/bytes.ts';
import { codePageOf } from '../../../shared/code-pages.ts';
import type { Project } from '../../../shared/listing.ts';
import { readChr } from './chr.ts';
import { COMPLEX, DUPLEX, GOTHIC, ITALIC, SCRIPT, SIMPLEX, TRIPLEX } from './hershey-data.ts';
import { hersheyFont, type StandIn } from './hershey.ts';
import type { StrokedFont } from './stroked-font.ts';

/** Borland's fonts 1 to 10, by the names of their files. */
const STAND_INS = new Map<string, StandIn>([
  ['TRIP', { face: TRIPLEX, height: 31, scale: [0.8, 1] }],
  ['LITT', { face: SIMPLEX, height: 9, scale: [0.33, 0.3] }],
  ['SANS', { face: DUPLEX, height: 32, scale: [0.8, 1] }],
  ['GOTH', { face: GOTHIC, height: 32, scale: [0.85, 1] }],
  ['SCRI', { face: SCRIPT, height: 37, scale: [1, 1] }],
  ['SIMP', { face: SIMPLEX, height: 35, scale: [1, 1] }],
  ['TSCR', { face: ITALIC, height: 31, scale: [0.8, 1] }],
  ['LCOM', { face: COMPLEX, height: 35, scale: [1, 1] }],
  ['EURO', { face: SIMPLEX, height: 55, scale: [1.6, 1.6] }],
  ['BOLD', { face: DUPLEX, height: 60, scale: [1.6, 1.8] }],
]);

const FOR_ANY_OTHER: StandIn = { face: SIMPLEX, height: 32, scale: [1, 1] };

export const STANDARD_FONTS: readonly string[] = [...STAND_INS.keys()];

/** A path without its folders or its extension, in capitals. */
export function stemOf(path: string): string {
  return (/([^\\/:.]*)[^\\/:]*$/.exec(path)?.[1] ?? '').toUpperCase();
}

export interface FoundFont {
  /** Undefined if the file is damaged. */
  readonly font: StrokedFont | undefined;
  readonly isStandIn: boolean;
}

/** A project never changes, so neither does what is found, and a snapshot needs none of it. */
export class FontFiles {
  readonly #project: Project;
  readonly #found = new Map<string, FoundFont>();
  readonly #onRead: ((name: string) => void) | undefined;

  constructor(project: Project, onRead?: (name: string) => void) {
    this.#onRead = onRead;
    this.#project = project;
  }

  find(stem: string): FoundFont {
    const found = this.#found.get(stem) ?? this.#read(stem);
    this.#found.set(stem, found);
    return found;
  }

  #read(stem: string): FoundFont {
    const file = this.#project.files?.find(
      ({ name }) => /\.chr$/i.test(name) && stemOf(name) === stem,
    );
    if (file) this.#onRead?.(file.name);
    if (file)
      return {
        font: 'base64' in file ? readChr(fromBase64(file.base64)) : undefined,
        isStandIn: false,
      };
    const { glyphs } = codePageOf(this.#project);
    return { font: hersheyFont(STAND_INS.get(stem) ?? FOR_ANY_OTHER, glyphs), isStandIn: true };
  }
}
