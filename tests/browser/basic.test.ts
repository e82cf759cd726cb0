import { expect } from 'vitest';
import { expectLine, expectValue, lineNumber } from './debugging.ts';
import { openConsole, test } from './support.ts';

test('a program goes from the Ok prompt to the editor, the debugger and another dialect', async () => {
  const tab = await openConsole('#/play/basic');
  const { page } = tab;
  await tab.see('Ok');
  await tab.paste(
    '10 n = 1\n20 n = n * 5\n30 print cint(n / 2); "is half";\n40 goto 40\n50 pront\n',
  );
  await tab.see('50 pront');
  await tab.press('F2');
  await tab.see('3 is half');
  await tab.press('Control+Pause');
  await tab.see('Break in 40');

  // A friend, and a reload, get the same session.
  await (await openConsole(await tab.shareLink(true))).see('Break in 40');
  await tab.reload();
  await tab.button('Resume').click();
  await page.keyboard.type('40 end\n? n; "kept"\n');
  await tab.see('0 kept');

  // Another machine starts another session, with the same program.
  await page.getByLabel('Machine').selectOption('PC 486');
  await tab.see(/^(?![^]*kept)[^]*40 END\s+50 PRONT/);

  await tab.button('Source').click();
  await page.getByText('Syntax error (error 2)').first().waitFor();
  await lineNumber(tab, 3).click();
  await tab.press('Control+Enter');
  await expectLine(tab, '30 PRINT');
  await expectValue(tab, 'N', '5');
  await tab.press('Shift+F8');
  await expectLine(tab, '20 N');
  await expectValue(tab, 'N', '1');
  await tab.press('F8', 'F8');
  await expectLine(tab, '40 END');
  await tab.see('3 is half');

  // QBasic rounds 2.5 to 2. The choice stays with the program, where it is played too.
  const dialect = page.getByLabel('Dialect');
  await dialect.selectOption('QBasic');
  await tab.button('Re-indent').waitFor();
  await page.goto(page.url().replace('#/edit/', '#/play/'));
  await tab.see('2 is half');
  expect(await dialect.inputValue()).toBe('qbasic');
  await dialect.selectOption('GW-BASIC');
  await tab.see('3 is half');
  await tab.reload();
  await tab.see('3 is half');
});
