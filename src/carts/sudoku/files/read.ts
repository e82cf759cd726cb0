// Reads the grids in a file, for the game and for `co40 grids`. Each line is classified. Rows are
// stacked until a title or a one-line grid, and the stack is then cut into grids.

import { decodeFile, type Encoding } from '../../../console/text/encodings.ts';
import { faultAt } from '../../../console/text/locale.ts';
import { BREATH, type Program } from '../../../console/program.ts';
import { isSolved, parseGrid } from '../logic/grid.ts';
import { NO_GRID, TOO_MANY_LINES } from './faults.ts';
import { type LineKind, classifyLine } from './lines.ts';
import { withCandidatesJoined, withoutAddress } from './notations.ts';
import { faultOf, type FoundGrid, gridsOfStack, type StackLine } from './stack.ts';
import { checkSize, linesOf } from './text.ts';

const MOST_LINES = 1_000_000;
const CHARACTERS_PER_BREATH = 10_000;
const CACHED_LINES = 10_000;

/** A file of millions of lines has few that differ, so each is given its shape once. */
function cachedClassifier(): (text: string) => LineKind {
  const known = new Map<string, LineKind>();
  return (text) => {
    let shape = known.get(text);
    if (!shape) {
      shape = classifyLine(text);
      if (known.size < CACHED_LINES) known.set(text, shape);
    }
    return shape;
  };
}

function completes(full: string, puzzle: string): boolean {
  if (full.includes('.') || !puzzle.includes('.')) return false;
  const agrees = [...puzzle].every((cell, index) => cell === '.' || cell === full[index]);
  return agrees && isSolved(parseGrid(full));
}

/** At least one grid, or else an `InputError` that names the line and the cause. */
export function* gridsInLines(lines: readonly string[]): Program<FoundGrid[]> {
  const classify = cachedClassifier();
  const grids: FoundGrid[] = [];
  let stack: StackLine[] = [];
  let nearMiss: StackLine | undefined;

  const add = (grid: FoundGrid): void => {
    if (!completes(grid.text, grids.at(-1)?.text ?? '')) grids.push(grid);
  };
  function* endStack(): Program {
    if (stack.length === 0) return;
    (yield* gridsOfStack(stack)).forEach(add);
    nearMiss ??= stack.find(({ cells, cause }) => cause ?? /^\S{2,8}$/.test(cells ?? ''));
    stack = [];
  }

  let [sinceBreath, filledLines] = [0, 0];
  for (let line = 1; line <= lines.length; line++) {
    const text = lines[line - 1];
    sinceBreath += text.length + 1;
    if (sinceBreath > CHARACTERS_PER_BREATH) {
      sinceBreath = 0;
      yield BREATH;
    }
    const shape = classify(text);
    if (shape.kind !== 'gap' && ++filledLines > MOST_LINES) throw faultAt(line, TOO_MANY_LINES);
    if (shape.kind === 'bad grid') throw faultAt(line, shape.cause);
    if (shape.kind === 'cells') stack.push({ line, cells: shape.cells });
    if (shape.kind === 'bad row') stack.push({ line, cause: shape.cause });
    if (shape.kind === 'gap' && stack.at(-1)?.cells !== undefined) stack.push({ line });
    if (shape.kind === 'words' || shape.kind === 'grids') yield* endStack();
    if (shape.kind === 'grids') for (const grid of shape.grids) add({ line, text: grid });
  }
  yield* endStack();
  if (grids.length > 0) return grids;
  const lastLine = Math.max(1, lines.findLastIndex((text) => text !== '') + 1);
  throw nearMiss ? faultOf(nearMiss) : faultAt(lastLine, NO_GRID);
}

export function* readGrids(bytes: Uint8Array, encoding?: Encoding): Program<FoundGrid[]> {
  checkSize(bytes);
  const lines = linesOf(decodeFile(bytes, encoding).text).map(withoutAddress);
  return withCandidatesJoined(yield* gridsInLines(lines));
}

/** As `readGrids`, but runs to the end without yielding. */
export function readAllGrids(bytes: Uint8Array, encoding?: Encoding): FoundGrid[] {
  const reading = readGrids(bytes, encoding);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
  }
}
