import { join } from 'node:path';
import { expect, test } from 'vitest';
import { co40, scratchFile } from '../support/cli.ts';
import { HAS_PTY, inTerminal } from './pty.ts';

test('--dialect overrules what the text suggests, and is refused for a cartridge', () => {
  const tape = scratchFile('a.tape', '{"co40":1,"cart":"A.BAS"}\n[0,"end"]\n');
  const listing = ['--listing', scratchFile('A.BAS', '10 PRINT "half"; CINT(2.5)\n')];
  expect(co40('trace', tape, ...listing).stdout).toContain('half 3');
  expect(co40('trace', tape, ...listing, '--dialect', 'qbasic').stdout).toContain('half 2');
  expect(co40('trace', 'tests/languages/basic/prompt.tape', '--dialect', 'qbasic')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"basic" is a cartridge'),
  });
});

test.skipIf(!HAS_PTY)('in a terminal Ctrl+C is the prompt’s, and Ctrl+D leaves', async () => {
  const game = inTerminal(['play', 'basic', '--record', 'game.tape']);
  await game.shows('Ok');
  game.send('10 print 6*7;:goto 10\rrun\r');
  await game.shows('42');
  game.send('\x03');
  await game.shows('Break in 10');
  game.send('\x04');
  expect(await game.status()).toBe(0);
  expect(co40('verify', join(game.folder, 'game.tape'))).toMatchObject({ status: 0, stderr: '' });
});
