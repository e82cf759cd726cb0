// GLACIER.BAS, routine for routine. Crt stands in for LOCATE, COLOR, PRINT and PLAY.

import type { Console } from '../../src/console/cartridge.ts';
import { CO40 } from '../../src/console/display/text-window.ts';
import type { Program } from '../../src/console/program.ts';
import { hertzOf, rndAfterRandomize } from './qbasic.ts';

const [COLUMNS, ROWS] = [12, 10];
const SPARE_SLIDES = 3;
const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];
const ESC = '\x1b';

type Tile = 'ice' | 'rock' | 'fish';

export function* glacier({ crt }: Console): Program {
  let plan: Tile[][] = [];
  let floe: Tile[][] = [];
  let [startX, startY, penguinX, penguinY] = [0, 0, 0, 0];
  let [level, lives, score, best, slides, fishLeft] = [0, 0, 0, 0, 0, 0];

  function pick(count: number): number {
    return Math.floor(rnd() * count);
  }

  function* nextKey(): Program<string> {
    const typed = yield* crt.readKey();
    return typed === '\0' ? yield* crt.readKey() : typed.toLowerCase();
  }

  function say(x: number, y: number, ink: number, paper: number, words: string): void {
    crt.gotoXY(x, y);
    crt.textColor(ink);
    crt.textBackground(paper);
    crt.write(words);
  }

  function centre(y: number, ink: number, words: string): void {
    say(2, y, ink, 1, ' '.repeat(38));
    say(21 - Math.trunc(words.length / 2), y, ink, 1, words);
  }

  function* scale(first: number, stride: number, notes: number): Program {
    for (let i = 0; i < notes; i++) {
      const note = first + i * stride;
      if (note > 0) crt.sound(hertzOf(note));
      yield* crt.delay(40);
      crt.noSound();
    }
  }

  function drawPenguin(x: number, y: number): void {
    say(x, y, 15, 0, '° °');
    say(x + 1, y, 14, 0, 'v');
    say(x, y + 1, 15, 0, '▐█▌');
  }

  function drawTile(x: number, y: number): void {
    const [column, row] = [3 * x, 2 * y + 1];
    if (x === penguinX && y === penguinY) {
      drawPenguin(column, row);
    } else if (floe[x][y] === 'rock') {
      say(column, row, 15, 3, '▄█▄');
      say(column, row + 1, 8, 7, '░▒▓');
    } else if (floe[x][y] === 'fish') {
      say(column, row, 1, 3, '▄▄▄');
      say(column, row + 1, 14, 1, '><>');
    } else {
      say(column, row, 11, 3, '   ');
      say(column, row + 1, 11, 3, ' · ');
    }
  }

  function drawStatus(): void {
    say(2, 1, 15, 1, `FLOE ${level}`.padEnd(9));
    say(11, 1, 14, 1, `SLIDES ${slides}`.padEnd(11));
    say(22, 1, 11, 1, `SCORE ${score}`.padEnd(14));
    say(37, 1, 12, 1, '♥'.repeat(lives).padEnd(3));
  }

  function drawFloe(): void {
    crt.textAttr = 0x1f;
    crt.clrScr();
    say(2, 2, 15, 1, '▄'.repeat(38));
    for (let row = 3; row <= 22; row++) {
      say(2, row, 15, 1, '█');
      say(39, row, 15, 1, '█');
    }
    say(2, 23, 15, 1, '▀'.repeat(38));
    for (let y = 1; y <= ROWS; y++) for (let x = 1; x <= COLUMNS; x++) drawTile(x, y);
    centre(24, 11, 'Arrows: slide   Space: try again');
  }

  function makePlan(walk: number): void {
    startX = 1 + pick(COLUMNS);
    startY = 1 + pick(ROWS);
    plan = Array.from({ length: COLUMNS + 2 }, (_, x) =>
      Array.from({ length: ROWS + 2 }, (_tile, y) =>
        x === 0 || x > COLUMNS || y === 0 || y > ROWS ? 'rock' : 'ice',
      ),
    );
    for (let i = 1; i <= 20; i++) {
      const [rockX, rockY] = [1 + pick(COLUMNS), 1 + pick(ROWS)];
      if (rockY !== startY) plan[rockX][rockY] = 'rock';
    }
    let [x, y, way] = [startX, startY, pick(4)];
    for (let i = 1; i <= walk; i++) {
      do way = (way + 1 + 2 * pick(2)) % 4;
      while (plan[x + STEP_X[way]][y + STEP_Y[way]] === 'rock');
      let length = 0;
      while (plan[x + STEP_X[way]][y + STEP_Y[way]] !== 'rock') {
        x += STEP_X[way];
        y += STEP_Y[way];
        length++;
      }
      const back = pick(length);
      const [fishX, fishY] = [x - back * STEP_X[way], y - back * STEP_Y[way]];
      if (fishX !== startX || fishY !== startY) plan[fishX][fishY] = 'fish';
    }
  }

  function* slide(way: number): Program {
    if (floe[penguinX + STEP_X[way]][penguinY + STEP_Y[way]] === 'rock') return;
    slides--;
    do {
      penguinX += STEP_X[way];
      penguinY += STEP_Y[way];
      drawTile(penguinX - STEP_X[way], penguinY - STEP_Y[way]);
      drawTile(penguinX, penguinY);
      if (floe[penguinX][penguinY] === 'fish') {
        floe[penguinX][penguinY] = 'ice';
        fishLeft--;
        yield* scale(53, 5, 2);
      } else {
        yield* scale(0, 0, 1);
      }
    } while (floe[penguinX + STEP_X[way]][penguinY + STEP_Y[way]] !== 'rock');
    yield* scale(10, 0, 1);
  }

  function* attempt(walk: number): Program<string> {
    floe = plan.map((column) => [...column]);
    fishLeft = floe.flat().filter((tile) => tile === 'fish').length;
    [penguinX, penguinY] = [startX, startY];
    slides = walk + SPARE_SLIDES;
    drawFloe();
    drawStatus();
    let typed: string;
    do {
      typed = yield* nextKey();
      const way = 'HMPK'.indexOf(typed);
      if (way >= 0) yield* slide(way);
      drawStatus();
    } while (fishLeft > 0 && slides > 0 && typed !== ' ' && typed !== ESC);
    return typed;
  }

  function* ready(): Program<boolean> {
    let typed: string;
    do typed = yield* nextKey();
    while (typed !== ' ' && typed !== ESC);
    return typed === ' ';
  }

  function* game(): Program {
    [level, lives, score] = [1, 3, 0];
    let walk = 4;
    makePlan(walk);
    do {
      if ((yield* attempt(walk)) === ESC) return;
      if (fishLeft === 0) {
        if (score < 30000) score += 10 * walk + 20 * slides;
        if (score > best) best = score;
        centre(24, 14, 'All eaten! Space: the next floe');
        drawStatus();
        yield* scale(37, 4, 7);
        level++;
        if (walk < 16) walk++;
        makePlan(walk);
      } else {
        lives--;
        if (lives > 0) centre(24, 12, 'Still hungry. Space: try again');
        if (lives === 0) centre(24, 12, 'The game is over. Press Space');
        drawStatus();
        yield* scale(30, -2, 7);
      }
      if (!(yield* ready())) return;
    } while (lives > 0);
  }

  function title(): void {
    crt.textAttr = 0x1f;
    crt.clrScr();
    centre(5, 15, '█▀▀ █   █▀█ █▀▀ ▀█▀ █▀▀ █▀█');
    centre(6, 11, '█ █ █   █▀█ █    █  █▀  █▀▄');
    centre(7, 3, '▀▀▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀ ▀');
    for (let row = 10; row <= 13; row++) say(8, row, 11, 3, ' '.repeat(27));
    drawPenguin(10, 11);
    say(14, 12, 11, 3, '· · · ·');
    say(23, 11, 1, 3, '▄▄▄');
    say(23, 12, 14, 1, '><>');
    say(30, 11, 15, 3, '▄█▄');
    say(30, 12, 8, 7, '░▒▓');
    centre(16, 7, 'Only a rock or the shore stops you.');
    centre(17, 7, 'Catch each fish, in few slides.');
    if (best > 0) centre(19, 11, `Best score: ${best}`);
    centre(22, 14, 'Space: play   Esc: quit');
  }

  crt.randomize();
  const rnd = rndAfterRandomize(crt.generator.seed >>> 0);
  crt.textMode(CO40);
  crt.cursorOff();
  title();
  while (yield* ready()) {
    yield* game();
    title();
  }
  crt.textAttr = 0x07;
  crt.clrScr();
  crt.write(`Best score: ${best}\r\n`);
}
