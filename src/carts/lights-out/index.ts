import type { Cartridge, Console } from '../../console/cartridge.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import { switchesOf } from '../shared/switches.ts';
import { label } from './label.ts';
import { shortenHint } from './optimal.ts';
import { lightsOut } from './port.ts';
import { report } from './speech.ts';

function* run(console: Console): Program {
  const { crt, host, language } = console;
  const isOptimal = switchesOf(console, ['/OPTIMAL']).includes('/OPTIMAL');
  crt.textMode(CO40);
  crt.randomize();
  yield* lightsOut(console, (game) => {
    if (isOptimal) shortenHint(game.lights, game.hint);
    host.announce(report(game, language));
  });
}

export const cartridge: Cartridge = { ...label, revision: 1, run };
