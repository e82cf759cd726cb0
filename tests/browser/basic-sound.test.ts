import { expect } from 'vitest';
import { newProfile, openTab, test } from './support.ts';

test('background notes are heard while a program that has drawn waits for a key', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    const tones: number[] = Object.assign(window, { tones: [] }).tones;
    AudioParam.prototype.setValueAtTime = function (value) {
      if (value > 1 && value !== tones.at(-1)) tones.push(value);
      return this;
    };
  });
  const tab = await openTab(profile);
  const source = 'SCREEN 9\nCIRCLE (99, 99), 50\nPLAY "MB ML O2 L2 A > A"\nK$ = INPUT$(1)';
  await tab.drop('TUNE.BAS', source);
  await tab.page.locator('.co40-pixels:visible').waitFor();
  await expect.poll(() => tab.page.evaluate<number[]>('tones')).toEqual([440, 880]);
  await tab.reach('live');
});
