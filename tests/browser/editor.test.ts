import { expect } from 'vitest';
import { seriousFaults } from './axe.ts';
import { ECHO } from './listings.ts';
import { newProfile, openConsole, openTab, PHONE, type Tab, test } from './support.ts';

const editorOf = ({ page }: Tab) => page.locator('.cm-content:visible');
const linesOf = (tab: Tab) => editorOf(tab).locator('.cm-line').allTextContents();
const problemsOf = ({ page }: Tab) => page.locator('.co40-problems').innerText();
const placeOf = ({ page }: Tab) => page.locator('.co40-cursor-place').innerText();
const linkOf = ({ page }: Tab, name: string) =>
  page.getByRole('textbox', { name, exact: true }).inputValue();

async function rewrite(tab: Tab, text: string) {
  await editorOf(tab).click();
  await tab.press('Control+a');
  await tab.page.keyboard.insertText(text);
}

test('a program is written from nothing, mended, run, found again and handed in', async () => {
  const tab = await openConsole('#/edit', { locale: 'fr-FR' });
  await tab.press('Control+Enter');
  await tab.see('Hello!');
  await tab.press('Control+a');
  await tab.page.keyboard.type('var Total: Byte;\nbegin\nfor Total := 1 to 40 do\nWriteL');
  // A list that opened at an earlier letter takes no key until it is up to date.
  const list = tab.page.locator('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)');
  await list.getByRole('option', { name: /^WriteLn/ }).waitFor();
  await tab.press('Tab', 'F1');
  await tab.page.getByRole('tabpanel').getByText('passe ensuite à la ligne').waitFor();
  await tab.page.keyboard.type("('n', Totl, '");
  // Windows reports AltGr as Ctrl+Alt, and the editor must not take that for a shortcut.
  const isLeftToType = await editorOf(tab).evaluate((content) =>
    ['\\', '[', ']', '{', '}', '#', '@', '^'].every((key) =>
      content.dispatchEvent(
        new KeyboardEvent('keydown', {
          key,
          ctrlKey: true,
          altKey: true,
          bubbles: true,
          cancelable: true,
        }),
      ),
    ),
  );
  expect(isLeftToType).toBe(true);
  await tab.page.keyboard.type("é')\nend.");
  await expect.poll(() => problemsOf(tab)).toMatch(/^Ligne 4 : .*Totl/);
  expect(await seriousFaults(tab)).toEqual([]);
  await tab.press('Control+Enter');
  await expect.poll(() => placeOf(tab)).toBe('L4 C18');
  await tab.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'a', 'Control+Enter');
  await tab.see('n40é');
  await tab.page.getByRole('tab', { name: 'Journal' }).click();
  expect(await tab.page.locator('.co40-log pre').innerText()).toMatch(/^n1é\nn2é\n[^]*n40é$/);

  await tab.reload();
  const written = [
    'var Total: Byte;',
    'begin',
    '  for Total := 1 to 40 do',
    "    WriteLn('n', Total, 'é')",
    'end.',
  ];
  await expect.poll(() => linesOf(tab)).toEqual(written);
  await tab.button('Partager').click();
  await tab.page.getByText('ne marche nulle part ailleurs').waitFor();
  expect(await seriousFaults(tab)).toEqual([]);
  const teacher = await openConsole(await linkOf(tab, 'Le lire et le modifier'));
  await expect.poll(() => linesOf(teacher)).toEqual(written);
  await teacher.see('n40é');
  await teacher.page.goto(await linkOf(tab, 'Y jouer'));
  await teacher.button('Source').click();
  await expect.poll(() => linesOf(teacher)).toEqual(written);
  await teacher.button('Menu').click();
  await teacher.see('New program');
  expect(await teacher.text()).not.toContain('HELLO');
});

test('a game goes into the editor, and its edit is played to the same moment and on', async () => {
  const tab = await openConsole();
  await tab.drop('ECHO.PAS', ECHO);
  await tab.see('keys:');
  await tab.press('a', 'b');
  await tab.button('Source').click();
  await editorOf(tab).waitFor();
  await tab.see('keys: 97 98');
  await rewrite(tab, ECHO.replace('Ord(ReadKey)', 'UpCase(ReadKey)') + '\n'.repeat(50));
  await tab.press('Control+Shift+Enter');
  await tab.see('keys: A B');
  await tab.press('Shift', 'c', 'c');
  await tab.see(/keys: A B C/);
  const area = (await tab.page.locator('.cm-scroller').boundingBox())!;
  const line = (await tab.page.locator('.cm-line').first().boundingBox())!;
  expect(area.height / line.height).toBeGreaterThan(30);
});

test('a unit and a data file that are dropped on the editor join its program', async () => {
  const unit = (words: string) =>
    `unit Tools; interface const Word1 = '${words}'; implementation end.`;
  const tab = await openConsole();
  await tab.drop(
    'MAIN.PAS',
    "uses Tools; var F: Text; S: string;\nbegin Assign(F, 'A.DAT'); Reset(F); Read(F, S); Write(Word1, S) end.",
  );
  await expect.poll(() => problemsOf(tab)).toMatch(/Tools/i);
  await tab.drop('TOOLS.PAS', unit('old'));
  await expect.poll(() => linesOf(tab)).toContain(unit('old'));
  await tab.drop('TOOLS.PAS', unit('new'));
  await expect.poll(() => linesOf(tab)).toContain(unit('new'));
  await tab.button('Undo').click();
  await expect.poll(() => linesOf(tab)).toContain(unit('old'));
  await tab.drop('A.DAT', ' data');
  await tab.page.getByRole('tab', { name: 'A.DAT', selected: true }).waitFor();
  await tab.button('Run').click();
  await tab.see('old data');
});

test('a program gains a unit, is renamed, copied, downloaded, deleted and brought back', async () => {
  const tab = await openConsole();
  await tab.drop('BAD.PAS', 'uses Tools;\nbegin\nGreet\nend.');
  await expect.poll(() => problemsOf(tab)).toMatch(/^Line 1: .*Tools/i);
  await tab.press('Control+i');
  expect(await linesOf(tab)).toContain('  Greet');
  await tab.press('Escape', 'Tab');
  expect(await tab.page.locator('.cm-content:focus').count()).toBe(0);
  await tab.button('Add a file').click();
  await tab.page.getByLabel('Name', { exact: true }).fill('TOOLS');
  await tab.press('Enter');
  await tab.page.getByRole('tab', { name: 'TOOLS.PAS', selected: true }).waitFor();
  await rewrite(
    tab,
    "unit Tools; interface procedure Greet; implementation\nprocedure Greet; begin Write('hi'); RunError(3) end; end.",
  );
  await tab.page.getByRole('tab', { name: 'BAD.PAS' }).click();
  await tab.button('Run').click();
  await tab.see('hi');
  await tab.page.getByRole('tab', { name: 'TOOLS.PAS', selected: true }).waitFor();
  expect(await problemsOf(tab)).toMatch(/^Line 2 \(TOOLS.PAS\)/);

  await tab.button('Program').click();
  await tab.page.getByLabel('Name', { exact: true }).fill('GOOD');
  await tab.press('Enter');
  await tab.button('Program').click();
  expect((await tab.downloaded(() => tab.button('Download').click())).name).toBe('GOOD.zip');
  await tab.button('Make a copy').click();
  await tab.page.getByRole('tab', { name: 'GOOD (2).PAS' }).waitFor();
  await tab.button('Program').click();
  await tab.button('Delete').click();
  await tab.button('Undo').click();
  await tab.page.getByRole('tab', { name: 'GOOD (2).PAS' }).waitFor();
  await tab.page.getByRole('tab', { name: 'TOOLS.PAS' }).waitFor();
});

test('on a phone, a new program is chosen, typed, run and answered', async () => {
  const tab = await openTab(await newProfile(PHONE));
  await tab.tapCell(...(await tab.cellOf('Create')));
  await tab.tapCell(...(await tab.cellOf('New program')));
  await tab.button('Pseudo-code').tap();
  // A tap where the button was, just after it, would be dropped as half of a double tap.
  await editorOf(tab).locator('.cm-line').first().tap();
  await tab.press('Control+a');
  await tab.page.keyboard.type('n est un nombre\ndemande "Combien ?" dans n\naffiche n ');
  await tab.button('*').tap();
  await tab.page.keyboard.type(' 111');
  expect(await seriousFaults(tab)).toEqual([]);
  await tab.button('Run').tap();
  await tab.see('Combien ?');
  for (const key of ['7', 'Enter']) await tab.tapKey(key);
  await tab.see('777');
  await tab.button('Code').tap();
  expect(await linesOf(tab)).toContain('affiche n * 111');
});
