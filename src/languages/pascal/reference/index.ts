// Turbo Pascal's reference, for the editor.

import type { Reference } from '../../shared/reference.ts';
import { CRT } from './crt.ts';
import { DOS, STRINGS } from './dos.ts';
import { FILES, MEMORY } from './files.ts';
import { GRAPH_DRAWING, GRAPH_SETTINGS } from './graph.ts';
import { DECLARATIONS, STATEMENTS } from './language.ts';
import { NUMBERS, TEXT } from './system.ts';

export const PASCAL_REFERENCE: Reference = [
  STATEMENTS,
  DECLARATIONS,
  TEXT,
  NUMBERS,
  CRT,
  GRAPH_DRAWING,
  GRAPH_SETTINGS,
  FILES,
  MEMORY,
  DOS,
  STRINGS,
];
