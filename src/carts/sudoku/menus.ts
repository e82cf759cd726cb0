// The dialogs: the menu, the levels, and the end of a game.

import type { Program } from '../../console/program.ts';
import { type Choice, choose } from '../shared/dialog.ts';
import { dealer } from '../shared/dealer.ts';
import { duration, spokenDuration } from '../shared/text.ts';
import type { Order } from './commands.ts';
import { pickFromFile } from './files/open.ts';
import { type Level, LEVELS } from './logic/levels.ts';
import { type ErrorRule, HINTS } from './rules/game.ts';
import { keepSettings, type Settings } from './settings.ts';
import { newPuzzle, puzzleOf, SAMPLE_GRID } from './puzzles.ts';
import type { Table } from './table.ts';

const ERROR_RULES: readonly ErrorRule[] = ['counted', 5, 3, 'hidden'];

/** Tones in hertz, and how long each lasts. */
const TUNES = { won: [523, 659, 784, 1047], lost: [330, 262, 196] };
const NOTE_MS = 120;

function change(table: Table, settings: Partial<Settings>): void {
  table.settings = { ...table.settings, ...settings };
  keepSettings(table.console.store, settings);
}

export function startNew(table: Table): void {
  table.start(newPuzzle(table.settings.level, dealer(table.console)), true);
}

function menuChoices(table: Table): Choice<Order | 'errors'>[] {
  const { words, settings } = table;
  const { errorRule } = table.game;
  const rule = typeof errorRule === 'number' ? words.limit(errorRule) : words.errorRules[errorRule];
  return [
    { key: 'N', value: 'new', name: words.newGrid },
    { key: 'D', value: 'level', name: words.level, detail: table.levelName(settings) },
    { key: 'X', value: 'errors', name: words.errors, detail: rule },
    { key: 'A', value: 'markAll', name: words.markAll },
    { key: 'C', value: 'restart', name: words.restart },
    { key: 'S', value: 'save', name: words.save },
    { key: 'L', value: 'resume', name: words.resume },
    { key: 'O', value: 'open', name: words.open },
    { key: 'E', value: 'export', name: words.export },
    { key: '?', value: 'help', name: words.help },
  ];
}

/** The rule for errors changes in place. Anything else is for the caller to do. */
export function* mainMenu(table: Table): Program<Order | undefined> {
  for (let selected = 0; ;) {
    table.pause();
    const choices = menuChoices(table);
    const choice = yield* choose(table.console, { title: table.words.menu, choices, selected });
    if (choice !== 'errors') return choice;
    const next = (ERROR_RULES.indexOf(table.game.errorRule) + 1) % ERROR_RULES.length;
    change(table, { errorRule: ERROR_RULES[next] });
    table.round.game = { ...table.game, errorRule: ERROR_RULES[next] };
    selected = choices.findIndex(({ value }) => value === choice);
  }
}

export function* levelMenu(table: Table): Program {
  const { console, words, file } = table;
  const choices: Choice<Level | 'sample' | 'file'>[] = LEVELS.map((level, index) => {
    const best = console.records.best(level);
    const detail = best === undefined ? undefined : duration(best);
    return { key: String(index + 1), value: level, name: table.levelName({ level }), detail };
  });
  choices.push({ key: '5', value: 'sample', name: words.sample });
  if (file) choices.push({ key: '6', value: 'file', name: words.fileGrids });
  table.pause();
  const selected = LEVELS.indexOf(table.settings.level);
  const choice = yield* choose(console, { title: words.levelsAndTimes, choices, selected });
  if (choice === 'sample') {
    table.start(puzzleOf(SAMPLE_GRID), false);
  } else if (choice === 'file') {
    if (file) yield* pickFromFile(table, file);
  } else if (choice) {
    change(table, { level: choice });
    startNew(table);
  }
}

/** Offers the time of a game that has just been won, and says what came of it. */
function rank(table: Table): string {
  const { words, round } = table;
  const { level } = round.game.puzzle;
  if (!level || !table.mayRank) return words.noRecord;
  if (round.attempt.submit(level, round.watch.elapsed)) return words.record;
  return words.best(duration(table.console.records.best(level) ?? 0));
}

export function* endOfGame(table: Table): Program<Order | undefined> {
  const { console, words, game } = table;
  const { crt, host, language } = console;
  const { watch } = table.round;
  const outcome = game.outcome === 'won' ? 'won' : 'lost';
  const result = (time: string): string =>
    outcome === 'won' ? words.wonIn(time) : words.lostBy(game.errors);
  watch.stop();
  const lines = [result(duration(watch.elapsed)), words.tally(game.errors, HINTS - game.hintsLeft)];
  if (outcome === 'won') lines.push(rank(table));
  table.say(lines[0], outcome === 'won' ? 'good' : 'bad');
  table.draw();
  host.announce(result(spokenDuration(watch.elapsed, language)));
  for (const tone of TUNES[outcome]) {
    crt.sound(tone);
    yield* crt.delay(NOTE_MS);
  }
  crt.noSound();

  const choices: Choice<Order | undefined>[] = [
    { key: 'N', value: 'new', name: words.newGrid },
    { key: 'D', value: 'level', name: words.levelsAndTimes },
    ...(outcome === 'lost' ? [{ key: 'C', value: 'restart', name: words.restart } as const] : []),
    { key: 'V', value: undefined, name: words.look },
  ];
  return yield* choose(console, { title: words[outcome], text: lines.join('\n'), choices });
}
