import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { co40, scratchFile } from '../support/cli.ts';

const SNAKE = readFileSync('examples/snake/SNAKE.PAS', 'utf8');
const ORIGINALS = process.env.CO40_ORIGINALS;

const snakeTape = () =>
  scratchFile('game.tape', '{"co40":1,"cart":"snake","seed":7}\n[100,"key"," "]\n[9000,"end"]\n');
const lineOf = (text: string) => SNAKE.split(text)[0].split('\n').length;
const compareWith = (source: string, ...options: string[]) =>
  co40('compare', snakeTape(), '--listing', scratchFile('MINE.PAS', source), ...options);

test('a port that agrees with its listing exits 0, and an example needs no --listing', () => {
  const agreed = {
    status: 0,
    stdout: expect.stringMatching(/^no difference in \d+ ticks, over 9000 ms\n$/),
    stderr: '',
  };
  expect(compareWith(SNAKE)).toEqual(agreed);
  expect(co40('compare', snakeTape())).toEqual(agreed);
});

test('a difference exits 1, with its time, its line and a picture', () => {
  const { status, stdout, stderr } = compareWith(SNAKE.replace('Write(Best:5)', 'Write(Best:4)'));
  const line = lineOf('Write(Best:5)');
  expect([status, stderr]).toEqual([1, `MINE.PAS: first difference at 100 ms, line ${line}\n`]);
  expect(stdout).toMatch(/BEST {4}0 {2}│ │ SCORE 0 .* BEST {5}0 │\n> +\^\^ </);
  expect(stdout).toMatch(new RegExp(`> +${line} \\| .*Write\\(Best:4\\)`));
  expect(stdout).toContain("The original writes '···0' at (35, 1)");
});

test('a listing that never waits is stopped, at its line', () => {
  const { status, stderr } = compareWith('begin\nrepeat until False\nend.', '--timeout', '0.2');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^MINE\.PAS:2: time-out at 0 ms/);
});

test('a difference in an include file is shown in that file', () => {
  const listing = scratchFile('MINE.PAS', 'begin {$I wrong.inc} end.');
  writeFileSync(join(dirname(listing), 'WRONG.INC'), '{ first }\nWrite(1); ReadLn');
  const tape = 'tests/reference/cases/breakout-escape.tape';
  const { stdout, stderr } = co40('compare', tape, '--listing', listing);
  expect(stderr).toContain('line 2 (WRONG.INC)');
  expect(stdout).toMatch(/> +2 \| Write\(1\)/);
});

test('a listing cannot steer the terminal through the report', () => {
  const { status, stdout } = compareWith('begin { \x1b[2J }\nWrite(#27, 1)\nend.');
  expect(status).toBe(1);
  expect(stdout).not.toContain('\x1b');
});

test('bad input exits 2 and says why', () => {
  const tape = 'tests/reference/cases/breakout-escape.tape';
  const results = [
    co40('compare', tape),
    co40('compare', tape, '--listing', 'nowhere.pas'),
    compareWith('begin\n  Wrte(1);\nend.'),
    compareWith('var x = 1;\nfunction f() {\n  return x +;\n}\nwindow.onload = f;\n'),
  ];
  expect(results.map(({ status }) => status)).toEqual([2, 2, 2, 2]);
  expect(results.map(({ stderr }) => stderr).join('')).toMatch(
    /--listing FILE[^]*nowhere\.pas: no such file[^]*MINE\.PAS:2:3:[^]*MINE\.PAS:3:\d+: unexpected/,
  );
});

test('Breakout’s article parts at 2000 ms, on line 81', ({ skip }) => {
  skip(!ORIGINALS, 'skipped: CO40_ORIGINALS names no folder of originals');
  const tape = 'tests/reference/cases/breakout-escape.tape';
  const { status, stdout } = co40('compare', tape, '--listing', `${ORIGINALS}/breakout.txt`);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^first difference at 2000 ms, line 81,[^]*run of spaces/);
  expect(co40('compare', tape, '--listing', `${ORIGINALS}/BREAKOUT.PAS`).status).toBe(0);
});
