// The main loop: draw, wait for an input, and carry out its command.

import type { Console } from '../../console/cartridge.ts';
import { printable } from '../../console/text/locale.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import { BOX_WIDTH } from '../shared/box.ts';
import { tell } from '../shared/dialog.ts';
import { type Command, commandOfClick, commandOfKey, type GameAction } from './commands.ts';
import { type GridReader, openFile } from './open-file.ts';
import { writeGrid } from './files/write.ts';
import { endOfGame, levelMenu, mainMenu, startNew } from './menus.ts';
import * as moves from './moves.ts';
import { readSaved, SAVE_KEY, writeSaved } from './saved.ts';
import { readSettings } from './settings.ts';
import { newPuzzle, puzzleOf, SAMPLE_GRID } from './puzzles.ts';
import { GameUi } from './game-ui.ts';

export const REVISION = 2;
export const LOOKS = 2;

function save(ui: GameUi): void {
  if (moves.isOver(ui)) return;
  const { game, watch } = ui.round;
  const entry = writeSaved({ game, elapsed: watch.elapsed, ranked: ui.mayRank });
  ui.console.store.set(SAVE_KEY, entry);
  ui.say(ui.words.saved, 'good');
}

function resume(ui: GameUi): void {
  const { console, words } = ui;
  const entry = console.store.get(SAVE_KEY);
  if (entry === undefined) return ui.say(words.noSave);
  const saved = readSaved(entry, console.cache);
  if (!saved) return ui.say(words.badSave, 'bad');
  ui.resume(saved);
  ui.say(words.resumed, 'good');
}

function exportGrid(ui: GameUi): void {
  const { puzzle } = ui.game;
  const comment = `${ui.words.fileComment} (${ui.levelName(puzzle)})`;
  ui.console.host.saveFile('sudoku.csv', writeGrid(puzzle.givens, comment));
  ui.say(ui.words.exported);
}

const IMMEDIATE_ACTIONS: Record<
  Exclude<GameAction, 'menu' | 'level' | 'help'>,
  (ui: GameUi) => void
> = {
  pencil: moves.togglePencil,
  erase: moves.erase,
  undo: moves.undo,
  redo: moves.redo,
  hint: moves.hint,
  markAll: moves.markAll,
  new: startNew,
  restart: (ui) => ui.start(ui.game.puzzle, false),
  save,
  resume,
  open: (ui) => ui.console.host.pickFile(),
  export: exportGrid,
};

function* runAction(ui: GameUi, action: GameAction | undefined): Program {
  if (action === 'menu') {
    yield* runAction(ui, yield* mainMenu(ui));
  } else if (action === 'level') {
    yield* levelMenu(ui);
  } else if (action === 'help') {
    ui.pause();
    yield* tell(ui.console, ui.words.help, ui.words.helpText);
  } else if (action) {
    IMMEDIATE_ACTIONS[action](ui);
  }
}

function* perform(ui: GameUi, command: Command): Program {
  const { round } = ui;
  const { game } = round;
  ui.message = undefined;
  switch (command.kind) {
    case 'step':
      moves.step(ui, command.step);
      break;
    case 'cell':
      ui.moveTo(command.cell);
      if (command.swaps) moves.togglePencil(ui);
      break;
    case 'digit':
      moves.write(ui, command.digit, ui.cursor.pencil !== command.swaps);
      break;
    case 'action':
      yield* runAction(ui, command.action);
  }
  if (ui.round === round && round.game !== game) ui.notePosition();
  if (game.outcome === 'playing' && round.game.outcome !== 'playing')
    yield* runAction(ui, yield* endOfGame(ui));
}

function* createUi(console: Console): Program<GameUi> {
  const { level, errorRule, onSample, unknown } = readSettings(console);
  const { cache, crt } = console;
  const puzzle = onSample ? puzzleOf(SAMPLE_GRID, cache) : newPuzzle(level, crt.generator, cache);
  const ui = new GameUi(console, { level, errorRule }, puzzle, !onSample);
  if (unknown.length > 0) {
    const { badSwitch, switches } = ui.words;
    ui.pause();
    yield* tell(console, badSwitch, `${printable(unknown[0]).slice(0, BOX_WIDTH)}\n\n${switches}`);
  }
  return ui;
}

export function* sudoku(console: Console, readGrids: GridReader): Program {
  const { crt, screen, host } = console;
  crt.textMode(CO40);
  crt.randomize();
  screen.cursor = 'hidden';
  const ui = yield* createUi(console);
  for (;;) {
    ui.draw();
    host.announce(`${ui.message?.text ?? ''} ${ui.describeCell()}`.trimStart());
    const input = yield* ui.nextInput();
    if (input.kind === 'file') {
      yield* openFile(ui, input, readGrids);
    } else {
      const command = input.kind === 'key' ? commandOfKey(input.key) : commandOfClick(input);
      if (command) yield* perform(ui, command);
    }
  }
}
