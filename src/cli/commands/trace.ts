// co40 trace: a tape's frames, printed no faster than they are read.

import type { Command } from 'commander';
import { watchFrames } from '../../render/frame.ts';
import { cartridgeOption } from '../cartridge-module.ts';
import { dialectOption } from '../dialect.ts';
import { diskOption } from '../disk.ts';
import { encodingOption } from '../encoding.ts';
import { loadTape } from '../files.ts';
import { BATCH, jsonLine, print } from '../json-lines.ts';
import { type ShowProgress, withProgress } from '../progress.ts';
import {
  failIfFaulted,
  listingOption,
  type ReplayOptions,
  shareDone,
  startReplay,
  warnOfDrift,
} from '../replay.ts';
import { timeoutOption, watchdog } from '../watchdog.ts';

async function trace(path: string, options: ReplayOptions): Promise<void> {
  const run = await startReplay(path, await loadTape(path), options);
  const stayAlive = watchdog(run.machine, options.timeout);
  let batch = '';
  watchFrames(run.machine, (frame) => (batch += jsonLine(frame)));

  async function printFrames(show: ShowProgress): Promise<void> {
    const shouldContinue = (): boolean => {
      // On a terminal the frames show the progress themselves.
      if (!process.stdout.isTTY) show(shareDone(run));
      return stayAlive() && batch.length < BATCH;
    };
    for (let isOver = false; !isOver; batch = '') {
      try {
        isOver = run.moveTo(run.end, shouldContinue);
      } finally {
        await print(batch);
      }
    }
  }

  await withProgress('tracing', printFrames);
  warnOfDrift(path, run);
  failIfFaulted(run);
}

export function register(program: Command): void {
  program
    .command('trace')
    .description('print the frames of a tape, one JSON line each')
    .argument('<tape>')
    .addOption(listingOption())
    .addOption(cartridgeOption())
    .addOption(diskOption())
    .addOption(encodingOption())
    .addOption(dialectOption())
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  co40 trace game.tape --listing BREAKOUT.PAS')
    .action(trace);
}
