// A source file as parts that can be paired with another's: its routines, by name, and around
// them its declarations and its main program.

import { scriptRoutines } from '../languages/javascript/outline.ts';
import { findLanguage } from '../languages/registry.ts';
import type { Listing } from '../languages/shared/listing.ts';
import type { Routine } from '../languages/shared/routine.ts';
import { dialectOf } from '../languages/source.ts';

export interface Part extends Routine {
  /** Only a routine has a name. */
  readonly kind: 'declarations' | 'routine' | 'main';
}

/** A listing is a port's original if it has more than this share of the port's routines. */
const MIN_SHARED_ROUTINES = 0.5;

const asPart = (routine: Routine): Part => ({ ...routine, kind: 'routine' });
const inOrder = <Each extends Routine>(parts: Each[]): Each[] =>
  parts.sort((a, b) => a.first - b.first);
const isWithin = (inner: Routine, outer: Routine): boolean =>
  inner !== outer && inner.first >= outer.first && inner.last <= outer.last;

export function routinesIn(source: string, dialect: string): Part[] {
  return inOrder((findLanguage(dialect)?.outline(source) ?? []).map(asPart));
}

/** The routines of one of a cartridge's own files. */
export function routinesInTypeScript(source: string): Part[] {
  return inOrder(scriptRoutines(source).map(asPart));
}

/**
 * The routines, with the declarations before and the main program after, within a range of lines.
 */
function withSurroundings(source: string, routines: Part[], first: number, last: number): Part[] {
  const lines = source.split('\n');
  const trimmedPart = (kind: Part['kind'], from: number, to: number): Part[] => {
    while (from <= to && !/\w/.test(lines[from - 1])) from++;
    while (from <= to && !/\S/.test(lines[to - 1])) to--;
    return from <= to ? [{ kind, name: '', first: from, last: to }] : [];
  };
  const end = routines.reduce((latest, routine) => Math.max(latest, routine.last), first - 1);
  return [
    ...trimmedPart('declarations', first, (routines[0]?.first ?? first) - 1),
    ...routines,
    ...trimmedPart('main', end + 1, last),
  ];
}

export function outlineOfListing(source: string, dialect: string): Part[] {
  return withSurroundings(source, routinesIn(source, dialect), 1, source.split('\n').length);
}

/** A port is one function, which holds the listing's variables, routines and main program. */
export function outlineOfPort(source: string): Part[] {
  const routines = routinesInTypeScript(source);
  const whole = routines.find((outer) => routines.some((inner) => isWithin(inner, outer)));
  if (!whole) return routines;
  const inside = routines.filter((routine) => isWithin(routine, whole));
  const helpers = routines.filter((routine) => routine !== whole && !inside.includes(routine));
  return inOrder([...withSurroundings(source, inside, whole.first, whole.last), ...helpers]);
}

/** The innermost part that holds a line. */
export function partAt(parts: readonly Part[], line: number): Part | undefined {
  return parts.findLast(({ first, last }) => first <= line && line <= last);
}

/** Names match regardless of case, accents, underscores and BASIC's suffixes. */
const normalised = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[\p{M}_]|[$%&!#]$/gu, '')
    .toLowerCase();

/** The part of the same kind and name in another outline. */
export function counterpartOf({ kind, name }: Part, others: readonly Part[]): Part | undefined {
  return others.find((other) => other.kind === kind && normalised(other.name) === normalised(name));
}

/** Whether a port transcribes this listing, judged by the names of their routines. */
export function isPortOf(portSource: string, listing: Listing): boolean {
  const dialect = dialectOf(listing);
  if (!dialect) return false;
  const theirs = routinesIn(listing.source, dialect);
  const ours = outlineOfPort(portSource).filter(({ kind }) => kind === 'routine');
  return (
    ours.filter((part) => counterpartOf(part, theirs)).length > MIN_SHARED_ROUTINES * ours.length
  );
}
