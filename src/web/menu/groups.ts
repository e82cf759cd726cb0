// The groups of the menu's list, and which of its lines are in sight.

import { clamp } from '../../console/clamp.ts';
import * as colour from '../../console/display/colours.ts';
import type { Choice } from '../../console/label.ts';
import type { Entry, Group } from './entries.ts';
import type { Layout } from './layout.ts';

/** Each name has eight letters at most. */
export const GROUPS = {
  ongoing: { name: { en: 'Ongoing', fr: 'En cours' }, ink: colour.LightMagenta },
  games: { name: { en: 'Games', fr: 'Jeux' }, ink: colour.LightRed },
  create: { name: { en: 'Create', fr: 'Créer' }, ink: colour.Yellow },
  own: { name: { en: 'Yours', fr: 'Perso' }, ink: colour.LightCyan },
  examples: { name: { en: 'Examples', fr: 'Exemples' }, ink: colour.LightGreen },
} satisfies Record<Group, unknown>;

/** An entry, its modes, the gap before it, or a link to the page that starts with it. */
export interface Line {
  readonly kind: 'entry' | 'modes' | 'gap' | 'more';
  readonly index: number;
}

export interface Sight {
  readonly lines: readonly Line[];
  /** The nearest lines that are out of sight. */
  readonly above?: Line;
  readonly below?: Line;
}

export function modesOf({ label }: Entry): readonly Choice[] {
  const first = label.switches.at(0);
  return first?.firstMode === undefined ? [] : first.choices;
}

export const groupsOf = (entries: readonly Entry[]): Group[] => [
  ...new Set(entries.map(({ group }) => group)),
];

function linesOf(entries: readonly Entry[]): Line[] {
  return entries.flatMap((entry, index) => {
    const lines: Line[] = [{ kind: 'entry', index }];
    if (index > 0 && entries[index - 1].group !== entry.group)
      lines.unshift({ kind: 'gap', index });
    if (modesOf(entry).length > 0) lines.push({ kind: 'modes', index });
    return lines;
  });
}

/**
 * A list that is too long gives up its gaps, and then scrolls. Tall lines show one group at a time,
 * in pages.
 */
export function inSight({ list }: Layout, entries: readonly Entry[], selected: number): Sight {
  const { count, pitch } = list;
  const spaced = linesOf(entries);
  const isShown = ({ index }: Line): boolean =>
    pitch === 1 || entries[index].group === entries[selected].group;
  const lines = spaced.filter((line) => line.kind !== 'gap' && isShown(line));
  if (pitch === 1 && spaced.length <= count) return { lines: spaced };
  if (lines.length <= count) return { lines };
  const place = lines.findIndex(({ index }) => index === selected);
  if (pitch === 1) {
    const first = clamp(place + 3 - count, 0, lines.length - count);
    return {
      lines: lines.slice(first, first + count),
      above: lines[first - 1],
      below: lines[first + count],
    };
  }
  const first = place - (place % (count - 1));
  const { index } = lines.slice(first + count - 1).find(({ kind }) => kind === 'entry') ?? lines[0];
  return { lines: [...lines.slice(first, first + count - 1), { kind: 'more', index }] };
}
