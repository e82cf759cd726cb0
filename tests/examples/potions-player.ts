// Plays Potions from what the canvas shows, with a solver of its own.

import type { Harness } from '../../src/playback/harness.ts';

type Move = [from: number, to: number];

/** Each flask as the letters of its doses, from the bottom up. */
export function flasksOf(game: Harness) {
  const flasks: string[] = [];
  for (const call of game.machine.canvas.calls) {
    if (call[0] === 'rect' && call[4] === 156) flasks.push('');
    if (call[0] === 'text' && /^[A-Z?]$/.test(call[3])) flasks[flasks.length - 1] += call[3];
  }
  return flasks;
}

export function solve(flasks: string[], seen = new Set<string>()): Move[] | undefined {
  if (flasks.every((flask) => /^(?:(.)\1{3})?$/.test(flask))) return [];
  const position = flasks.toSorted().join();
  if (seen.has(position)) return undefined;
  seen.add(position);
  for (const [from, source] of flasks.entries()) {
    const run = /(.)\1*$/.exec(source)?.[0] ?? '';
    for (const [to, target] of flasks.entries()) {
      const poured = run.slice(0, 4 - target.length);
      if (to === from || poured === '' || (target !== '' && !target.endsWith(run[0]))) continue;
      const rest = solve(
        flasks.with(from, source.slice(0, -poured.length)).with(to, target + poured),
        seen,
      );
      if (rest) return [[from, to], ...rest];
    }
  }
  return undefined;
}

export function touch(game: Harness, ...flasks: number[]) {
  for (const flask of flasks) {
    game.click(220 - 20 * flasksOf(game).length + 40 * flask, 150).advance(600);
  }
  return game;
}

export function winLevel(game: Harness) {
  return touch(game, ...solve(flasksOf(game))!.flat());
}
