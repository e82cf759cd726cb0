// Decides vertical positions. Each block goes where scaling puts it, unless a neighbour needs the room: what
// was above something else on the canvas stays above it on the cells.

import { clamp } from '../../console/clamp.ts';
import { bottom, type Box } from './box.ts';

export interface Block {
  /** What it covers, in the canvas's pixels. */
  readonly source: Box;
  /** In half rows, as are all positions here. */
  readonly height: number;
  /** Whether its top must be on an even or an odd half row, for its text to fall on whole rows. */
  readonly parity?: number;
  readonly hasText?: boolean;
  /** The gaps to leave above and below it, if there is room. */
  readonly above?: number;
  readonly below?: number;
  /** It moves up instead of pushing down a block that does not. */
  readonly movesUp?: boolean;
  /** It neither pushes nor is pushed. */
  readonly floats?: boolean;
}

/** The layout takes quadratic time, and more blocks than this have no room to move anyway. */
const MAX_BLOCKS = 200;

/** Allows a pixel of overlap, since the height of text is a guess. */
const isAbove = (a: Block, b: Block): boolean =>
  bottom(a.source) <= b.source.y + Math.min(1, a.source.height / 2, b.source.height / 2);

function snap(top: number, { parity }: Block, round: (value: number) => number): number {
  return parity === undefined ? round(top) : 2 * round((top - parity) / 2) + parity;
}

function gapBetween(upper: Block, lower: Block, withGaps: boolean): number {
  if (!withGaps) return 0;
  const apart = lower.source.y > bottom(upper.source);
  return (upper.below ?? 0) + (apart ? (lower.above ?? 0) : 0);
}

const downwards = (blocks: readonly Block[]): Block[] =>
  blocks.filter(({ floats }) => !floats).sort((a, b) => a.source.y - b.source.y);

/** The half rows that the text of these blocks needs, packed tight. */
export function textHeight(blocks: readonly Block[]): number {
  const ends = new Map<Block, number>();
  for (const block of downwards(blocks.filter(({ hasText }) => hasText)).slice(0, MAX_BLOCKS)) {
    const above = [...ends].filter(([other]) => isAbove(other, block)).map(([, end]) => end);
    ends.set(block, Math.max(0, ...above) + block.height);
  }
  return Math.max(0, ...ends.values());
}

type Tops = Map<Block, number>;

/** Pushes overlapping blocks down, then back up into `room`. Returns undefined if they do not fit. */
function push(
  preferredTops: Tops,
  blocks: Block[],
  room: Box,
  withGaps: boolean,
): Tops | undefined {
  const tops = new Map(preferredTops);
  const topOf = (block: Block): number => tops.get(block) ?? 0;
  const raise = (block: Block, others: Block[], limit: number): void => {
    const ceilings = others
      .filter((other) => isAbove(block, other))
      .map((other) => topOf(other) - gapBetween(block, other, withGaps));
    const top = Math.min(topOf(block), Math.min(limit, ...ceilings) - block.height);
    tops.set(block, snap(top, block, Math.floor));
  };
  const lower = (block: Block): void => {
    const uppers = blocks.filter((other) => isAbove(other, block));
    const floors = uppers.map(
      (other) => topOf(other) + other.height + gapBetween(other, block, withGaps),
    );
    // Rounding must not open a gap between blocks that touch on the canvas.
    const touches = uppers.some((other) => bottom(other.source) === block.source.y);
    const top = Math.max(room.y, topOf(block) - (touches ? 1 : 0), ...floors);
    tops.set(block, snap(top, block, Math.ceil));
  };

  const firm = blocks.filter(({ movesUp }) => !movesUp);
  for (const block of blocks) if (block.movesUp) raise(block, firm, Infinity);
  for (const block of blocks) lower(block);
  for (const block of blocks.toReversed()) {
    raise(block, blocks, bottom(room) - (withGaps ? (block.below ?? 0) : 0));
  }
  return blocks.every((block) => topOf(block) >= room.y) ? tops : undefined;
}

/** The top of each block, when the pixels of `from` are laid on the dots of `room`. */
export function layOutVertically(blocks: readonly Block[], from: Box, room: Box): number[] {
  const preferredTop = (block: Block): number => {
    const { source, height, floats } = block;
    const middle = room.y + ((source.y + source.height / 2 - from.y) / from.height) * room.height;
    const top = middle - height / 2;
    return snap(floats ? top : clamp(top, room.y, bottom(room) - height), block, Math.round);
  };
  const preferredTops = new Map(blocks.map((block) => [block, preferredTop(block)]));
  const solid = downwards(blocks);
  const withText = solid.filter(({ hasText }) => hasText);
  const attempt = (some: Block[], withGaps: boolean): Tops | undefined =>
    some.length > MAX_BLOCKS ? undefined : push(preferredTops, some, room, withGaps);
  const tops =
    attempt(solid, true) ?? attempt(solid, false) ?? attempt(withText, false) ?? preferredTops;
  return blocks.map((block) => tops.get(block) ?? 0);
}
