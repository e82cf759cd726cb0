// co40 trace: a tape's frames, printed no faster than they are read.

import type { Command } from 'commander';
import { type Frame, watchFrames } from '../../render/frame.ts';
import { UNPRINTABLE } from '../../console/text/locale.ts';
import { encodingOption } from '../encoding.ts';
import { loadTape } from '../files.ts';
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

const BATCH = 2 ** 16;

/** JSON leaves some characters that could steer a terminal as they are; we escape those too. */
const lineOf = (frame: Frame): string =>
  `${JSON.stringify(frame).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )}\n`;

const print = (text: string): Promise<unknown> =>
  new Promise((written) => process.stdout.write(text, written));

async function trace(path: string, options: ReplayOptions): Promise<void> {
  const run = await startReplay(path, await loadTape(path), options);
  const stayAlive = watchdog(run.machine, options.timeout);
  let batch = '';
  watchFrames(run.machine, (frame) => (batch += lineOf(frame)));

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
    .addOption(encodingOption())
    .addOption(timeoutOption())
    .addHelpText('after', '\nExample:\n  co40 trace game.tape --listing BREAKOUT.PAS')
    .action(trace);
}
