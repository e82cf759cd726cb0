// Finds the first differing drawing call in a tick whose frames differ. A differing call that has
// no visible effect is blamed only if no other call explains the difference.

import { haveSameSize } from '../console/display/display.ts';
import type { TracedCall } from '../console/draw-tracer.ts';
import { pointOf } from './bitmap-difference.ts';
import { authorsOfDifference } from './cells.ts';
import { type Both, both, OTHER, type Side, type SideName } from './side.ts';

export interface Blame {
  readonly calls: Both<TracedCall | undefined>;
  readonly line: number;
}

const keyOf = ({ call }: TracedCall): string => JSON.stringify(call);

/** Two calls with the same target are taken to be two versions of one call. */
function targetOf({ call }: TracedCall): string {
  if (call.kind === 'canvas') return call.call[0];
  return call.kind === 'resize' ? call.kind : `${call.kind} ${call.x} ${call.y}`;
}

/** The calls of this tick that the other side did not make. */
function unmatchedCalls({ tracer }: Side, other: Side): TracedCall[] {
  const others = new Set(other.tracer.calls.map(keyOf));
  return tracer.calls.filter((call) => !others.has(keyOf(call)));
}

/** The index that a call would have among `others`: just after the last call that both made. */
function indexAmong(
  others: readonly TracedCall[],
  call: TracedCall,
  own: readonly TracedCall[],
): number {
  const indices = new Map(others.map((other, at) => [keyOf(other), at] as const).reverse());
  const before = own.slice(0, own.indexOf(call)).map((earlier) => indices.get(keyOf(earlier)));
  return (before.findLast((at) => at !== undefined) ?? -1) + 1;
}

/** The fallback, for calls that differ only in their order or that have no visible effect. */
function firstMismatch({ original, port }: Both<readonly TracedCall[]>): Blame['calls'] {
  let at = 0;
  while (original[at] && port[at] && keyOf(original[at]) === keyOf(port[at])) at++;
  return { original: original[at], port: port[at] };
}

/**
 * If the original is in a graphics mode, the authors of a differing pixel. A shape that has moved
 * differs in two places, so this prefers a pixel that is not of the background's colour.
 */
function blamePixel(sides: Both<Side>): Blame | undefined {
  const { original, port } = both((name) => sides[name].machine.display);
  if (original.kind !== 'bitmap') return undefined;
  const pixels = original.pixels();
  const isComparable = port.kind === 'bitmap' && haveSameSize(original, port);
  const others = isComparable ? port.pixels() : undefined;
  const differs = (colour: number, at: number): boolean => colour !== others?.[at];
  const drawn = pixels.findIndex((colour, at) => differs(colour, at) && colour !== pixels[0]);
  const pixel = drawn >= 0 ? drawn : pixels.findIndex(differs);
  if (pixel < 0) return undefined;
  const point = pointOf(original, pixel);
  const calls = {
    original: sides.original.tracer.authorOfPixel(original, ...point),
    port: isComparable ? sides.port.tracer.authorOfPixel(port, ...point) : undefined,
  };
  const line = calls.original?.line ?? sides.original.line;
  return calls.original || calls.port ? { calls, line } : undefined;
}

export function blame(sides: Both<Side>): Blame {
  return blamePixel(sides) ?? blameCall(sides);
}

function blameCall(sides: Both<Side>): Blame {
  const all = both((name) => sides[name].tracer.calls);
  const unmatched = both((name) => unmatchedCalls(sides[name], sides[OTHER[name]]));
  const first = both((name) => {
    const visible = new Set(authorsOfDifference(sides[name], sides[OTHER[name]].machine));
    return unmatched[name].find((call) => visible.has(call));
  });

  /** What a side did instead of the other's call, if anything, and at which index. */
  const counterpart = (name: SideName, theirs: TracedCall): { call?: TracedCall; at: number } => {
    const similar = unmatched[name].find((call) => targetOf(call) === targetOf(theirs));
    const at = similar
      ? all[name].indexOf(similar)
      : indexAmong(all[name], theirs, all[OTHER[name]]);
    return { call: unmatched[name].find((call) => call === all[name][at]), at };
  };
  const blamed = (calls: Blame['calls'], place = calls.original): Blame => ({
    calls,
    line: place?.line ?? sides.original.line,
  });

  const ofPort = first.port && counterpart('original', first.port);
  if (first.original && all.original.indexOf(first.original) <= (ofPort?.at ?? Infinity))
    return blamed({ original: first.original, port: counterpart('port', first.original).call });
  if (ofPort) return blamed({ original: ofPort.call, port: first.port }, all.original[ofPort.at]);
  return blamed(firstMismatch(all));
}
