// Shows the grids of a file one at a time, until the player picks one.

import { clamp } from '../../console/clamp.ts';
import { attribute, Black, Cyan, DarkGray, Yellow } from '../../console/display/colours.ts';
import type { ClickInput } from '../../console/input/input.ts';
import type { Program } from '../../console/program.ts';
import { type Area, type Button, buttonAt, contains, drawButton } from '../shared/buttons.ts';
import { COMMON_KEYS, digitOf, plainKey } from '../shared/keys.ts';
import { newGame } from './rules/game.ts';
import { puzzleOf } from './puzzles.ts';
import type { GameUi } from './game-ui.ts';
import { drawGrid } from './view/grid.ts';
import { DIGIT_ROW, GRID, TOOL_ROW } from './view/layout.ts';
import { BAR, clearRows, drawMessage, drawTopBar } from './view/panels.ts';
import type { Words } from './words.ts';
import type { FoundGrid } from './files/stack.ts';

/** A number is how many grids to move by. */
type Action = number | 'play' | 'cancel';

const SLIDER: Area = { ...GRID, y: DIGIT_ROW, height: 2 };

const KEYS = new Map<string, Action>([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
  ['ArrowUp', -10],
  ['ArrowDown', 10],
  ['PageUp', -100],
  ['PageDown', 100],
  ['Home', -Infinity],
  ['End', Infinity],
  ['Enter', 'play'],
  [' ', 'play'],
]);

function buttonsOf(words: Words): Button<Action>[] {
  const row = { y: TOOL_ROW, height: 2 };
  return [
    { ...row, x: 1, width: 5, caption: '-10', action: -10 },
    { ...row, x: 7, width: 4, caption: '-1', action: -1 },
    { ...row, x: 12, width: 4, caption: '+1', action: 1 },
    { ...row, x: 17, width: 5, caption: '+10', action: 10 },
    { ...row, x: 23, width: 8, caption: words.play, action: 'play' },
    { ...row, x: 32, width: 9, caption: words.cancel, action: 'cancel' },
  ];
}

function show(ui: GameUi, grids: readonly FoundGrid[], index: number, isFirst: boolean): void {
  const { words } = ui;
  const { screen, host, cache } = ui.console;
  const { text, line } = grids[index];
  const puzzle = puzzleOf(text, cache);
  const title = words.gridOf(index + 1, grids.length);
  const kind = puzzle.level ? ui.levelName(puzzle) : words.solutions[puzzle.solutions];
  drawTopBar(screen, title, '');
  screen.put(40 - words.line(line).length, 1, words.line(line), BAR);
  drawGrid(screen, newGame(puzzle));
  drawMessage(screen, { text: kind, tone: puzzle.level ? 'plain' : 'bad' });
  clearRows(screen, DIGIT_ROW, TOOL_ROW + 1);
  const thumb = Math.round((index / (grids.length - 1)) * (SLIDER.width - 1));
  screen.put(SLIDER.x, SLIDER.y, '░'.repeat(SLIDER.width), attribute(DarkGray));
  screen.put(SLIDER.x + thumb, SLIDER.y, '█', attribute(Yellow));
  for (const button of buttonsOf(words)) {
    drawButton(screen, button, button.action === 'play' ? attribute(Black, Cyan) : BAR);
  }
  host.announce(`${title}. ${isFirst ? `${words.pickHelp} ` : ''}${kind}`);
}

function actionOfClick(click: ClickInput, words: Words, index: number, last: number): Action {
  if (contains(GRID, click)) return 'play';
  if (!contains(SLIDER, click)) return buttonAt(buttonsOf(words), click)?.action ?? 0;
  return Math.round(((click.x - SLIDER.x) / (SLIDER.width - 1)) * last) - index;
}

/** The index picked, among two grids or more. A file that comes meanwhile is left for the game. */
export function* pickGrid(
  ui: GameUi,
  grids: readonly FoundGrid[],
  start: number,
): Program<number | undefined> {
  const { input } = ui.console;
  const last = grids.length - 1;
  let index = start;
  let typed = 0;
  for (let isFirst = true; ; isFirst = false) {
    show(ui, grids, index, isFirst);
    const event = yield* input.next();
    if (event.kind === 'file') {
      input.hold(event);
      return undefined;
    }
    const key = event.kind === 'key' ? plainKey(event.key) : '';
    const digit = digitOf(key);
    // A number that has grown too large starts again.
    typed =
      digit === undefined ? 0 : typed * 10 + digit > grids.length ? digit : typed * 10 + digit;
    const action =
      event.kind === 'click' ? actionOfClick(event, ui.words, index, last) : KEYS.get(key);
    if (action === 'play') return index;
    if (action === 'cancel' || COMMON_KEYS.get(key) === 'menu') return undefined;
    index = clamp(typed > 0 ? typed - 1 : index + (action ?? 0), 0, last);
  }
}
