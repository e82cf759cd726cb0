// co40 compare: a port and a listing on one tape, as far as their first difference.

import type { Command } from 'commander';
import { EXAMPLES } from '../../catalog.ts';
import type { Difference } from '../../compare/difference.ts';
import { excerpt } from '../../compare/excerpt.ts';
import { explainDifference } from '../../compare/explain.ts';
import { Lockstep } from '../../compare/lockstep.ts';
import { sideBySide } from '../../compare/side-by-side.ts';
import { SIDES } from '../../compare/side.ts';
import { explainSpaces, lostSpaces } from '../../compare/spaces.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { printable } from '../../console/text/locale.ts';
import type { Listing } from '../../languages/shared/listing.ts';
import { fileAndLine, lineName } from '../../languages/shared/project-line.ts';
import type { Tape } from '../../tape/tape.ts';
import { projectOn } from '../../tape-cartridge.ts';
import { cartridgeOption, loadCartridgeModule } from '../cartridge-module.ts';
import { dialectOption } from '../dialect.ts';
import { diskOption, loadProject } from '../disk.ts';
import { encodingOption } from '../encoding.ts';
import { badInput, compileWithWarnings, loadTape } from '../files.ts';
import { withProgress } from '../progress.ts';
import { type ReplayOptions, startReplay } from '../replay.ts';
import { RunFailure } from '../report.ts';
import { timeoutOption, watchdog } from '../watchdog.ts';

const ticks = (count: number): string => (count === 1 ? '1 tick' : `${count} ticks`);

/** A user's port can also be given a recording of the listing itself. */
async function portFor(path: string, tape: Tape, module?: string): Promise<Cartridge> {
  if (module !== undefined && tape.header.source !== undefined) return loadCartridgeModule(module);
  return (await startReplay(path, tape, { cartridge: module })).cartridge;
}

async function originalFor({ header }: Tape, options: ReplayOptions): Promise<Listing> {
  const { cart } = header;
  if (options.listing !== undefined) return loadProject(options.listing, options);
  if (options.disk !== undefined) throw badInput('--disk is for the listing that --listing gives');
  if (options.dialect) throw badInput('--dialect is for the listing that --listing gives');
  const original =
    options.cartridge === undefined
      ? EXAMPLES.find(({ label }) => label.id === cart)?.listing()
      : projectOn(header);
  if (!original) throw badInput(`give the original of ${cart} with --listing FILE`);
  return original;
}

async function playOut(lockstep: Lockstep, end: number, timeout: number): Promise<void> {
  const watchdogs = SIDES.map((name) => watchdog(lockstep.sides[name].machine, timeout));
  await withProgress('comparing', (show) =>
    lockstep.advance(end, () => {
      show(end > 0 ? lockstep.time / end : 0);
      return watchdogs.every((stayAlive) => stayAlive());
    }),
  );
}

async function account(difference: Difference, listing: Listing, cart: string): Promise<string> {
  const port = (await import('../../cartridge-sources.ts')).transcriptionOf(cart);
  const spaces = port && explainSpaces(lostSpaces(listing, port.source), difference);
  const sentences = [
    ...explainDifference(difference, (line) => lineName(listing, line)),
    ...(spaces ? [spaces] : []),
  ];
  return `${excerpt(listing, difference.line)}\n\n${sentences.map(({ en }) => en).join('\n')}`;
}

async function compare(path: string, options: ReplayOptions): Promise<void> {
  const tape = await loadTape(path);
  const { events, end } = tape;
  // A port's computing takes no time, so its original's must take none.
  const header = options.cartridge === undefined ? tape.header : { ...tape.header, cpu: undefined };
  const port = await portFor(path, tape, options.cartridge);
  const listing = await originalFor(tape, options);
  const original = await compileWithWarnings(listing, { traceLines: true });
  const lockstep = new Lockstep({ original, port }, header, events);

  await playOut(lockstep, end, options.timeout).catch((error: unknown) => {
    if (!(error instanceof RunFailure)) throw error;
    const { file = listing.name, line } = fileAndLine(listing, lockstep.sides.original.line);
    throw new RunFailure(`${file}:${line}: ${error.message}`);
  });
  const { difference, agreed, sides } = lockstep;
  if (!difference) return console.log(`no difference in ${ticks(agreed)}, over ${end} ms`);

  const where = `first difference at ${difference.time} ms, line ${printable(lineName(listing, difference.line))}`;
  const inColour = process.stdout.isTTY && process.stdout.hasColors();
  console.log(`${where}, after ${ticks(agreed)} in agreement\n`);
  console.log(`${sideBySide(sides, { inColour, width: process.stdout.columns })}\n`);
  console.log(`${printable(await account(difference, listing, header.cart))}\n`);
  throw new RunFailure(`${listing.name}: ${where}`);
}

export function register(program: Command): void {
  program
    .command('compare')
    .description('run a port and its original in lockstep, and name the first difference')
    .argument('<tape>')
    .option('--listing <file>', 'the original, alone or inside its article')
    .addOption(cartridgeOption())
    .addOption(diskOption())
    .addOption(encodingOption())
    .addOption(dialectOption())
    .addOption(timeoutOption())
    .addHelpText(
      'after',
      '\nExamples:\n  co40 compare game.tape --listing BREAKOUT.PAS\n  co40 compare mine.tape --listing MINE.PAS --cartridge mine.js',
    )
    .action(compare);
}
