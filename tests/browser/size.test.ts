import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { CATALOG } from '../../src/carts/index.ts';
import { newProfile, openTab, test } from './support.ts';

const BUDGET = 170_000;

test.for(CATALOG.map(({ label }, index) => [label.id, index] as const))(
  'from power-on to playing %s takes at most 170 kB, gzipped',
  async ([id, index], { annotate }) => {
    const profile = await newProfile();
    const sizes: Promise<number>[] = [];
    profile.on('response', (response) =>
      sizes.push(response.body().then((body) => gzipSync(body).length)),
    );
    const tab = await openTab(profile);
    await tab.see('Breakout');
    await tab.press(...Array.from({ length: index }, () => 'ArrowDown'), 'Enter');
    await tab.reach('live');
    await expect.poll(() => tab.text()).not.toContain('Options');
    await tab.page.evaluate('document.fonts.ready');
    const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    await annotate(`${id}: ${total} bytes`);
    expect(total).toBeLessThanOrEqual(BUDGET);
  },
);
