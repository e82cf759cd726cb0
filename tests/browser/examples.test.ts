import { expect } from 'vitest';
import { cartridge as potions } from '../../examples/potions/index.ts';
import { boot } from '../../src/playback/harness.ts';
import { flasksOf, solve } from '../examples/potions-player.ts';
import { openConsole, PHONE, PHONE_SIDEWAYS, test } from './support.ts';

const PHONES = Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS });

test.for(PHONES)('a level of Potions is won by touch, %s', async ([, phone]) => {
  const tab = await openConsole('#/play/potions', { ...phone, seed: 9 });
  const tapFlask = (flask: number) => tab.tapCell(13 + 4 * flask, 12);
  await tab.see('Coups 0');
  for (const [played, [from, to]] of solve(flasksOf(boot(potions, { seed: 9 })))!.entries()) {
    await tapFlask(from);
    await tab.see('▼');
    await tapFlask(to);
    await tab.see(`Coups ${played + 1}`);
  }
  await tab.see('BRAVO !');
});

test.for(PHONES)('Snake is started, steered and left by touch, %s', async ([, phone]) => {
  const tab = await openConsole('#/play/snake', phone);
  await tab.see('Press SPACE');
  await tab.tapKey(' ');
  await tab.tapKey('ArrowUp');
  await tab.see('play again');
  expect((await tab.rows())[2]).toContain('█');
  await tab.tapKey('Escape');
  await tab.see('Best score');
});

test('pasted pseudo-code plays, and its errors are told in the language of the page', async () => {
  const tab = await openConsole('', { locale: 'fr-FR' });
  await tab.paste('score est un nombre\nscroe vaut 1');
  await tab.page.getByRole('button', { name: /vouliez-vous dire « score »/ }).waitFor();
  await tab.button('Menu').click();
  await tab.see('Breakout');
  await tab.paste('n est un nombre\ndemande "Combien ?" dans n\naffiche "Le double :", 2 * n');
  await tab.see('Combien ?');
  await tab.press('2', '1', 'Enter');
  await tab.see('Le double : 42');
});

test('an endless loop in pseudo-code can be left', async () => {
  const tab = await openConsole();
  await tab.drop('boucle.txt', 'affiche "parti"\nattendre(100)\ntant que vrai\nfin tant que');
  await tab.see('parti');
  await tab.button('Menu').click();
  await tab.see('Potions');
});
