// How the tapes of one game are related.

import { eventRow, headerLine } from '../../tape/write.ts';
import type { Tape } from '../../tape/tape.ts';
import type { TapeCard } from './database.ts';

/** A header gains entries of the store as its run reads them, and takes the cartridge's new looks. */
const setupOf = ({ header }: Tape): string => headerLine({ ...header, store: {}, looks: 1 });

/** The time until which two tapes are the same run; `undefined` if they never are. */
export function sharedTime(one: Tape, other: Tape): number | undefined {
  const [stored, otherStored] = [one.header.store, other.header.store];
  const disagrees = (key: string): boolean =>
    Object.hasOwn(otherStored, key) && otherStored[key] !== stored[key];
  if (setupOf(one) !== setupOf(other) || Object.keys(stored).some(disagrees)) return undefined;
  const shared = sharedEvents(one, other);
  return Math.min(one.events[shared]?.time ?? one.end, other.events[shared]?.time ?? other.end);
}

function sharedEvents(one: Tape, other: Tape): number {
  const most = Math.min(one.events.length, other.events.length);
  const row = ({ events }: Tape, index: number): string => JSON.stringify(eventRow(events[index]));
  let count = 0;
  while (count < most && row(one, count) === row(other, count)) count++;
  return count;
}

/** Whether `tape` holds all of `start`, and perhaps more. */
export function continues(tape: Tape, start: Tape): boolean {
  return sharedTime(tape, start) === start.end && sharedEvents(tape, start) === start.events.length;
}

/** The tapes of a card's game, in the order that they were begun. */
export function branchesOf(card: TapeCard, cards: readonly TapeCard[]): TapeCard[] {
  const gameOf = ({ id, branch }: TapeCard): string => branch?.of ?? id;
  return cards
    .filter((other) => gameOf(other) === gameOf(card))
    .sort((a, b) => (a.branch?.made ?? 0) - (b.branch?.made ?? 0));
}
