// The loop of a cartridge's author, on a copy of the project: add the guide's folder, play, edit.

import { join } from 'node:path';
import { expect } from 'vitest';
import {
  copyCheckout,
  editFile,
  lendPackages,
  serveIn,
  writeGuideFiles,
} from '../support/checkout.ts';
import { scratchFolder } from '../support/cli.ts';
import { newProfile, openTab, test } from './support.ts';

test('one folder and one line make a cartridge, and each edit replays to the same moment', async () => {
  const folder = scratchFolder();
  copyCheckout(folder);
  lendPackages(folder);
  writeGuideFiles(folder, /^src\/carts\//);
  editFile(join(folder, 'src/carts/index.ts'), 'IDS = [', "IDS = ['counter', ");
  const address = await serveIn(folder, 'npm', 'start', '--', '--port', '0');
  const profile = await newProfile({ serviceWorkers: 'allow' });
  profile.setDefaultTimeout(60_000);
  const tab = await openTab(profile, address);
  const edit = async (from: string, to: string) => {
    const reloaded = tab.page.waitForEvent('load');
    editFile(join(folder, 'src/carts/counter/index.ts'), from, to);
    await reloaded;
  };

  await tab.see('Counter');
  await tab.press('Enter');
  await tab.see('Count 0');
  await tab.press('a', 'b', 'c');
  await tab.see('Count 3');
  await tab.page.waitForFunction(() => history.state.recording);

  await edit("'Count '", "'Total '");
  await tab.see(/^Total 0\nTotal 1\nTotal 2\nTotal 3\s*$/);
  await tab.reach('paused');

  // An edit that crashes early in the tape loses none of it.
  await edit('yield* input', "if (count === 1) throw new Error('a slip');\n yield* input");
  await tab.noticed('a slip');
  await edit('count === 1', 'count === 4');
  await tab.see(/Total 3\s*$/);

  // A crash in play is mended where it happened.
  await tab.button('Resume').click();
  await tab.press('d');
  await tab.noticed('a slip');
  await edit('count === 4', 'false');
  await tab.button('Resume').click();
  await tab.press('e');
  await tab.see(/Total 5\s*$/);

  expect(profile.serviceWorkers()).toEqual([]);
});
