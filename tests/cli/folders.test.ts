import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadWholeProgram } from '../../src/cli/programs.ts';
import { readTape } from '../../src/tape/read.ts';
import { MAZE, zipOf } from '../folders/support.ts';
import { co40, scratchFile } from '../support/cli.ts';
import { HAS_PTY, inTerminal } from './pty.ts';

const GAMES = { ...MAZE, 'BAD.PAS': 'program Bad;\nbegin Oops end.' };

test('check reports on each program of a zip', () => {
  const zip = scratchFile('games.zip', zipOf(GAMES));
  const { status, stdout, stderr } = co40('check', zip);
  expect([status, stdout]).toEqual([2, `${zip}/Maze/src/maze.pas: ok\n`]);
  expect(stderr).toContain(`${zip}/BAD.PAS:2:7: `);
  expect(stderr).toContain('1 of 2 programs compile');
});

test('--disk gives a listing the units and data of a zip, and a sealed tape keeps those it used', () => {
  const listing = scratchFile('maze.pas', MAZE['Maze/src/maze.pas']);
  const tape = scratchFile('a.tape', '{"co40":1,"cart":"maze.pas"}\n[10,"key","a"]\n');
  const [disk, sealed] = [scratchFile('disk.zip', zipOf(MAZE)), `${tape}.sealed`];
  expect(co40('seal', tape, '--listing', listing, '--disk', disk, '-o', sealed).status).toBe(0);
  expect(co40('verify', sealed).status).toBe(0);
  expect(co40('trace', sealed).stdout).toContain('[first room]');
  expect(co40('trace', sealed, '--disk', disk).stdout).toContain('[first room]');
  expect(readdirSync(dirname(listing))).toEqual(['maze.pas']);
});

test('play asks which program, and gives a listing the files beside it but none outside', async () => {
  const zip = scratchFile('games.zip', zipOf(GAMES));
  await expect(loadWholeProgram(zip)).rejects.toThrow('--program Maze/src/maze.pas');
  expect((await loadWholeProgram(zip, 'MAZE.PAS')).files).toHaveLength(4);
  const listing = scratchFile('A.PAS', 'begin end.');
  writeFileSync(join(dirname(listing), 'a.dat'), 'data');
  symlinkSync(zip, join(dirname(listing), 'b.dat'));
  expect((await loadWholeProgram(listing)).files).toEqual([{ name: 'a.dat', text: 'data' }]);
});

test.skipIf(!HAS_PTY)(
  'a recording has the files that were used, and files gives those written',
  async () => {
    const zip = scratchFile('maze.zip', zipOf(MAZE));
    const game = inTerminal(['play', zip, '--record', 'a.tape']);
    const { folder } = game;
    await game.shows('[first room]');
    game.send('\x03');
    await game.status();
    const tape = join(folder, 'a.tape');
    const { files } = readTape(readFileSync(tape)).tape.header;
    expect(files?.map(({ name }) => name)).toEqual(['units/Walls.PAS', 'data/level1.dat']);
    expect(co40('verify', tape).status).toBe(0);

    const listed = inTerminal(['files', zip, '-o', 'out.zip'], { folder });
    await listed.shows(/SCORE\.TXT\s+9/);
    expect(strFromU8(unzipSync(readFileSync(join(folder, 'out.zip')))['SCORE.TXT'])).toBe(
      'reached 1',
    );
    await inTerminal(['files', 'maze.pas'], { folder }).shows('SCORE.TXT');
    await inTerminal(['files', 'other.pas'], { folder }).shows('has written no file');
  },
);
