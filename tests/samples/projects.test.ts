// A tape, a link and a backup of format 2, each with a project. People have such files, so when a
// test here fails, it is the code that must change.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cartridgeFor } from '../../src/catalog.ts';
import { Run } from '../../src/playback/run.ts';
import { unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { writeTape } from '../../src/tape/write.ts';
import { readBackup, writeBackup } from '../../src/web/storage/backup.ts';
import { freshPage } from '../projects/page.ts';
import { press, textOf } from '../support/profile.ts';

const sample = (file: string) => readFileSync(`tests/samples/${file}`, 'utf8');

test.for([
  ['project', 'TITLE.TXT:4 mine'],
  ['dialect', '42'],
])('the tape and the link of %s still verify', async ([name, screen]) => {
  const { tape } = readTape(sample(`${name}.tape`));
  const run = Run.replay(await cartridgeFor(tape.header), tape);
  run.moveTo(tape.end);
  expect(tape.checks).not.toEqual([]);
  expect([textOf(run), run.drift, run.machine.fault]).toEqual([screen, undefined, undefined]);
  expect(unpackTape(sample(`${name}.link`).trim())).toEqual(tape);
  expect(writeTape(tape)).toMatch(/^\{"co40":2,/);
});

test('the backup opens whole', async () => {
  const page = freshPage();
  expect(await readBackup(sample('backup-2.json'), page)).toBe(true);
  expect(JSON.parse(await writeBackup(page))).toEqual(JSON.parse(sample('backup-2.json')));
  expect(textOf(press((await page.play('k3x')).run, ' '))).toBe('TITLE.TXT:4 UNITS:0 mine');
  expect(textOf(press((await page.play('LEVELS.PAS')).run, ' '))).toBe('42');
});
