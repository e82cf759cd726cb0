// Text that is pasted at the Ok prompt, as the keys that would type it.

import type { Prompt } from '../../../console/cartridge.ts';
import { fromBytes, toBytes } from '../../../console/text/cp437.ts';
import { type Locale, type Localized, printable } from '../../../console/text/locale.ts';
import { LONGEST_LINE } from './lines.ts';

/** All the memory that GW-BASIC had. */
const LONGEST_TEXT = 0x10000;

const linesIn = (text: string): string[] =>
  text
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[\p{Zs}\t]/gu, ' ').replace(/\p{C}/gu, ''));

function faultIn(text: string): Localized | undefined {
  if (text.length > LONGEST_TEXT)
    return {
      en: 'the prompt takes 64 KiB at a time; open a larger program as a file',
      fr: 'l’invite accepte 64 Kio à la fois ; ouvrez un plus grand programme comme un fichier',
    };
  for (const [index, line] of linesIn(text).entries()) {
    if (toBytes(line.trimEnd()).length > LONGEST_LINE)
      return {
        en: `line ${index + 1} has more than ${LONGEST_LINE} characters`,
        fr: `la ligne ${index + 1} a plus de ${LONGEST_LINE} caractères`,
      };
    const lacking = [...line].find((each) => each !== '?' && toBytes(each) === '?');
    if (lacking)
      return {
        en: `line ${index + 1} has "${printable(lacking)}", which the PC cannot show`,
        fr: `la ligne ${index + 1} contient « ${printable(lacking)} », que le PC ne peut pas afficher`,
      };
  }
  return undefined;
}

/** In a listing, Escape first clears each row, or the line would mix with what the screen shows. */
function keysFor(text: string, isEditing: boolean): string[] {
  const lines = linesIn(text);
  const isListing = lines.length > 1;
  if (isListing && lines.at(-1)?.trim() === '') lines.pop();
  return lines.flatMap((line) => [
    ...(isListing && isEditing && /^ *\d/.test(line) ? ['Escape'] : []),
    ...fromBytes(toBytes(isListing ? line.trimEnd() : line)),
    ...(isListing ? ['Enter'] : []),
  ]);
}

export function pastePrompt(isEditing: boolean, locale: Locale): Prompt {
  return {
    name: 'Ok',
    refusal: (text) => faultIn(text)?.[locale],
    keysFor: (text) => keysFor(text, isEditing),
  };
}
