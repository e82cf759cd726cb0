// The buttons and on-screen keys, on the phones that people have.

import { expect } from 'vitest';
import { openConsole, PHONE, type Tab, test } from './support.ts';

const GAMES = ['breakout', 'pendu', 'demineur', 'sudoku', 'SNAKE.PAS', 'GLACIER.BAS'];

/** The buttons that are too small for a finger, out of reach, or too small for their words. */
function misfits({ page }: Tab, least: number) {
  return page.locator('.co40-shell button:visible').evaluateAll((buttons, size) => {
    const fits = (button: Element) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const shown = [y + 2, y + height - 2].every((edge) =>
        button.contains(document.elementFromPoint(x + width / 2, edge)),
      );
      const caption = button.querySelector('svg + span');
      const hasWords = !caption || getComputedStyle(caption).clipPath === 'none';
      const spills = hasWords && button.scrollWidth > button.clientWidth;
      return shown && !spills && Math.min(width, height) >= size;
    };
    return buttons.filter((button) => !fits(button)).map(({ textContent }) => textContent);
  }, least);
}

test.for([
  [390, 844, 35],
  [844, 390, 35],
  [375, 640, 27],
  [740, 330, 27],
])(
  'at %i×%i every button shows whole, at least %i pixels across',
  async ([width, height, least]) => {
    const tab = await openConsole('', { ...PHONE, viewport: { width, height }, locale: 'fr-FR' });
    for (const game of GAMES) {
      await tab.page.evaluate((name) => (location.hash = `#/play/${name}`), game);
      await tab.reach('live');
      if (game.includes('.')) await tab.page.getByLabel('Machine').waitFor();
      if (game.endsWith('.BAS')) await tab.page.getByLabel('Dialecte').waitFor();
      expect(await misfits(tab, least), game).toEqual([]);
      await tab.button('Menu').tap();
      await tab.reach('idle');
    }
  },
);

test('a notice covers no button of an upright phone', async () => {
  const tab = await openConsole('#/play/nothing', PHONE);
  await tab.noticed('unknown cartridge');
  expect(await misfits(tab, 35)).toEqual([]);
});
