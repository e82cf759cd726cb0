// A one-hour lesson, in French, from reading a game to handing in a program of one's own.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { seriousFaults } from './axe.ts';
import { expectLine, expectStatus, expectValue, lineNumber, variable } from './debugging.ts';
import { openConsole, type Tab, test } from './support.ts';

const originals = process.env.CO40_ORIGINALS;

/** Without the originals, the class reads our own example, which is in the same language. */
const GAME = originals
  ? {
      path: join(originals, 'lights-out.txt'),
      name: 'lights-out.txt',
      grid: 'plateau',
      answer: 'Coups : 1',
    }
  : { path: 'examples/potions/POTIONS.pseudo', name: 'FIOLES.pseudo', grid: 'fioles', answer: '▼' };

const AVERAGE = `Algorithme Moyenne
Variables somme, note, i : entier
Début
Pour i allant de 1 à 3
somme <- 0
Lire note
somme <- somme + note
FinPour
Afficher "Moyenne : ", somme / 3
Fin`;

async function find(tab: Tab, text: string) {
  await tab.page.locator('.cm-content').focus();
  await tab.press('Control+Home', 'Control+f');
  await tab.page.keyboard.type(text);
  await tab.press('Enter', 'Escape');
}

async function giveMarks(tab: Tab) {
  await tab.see('?');
  await tab.page.keyboard.type('12\n15\n9\n');
}

test('a pupil reads a game, changes it, writes a program, finds its bug and hands it in', async () => {
  const tab = await openConsole('', { locale: 'fr-FR' });
  const { page } = tab;

  // Reading: which line draws the level, and what does the board look like in memory?
  await tab.drop(GAME.name, readFileSync(GAME.path));
  await tab.see('Niveau 1');
  await tab.button('Source').click();
  await page.locator('.cm-content').waitFor();
  await tab.see('Niveau 1');
  await tab.button('Déboguer').click();
  await expectStatus(tab, 'En pause');
  await page.getByRole('group', { name: GAME.grid, exact: true }).getByRole('table').waitFor();
  await tab.clickCell(...(await tab.cellOf('Niveau 1')));
  await expectStatus(tab, 'C’est cette ligne qui l’a dessiné');
  await expectLine(tab, '"Niveau "');
  expect(await seriousFaults(tab)).toEqual([]);
  await tab.press('Control+F2');

  // Changing it, and playing the change.
  await find(tab, '"Niveau');
  await page.keyboard.type('"Manche');
  await tab.press('Control+Enter');
  await tab.see('Manche 1');
  await tab.clickCell(originals ? 20 : 15, 13);
  await tab.see(GAME.answer);

  // A program from nothing, with a bug.
  await tab.button('Programme').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /pseudo/i })
    .last()
    .click();
  await page.locator('.cm-content', { hasText: 'Bonjour' }).click();
  await tab.press('Control+a');
  await page.keyboard.type(AVERAGE);
  await tab.press('Control+Enter');
  await giveMarks(tab);
  await tab.see('Moyenne : 3');

  // Backwards from the wrong result, to the line that lost the sum.
  await tab.button('Déboguer').click();
  await expectStatus(tab, 'terminé');
  await expectValue(tab, 'somme', '9');
  await tab.button('somme dans le tableau de trace').click();
  await expect
    .poll(() => page.locator('.co40-trace tbody td').allTextContents())
    .toEqual(['?', '0', '12', '0', '15', '0', '9']);
  await tab.button('Quand somme a-t-il changé ?').click();
  await expectLine(tab, 'somme <- somme + note');
  // The button has kept the focus.
  await tab.press('Enter');
  await expectLine(tab, 'somme <- 0');
  await expectValue(tab, 'somme', '15');
  expect(await tab.text()).not.toContain('Moyenne');
  await tab.press('F8');
  await expectValue(tab, 'somme', '0');
  expect(await variable(tab, 'somme').getAttribute('class')).toContain('co40-changed');
  expect(await seriousFaults(tab)).toEqual([]);

  // The line moves above the loop, and a breakpoint shows the sum before it is divided.
  await find(tab, 'somme <- 0');
  await tab.press('Alt+ArrowUp');
  await expectStatus(tab, 'Le code a changé');
  await lineNumber(tab, 9).click();
  await tab.press('Control+Enter');
  await expectStatus(tab, 'attend votre réponse');
  await giveMarks(tab);
  await expectLine(tab, 'Afficher');
  await expectValue(tab, 'somme', '36');
  await tab.press('F9');
  await tab.see('Moyenne : 12');

  // Handing it in, to a teacher whose browser has never seen it.
  await tab.button('Partager').click();
  const link = await page.getByRole('textbox', { name: 'Le lire et le modifier' }).inputValue();
  const teacher = await openConsole(link, { locale: 'fr-FR' });
  const shown = () => teacher.page.locator('.cm-line').allTextContents();
  const lines = AVERAGE.split('\n');
  const corrected = [...lines.slice(0, 3), lines[4], lines[3], ...lines.slice(5)];
  await expect.poll(async () => (await shown()).map((line) => line.trim())).toEqual(corrected);
});
