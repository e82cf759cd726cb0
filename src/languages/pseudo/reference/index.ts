// Pseudo-code's reference, for the editor.

import type { Reference } from '../../shared/reference.ts';
import { SCHOOL, STATEMENTS } from './language.ts';
import { DRAWING, LIBRARY } from './library.ts';

export const PSEUDO_REFERENCE: Reference = [STATEMENTS, SCHOOL, LIBRARY, DRAWING];
