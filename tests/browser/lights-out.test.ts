import { expect } from 'vitest';
import { openConsole, PHONE, PHONE_SIDEWAYS, type Tab, test } from './support.ts';

const open = (options = {}) => openConsole('#/play/lights-out', { seed: 7, ...options });

/** The cells of the hint's dots. */
async function dotsOn(tab: Tab) {
  await tab.see('●');
  const rows = await tab.rows();
  return rows.flatMap((row, y) => [...row.matchAll(/●/g)].map(({ index }) => [index + 1, y + 1]));
}

async function winLevel(tab: Tab, point: (x: number, y: number) => Promise<void>) {
  await tab.see('Nouvelle grille');
  const rows = await tab.rows();
  const y = rows.findIndex((row) => row.includes('Nouvelle grille'));
  await point(rows[y].indexOf('Indice') + 1, y + 1);
  for (const [column, row] of await dotsOn(tab)) await point(column, row);
  await point(...(await tab.cellOf('TOUT ÉTEINT !')));
  await tab.see('Niveau 2 : 4 appuis cachés');
}

test('a level is won by mouse', async () => {
  const tab = await open();
  await winLevel(tab, (x, y) => tab.clickCell(x, y));
});

for (const [way, phone] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test(`a level is won by touch, on a phone held ${way}`, async () => {
    const tab = await open(phone);
    await winLevel(tab, (x, y) => tab.tapCell(x, y));
  });
}

test('a level is won by keyboard alone', async () => {
  const tab = await open();
  const times = (count: number, key: string) => Array.from({ length: count }, () => key);
  await tab.see('Nouvelle grille');
  await tab.press('ArrowDown');
  await expect.poll(() => tab.heard()).toContain('row 3, column 3');
  await tab.press(...times(3, 'ArrowDown'), 'ArrowRight');
  await tab.see(/► +Indice +◄/);
  await tab.press('Enter');
  for (const [x, y] of await dotsOn(tab)) {
    await tab.press(...times(6, 'ArrowUp'), 'ArrowDown', ...times(4, 'ArrowLeft'));
    await tab.press(
      ...times((x - 8) / 6, 'ArrowRight'),
      ...times((y - 7) / 3, 'ArrowDown'),
      'Space',
    );
  }
  await tab.see('TOUT ÉTEINT !');
  await tab.press('Enter');
  await tab.see('Niveau 2 : 4 appuis cachés');
});

test('true pixels show the listing’s own colours, and take clicks', async () => {
  const tab = await open();
  await tab.button('Pixels').click();
  const canvas = tab.page.locator('.co40-pixels:visible');
  const firstTile = () =>
    canvas.evaluate((element: HTMLCanvasElement) => {
      const scale = element.height / 570;
      return [...element.getContext('2d')!.getImageData(52 * scale, 175 * scale, 1, 1).data];
    });
  await expect.poll(firstTile).toEqual([0xff, 0xc5, 0x3d, 0xff]);
  const { x, y, width, height } = (await canvas.boundingBox())!;
  await tab.page.mouse.click(x + width / 2 - (148 * height) / 570, y + (175 * height) / 570);
  await expect.poll(firstTile).toEqual([0x17, 0x20, 0x36, 0xff]);
});
