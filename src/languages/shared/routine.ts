// A named stretch of a source file. Routines are found without compiling, so that a listing has
// them even while it is being edited.

export interface Routine {
  readonly name: string;
  /** Lines count from 1. */
  readonly first: number;
  readonly last: number;
}

/** Turns each match into spaces, so that what is left keeps its lines and its offsets. */
export function blankOut(source: string, pattern: RegExp): string {
  return source.replace(pattern, (match) => match.replace(/[^\n]/g, ' '));
}

/** Returns the line of each offset. */
export function lineFinder(source: string): (offset: number) => number {
  const lines = new Uint32Array(source.length + 1);
  for (let offset = 0, line = 1; offset <= source.length; offset++) {
    lines[offset] = line;
    if (source[offset] === '\n') line++;
  }
  return (offset) => lines[offset];
}
