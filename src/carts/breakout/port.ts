// Our transcription of BREAKOUT.PAS, by Sylvain Maltais (gladir.com), routine for routine.
// Its oddities are the original's, and are listed in quirks.ts and docs/breakout.md.

import type { Console } from '../../console/cartridge.ts';
import { Black, Blue, Brown, Green, LightGray, Red } from '../../console/display/colours.ts';
import type { Program } from '../../console/program.ts';
import { CO40, field } from '../../console/display/text-window.ts';

export function* breakout(console: Console): Program {
  const { crt } = console;
  let illimitedBalls = false;
  let showBricks = false;
  let xCursor1 = 0;
  let xCursor2 = 0;
  let xBall = 0;
  let yBall = 0;
  let balls = 0;
  let xDirection = 0;
  let yDirection = 0;
  let score = 0;
  let numberBricks = 0;
  const bricks = Array.from({ length: 7 }, () => Array.from({ length: 20 }, () => false));

  function cursorOff(): void {
    crt.cursorOff();
  }

  function cursorOn(): void {
    crt.cursorOn();
  }

  function strToUpper(s: string): string {
    return s.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  }

  function initStateBricks(): void {
    for (let j = 1; j <= 6; j++) for (let i = 1; i <= 19; i++) bricks[j][i] = true;
  }

  function updateScore(): void {
    crt.gotoXY(1, 1);
    crt.textColor(LightGray);
    crt.write('Pointage : ', score);
  }

  function brickCollision(x: number, y: number): boolean {
    if (y < 5 || y > 10) return false;
    const tempX = (x - 1) >> 1;
    if (!bricks[y - 4][tempX]) return false;
    score = integer(score + (y <= 6 ? 7 : y <= 9 ? 4 : 1));
    updateScore();
    crt.gotoXY(tempX << 1, y);
    crt.textBackground(Black);
    crt.textColor(LightGray);
    crt.write('  ');
    numberBricks--;
    bricks[y - 4][tempX] = false;
    if (showBricks) {
      crt.gotoXY(1, 25);
      crt.write('Nombre de briques : ', numberBricks, '  ');
    }
    return true;
  }

  function initGame(): void {
    score = 0;
    xCursor1 = 18;
    xCursor2 = 22;
    balls = illimitedBalls ? 30000 : 5;
    numberBricks = 19 * 6;
    xBall = 20;
    yBall = 20;
    xDirection = 1;
    yDirection = -1;
    initStateBricks();
  }

  function updateBalls(): void {
    crt.gotoXY(26, 1);
    crt.textColor(LightGray);
    crt.write('Balles : ', balls, '    ');
  }

  function showWall(): void {
    const emptyRow = (y: number): void => {
      crt.gotoXY(1, y);
      crt.textBackground(LightGray);
      crt.write(' ');
      crt.textBackground(Black);
      crt.write(field(' ', 38));
      crt.textBackground(LightGray);
      crt.write(' ');
      crt.textBackground(Black);
    };
    crt.textBackground(Black);
    crt.clrScr();
    crt.gotoXY(1, 1);
    crt.writeLn();
    crt.gotoXY(1, 2);
    crt.textBackground(LightGray);
    crt.writeLn(field(' ', 40));
    for (const y of [3, 4]) {
      emptyRow(y);
      crt.writeLn();
    }
    for (let j = 1; j <= 6; j++) {
      crt.gotoXY(1, 4 + j);
      crt.textBackground(LightGray);
      crt.write(' ');
      crt.textBackground([Red, Red, Brown, Green, Green, Blue][j - 1]);
      for (let i = 1; i <= 19; i++) crt.write(' |');
      crt.textBackground(LightGray);
      crt.write(' ');
      crt.textBackground(Black);
    }
    for (let j = 1; j <= 14; j++) emptyRow(10 + j);
  }

  function showCursor(): void {
    crt.gotoXY(xCursor1, 24);
    crt.textBackground(Red);
    crt.write(field(' ', xCursor2 - xCursor1 + 1));
    crt.textBackground(Black);
  }

  function hideCursor(): void {
    crt.gotoXY(xCursor1, 24);
    crt.textBackground(Black);
    crt.write(field(' ', xCursor2 - xCursor1 + 1));
  }

  function* clrKbd(): Program {
    while (yield* crt.keyPressed()) yield* crt.readKey();
  }

  function* cursorLeft(): Program {
    if (xCursor1 > 2) {
      hideCursor();
      xCursor1--;
      xCursor2--;
      showCursor();
    }
    yield* clrKbd();
  }

  function* cursorRight(): Program {
    if (xCursor2 < 39) {
      hideCursor();
      xCursor1++;
      xCursor2++;
      showCursor();
    }
    yield* clrKbd();
  }

  function* runBall(): Program {
    let k: string;
    do {
      showCursor();
      do {
        crt.gotoXY(xBall, yBall);
        crt.textColor(Red);
        crt.write('o');
        yield* crt.delay(200);
        crt.gotoXY(xBall, yBall);
        crt.write(' ');
        if (xBall >= 39) xDirection = -1;
        else if (xBall <= 2) xDirection = 1;
        xBall += xDirection;
        brickCollision(xBall, yBall);
        if (yBall >= 23) {
          if (xBall >= xCursor1 && xBall <= xCursor2) yDirection = -1;
          if (yBall >= 24) {
            crt.gotoXY(15, 11);
            crt.textColor(Red);
            crt.write('Balle perdu !');
            yield* clrKbd();
            yield* crt.readKey();
            crt.gotoXY(15, 11);
            crt.textColor(LightGray);
            crt.write(field(' ', 20));
            if (balls > 0) {
              balls--;
              updateBalls();
              hideCursor();
              xCursor1 = 18;
              xCursor2 = 22;
              xBall = 20;
              yBall = 20;
              xDirection = crt.random(3) === 1 ? 1 : -1;
              yDirection = -1;
            } else {
              crt.gotoXY(10, 12);
              crt.textColor(Red);
              crt.writeLn('Partie terminer !');
              // Not in the listing: this stops the menu from offering to resume the game.
              console.isGameOver = true;
              yield* clrKbd();
              yield* crt.readKey();
              return;
            }
          }
        } else if (brickCollision(xBall, yBall)) yDirection = -yDirection;
        else if (yBall <= 3) yDirection = 1;
        yBall += yDirection;
        if (brickCollision(xBall, yBall)) yDirection = -yDirection;
        if (numberBricks === 0) {
          crt.gotoXY(15, 11);
          crt.textColor(Green);
          crt.write('Tableau complete !');
          yield* clrKbd();
          yield* crt.readKey();
          initStateBricks();
          balls = integer(balls + 1);
          numberBricks = 19 * 6;
          xCursor1 = 18;
          xCursor2 = 22;
          xBall = 20;
          yBall = 20;
          xDirection = 1;
          yDirection = -1;
          showWall();
          updateScore();
          updateBalls();
        }
      } while (!(yield* crt.keyPressed()));
      k = yield* crt.readKey();
      if (k === '\0') {
        const scanCode = (yield* crt.readKey()).charCodeAt(0);
        if (scanCode === 75) yield* cursorLeft();
        else if (scanCode === 77) yield* cursorRight();
      } else if (k === '4') yield* cursorLeft();
      else if (k === '6') yield* cursorRight();
    } while (k !== '\x1b');
  }

  if (['/?', '--help', '-h', '/h', '/H'].includes(crt.paramStr(1))) {
    crt.writeLn('BREAKOUT : Cette commande permet de lancer le jeu BREAKOUT.');
    crt.writeLn();
    crt.writeLn('Syntaxe : BREAKOUT [/FULLBALLS] [SHOWBRICKS]');
    crt.writeLn();
    crt.writeLn(' /FULLBALLS        Nombre de balles illimités');
    crt.writeLn(' /SHOWBRICKS       Affiche les briques restantes');
    crt.writeLn();
  } else {
    for (let i = 1; i <= crt.paramCount(); i++) {
      if (strToUpper(crt.paramStr(i)) === '/FULLBALLS') illimitedBalls = true;
      else if (strToUpper(crt.paramStr(i)) === '/SHOWBRICKS') showBricks = true;
    }
    crt.textMode(CO40);
    cursorOff();
    initGame();
    showWall();
    updateScore();
    updateBalls();
    yield* runBall();
    cursorOn();
  }
}

/** Pascal's Integer has 16 bits, so a long game's score wraps round. */
function integer(value: number): number {
  return (value << 16) >> 16;
}
