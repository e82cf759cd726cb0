// BASIC's reference, for the editor.

import { chapter, type Reference } from '../../shared/reference.ts';
import type { Dialect } from '../values/types.ts';
import { ERRORS, FLOW, VARIABLES } from './language.ts';
import { FILES, MACHINE, PROGRAMS } from './machine.ts';
import { GRAPHICS, SCREEN, SOUND } from './screen.ts';
import { NUMBERS, STRINGS } from './values.ts';

const CHAPTERS = [
  FLOW,
  VARIABLES,
  SCREEN,
  NUMBERS,
  STRINGS,
  GRAPHICS,
  SOUND,
  FILES,
  ERRORS,
  PROGRAMS,
  MACHINE,
];

export function referenceFor(dialect: Dialect): Reference {
  return CHAPTERS.map((tables) =>
    chapter(
      tables.title,
      [tables.both, tables[dialect]].map((table) => table?.trim() ?? '').join('\n\n'),
    ),
  );
}
