// co40 steps: each statement that a tape makes a listing run, with the variables in scope.

import type { Command } from 'commander';
import { cartridgeFor } from '../../catalog.ts';
import { Machine } from '../../console/machine.ts';
import { Replay } from '../../playback/debugger/replay.ts';
import { dialectOption } from '../dialect.ts';
import { diskOption } from '../disk.ts';
import { encodingOption } from '../encoding.ts';
import { badInput, loadTape } from '../files.ts';
import { BATCH, jsonLine, print } from '../json-lines.ts';
import { failIfFaulted, listingOption, type ReplayOptions, startReplay } from '../replay.ts';
import { timeoutOption, watchdog } from '../watchdog.ts';

function lineOf({ site, inspector }: Replay, entry: string): string {
  const variables = inspector.frame(inspector.depth - 1).variables();
  const values = Object.fromEntries(variables.map(({ name, value }) => [name, value.text]));
  return jsonLine({ file: site.file ?? entry, line: site.line, values });
}

async function steps(path: string, options: ReplayOptions): Promise<void> {
  const { header, events, end } = (await startReplay(path, await loadTape(path), options)).tape;
  const cartridge = await cartridgeFor(header, undefined, { debug: true });
  if (!cartridge.sites) {
    throw badInput(`${path}: "${header.cart}" cannot be stepped; give a listing with --listing`);
  }
  const replay = new Replay(new Machine(cartridge, header, events), 0);
  const stayAlive = watchdog(replay.machine, options.timeout);
  let batch = '';
  const flush = (): Promise<unknown> => {
    const text = batch;
    batch = '';
    return print(text);
  };
  let printed: Promise<unknown> | undefined;
  replay.visit = ({ site, failure }) => {
    if (!site.isEnd && !failure) batch += lineOf(replay, header.cart);
    if (batch.length < BATCH) return false;
    // One step of the machine may run thousands of statements, so this cannot wait for its end.
    printed = flush();
    return !stayAlive() || !process.stdout.writable;
  };
  try {
    while (!['waiting', 'halted'].includes(replay.machine.step(end)) && stayAlive()) await printed;
  } finally {
    await flush();
  }
  if (!replay.isFrozen) failIfFaulted(replay);
}

export function register(program: Command): void {
  program
    .command('steps')
    .description('print one JSON line before each statement of a listing, with its variables')
    .argument('<tape>')
    .addOption(listingOption())
    .addOption(diskOption())
    .addOption(encodingOption())
    .addOption(dialectOption())
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  co40 steps game.tape --listing SUM.PAS')
    .action(steps);
}
