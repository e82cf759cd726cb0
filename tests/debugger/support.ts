import type { CallFrame } from '../../src/console/debugging.ts';
import type { TapeEvent } from '../../src/console/input/input.ts';
import { compileListing } from '../../src/languages/index.ts';
import type { Project } from '../../src/languages/shared/listing.ts';
import { Debugger, type Moment } from '../../src/playback/debugger/debugger.ts';
import type { Move } from '../../src/playback/debugger/moves.ts';
import { finish } from '../../src/playback/debugger/replay.ts';
import { Run } from '../../src/playback/run.ts';
import { blankTape } from '../../src/tape/tape.ts';

export const valuesIn = (frame: CallFrame) =>
  Object.fromEntries(frame.variables().map(({ name, value }) => [name, value.text]));

/** A debugger on a tape, with each move done at once. Moves return the line that they reach. */
export async function debug(project: Project, events: TapeEvent[] = [], end = 10_000) {
  const cartridge = await compileListing(project, { debug: true });
  const run = Run.replay(cartridge, { ...blankTape(cartridge), events, end });
  const tool = new Debugger(cartridge, run);
  const now = () => tool.moment as Moment;
  const frame = (level = now().inspector.depth - 1) => now().inspector.frame(level);
  return {
    tool,
    run,
    now,
    frame,
    values: (level?: number) => valuesIn(frame(level)),
    watch: (text: string) => frame().evaluate(text).text,
    forward: (move: Move) => {
      tool.start(move);
      finish(tool.advance(end));
      return now().site.line;
    },
    back: (move: Move) => {
      finish(tool.back(move));
      return now().site.line;
    },
    lastChange: (text: string) =>
      finish(tool.goToLastChange(frame().evaluate(text))) && now().site.line,
    author: (x: number, y: number) => finish(tool.goToAuthor({ x, y })) && now().site.line,
  };
}

export const pascal = (source: string, events?: TapeEvent[]) =>
  debug({ name: 'T.PAS', dialect: 'pascal', source }, events);

export const typed = (text: string, time = 5): TapeEvent[] =>
  Array.from(text, (key) => ({ kind: 'key', time, key: key === '\n' ? 'Enter' : key }));
