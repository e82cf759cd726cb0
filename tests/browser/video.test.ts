import { expect } from 'vitest';
import { openConsole, test } from './support.ts';

const PROGRAM = `program Dots; uses Crt, Dos;
  var R: Registers; Glyph: array[0..15] of Byte;
  begin
    R.AX := $13; Intr($10, R); FillChar(Mem[$A000:0], 32000, 14); ReadKey;
    TextMode(CO80); FillChar(Glyph, 16, 255); R.ES := Seg(Glyph); R.BP := Ofs(Glyph);
    R.AX := $1100; R.BX := $1000; R.CX := 1; R.DX := Ord('o'); Intr($10, R);
    TextColor(LightRed); Write('o: a glyph'); ReadKey;
    TextMode(CO80); Write('plain again'); ReadKey;
  end.`;

test('a graphics mode fills the screen, own glyphs lie over the text, and both go away', async () => {
  const tab = await openConsole();
  const dots = tab.page.locator('.co40-dots');
  const colourAt = (across: number, down: number) => () =>
    dots.evaluate(
      (canvas: HTMLCanvasElement, [x, y]) =>
        canvas
          .getContext('2d')
          ?.getImageData(x * canvas.width, y * canvas.height, 1, 1)
          .data.join(),
      [across, down],
    );
  await tab.drop('DOTS.PAS', PROGRAM);
  await dots.waitFor();
  await expect.poll(colourAt(0.99, 0.49)).toBe('255,255,85,255');
  expect(await colourAt(0.99, 0.51)()).toBe('0,0,0,255');
  expect(await dots.boundingBox()).toEqual(await tab.page.locator('.co40-monitor').boundingBox());
  await tab.press('a');
  await tab.see('a glyph');
  await expect.poll(colourAt(0, 0)).toBe('255,85,85,255');
  expect(await colourAt(0.5, 0.5)()).toBe('0,0,0,0');
  await tab.press('a');
  await tab.see('plain again');
  await dots.waitFor({ state: 'hidden' });
});

test('graphics that cannot be loaded are reported', async () => {
  const tab = await openConsole();
  await tab.page.route('**/painters-*.js', (route) => route.abort());
  await tab.drop('DOTS.PAS', PROGRAM);
  await tab.noticed('The graphics could not be loaded');
});
