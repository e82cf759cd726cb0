// The names that every listing knows, without their accents. A listing may give any of them a
// meaning of its own, so adding one here breaks no listing.

import type { Value } from '../values.ts';
import type { Builtin } from './builtin.ts';
import { INTERACTION } from './interaction.ts';
import { COLOURS, DRAWING } from './drawing.ts';
import { NUMBERS } from './numbers.ts';
import { SCHOOL } from './school.ts';
import { SEQUENCES } from './sequences.ts';

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries({ ...NUMBERS, ...SEQUENCES, ...DRAWING, ...INTERACTION, ...SCHOOL }),
);

export const CONSTANTS: ReadonlyMap<string, Value> = new Map(
  Object.entries({ ...COLOURS, pi: Math.PI, π: Math.PI }),
);
