// The command line. Each file in `commands/` adds one command.

import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { printable } from '../console/text/locale.ts';
import { report, RunFailure } from './report.ts';

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  import: 'register',
  eager: true,
});

const EXAMPLES = `
Examples:
  co40 serve
  co40 play breakout /FULLBALLS --record game.tape
  co40 export game.tape -o game.gif

Exit status: 0 for success, 1 for a difference or a run-time error, 2 for bad input or usage.`;

// A reader that has seen enough, such as `head`, closes the pipe: that is no failure.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') report(new RunFailure(`standard output: ${message}`));
  process.exit();
});
process.stderr.on('error', () => {});
process.on('uncaughtException', (error) => {
  report(error);
  process.exit();
});

const program = new Command('co40')
  .description('A 40-column fantasy console.')
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  .showHelpAfterError('(--help shows the usage and an example)')
  .addHelpText('after', EXAMPLES)
  .exitOverride();
for (const register of Object.values(commands)) register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else report(error);
}
