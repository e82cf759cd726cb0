// A tour of what loads on demand, for the tests of each way to deliver the console.

import type { Tab } from './support.ts';

export const FIRST_SCREENS = {
  breakout: /Pointage/,
  'lights-out': /LIGHTS OUT/,
  pendu: /_ _ _/,
  demineur: /▐█▌/,
  sudoku: /Errors 0/,
};

export async function playEveryGame(tab: Tab) {
  for (const [id, words] of Object.entries(FIRST_SCREENS)) {
    await tab.page.evaluate(() => (location.hash = '#/'));
    await tab.reach('idle');
    await tab.page.evaluate((name) => (location.hash = `#/play/${name}`), id);
    await tab.reach('live');
    await tab.see(words);
  }
  await tab.drop('HELLO.PAS', "uses Crt; begin Write(6 * 7, ' ways'); ReadKey end.");
  await tab.see('42 ways');
}
