import fc from 'fast-check';
import { expect, test } from 'vitest';
import { affichage, type View } from '../../../src/carts/demineur/affichage.ts';
import { fieldOf } from '../../../src/carts/demineur/field.ts';
import { scatter } from '../../../src/carts/demineur/generator.ts';
import { following, viewportFor } from '../../../src/carts/demineur/layout.ts';
import { dig, newGame, toggleFlag } from '../../../src/carts/demineur/rules.ts';
import { WORDS } from '../../../src/carts/demineur/words.ts';
import { toBytes } from '../../../src/console/text/cp437.ts';
import { screenPicture, textOf } from '../../../src/render/picture.ts';
import { Random } from '../../../src/console/random.ts';
import { Screen } from '../../../src/console/display/screen.ts';
import { wrap } from '../../../src/console/text/wrap.ts';

function viewOf(rows: number, columns: number, mined: Uint8Array): View {
  const field = fieldOf({ rows, columns }, mined);
  const words = { title: 'Title', time: '00:00', news: 'News', captions: WORDS.en.captions };
  const viewport = viewportFor(field, false);
  return { game: newGame(field), viewport, cursor: 0, practice: false, flagMode: false, ...words };
}

function drawn(view: View): Screen {
  const screen = Object.assign(new Screen(), { columns: 40 });
  affichage(screen, view);
  return screen;
}

test('affichage draws a game with no machine behind it', () => {
  const view = viewOf(2, 3, Uint8Array.of(0, 0, 0, 0, 0, 1));
  const game = toggleFlag(dig(view.game, 0), 5);
  const rows = textOf(screenPicture(drawn({ ...view, game })));
  expect(rows.slice(7, 15).map((row) => row.trim())).toEqual([
    '╔═══════════════╗',
    '║┌───┐          ║',
    '║│ · │  1       ║',
    '║└───┘          ║',
    '║            ├► ║',
    '║  ·    1    │  ║',
    '║            ┴  ║',
    '╚═══════════════╝',
  ]);
});

test('drawing only what changed gives the same screen as drawing it all', () => {
  const side = fc.integer({ min: 3, max: 45 });
  const steps = fc.array(fc.tuple(fc.nat(5), fc.nat()), { size: 'medium' });
  fc.assert(
    fc.property(side, side, steps, (rows, columns, list) => {
      const lay = (seed: number) => scatter({ rows, columns, mines: rows }, [], new Random(seed));
      let view = viewOf(rows, columns, lay(0));
      const screen = drawn(view);
      for (const [kind, number] of list) {
        const cell = number % (rows * columns);
        const viewport = following(view.viewport, cell);
        const change = [
          { viewport, cursor: cell },
          { game: dig(view.game, cell), cursor: undefined },
          { game: toggleFlag(view.game, cell) },
          { game: viewOf(rows, columns, lay(number)).game },
          { flagMode: !view.flagMode, news: String(number), time: String(cell) },
          { viewport: viewportFor(view.game.field, cell % 2 === 0), cursor: undefined },
        ][kind];
        const next = { ...view, ...change };
        affichage(screen, next, view);
        view = next;
        expect(screen.cells.subarray(0, 1000).join()).toBe(
          drawn(view).cells.subarray(0, 1000).join(),
        );
      }
    }),
    { numRuns: 40 },
  );
});

test.each(['en', 'fr'] as const)(
  'the words in %s fit, and the font has their letters',
  (language) => {
    const words = WORDS[language];
    const { begin, retrying, flagHolds, digMode, flagMode, noZoom, luckNews } = words;
    const news = [begin, retrying, flagHolds, digMode, flagMode, noZoom, luckNews];
    expect(news.filter((line) => line.length > 40)).toEqual([]);
    expect(wrap(words.help, 36)).toEqual(words.help.split('\n').slice(0, 18));
    for (const text of Object.values(words).filter((value) => typeof value === 'string')) {
      expect(toBytes(text)).toHaveLength(text.length);
      expect(toBytes(text)).not.toContain('?');
    }
  },
);
