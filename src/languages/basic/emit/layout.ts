// Where the code is cut into chunks, and where a chunk may be entered.

import type { Checked } from '../check/checker.ts';
import type { Instruction } from '../check/code.ts';

/** The engine optimises a chunk again each time a new part of it runs, so chunks are small. */
const SHORTEST_CHUNK = 12;
const LONGEST_CHUNK = 64;
/** A cut in a loop is paid for at each turn. */
const BACKWARD_WEIGHT = 8;

export interface Layout {
  /** Where each chunk begins, and then where the code ends. */
  readonly starts: readonly number[];
  /** The chunk that holds each position. */
  readonly chunkAt: Int32Array;
  /** For each position, the number of its `case` in its chunk, or 0 if nothing jumps there. */
  readonly caseAt: Uint8Array;
  /** The conditional jumps that can be written as a block around what they skip. */
  readonly blocks: ReadonlySet<number>;
}

const targetOf = (instruction: Instruction): number | undefined =>
  instruction.op === 'jump' || instruction.op === 'again' ? instruction.to.at : undefined;

/** How many ways lead to each position, besides the instruction before it. */
function waysIn({ code, context }: Checked): Int32Array {
  const ways = new Int32Array(code.length + 1);
  for (const { procedure } of [...context.routines.values()].flat()) ways[procedure.entry.at]++;
  for (const [position, instruction] of code.entries()) {
    const target = targetOf(instruction);
    if (target !== undefined) ways[target]++;
    else if (instruction.op === 'events') ways[position + 1]++;
    else if (instruction.op === 'call') {
      if (instruction.builtin.waits) ways[position + 1]++;
      for (const arg of instruction.args) if (arg.kind === 'label') ways[arg.label.at]++;
    } else if (instruction.op === 'statement' && context.traps.has('errors')) {
      ways[instruction.statement.start.at]++;
      ways[instruction.statement.end.at]++;
    }
  }
  return ways;
}

/** Leaving a chunk is slow, so each cut goes where the fewest short jumps cross it. */
function startsOf(code: readonly Instruction[]): number[] {
  const crossings = Int32Array.from(code, ({ op }) => (op === 'statement' ? 0 : BACKWARD_WEIGHT));
  for (const [from, instruction] of code.entries()) {
    const to = targetOf(instruction) ?? Infinity;
    if (Math.abs(to - from) >= LONGEST_CHUNK) continue;
    for (let at = Math.min(from, to) + 1; at <= Math.max(from, to); at++)
      crossings[at] += to < from ? BACKWARD_WEIGHT : 1;
  }
  const starts = [0];
  for (let start = 0; code.length - start > LONGEST_CHUNK;) {
    const choices = crossings.subarray(start + SHORTEST_CHUNK, start + LONGEST_CHUNK + 1);
    start += SHORTEST_CHUNK + choices.lastIndexOf(choices.reduce((a, b) => Math.min(a, b)));
    starts.push(start);
  }
  return [...starts, code.length];
}

/** Finds the blocks from the inside out, and takes their jumps off `ways`. */
function blocksIn(code: readonly Instruction[], ways: Int32Array): Set<number> {
  const blocks = new Set<number>();
  for (let from = code.length - 1; from >= 0; from--) {
    const jump = code[from];
    if (jump.op !== 'jump' || !jump.condition || jump.to.at <= from) continue;
    const to = jump.to.at;
    let at = from + 1;
    while (at < to && ways[at] === 0 && !(blocks.has(at) && (targetOf(code[at]) ?? 0) > to)) at++;
    if (at < to) continue;
    blocks.add(from);
    ways[to]--;
  }
  return blocks;
}

/** `entry` is one more position at which the code must be able to start. */
export function layOut(program: Checked, entry = 0): Layout {
  const { code } = program;
  const [starts, ways] = [startsOf(code), waysIn(program)];
  for (const start of [...starts, entry]) ways[start]++;
  const blocks = blocksIn(code, ways);
  const [chunkAt, caseAt] = [new Int32Array(code.length), new Uint8Array(code.length)];
  for (let chunk = 0; chunk < starts.length - 1; chunk++) {
    // The engine makes a table of a switch only if its cases are numbered without gaps.
    for (let at = starts[chunk], count = 0; at < starts[chunk + 1]; at++) {
      chunkAt[at] = chunk;
      if (ways[at] > 0) caseAt[at] = ++count;
    }
  }
  return { starts, chunkAt, caseAt, blocks };
}
