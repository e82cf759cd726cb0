import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { co40, scratchFile } from '../support/cli.ts';

const tape = () =>
  scratchFile(
    'steps.tape',
    '{"co40":1,"cart":"ANY.PAS"}\n[5,"key","4"]\n[6,"key","Enter"]\n[9,"end"]\n',
  );

function steps(name: string, source: string, beside: Record<string, string> = {}) {
  const listing = scratchFile(name, source);
  for (const [file, text] of Object.entries(beside))
    writeFileSync(join(dirname(listing), file), text);
  const { status, stdout, stderr } = co40('steps', tape(), '--listing', listing);
  const lines: unknown[] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { status, stderr, lines };
}

test('each statement is a line, with its file and the names in scope', () => {
  const beside = { 'TWICE.INC': 'procedure Twice(var X: Integer);\nbegin X := 2 * X end;' };
  const source =
    "var N: Integer;\n{$I TWICE.INC}\nvar S: string;\nbegin\n  ReadLn(N); Twice(N);\n  S := 'a'\nend.";
  expect(steps('MAIN.PAS', source, beside)).toEqual({
    status: 0,
    stderr: '',
    lines: [
      { file: 'MAIN.PAS', line: 5, values: { N: '0', S: "''" } },
      { file: 'MAIN.PAS', line: 5, values: { N: '4', S: "''" } },
      { file: 'TWICE.INC', line: 2, values: { X: '4', N: '4' } },
      { file: 'MAIN.PAS', line: 6, values: { N: '8', S: "''" } },
    ],
  });
});

test('a run-time error exits 1, after the statement that caused it', () => {
  const { status, stderr, lines } = steps('zero.pseudo', 'n est un nombre\naffiche 1 / n');
  expect([status, lines.at(-1)]).toEqual([1, { file: 'zero.pseudo', line: 2, values: { n: '0' } }]);
  expect(stderr).toContain('zero.pseudo:2:');
});

test('a cartridge that is no listing is bad input', () => {
  const { status, stderr } = co40('steps', 'tests/reference/cases/breakout-help.tape');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--listing')]);
});
