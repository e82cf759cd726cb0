import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { unpackTape } from '../../src/tape/link.ts';
import { MAZE, zipOf } from '../folders/support.ts';
import { scratchFolder } from '../support/cli.ts';
import { openConsole, test } from './support.ts';

test('a dropped zip plays, gives what it wrote, and its link plays in a fresh profile', async () => {
  const tab = await openConsole();
  await tab.drop('maze.zip', zipOf(MAZE));
  await tab.see('[first room]');
  await tab.press('a');
  await tab.see('moved');

  await tab.button('Export').click();
  await tab.page.getByText('SCORE.TXT', { exact: true }).click();
  await tab.page.getByText('reached 1').waitFor();
  const { name, bytes } = await tab.downloaded(() => tab.button('Download SCORE.TXT').click());
  expect([name, bytes.toString()]).toEqual(['SCORE.TXT', 'reached 1']);
  await tab.button('Close').click();

  const link = await tab.shareLink();
  const { files } = unpackTape(link.split('#/tape/')[1]).header;
  expect(files?.map((file) => file.name)).toEqual(['units/Walls.PAS', 'data/level1.dat']);
  const watcher = await openConsole(link);
  await watcher.see(/\[first room\]\nmoved/);
  await watcher.button('Take over').click();
  await watcher.noticed('lacks 2 more');

  const playLink = () => tab.page.getByRole('textbox', { name: 'Play it' }).inputValue();
  const sent = async () => JSON.stringify(unpackTape((await playLink()).split('#/run/')[1]));
  expect(await sent()).not.toContain('diary');
  const player = await openConsole(await playLink());
  await tab.page.getByLabel('Add the other files: diary.txt').check();
  expect(await sent()).toContain('diary');
  await player.see('[first room]');
  await player.press('a', 'a');
  await player.see('[second room]');
});

test('a folder’s programs are listed, with why one does not run', async () => {
  const folder = scratchFolder();
  const files = {
    ...MAZE,
    'BAD.PAS': 'program Bad;\nbegin Oops end.',
    'hi.bas': '10 PRINT "Hi there"',
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const tab = await openConsole();
  await tab.button('Tapes').click();
  await (await tab.chooserAfter(() => tab.button('Open a folder…').click())).setFiles(folder);
  await tab.page.getByText('3 programs, 2 ready to run').waitFor();
  await tab.page.getByText(/Line 2: .*Oops/).waitFor();
  await tab.button('Play hi.bas').click();
  await tab.see('Hi there');
  await tab.button('Other programs…').click();
  await tab.button('Play Maze/src/maze.pas').click();
  await tab.see('[first room]');
});
