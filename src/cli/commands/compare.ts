// co40 compare: a port and a listing on one tape, as far as their first difference.

import type { Command } from 'commander';
import { EXAMPLES } from '../../catalog.ts';
import type { Difference } from '../../compare/difference.ts';
import { explainDifference } from '../../compare/explain.ts';
import { Lockstep } from '../../compare/lockstep.ts';
import { sideBySide } from '../../compare/side-by-side.ts';
import { SIDES } from '../../compare/side.ts';
import { explainSpaces, lostSpaces } from '../../compare/spaces.ts';
import { printable } from '../../console/text/locale.ts';
import { type Listing, textOf } from '../../languages/shared/listing.ts';
import { fileAndLine, lineName } from '../../languages/shared/project-line.ts';
import { diskOption, loadProject } from '../disk.ts';
import { encodingOption } from '../encoding.ts';
import { badInput, compileWithWarnings, loadTape } from '../files.ts';
import { withProgress } from '../progress.ts';
import { type ReplayOptions, startReplay } from '../replay.ts';
import { RunFailure } from '../report.ts';
import { timeoutOption, watchdog } from '../watchdog.ts';

const LINES_AROUND = 2;
const LONGEST_LINE = 120;

const ticks = (count: number): string => (count === 1 ? '1 tick' : `${count} ticks`);

async function originalFor(cart: string, options: ReplayOptions): Promise<Listing> {
  if (options.listing !== undefined) return loadProject(options.listing, options);
  if (options.disk !== undefined) throw badInput('--disk is for the listing that --listing gives');
  const example = EXAMPLES.find(({ label }) => label.id === cart);
  if (!example) throw badInput(`give the original of ${cart} with --listing FILE`);
  return example.listing();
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

function excerpt(listing: Listing, projectLine: number): string {
  const { file, line } = fileAndLine(listing, projectLine);
  const source = textOf(listing, file);
  const first = Math.max(1, line - LINES_AROUND);
  const lines = source.split('\n').slice(first - 1, line + LINES_AROUND);
  const numbered = lines.map((text, index) => {
    const number = `${first + index === line ? '>' : ' '}${String(first + index).padStart(5)}`;
    return `${number} | ${text.replaceAll('\t', ' ').slice(0, LONGEST_LINE)}`.trimEnd();
  });
  return numbered.join('\n');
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
  const { header, events, end } = tape;
  const { cartridge: port } = await startReplay(path, tape);
  const listing = await originalFor(header.cart, options);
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
    .addOption(diskOption())
    .addOption(encodingOption())
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  co40 compare game.tape --listing BREAKOUT.PAS')
    .action(compare);
}
