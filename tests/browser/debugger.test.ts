import { expect } from 'vitest';
import { readTape } from '../../src/tape/read.ts';
import { packTape } from '../../src/tape/link.ts';
import { seriousFaults } from './axe.ts';
import {
  expectLine,
  expectStatus,
  expectValue,
  lineNumber,
  replaceCode,
  variable,
} from './debugging.ts';
import { openConsole, PHONE, test } from './support.ts';

const UNIT = `unit Maths;
interface
function Share(Total, Parts: Integer): Integer;
implementation
function Share(Total, Parts: Integer): Integer;
begin
  Share := Total div Parts
end;
end.`;

const PROGRAM = `uses Maths;
var N: Integer; Pair: record Left, Right: Byte end;
begin
  ReadLn(N);
  Pair.Left := N + 4;
  WriteLn(Share(60, N - 3))
end.`;

test('a tape stops at its error, in the right file, and can be stepped back and taken over', async () => {
  const header = {
    co40: 2,
    cart: 'SHARE.PAS',
    source: PROGRAM,
    files: [{ name: 'MATHS.PAS', text: UNIT }],
  };
  const rows = [header, [10, 'key', '3'], [20, 'key', 'Enter'], [30, 'end']];
  const { tape } = readTape(Buffer.from(rows.map((row) => JSON.stringify(row)).join('\n')));
  const tab = await openConsole(`#/code/${packTape(tape)}`);
  const { page } = tab;
  await tab.reach('paused');
  await tab.button('Debug').click();
  await expectStatus(tab, 'Paused while line 4 waits');
  await tab.press('F9');
  await expectStatus(tab, 'Line 7 (MATHS.PAS): runtime error 200');
  await expectLine(tab, 'Total div Parts', 'error');
  await expectValue(tab, 'Parts', '0');

  await page.getByRole('button', { name: /main program/ }).click();
  await expectLine(tab, 'Share(60, N - 3)', 'cause');
  await variable(tab, 'Pair').getByRole('button', { expanded: false }).click();
  await expectValue(tab, 'Pair.Left', '7');
  await page.getByRole('textbox', { name: 'Watch an expression…' }).fill('Pair.Left * 2');
  await tab.press('Enter');
  await expectValue(tab, 'Pair.Left * 2', '14');
  const line = (await page.locator('.cm-line', { hasText: 'Pair.Left :=' }).boundingBox())!;
  await page.mouse.move(line.x + 6 + 8 * 8.5, line.y + line.height / 2);
  await expect
    .poll(() => page.locator('.co40-hover-value').allTextContents())
    .toEqual(['Pair.Left = 7 Byte']);

  await tab.button('When did N last change?').click();
  await expectLine(tab, 'ReadLn(N)');
  await tab.button('Play from here').click();
  await tab.press('F8');
  await expectStatus(tab, 'waiting for you');
  await page.keyboard.type('7\n');
  await expectValue(tab, 'N', '7');
  await tab.button('N in the trace table').click();
  await tab.press('F9');
  await tab.see('15');
  const { bytes } = await tab.downloaded(() => tab.button('Download').click());
  expect(bytes.toString()).toBe('\ufeff"Line","N"\r\n"start","0"\r\n"4","7"\r\n');
});

test('on a phone, an error opens it, and an endless loop can be stopped', async () => {
  const tab = await openConsole('#/edit', PHONE);
  await replaceCode(
    tab,
    'var N: LongInt;\nbegin\n  N := 3;\n  while N > 0 do\n    N := N + 0;\n  N := 1 div N\nend.',
  );
  await tab.button('Debug').tap();
  await expectLine(tab, 'N := 3');
  await tab.button('Continue').tap();
  await tab.button('Stop here').tap();
  await expectStatus(tab, 'is about to run');
  await expectValue(tab, 'N', '3');
  await tab.button('Debug').tap();

  await replaceCode(
    tab,
    'var N: LongInt;\nbegin\n  N := 3;\n  while N > 0 do\n    N := N - 1;\n  N := 1 div N\nend.',
  );
  await tab.button('Run').tap();
  await expectLine(tab, '1 div N', 'error');
  await lineNumber(tab, 5).tap();
  await tab.page.getByRole('button', { name: /Back to the last breakpoint/ }).tap();
  await expectValue(tab, 'N', '1');
  await tab.button('Back').tap();
  await expectLine(tab, 'while');
  expect(await seriousFaults(tab)).toEqual([]);
  for (const move of await tab.page.locator('.co40-moves button').all()) {
    const { x, width, height } = (await move.boundingBox())!;
    expect([x >= 0, x + width <= 390, Math.min(width, height) >= 32]).toEqual([true, true, true]);
  }
});
