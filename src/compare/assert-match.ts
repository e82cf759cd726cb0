// Plays a port beside its listing on random tapes, for the tests of the package's users.

import type { Cartridge } from '../console/cartridge.ts';
import type { TapeEvent } from '../console/input/input.ts';
import { Random } from '../console/random.ts';
import { labelFor } from '../console/switches.ts';
import { printable } from '../console/text/locale.ts';
import { givenProject } from '../languages/given-project.ts';
import { compileListing } from '../languages/index.ts';
import type { Project } from '../languages/shared/listing.ts';
import { fileAndLine, lineName } from '../languages/shared/project-line.ts';
import { blankTape, type Tape } from '../tape/tape.ts';
import { writeTape } from '../tape/write.ts';
import type { Difference } from './difference.ts';
import { excerpt } from './excerpt.ts';
import { explainDifference } from './explain.ts';
import { Lockstep } from './lockstep.ts';
import { keySetsFor, RandomPlayer } from './random-player.ts';
import type { Both } from './side.ts';

export interface MatchOptions {
  /** The same seed gives the same tapes. The default is 0. */
  readonly seed?: number;
  /** How many tapes to try. The default is 40. */
  readonly tapes?: number;
  /** The most keys and clicks on a tape. The default is 100. */
  readonly inputs?: number;
  /** The only keys to press. A key that is listed twice is pressed twice as often. */
  readonly keys?: readonly string[];
  readonly args?: readonly string[];
}

/** A port and its listing have differed. */
export class MismatchError extends Error {
  override readonly name = 'MismatchError';
  readonly file: string;
  readonly line: number;
  /** A short tape of the port, which ends at the difference. */
  readonly tape: Tape;

  /** @internal */
  constructor(listing: Project, difference: Difference, tape: Tape) {
    const { file = listing.name, line } = fileAndLine(listing, difference.line);
    const sentences = explainDifference(difference, (each) => lineName(listing, each));
    const paragraphs = [
      `${file}:${line}: the port differs from the listing at ${difference.time} ms`,
      excerpt(listing, difference.line),
      sentences.map(({ en }) => en).join('\n'),
      `On this tape:\n${writeTape(tape)}`,
    ];
    super(printable(paragraphs.join('\n\n')));
    this.file = file;
    this.line = line;
    this.tape = tape;
  }
}

interface Mismatch {
  readonly difference: Difference;
  readonly tape: Tape;
}

/** How long a tape goes on after its last input, in milliseconds. */
const TAIL = 3000;
/** A program that hands back control this often with no wait is taken to loop for ever. */
const MOST_BREATHS = 2000;
const MOST_SHRINKS = 200;

function advance(lockstep: Lockstep, time: number): void {
  const { original, port } = lockstep.sides;
  let [ticks, breaths] = [0, 0];
  const isAlive = (): boolean => {
    const now = original.machine.ticks + port.machine.ticks;
    [ticks, breaths] = [now, now === ticks ? breaths + 1 : 0];
    return breaths < MOST_BREATHS;
  };
  if (lockstep.advance(time, isAlive)) return;
  lockstep.giveUp(port.machine.wait || port.machine.halted ? 'original' : 'port');
}

function mismatchIn({ difference }: Lockstep, tape: Tape): Mismatch | undefined {
  if (!difference) return undefined;
  const events = tape.events.filter(({ time }) => time <= difference.time);
  return { difference, tape: { ...tape, events, end: difference.time } };
}

function playAtRandom(
  cartridges: Both<Cartridge>,
  blank: Tape,
  player: RandomPlayer,
  inputs: number,
): Mismatch | undefined {
  const events: TapeEvent[] = [];
  const lockstep = new Lockstep(cartridges, blank.header, events);
  const { machine } = lockstep.sides.original;
  let time = 0;
  while (events.length < inputs && !lockstep.difference && !machine.halted) {
    time += player.gap();
    advance(lockstep, time - 1);
    events.push({ ...player.gestureFor(machine), time });
  }
  advance(lockstep, time + TAIL);
  return mismatchIn(lockstep, { ...blank, events });
}

/** Drops the inputs without which the same line still differs, many at a time and then fewer. */
function shrink(cartridges: Both<Cartridge>, found: Mismatch): Mismatch {
  let tries = found.difference.kind === 'endless' ? 0 : MOST_SHRINKS;
  for (let size = found.tape.events.length; size >= 1; size = Math.floor(size / 2)) {
    for (let at = 0; at < found.tape.events.length && tries > 0; tries--) {
      const tape = { ...found.tape, events: found.tape.events.toSpliced(at, size) };
      const lockstep = new Lockstep(cartridges, tape.header, tape.events);
      advance(lockstep, tape.end);
      const shorter = mismatchIn(lockstep, tape);
      const { line, kind } = found.difference;
      if (shorter?.difference.line === line && shorter.difference.kind === kind) found = shorter;
      else at += size;
    }
  }
  return found;
}

/** Rejects with a `MismatchError` unless both show the same frames at the same times. */
export async function assertMatchesListing(
  port: Cartridge,
  listing: Project,
  { seed = 0, tapes = 40, inputs = 100, keys, args = [] }: MatchOptions = {},
): Promise<void> {
  if (!(tapes >= 1 && inputs >= 0))
    throw new RangeError('"tapes" must be 1 or more, and "inputs" 0 or more.');
  const project = givenProject(listing);
  const cartridges = { port, original: await compileListing(project, { traceLines: true }) };
  const controls = labelFor(port, args).controls.flatMap((control) => control.keys);
  const keySets = keys ? [keys] : keySetsFor(controls, project.source);
  const random = new Random(seed);
  for (let count = 0; count < tapes; count++) {
    const blank = blankTape(port, { seed: random.below(2 ** 32), args });
    const player = new RandomPlayer(random, keySets[count % keySets.length]);
    const found = playAtRandom(cartridges, blank, player, inputs);
    if (!found) continue;
    const { difference, tape } = shrink(cartridges, found);
    throw new MismatchError(project, difference, tape);
  }
}
