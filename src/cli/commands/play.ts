// co40 play: a cartridge, a listing or a tape in the user's own terminal.

import { type Command, Option } from 'commander';
import { CATALOG } from '../../carts/index.ts';
import { CPUS, UNLIMITED } from '../../console/clock/cpu.ts';
import { LOCALES } from '../../console/text/locale.ts';
import { cartridgeOption } from '../cartridge-module.ts';
import { dialectOption } from '../dialect.ts';
import { encodingOption } from '../encoding.ts';
import { wholeNumberUpTo } from '../options.ts';
import type { PlayOptions } from '../play/index.ts';
import { timeoutOption } from '../watchdog.ts';

const MORE_HELP = `
Cartridges: ${CATALOG.map(({ label }) => label.id).join(', ')}.
"basic" starts BASIC's Ok prompt, which Ctrl+D leaves.
Ctrl+C leaves. What follows the cartridge, even --help, is passed to it, but for the
options above; put those after -- to pass them too.

Examples:
  co40 play breakout /FULLBALLS --record game.tape
  co40 play GAME.PAS
  co40 play games.zip --program SNAKE.BAS
  co40 play game.tape
  co40 play --cartridge mine.js`;

export function register(program: Command): void {
  const command = program
    .command('play')
    .description('play a cartridge or a listing, or watch a tape, in this terminal')
    .argument('[cart-or-file]')
    .argument('[args...]', "the program's own switches")
    .option('--program <file>', 'which program of a folder or a zip')
    .option('--record <file>', 'write the game as a tape')
    .option('--seed <n>', 'what Randomize gives (default: any)', wholeNumberUpTo(2 ** 32 - 1))
    .addOption(new Option('--lang <language>', "default: the locale's").choices(LOCALES))
    .addOption(
      new Option(
        '--cpu <machine>',
        "a listing's speed, which is remembered (default: of its day)",
      ).choices([...CPUS, UNLIMITED]),
    )
    .addOption(cartridgeOption().conflicts('program'))
    .addOption(encodingOption('a listing or a grid file'))
    .addOption(dialectOption())
    .addOption(timeoutOption())
    .helpOption(false)
    .allowUnknownOption()
    .addHelpText('after', MORE_HELP);

  command.action(async (given: string | undefined, args: string[], options: PlayOptions) => {
    const name =
      given ??
      options.cartridge ??
      command.error("error: missing required argument 'cart-or-file'");
    if (name === '--help' || name === '-h') command.help();
    if (name.startsWith('-')) command.error(`error: unknown option '${name}'`);
    const { play } = await import('../play/index.ts');
    await play(name, args, options);
  });
}
