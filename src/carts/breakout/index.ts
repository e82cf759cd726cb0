import type { Cartridge, Console } from '../../console/cartridge.ts';
import type { Program } from '../../console/program.ts';
import { label } from './label.ts';
import { breakout } from './port.ts';

const HELP = /^(\/\?|--help|-h|\/[hH])$/;

/**
 * The original ignores a help switch that is not first. The host explains, so the screen is
 * unchanged.
 */
function run(console: Console): Program {
  const { args, host } = console;
  const help = args.find((argument) => HELP.test(argument));
  if (help !== undefined && help !== args[0]) {
    host.notice({
      en: `As in the original, ${help} shows the help only as the first switch.`,
      fr: `Comme dans l’original, ${help} n’affiche l’aide qu’en première option.`,
    });
  }
  return breakout(console);
}

export const cartridge: Cartridge = { ...label, revision: 1, run };
