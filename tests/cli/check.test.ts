import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { co40, scratchFile } from '../support/cli.ts';

const GOOD = 'tests/reference/turbo/SHAPES.PAS';

test('a listing that compiles is ok', () => {
  expect(co40('check', GOOD)).toEqual({ status: 0, stdout: `${GOOD}: ok\n`, stderr: '' });
});

test('an error has its file, line, column and text, and the other files are still checked', () => {
  const bad = scratchFile('BAD.PAS', 'begin\r\n  Wrte(1)\r\nend.');
  expect(co40('check', bad, GOOD)).toEqual({
    status: 2,
    stdout: `${GOOD}: ok\n`,
    stderr: `${bad}:2:3: unknown name "Wrte"; did you mean "write"?\n    Wrte(1)\n    ^\n`,
  });
});

test('a missing file and one over 1 MiB are named', () => {
  const huge = scratchFile('HUGE.PAS', ' '.repeat(2 ** 20 + 1));
  const { status, stderr } = co40('check', 'NONE.PAS', huge);
  expect(status).toBe(2);
  expect(stderr).toMatch(/NONE\.PAS: no such file.*\n.*HUGE\.PAS: .*1 MiB/);
});

test('a run-time error is for trace to find, which exits 1', () => {
  const listing = scratchFile('ZERO.PAS', 'var I: Byte;\nbegin I := 1 div I end.');
  const tape = scratchFile('zero.tape', '{"co40":1,"cart":"ZERO.PAS"}\n[0,"end"]\n');
  expect(co40('check', listing).status).toBe(0);
  const { status, stdout, stderr } = co40('trace', tape, '--listing', listing);
  expect(status).toBe(1);
  expect(stdout).toContain('Runtime error 200');
  expect(stderr).toContain('ZERO.PAS:2:1: runtime error 200: division by zero');
});

test('a unit is checked on its own, and one beside a listing is named by its path', () => {
  const unit = 'tests/reference/pc/UPING.PAS';
  expect(co40('check', unit)).toEqual({ status: 0, stdout: `${unit}: ok\n`, stderr: '' });
  const bad = scratchFile(
    'badunit.pas',
    'unit BadUnit; interface\r\nvar N: Bite; implementation end.',
  );
  const user = join(dirname(bad), 'USER.PAS');
  writeFileSync(user, 'uses BADUNIT; begin end.');
  const { stderr } = co40('check', user);
  expect(stderr).toContain(`${bad}:2:8: unknown name "Bite"; did you mean "byte"?\n  var N: Bite;`);
});
