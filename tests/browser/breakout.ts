// Reads Breakout's screen as it is painted.

import { expect } from 'vitest';
import type { Tab } from './support.ts';

const RED = 'rgb(170, 0, 0)';

/** The paddle's first column. */
export function paddleOf({ page }: Tab) {
  return page.evaluate((red) => {
    let column = 1;
    for (const span of document.querySelectorAll('.xterm-rows > div:nth-child(24) span')) {
      if (getComputedStyle(span).backgroundColor === red) return column;
      column += span.textContent.length;
    }
    return undefined;
  }, RED);
}

export async function timeOf({ page }: Tab) {
  return Number(await page.getByRole('slider').inputValue());
}

/** What the page says over the screen. */
export const signOf = ({ page }: Tab) => page.locator('.co40-caption-on-screen').textContent();

export async function setSpeed({ page }: Tab, speed: number) {
  await page.getByRole('combobox').selectOption(String(speed));
  await page.locator('.co40-typing').focus();
}

/** Loses every ball, and leaves the last screen. */
export async function playToTheEnd(tab: Tab, nextBall: () => Promise<unknown>) {
  await nextBall();
  for (;;) {
    await tab.see(/Balle perdu|Partie terminer/);
    const text = await tab.text();
    if (text.includes('Partie terminer')) break;
    await nextBall();
    await expect.poll(() => tab.text()).not.toBe(text);
  }
  expect(await signOf(tab)).toMatch(/^Game over/);
  await nextBall();
  await tab.reach('ended');
}
