// Reads a transcription's switches. Its screen must match the original's, so the host reports
// errors.

import type { Console } from '../../console/cartridge.ts';
import { printable } from '../../console/text/locale.ts';

/** The arguments in upper case. The host tells the player of one that is not among `known`. */
export function switchesOf({ args, host }: Console, known: readonly string[]): string[] {
  const stray = args.find((argument) => !known.includes(argument.toUpperCase()));
  if (stray !== undefined) {
    const name = printable(stray.slice(0, 30));
    host.notice({
      en: `Unknown switch "${name}": this game takes ${known.join(' or ')}.`,
      fr: `Option inconnue « ${name} » : ce jeu accepte ${known.join(' ou ')}.`,
    });
  }
  return args.map((argument) => argument.toUpperCase());
}
