// The program: draw the table, wait for an input, do what it asks.

import type { Console } from '../../console/cartridge.ts';
import { printable } from '../../console/text/locale.ts';
import type { Program } from '../../console/program.ts';
import { CO40 } from '../../console/display/text-window.ts';
import { BOX_WIDTH } from '../shared/box.ts';
import { tell } from '../shared/dialog.ts';
import { type Command, commandOfClick, commandOfKey, type Order } from './commands.ts';
import { type GridReader, openFile } from './files/open.ts';
import { writeGrid } from './files/write.ts';
import { endOfGame, levelMenu, mainMenu, startNew } from './menus.ts';
import * as moves from './moves.ts';
import { readSaved, SAVE_KEY, writeSaved } from './saved.ts';
import { readSettings } from './settings.ts';
import { newPuzzle, puzzleOf, SAMPLE_GRID } from './puzzles.ts';
import { Table } from './table.ts';

function save(table: Table): void {
  if (moves.isOver(table)) return;
  const { game, watch } = table.round;
  const entry = writeSaved({ game, elapsed: watch.elapsed, ranked: table.mayRank });
  table.console.store.set(SAVE_KEY, entry);
  table.say(table.words.saved, 'good');
}

function resume(table: Table): void {
  const { console, words } = table;
  const entry = console.store.get(SAVE_KEY);
  if (entry === undefined) return table.say(words.noSave);
  const saved = readSaved(entry);
  if (!saved) return table.say(words.badSave, 'bad');
  table.resume(saved);
  table.say(words.resumed, 'good');
}

function exportGrid(table: Table): void {
  const { puzzle } = table.game;
  const comment = `${table.words.fileComment} (${table.levelName(puzzle)})`;
  table.console.host.saveFile('sudoku.csv', writeGrid(puzzle.givens, comment));
  table.say(table.words.exported);
}

const AT_ONCE: Record<Exclude<Order, 'menu' | 'level' | 'help'>, (table: Table) => void> = {
  pencil: moves.togglePencil,
  erase: moves.erase,
  undo: moves.undo,
  redo: moves.redo,
  hint: moves.hint,
  markAll: moves.markAll,
  new: startNew,
  restart: (table) => table.start(table.game.puzzle, false),
  save,
  resume,
  open: (table) => table.console.host.pickFile(),
  export: exportGrid,
};

function* obey(table: Table, order: Order | undefined): Program {
  if (order === 'menu') {
    yield* obey(table, yield* mainMenu(table));
  } else if (order === 'level') {
    yield* levelMenu(table);
  } else if (order === 'help') {
    table.pause();
    yield* tell(table.console, table.words.help, table.words.helpText);
  } else if (order) {
    AT_ONCE[order](table);
  }
}

function* perform(table: Table, command: Command): Program {
  const { round } = table;
  const { game } = round;
  table.message = undefined;
  switch (command.kind) {
    case 'step':
      moves.step(table, command.step);
      break;
    case 'cell':
      table.moveTo(command.cell);
      if (command.swaps) moves.togglePencil(table);
      break;
    case 'digit':
      moves.write(table, command.digit, table.cursor.pencil !== command.swaps);
      break;
    case 'order':
      yield* obey(table, command.order);
  }
  if (table.round === round && round.game !== game) table.notePosition();
  if (game.outcome === 'playing' && round.game.outcome !== 'playing')
    yield* obey(table, yield* endOfGame(table));
}

function* layTable(console: Console): Program<Table> {
  const { level, errorRule, onSample, unknown } = readSettings(console);
  const puzzle = onSample ? puzzleOf(SAMPLE_GRID) : newPuzzle(level, console.crt.generator);
  const table = new Table(console, { level, errorRule }, puzzle, !onSample);
  if (unknown.length > 0) {
    const { badSwitch, switches } = table.words;
    table.pause();
    yield* tell(console, badSwitch, `${printable(unknown[0]).slice(0, BOX_WIDTH)}\n\n${switches}`);
  }
  return table;
}

export function* sudoku(console: Console, readGrids: GridReader): Program {
  const { crt, screen, host } = console;
  crt.textMode(CO40);
  crt.randomize();
  screen.cursor = 'hidden';
  const table = yield* layTable(console);
  for (;;) {
    table.draw();
    host.announce(`${table.message?.text ?? ''} ${table.describeCell()}`.trimStart());
    const input = yield* table.nextInput();
    if (input.kind === 'file') {
      yield* openFile(table, input, readGrids);
    } else {
      const command = input.kind === 'key' ? commandOfKey(input.key) : commandOfClick(input);
      if (command) yield* perform(table, command);
    }
  }
}
