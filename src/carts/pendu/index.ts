import type { Cartridge, Console } from '../../console/cartridge.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import { switchesOf } from '../shared/switches.ts';
import { label } from './label.ts';
import { duel, randomWords } from './modes.ts';
import { IMAGES } from '../../console/display/pictures/hangman.ts';
import { pendu } from './port.ts';
import { promptOf } from './prompts.ts';
import { report } from './speech.ts';

function run(console: Console): Program {
  const { crt, host, language } = console;
  const switches = switchesOf(console, ['/WORDS', '/DUEL']);
  crt.textMode(CO40);
  if (switches.includes('/DUEL')) return duel(console);
  if (switches.includes('/WORDS')) return randomWords(console);
  return pendu(console, (shown, errors) => {
    // The original starts again by itself, and a game with no letter tried is none to resume.
    const isBlank = errors === 0 && !/[a-z]/i.test(shown);
    console.isGameOver = isBlank || errors > 4 || !shown.includes('_');
    host.announce(report(shown, errors, language));
  });
}

export const cartridge: Cartridge = { ...label, revision: 1, images: IMAGES, run, promptOf };
