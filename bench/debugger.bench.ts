// The debugger, well into a game: a step each way, and the searches that go back to the start.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { compileListing } from '../src/languages/index.ts';
import { readListing } from '../src/languages/source.ts';
import { Debugger } from '../src/playback/debugger/debugger.ts';
import { finish, type Task } from '../src/playback/debugger/replay.ts';
import { Run } from '../src/playback/run.ts';
import { percentile, report, time } from './measure.ts';
import { playFor } from './players.ts';

const STEPS = 200;
/** With their seconds of play. Tower runs 200 times more statements a second than the others. */
const GAMES = [
  ['examples/snake/SNAKE.PAS', 600],
  ['examples/potions/POTIONS.pseudo', 600],
  ['examples/tower/TOWER.PAS', 20],
] as const;

/** A task's whole time, and the longest for which it kept its host waiting. */
function timeTask(task: Task<unknown>): [whole: number, longest: number] {
  let [whole, longest] = [0, 0];
  for (let isDone = false; !isDone;) {
    const slice = time(() => (isDone = task.next().done === true));
    whole += slice;
    longest = Math.max(longest, slice);
  }
  return [whole, longest];
}

for (const [path, seconds] of GAMES) {
  const listing = readListing(basename(path), readFileSync(path));
  const plain = await compileListing(listing);
  const run = Run.replay(plain, playFor(plain, 1000 * seconds + 5000).tape);
  run.moveTo(1000 * seconds);
  const tool = new Debugger(await compileListing(listing, { debug: true }), run);
  const [opening] = timeTask(tool.join(run));
  const { name } = listing;
  // A step includes reading the variables that the page then shows.
  const timeSteps = (step: () => void): number[] =>
    Array.from({ length: STEPS }, () =>
      time(() => {
        step();
        const inspector = tool.moment?.inspector;
        return inspector
          ?.frame(inspector.depth - 1)
          .variables()
          .map(({ value }) => value.text);
      }),
    );
  report(
    `${name}: opening, after ${seconds} s and ${tool.moment?.count} statements`,
    opening,
    'ms',
  );
  const moves = {
    'back into': timeSteps(() => finish(tool.back('into'))),
    'back over': timeSteps(() => finish(tool.back('over'))),
    forwards: timeSteps(() => {
      tool.start('over');
      finish(tool.advance(run.end));
    }),
  };
  for (const [move, times] of Object.entries(moves)) {
    report(`  a step ${move}, median`, percentile(times, 0.5), 'ms', { atMost: 50 });
    report(`  the slowest of ${STEPS}`, percentile(times, 1), 'ms', { atMost: 50 });
  }
  const [whole, longest] = timeTask(tool.back('continue'));
  report('  continuing backwards to the start', whole, 'ms');
  report('  the longest that it held its host', longest, 'ms');
}
