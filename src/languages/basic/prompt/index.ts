// The Ok prompt, as a cartridge.
//
//   session.ts         reads a line, and keeps it or runs it
//   screen-editor.ts   the keys that edit the screen
//   typist.ts          Ctrl+Break, and keys typed ahead
//   workspace.ts       the program in memory, and CONT
//   commands.ts        LIST, SAVE, RENUM and the others

import type { Cartridge, Console } from '../../../console/cartridge.ts';
import type { Control } from '../../../console/label.ts';
import { processOf } from '../../../console/process.ts';
import { label } from './label.ts';
import { listed } from './lines.ts';
import { pastePrompt } from './paste.ts';
import { Session, sessionOn } from './session.ts';

const GREETING = {
  en: ['CO40 BASIC, after GW-BASIC', 'Try PRINT 6*7 or 10 PRINT "HI" then RUN'],
  fr: ["CO40 BASIC, d'après GW-BASIC", 'Tapez PRINT 6*7, ou 10 PRINT 1 puis RUN'],
};

/** A touch screen shows those that have a key, under its keyboard. */
const CONTROLS: readonly Control[] = [
  { keys: ['Ctrl+c'], does: { en: 'Break', fr: 'Arrêter' } },
  { keys: ['F1'], does: { en: 'LIST', fr: 'LIST' } },
  { keys: ['F2'], does: { en: 'RUN', fr: 'RUN' } },
  { keys: ['F5'], does: { en: 'CONT', fr: 'CONT' } },
  {
    keys: [],
    caption: { en: '↑ Enter', fr: '↑ Entrée' },
    does: { en: 'Enter a line again', fr: 'Reprendre une ligne' },
  },
];

function firstLine({ args, language }: Console): string {
  const quoted = (text: string): string => `"${text.replaceAll('"', '"+CHR$(34)+"')}"`;
  return [
    ...(args.includes('/40') ? ['WIDTH 40'] : []),
    'KEY ON',
    ...GREETING[language].map((line) => `PRINT ${quoted(line)}`),
  ].join(':');
}

export const cartridge: Cartridge = {
  ...label,
  revision: 1,
  controls: CONTROLS,
  wholeKeyboard: true,
  cpu: 'xt',
  promptOf: (console) =>
    pastePrompt(sessionOn(console)?.state.phase === 'editing', console.language),
  programOf(console) {
    const lines = sessionOn(console)?.workspace.lines ?? [];
    const source = lines.map((line) => `${listed(line)}\n`).join('');
    return { cart: 'PROGRAM.BAS', source, dialect: 'gwbasic' };
  },
  run: (console) => processOf(new Session(console, firstLine(console))),
};
