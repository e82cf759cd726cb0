// JSON Lines on standard output.

import { UNPRINTABLE } from '../console/text/locale.ts';

/** How much text to gather before it is printed. */
export const BATCH = 2 ** 16;

/** JSON leaves some characters that could steer a terminal as they are; we escape those too. */
export const jsonLine = (value: unknown): string =>
  `${JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )}\n`;

export const print = (text: string): Promise<unknown> =>
  new Promise((written) => process.stdout.write(text, written));
