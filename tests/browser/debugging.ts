// What the tests of the debugger do in the editor.

import { expect } from 'vitest';
import type { Tab } from './support.ts';

export async function replaceCode(tab: Tab, source: string) {
  await tab.page.locator('.cm-content').click();
  await tab.press('Control+a');
  await tab.paste(source);
}

export async function expectStatus({ page }: Tab, words: string) {
  await expect
    .poll(() => page.locator('.co40-debug-status p').allTextContents())
    .toEqual([expect.stringContaining(words)]);
}

export const variable = ({ page }: Tab, name: string) =>
  page.locator(`.co40-variable[data-name=${JSON.stringify(name)}]`);

export async function expectValue(tab: Tab, name: string, text: string) {
  await expect
    .poll(() => variable(tab, name).locator('.co40-value span').allTextContents())
    .toEqual([text]);
}

export async function expectLine({ page }: Tab, text: string, mark = 'waiting') {
  await expect
    .poll(() => page.locator(`.co40-line-${mark}`).allTextContents())
    .toEqual([expect.stringContaining(text)]);
}

export const lineNumber = ({ page }: Tab, line: number) =>
  page.locator('.cm-lineNumbers .cm-gutterElement:visible', { hasText: new RegExp(`^${line}$`) });
