// What a screen reader hears after each click.

import type { Locale } from '../../console/text/locale.ts';
import { countOf, type Game, type Grid } from './game.ts';

const WORDS = {
  en: {
    start: (level: number) => `Level ${level}. `,
    lit: (count: number) => `Lights on: ${count}.`,
    won: (level: number, moves: number) =>
      `All out! Level ${level} cleared. Moves: ${moves}. Press Enter to go on.`,
    hint: 'Press',
    place: (row: number, column: number) => `row ${row}, column ${column}`,
  },
  fr: {
    start: (level: number) => `Niveau ${level}. `,
    lit: (count: number) => `Allumées : ${count}.`,
    won: (level: number, moves: number) =>
      `Tout éteint ! Niveau ${level} réussi. Coups : ${moves}. Entrée pour continuer.`,
    hint: 'Appuyez sur',
    place: (row: number, column: number) => `ligne ${row}, colonne ${column}`,
  },
};

function placesOf(grid: Grid, language: Locale): string[] {
  const { place } = WORDS[language];
  return grid.flatMap((cells, row) =>
    cells.flatMap((on, column) => (on ? [place(row + 1, column + 1)] : [])),
  );
}

export function report({ lights, hint, level, moves, showsHint }: Game, language: Locale): string {
  const words = WORDS[language];
  const lit = countOf(lights);
  if (lit === 0) return words.won(level, moves);
  if (showsHint) return `${words.hint} ${placesOf(hint, language).join('; ')}.`;
  return (moves === 0 ? words.start(level) : '') + words.lit(lit);
}
