// The program: reads the switches, then turns each input into a command and carries it out.

import type { Console } from '../../console/cartridge.ts';
import type { Input } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import { tell } from '../shared/dialog.ts';
import { plainKey } from '../shared/keys.ts';
import { type CellAction, type Command, commandForClick, commandForKey } from './commands.ts';
import { LAST_FIELD, showHelp, showMenu } from './menu.ts';
import { DUG } from './rules.ts';
import { BEGINNER, PRACTICE_SPEC, readSwitches, type RejectedSwitch } from './settings.ts';
import { GameUi } from './game-ui.ts';

/** In hertz. */
const TUNES = { won: [523, 659, 784, 1047], lost: [147, 110, 82, 55] };
const NOTE_MS = 80;
const REFUSALS_SHOWN = 2;

export function* demineur(console: Console): Program {
  const { crt, screen, store, args } = console;
  crt.textMode(CO40);
  crt.randomize();
  screen.cursor = 'hidden';
  const { spec: asked, classic, practice, refusals } = readSwitches(args);
  const spec = practice
    ? PRACTICE_SPEC
    : (asked ?? readSwitches(store.get(LAST_FIELD)?.split(' ') ?? []).spec ?? BEGINNER);
  const ui = new GameUi(console, { spec, classic, practice });
  if (refusals.length > 0) yield* explainRefusals(ui, refusals);
  for (;;) {
    const command = interpret(ui, yield* ui.nextInput());
    if (command) yield* carryOut(ui, command);
  }
}

function explainRefusals(ui: GameUi, refusals: readonly RejectedSwitch[]): Program {
  const { console, words } = ui;
  const { rows, columns, mines } = ui.settings.spec;
  const parts = refusals
    .slice(0, REFUSALS_SHOWN)
    .map(({ argument, reason }) => `${argument}\n${reason[console.language]}`);
  if (refusals.length > parts.length) parts.push(words.refused(refusals.length - parts.length));
  parts.push(words.instead(words.field(rows, columns, mines)));
  ui.draw();
  return tell(console, words.refusedTitle, parts.join('\n\n'));
}

function interpret(ui: GameUi, input: Input): Command | undefined {
  if (input.kind === 'file') return undefined;
  const { prompt, round, words } = ui;
  if (input.kind === 'click') {
    ui.showsCursor = false;
    prompt.clear();
    const command = commandForClick(input, ui.viewport);
    const flags = ui.flagMode && command?.kind === 'act' && command.act === 'dig';
    return flags && round.game.marks[command.cell!] !== DUG ? { ...command, act: 'flag' } : command;
  }
  const key = plainKey(input.key);
  const typed = round.settings.practice && round.game.state === 'playing' && prompt.press(key);
  if (typed === 'more') ui.console.host.announce(prompt.text(words));
  else if (typed === 'outside') ui.remark(words.outOfField(PRACTICE_SPEC.rows - 1));
  if (typeof typed === 'string') return undefined;
  const command: Command | undefined = typed ? { kind: 'act', ...typed } : commandForKey(key);
  if (command?.kind === 'act' || command?.kind === 'move') ui.showsCursor = true;
  return command;
}

function* carryOut(ui: GameUi, command: Command): Program {
  switch (command.kind) {
    case 'act':
      ui.cursor = command.cell ?? ui.cursor;
      return yield* act(ui, command.act);
    case 'move':
      return ui.move(command.step);
    case 'scroll':
      return ui.scroll(command.step);
    case 'new':
      return ui.newGame();
    case 'retry':
      return ui.retry();
    case 'mode':
      return ui.toggleMode();
    case 'zoom':
      return ui.toggleZoom();
    case 'menu':
      return yield* showMenu(ui);
    case 'help':
      return yield* showHelp(ui);
  }
}

function* act(ui: GameUi, what: CellAction): Program {
  const { round, console } = ui;
  const wasPlaying = round.game.state === 'playing';
  if (round.needsMines(what, ui.cursor)) {
    yield* round.lay(ui.cursor);
    if (round.classic && !round.settings.classic) yield* ui.warnOfLuck();
  }
  ui.act(what);
  const { state } = round.game;
  if (!wasPlaying || state === 'playing') return;
  ui.draw();
  yield* playTune(console, TUNES[state]);
}

/** Any input stops the tune, and is kept for the game. */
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
