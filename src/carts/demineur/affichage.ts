// Draws a view of the game. The assignment requires the name `affichage`.

import {
  attribute,
  Black,
  Blue,
  Cyan,
  Green,
  LightGray,
  Red,
  White,
  Yellow,
} from '../../console/display/colours.ts';
import type { Screen } from '../../console/display/screen.ts';
import { centre } from '../shared/text.ts';
import { poke, wordsOf } from '../shared/video.ts';
import { drawFrame, drawSeams, type FrameView } from './border.ts';
import { type ButtonName, buttonsOf, cornerOf, nearestShown, STATUS_ROW } from './layout.ts';
import { type Game, minesLeft } from './rules.ts';
import { appearanceOf, spriteOf } from './sprites.ts';

export interface View extends FrameView {
  readonly game: Game;
  readonly flagMode: boolean;
  readonly title: string;
  readonly time: string;
  readonly news: string;
  readonly captions: Readonly<Record<ButtonName | 'flagMode', string>>;
}

const HEADER_PAPER = { playing: Blue, won: Green, lost: Red };

/** Given the view that the screen already shows, it draws only what differs. */
export function affichage(screen: Screen, view: View, shown?: View): void {
  const { game, viewport } = view;
  const kept = shown?.viewport.area === viewport.area && shown.practice === view.practice;
  const before = kept ? shown : undefined;
  if (!before) screen.clear(LightGray);
  drawHeader(screen, view, before);
  drawFrame(screen, view, before);
  drawField(screen, view, before);
  if (view.news !== before?.news || game.state !== before.game.state) {
    screen.put(1, STATUS_ROW, centre(view.news, 40), game.state === 'playing' ? LightGray : Yellow);
  }
  if (view.flagMode !== before?.flagMode) drawButtons(screen, view);
}

const [COUNTER_FLAG] = wordsOf('►', Black);

function drawHeader(screen: Screen, { game, title, time }: View, shown?: View): void {
  const paper = HEADER_PAPER[game.state];
  const colours = attribute(paper === Green ? Black : White, paper);
  const before = shown?.game.state === game.state ? shown : undefined;
  if (!before || minesLeft(game) !== minesLeft(before.game)) {
    screen.put(1, 1, `   ${minesLeft(game)}`.padEnd(10), colours);
    poke(screen, 2, 1, COUNTER_FLAG | (colours << 8));
  }
  if (title !== before?.title) screen.put(11, 1, centre(title, 20), colours);
  if (time !== before?.time) screen.put(31, 1, `${time} `.padStart(10), colours);
}

/** The cells that differ between two states of a game, if they are one move apart. */
function changedCells(game: Game, shown: Game): readonly number[] | undefined {
  if (game === shown) return [];
  const { lastMove, state } = game;
  return lastMove?.from === shown.marks && state === 'playing' ? lastMove.cells : undefined;
}

function drawField(screen: Screen, view: View, shown?: View): void {
  const { game, viewport, cursor } = view;
  const changed = shown?.viewport === viewport && changedCells(game, shown.game);
  if (!changed) return drawAllTiles(screen, view);
  for (const cell of changed) {
    if (nearestShown(viewport, cell) === cell) drawTile(screen, view, cell);
  }
  if (shown.cursor === cursor) return;
  if (shown.cursor !== undefined) drawTile(screen, view, shown.cursor);
  if (cursor !== undefined) drawTile(screen, view, cursor);
}

function drawAllTiles(screen: Screen, view: View): void {
  const { top, left, rows, columns, field } = view.viewport;
  for (let row = top; row < top + rows; row++) {
    const first = row * field.columns + left;
    for (let cell = first; cell < first + columns; cell++) drawTile(screen, view, cell);
  }
}

function drawTile(screen: Screen, { game, viewport, cursor, practice }: View, cell: number): void {
  const { tile } = viewport;
  const sprite = spriteOf(tile, appearanceOf(game, cell, practice));
  const words = cell === cursor ? sprite.cursor : sprite.plain;
  const { x, y } = cornerOf(viewport, cell);
  for (let at = 0; at < words.length; at++)
    poke(screen, x + (at % tile.width), y + Math.floor(at / tile.width), words[at]);
  if (tile.height === 2) drawSeams(screen, viewport, x, y);
}

const [LOWER_HALF, UPPER_HALF] = wordsOf('▄▀', Black);

function drawButtons(screen: Screen, { viewport, flagMode, captions }: View): void {
  for (const { name, x, y, width } of buttonsOf(viewport)) {
    const isFlag = name === 'mode' && flagMode;
    const paper = isFlag ? Red : name === 'mode' ? Cyan : Blue;
    const caption = centre(captions[isFlag ? 'flagMode' : name], width);
    screen.put(x, y + 1, caption, attribute(paper === Cyan ? Black : White, paper));
    for (let at = x; at < x + width; at++) {
      poke(screen, at, y, LOWER_HALF | (paper << 8));
      poke(screen, at, y + 2, UPPER_HALF | (paper << 8));
    }
  }
}
