// Names that tell the menu's projects apart.

import { ALL_EXAMPLES } from '../../catalog.ts';
import type { Project } from '../../languages/shared/listing.ts';
import { idOf } from './projects.ts';

export const numbered = (name: string, number: number): string =>
  number === 1 ? name : name.replace(/(\.\w+)?$/, ` (${number})$1`);

export const isExample = (name: string): boolean => ALL_EXAMPLES.some(({ file }) => file === name);

/** `name`, with a number if one of these projects has it already. */
export function freeName(name: string, kept: readonly Project[]): string {
  const taken = new Set(kept.flatMap((project) => [project.name, idOf(project)]));
  let number = 1;
  while (taken.has(numbered(name, number))) number++;
  return numbered(name, number);
}
