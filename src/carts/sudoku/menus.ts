// The dialogs: the menu, the levels, and the end of a game.

import type { Program } from '../../console/program.ts';
import { type Choice, choose } from '../shared/dialog.ts';
import { boardGenerator } from '../shared/board-generator.ts';
import { duration, spokenDuration } from '../shared/text.ts';
import type { GameAction } from './commands.ts';
import { pickFromFile } from './open-file.ts';
import { type Level, LEVELS } from './logic/levels.ts';
import { type ErrorRule, HINTS } from './rules/game.ts';
import { keepSettings, type Settings } from './settings.ts';
import { newPuzzle, puzzleOf, SAMPLE_GRID } from './puzzles.ts';
import type { GameUi } from './game-ui.ts';

const ERROR_RULES: readonly ErrorRule[] = ['counted', 5, 3, 'hidden'];

/** Tones in hertz, and how long each lasts. */
const TUNES = { won: [523, 659, 784, 1047], lost: [330, 262, 196] };
const NOTE_MS = 120;

function change(ui: GameUi, settings: Partial<Settings>): void {
  ui.settings = { ...ui.settings, ...settings };
  keepSettings(ui.console.store, settings);
}

export function startNew(ui: GameUi): void {
  ui.start(newPuzzle(ui.settings.level, boardGenerator(ui.console), ui.console.cache), true);
}

function menuChoices(ui: GameUi): Choice<GameAction | 'errors'>[] {
  const { words, settings } = ui;
  const { errorRule } = ui.game;
  const rule = typeof errorRule === 'number' ? words.limit(errorRule) : words.errorRules[errorRule];
  return [
    { key: 'N', value: 'new', name: words.newGrid },
    { key: 'D', value: 'level', name: words.level, detail: ui.levelName(settings) },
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
export function* mainMenu(ui: GameUi): Program<GameAction | undefined> {
  for (let selected = 0; ;) {
    ui.pause();
    const choices = menuChoices(ui);
    const choice = yield* choose(ui.console, { title: ui.words.menu, choices, selected });
    if (choice !== 'errors') return choice;
    const next = (ERROR_RULES.indexOf(ui.game.errorRule) + 1) % ERROR_RULES.length;
    change(ui, { errorRule: ERROR_RULES[next] });
    ui.round.game = { ...ui.game, errorRule: ERROR_RULES[next] };
    selected = choices.findIndex(({ value }) => value === choice);
  }
}

export function* levelMenu(ui: GameUi): Program {
  const { console, words, file } = ui;
  const choices: Choice<Level | 'sample' | 'file'>[] = LEVELS.map((level, index) => {
    const best = console.records.best(level);
    const detail = best === undefined ? undefined : duration(best);
    return { key: String(index + 1), value: level, name: ui.levelName({ level }), detail };
  });
  choices.push({ key: '5', value: 'sample', name: words.sample });
  if (file) choices.push({ key: '6', value: 'file', name: words.fileGrids });
  ui.pause();
  const selected = LEVELS.indexOf(ui.settings.level);
  const choice = yield* choose(console, { title: words.levelsAndTimes, choices, selected });
  if (choice === 'sample') {
    ui.start(puzzleOf(SAMPLE_GRID, ui.console.cache), false);
  } else if (choice === 'file') {
    if (file) yield* pickFromFile(ui, file);
  } else if (choice) {
    change(ui, { level: choice });
    startNew(ui);
  }
}

/** Submits the winning time as a record, and returns the message to show. */
function rank(ui: GameUi): string {
  const { words, round } = ui;
  const { level } = round.game.puzzle;
  if (!level || !ui.mayRank) return words.noRecord;
  if (round.attempt.submit(level, round.watch.elapsed)) return words.record;
  return words.best(duration(ui.console.records.best(level) ?? 0));
}

export function* endOfGame(ui: GameUi): Program<GameAction | undefined> {
  const { console, words, game } = ui;
  const { crt, host, language } = console;
  const { watch } = ui.round;
  const outcome = game.outcome === 'won' ? 'won' : 'lost';
  const result = (time: string): string =>
    outcome === 'won' ? words.wonIn(time) : words.lostBy(game.errors);
  watch.stop();
  const lines = [result(duration(watch.elapsed)), words.tally(game.errors, HINTS - game.hintsLeft)];
  if (outcome === 'won') lines.push(rank(ui));
  ui.say(lines[0], outcome === 'won' ? 'good' : 'bad');
  ui.draw();
  host.announce(result(spokenDuration(watch.elapsed, language)));
  for (const tone of TUNES[outcome]) {
    crt.sound(tone);
    yield* crt.delay(NOTE_MS);
  }
  crt.noSound();

  const choices: Choice<GameAction | undefined>[] = [
    { key: 'N', value: 'new', name: words.newGrid },
    { key: 'D', value: 'level', name: words.levelsAndTimes },
    ...(outcome === 'lost' ? [{ key: 'C', value: 'restart', name: words.restart } as const] : []),
    { key: 'V', value: undefined, name: words.look },
  ];
  return yield* choose(console, { title: words[outcome], text: lines.join('\n'), choices });
}
