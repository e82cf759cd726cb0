// Plays Snake from what the screen shows, by the shortest way to the next thing to eat.

import type { Harness } from '../../src/playback/harness.ts';

const STEPS = { ArrowRight: 1, ArrowDown: 40, ArrowLeft: -1, ArrowUp: -40 };

function bestKey(cells: string) {
  const food = cells.slice(0, 960).includes('♦') ? '♦' : '♥';
  const firstKeys = new Map<number, string | undefined>([[cells.indexOf('☻'), undefined]]);
  for (const [cell, firstKey] of firstKeys) {
    if (cells[cell] === food) return firstKey;
    for (const [key, step] of Object.entries(STEPS)) {
      const isFree = ' ♥♦'.includes(cells[cell + step]);
      if (isFree && !firstKeys.has(cell + step)) firstKeys.set(cell + step, firstKey ?? key);
    }
  }
  return [...firstKeys.values()].at(-1);
}

export const isOver = (game: Harness) => game.row(25).includes('play again');

export function playSnake(game: Harness, until: () => boolean) {
  let heading = 'ArrowRight';
  game.press(' ').advance(240);
  while (!until() && !isOver(game)) {
    const key = bestKey(game.frame.text.join('')) ?? heading;
    if (key !== heading) game.press((heading = key));
    game.advance(game.machine.dueAt - game.time);
  }
  return game;
}
