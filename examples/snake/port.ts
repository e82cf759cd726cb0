// SNAKE.PAS, routine for routine. It makes the same calls to Crt in the same order.

import type { Console } from '../../src/console/cartridge.ts';
import {
  Black,
  Blink,
  Green,
  LightBlue,
  LightCyan,
  LightGray,
  LightGreen,
  LightRed,
  White,
  Yellow,
} from '../../src/console/display/colours.ts';
import type { Program } from '../../src/console/program.ts';
import { CO40, field as padded } from '../../src/console/display/text-window.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [2, 39, 3, 23];
const MAX_LENGTH = 400;
const APPLES_PER_LEVEL = 5;
const LAST_LEVEL = 12;
const GEM_STEPS = 45;
const ESC = '\x1b';

type Thing = 'grass' | 'wall' | 'rock' | 'body' | 'apple' | 'gem';

interface Point {
  readonly x: number;
  readonly y: number;
}

export function* snake({ crt }: Console): Program {
  let field = emptyField();
  const trail: Point[] = [];
  let [head, tail, size, growth, dx, dy] = [0, 0, 0, 0, 0, 0];
  let [score, best, level, eaten, gemLeft] = [0, 0, 0, 0, 0];
  let gemAt: Point = { x: 0, y: 0 };
  let alive = false;

  function cursorOff(): void {
    crt.cursorOff();
  }

  function say(x: number, y: number, ink: number, words: string): void {
    crt.gotoXY(x, y);
    crt.textColor(ink);
    crt.write(words);
  }

  function centre(y: number, ink: number, words: string): void {
    say(21 - Math.trunc(words.length / 2), y, ink, words);
  }

  function* slide(hertz: number, step: number, notes: number): Program {
    for (let i = 0; i < notes; i++) {
      crt.sound(hertz + i * step);
      yield* crt.delay(60);
    }
    crt.noSound();
  }

  function* ready(): Program<boolean> {
    let key: string;
    while (yield* crt.keyPressed()) yield* crt.readKey();
    do key = yield* crt.readKey();
    while (![' ', '\r', ESC].includes(key));
    return key !== ESC;
  }

  function put(x: number, y: number, what: Thing): void {
    field[x][y] = what;
    if (what === 'grass') say(x, y, Black, ' ');
    else if (what === 'wall') say(x, y, LightBlue + ((level - 1) % 6), '▒');
    else if (what === 'rock') say(x, y, LightGray, '▲');
    else if (what === 'body') say(x, y, head % 2 === 1 ? Green : LightGreen, '█');
    else if (what === 'apple') say(x, y, LightRed, '♥');
    else say(x, y, LightCyan, '♦');
  }

  function drawWalls(): void {
    for (let i = LEFT - 1; i <= RIGHT + 1; i++) {
      put(i, TOP - 1, 'wall');
      put(i, BOTTOM + 1, 'wall');
    }
    for (let i = TOP; i <= BOTTOM; i++) {
      put(LEFT - 1, i, 'wall');
      put(RIGHT + 1, i, 'wall');
    }
  }

  function showStatus(): void {
    if (score > best) best = score;
    say(2, 1, White, 'SCORE ');
    crt.write(score);
    say(17, 1, Yellow, 'LEVEL ');
    crt.write(level);
    say(30, 1, LightGray, 'BEST ');
    crt.write(padded(best, 5));
  }

  function scatter(what: Thing): void {
    let x: number, y: number, fair: boolean;
    do {
      x = LEFT + crt.random(RIGHT - LEFT + 1);
      y = TOP + crt.random(BOTTOM - TOP + 1);
      const isAside = Math.abs(x - trail[head].x) > 1 && Math.abs(y - trail[head].y) > 1;
      fair = what !== 'rock' || (x % 2 === 0 && y % 2 === 0 && x > LEFT && isAside);
    } while (!(fair && field[x][y] === 'grass'));
    put(x, y, what);
    if (what === 'gem') [gemAt, gemLeft] = [{ x, y }, GEM_STEPS];
  }

  function ageGem(): void {
    gemLeft--;
    say(2, 25, LightCyan, '');
    if (gemLeft > 0) crt.write('♦', ' BONUS ', 2 * gemLeft);
    crt.clrEol();
    if (gemLeft === 0 && field[gemAt.x][gemAt.y] === 'gem') put(gemAt.x, gemAt.y, 'grass');
  }

  function eatApple(): void {
    crt.sound(660);
    score += 5 * level;
    growth += 3;
    eaten++;
    if (eaten % APPLES_PER_LEVEL === 0 && level < LAST_LEVEL) {
      level++;
      crt.sound(990);
      drawWalls();
      for (let i = 1; i <= 3; i++) scatter('rock');
    }
    if (eaten % APPLES_PER_LEVEL === 3 && gemLeft === 0) scatter('gem');
    scatter('apple');
  }

  function* steer(): Program {
    while (alive && (yield* crt.keyPressed())) {
      let [x, y] = [0, 0];
      const key = yield* crt.readKey();
      if (key === '\0') {
        const scanCode = (yield* crt.readKey()).charCodeAt(0);
        if (scanCode === 72) y = -1;
        else if (scanCode === 80) y = 1;
        else if (scanCode === 75) x = -1;
        else if (scanCode === 77) x = 1;
      } else if (key === ESC) alive = false;
      if (x * dy !== y * dx) {
        [dx, dy] = [x, y];
        return;
      }
    }
  }

  function crawl(): void {
    const x = trail[head].x + dx;
    const y = trail[head].y + dy;
    if (growth > 0 && size < MAX_LENGTH) {
      growth--;
      size++;
    } else {
      put(trail[tail].x, trail[tail].y, 'grass');
      tail = (tail + 1) % MAX_LENGTH;
    }
    put(trail[head].x, trail[head].y, 'body');
    const met = field[x][y];
    alive = !['wall', 'rock', 'body'].includes(met);
    if (!alive) return say(x, y, LightRed + Blink, '☼');
    head = (head + 1) % MAX_LENGTH;
    trail[head] = { x, y };
    field[x][y] = 'body';
    say(x, y, Yellow, '☻');
    if (met === 'apple') eatApple();
    if (met === 'gem') {
      crt.sound(1320);
      score += 2 * gemLeft;
      gemLeft = 1;
    }
    if (gemLeft > 0) ageGem();
    if (score > 30000) score = 30000;
    if (met !== 'grass') showStatus();
  }

  function newGame(): void {
    field = emptyField();
    [score, level, eaten, gemLeft] = [0, 1, 0, 0];
    [head, tail, size, growth] = [0, 0, 1, 4];
    trail[0] = { x: 6, y: 13 };
    [dx, dy] = [1, 0];
    alive = true;
    crt.clrScr();
    drawWalls();
    showStatus();
  }

  function* play(): Program {
    newGame();
    crawl();
    scatter('apple');
    yield* slide(330, 110, 4);
    do {
      yield* crt.delay(160 - 8 * level);
      crt.noSound();
      yield* steer();
      if (alive) crawl();
    } while (alive);
    yield* slide(400, -40, 8);
    if (score === best && score > 0) centre(2, Yellow + Blink, '  BEST SCORE  ');
    else centre(2, White, '  GAME OVER!  ');
    say(1, 25, LightGray, '     SPACE play again     ESC quit');
  }

  function title(): void {
    const logo = [
      ' #### #   #  ###  #   # #####',
      '#     ##  # #   # #  #  #    ',
      ' ###  # # # ##### ###   #### ',
      '    # #  ## #   # #  #  #    ',
      '####  #   # #   # #   # #####',
    ];
    level = 2;
    drawWalls();
    for (let y = 1; y <= 5; y++) {
      for (let x = 1; x <= 29; x++) {
        if (logo[y - 1][x - 1] === '#') say(x + 5, y + 4, Green + 8 * ((x + y) % 2), '█');
      }
    }
    say(8, 13, LightRed, '♥  Eat, grow and speed up');
    say(8, 15, LightCyan, '♦  Grab it before it fades');
    say(8, 17, LightGray, '▲  Steer clear with ←↑↓→');
    centre(21, Yellow + Blink, 'Press SPACE to start');
  }

  crt.randomize();
  crt.textMode(CO40);
  cursorOff();
  best = 0;
  title();
  while (yield* ready()) yield* play();
  crt.textMode(CO40);
  crt.writeLn('Best score: ', best);
}

/** `array[1..40, 1..25]` keeps its indices, and leaves index 0 unused. */
function emptyField(): Thing[][] {
  return Array.from({ length: 41 }, () => Array.from({ length: 26 }, () => 'grass'));
}
