import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { openConsole, test } from './support.ts';

test('SIREN.PAS sounds, asks little of the browser in each task, and can be paused', async () => {
  const tab = await openConsole();
  const counts = await tab.page.evaluateHandle(() => {
    const seen = { tasks: 0, inThisTask: 0, most: 0 };
    const set: unknown = Reflect.get(AudioParam.prototype, 'setValueAtTime');
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (seen.inThisTask++ === 0) setTimeout(() => (seen.tasks++, (seen.inThisTask = 0)));
      seen.most = Math.max(seen.most, seen.inThisTask);
      return Reflect.apply(set as () => AudioParam, this, [value, time]);
    };
    return seen;
  });
  await tab.drop('SIREN.PAS', readFileSync('tests/faults/SIREN.PAS'));
  await tab.page.getByLabel('Machine').selectOption('Unlimited');
  await tab.reach('live');
  // The 386 that it started on plays its sweep in time, which takes a change each millisecond.
  await counts.evaluate((seen) => Object.assign(seen, { tasks: 0, most: 0 }));
  await expect.poll(() => counts.evaluate(({ tasks }) => tasks)).toBeGreaterThan(10);
  await tab.button('Pause').click();
  await tab.reach('paused');
  expect(await counts.evaluate(({ most }) => most)).toBeLessThan(20);
});
