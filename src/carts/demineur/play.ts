// The program: reads the switches, then turns each input into a command and carries it out.

import type { Console } from '../../console/cartridge.ts';
import type { Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import { tell } from '../shared/dialog.ts';
import { plainKey } from '../shared/keys.ts';
import { type Act, type Command, commandForClick, commandForKey } from './commands.ts';
import { LAST_FIELD, showHelp, showMenu } from './menu.ts';
import { DUG } from './rules.ts';
import { BEGINNER, PRACTICE_PLAN, readSwitches, type Refusal } from './settings.ts';
import { Table } from './table.ts';

/** In hertz. */
const TUNES = { won: [523, 659, 784, 1047], lost: [147, 110, 82, 55] };
const NOTE_MS = 80;
const REFUSALS_SHOWN = 2;

export function* demineur(console: Console): Program {
  const { crt, screen, store, args } = console;
  crt.textMode(CO40);
  crt.randomize();
  screen.cursor = 'hidden';
  const { plan: asked, classic, practice, refusals } = readSwitches(args);
  const plan = practice
    ? PRACTICE_PLAN
    : (asked ?? readSwitches(store.get(LAST_FIELD)?.split(' ') ?? []).plan ?? BEGINNER);
  const table = new Table(console, { plan, classic, practice });
  if (refusals.length > 0) yield* explainRefusals(table, refusals);
  for (;;) {
    const command = interpret(table, yield* table.nextInput());
    if (command) yield* carryOut(table, command);
  }
}

function explainRefusals(table: Table, refusals: readonly Refusal[]): Program {
  const { console, words } = table;
  const { rows, columns, mines } = table.settings.plan;
  const parts = refusals
    .slice(0, REFUSALS_SHOWN)
    .map(({ argument, reason }) => `${argument}\n${reason[console.language]}`);
  if (refusals.length > parts.length) parts.push(words.refused(refusals.length - parts.length));
  parts.push(words.instead(words.field(rows, columns, mines)));
  table.draw();
  return tell(console, words.refusedTitle, parts.join('\n\n'));
}

function interpret(table: Table, input: Input): Command | undefined {
  if (input.kind === 'file') return undefined;
  const { prompt, round, words } = table;
  if (input.kind === 'click') {
    table.showsCursor = false;
    prompt.clear();
    const command = commandForClick(input, table.viewport);
    const flags = table.flagMode && command?.kind === 'act' && command.act === 'dig';
    return flags && round.game.marks[command.cell!] !== DUG ? { ...command, act: 'flag' } : command;
  }
  const key = plainKey(input.key);
  const typed = round.settings.practice && round.game.state === 'playing' && prompt.press(key);
  if (typed === 'more') table.console.host.announce(prompt.text(words));
  else if (typed === 'outside') table.remark(words.outOfField(PRACTICE_PLAN.rows - 1));
  if (typeof typed === 'string') return undefined;
  const command: Command | undefined = typed ? { kind: 'act', ...typed } : commandForKey(key);
  if (command?.kind === 'act' || command?.kind === 'move') table.showsCursor = true;
  return command;
}

function* carryOut(table: Table, command: Command): Program {
  switch (command.kind) {
    case 'act':
      table.cursor = command.cell ?? table.cursor;
      return yield* act(table, command.act);
    case 'move':
      return table.move(command.step);
    case 'scroll':
      return table.scroll(command.step);
    case 'new':
      return table.newGame();
    case 'retry':
      return table.retry();
    case 'mode':
      return table.toggleMode();
    case 'zoom':
      return table.toggleZoom();
    case 'menu':
      return yield* showMenu(table);
    case 'help':
      return yield* showHelp(table);
  }
}

function* act(table: Table, what: Act): Program {
  const { round, console } = table;
  const wasPlaying = round.game.state === 'playing';
  if (round.wouldLay(what, table.cursor)) {
    yield* round.lay(table.cursor);
    if (round.classic && !round.settings.classic) yield* table.warnOfLuck();
  }
  table.act(what);
  const { state } = round.game;
  if (!wasPlaying || state === 'playing') return;
  table.draw();
  yield* playTune(console, TUNES[state]);
}

/** Any input cuts it short, and is kept for the game. */
function* playTune({ crt, clock, input }: Console, tune: readonly number[]): Program {
  for (const hertz of tune) {
    crt.sound(hertz);
    const next = yield* input.next(clock.now + NOTE_MS);
    if (!next) continue;
    input.hold(next);
    break;
  }
  crt.noSound();
}
