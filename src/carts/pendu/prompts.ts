// What /WORDS and /DUEL are waiting for, so that a host knows when pasted text may be typed.

import type { Console, Prompt } from '../../console/cartridge.ts';
import { TEXTS } from './texts.ts';
import { edit } from './typing.ts';

const prompts = new WeakMap<Console, Prompt>();

export const promptOf = (console: Console): Prompt | undefined => prompts.get(console);

/** Text is taken only if all of it fits on the line. */
export function askForLine(console: Console, name: string, line: string): void {
  const refusal = (text: string): string | undefined => {
    let typed = line;
    for (const key of text) {
      const edited = edit(typed, key);
      if (edited.refusal) return TEXTS[console.language][edited.refusal];
      typed = edited.line;
    }
    return undefined;
  };
  prompts.set(console, { name, refusal });
}

/** Refuses pasted text, since each of its letters could cost a life. */
export function askForKey(console: Console, name: 'letter' | 'end'): void {
  const { playHelp, endHelp } = TEXTS[console.language];
  prompts.set(console, { name, refusal: () => (name === 'letter' ? playHelp : endHelp) });
}
