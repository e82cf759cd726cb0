import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';

const FORBIDDEN = [
  ...'sin cos tan asin acos atan atan2 sinh exp expm1 log log2 log10 pow cbrt hypot random'
    .split(' ')
    .map((name) => `use(Math.${name});`),
  'const { tanh } = Math; use(tanh);',
  'use(x ** 2);',
  'use(2 ** x);',
  'use(2 ** 0.5);',
  'x **= 3;',
];
const ALLOWED = ['use(Math.sqrt(x), Math.floor(x), Math.PI);', 'use(2 ** 31, 2 ** -40);'];

test('the linter forbids the engine’s own maths wherever a run is computed', () => {
  const root = scratchFolder();
  for (const file of ['.oxlintrc.json', 'config/lint-rules.js']) cpSync(file, join(root, file));
  writeFileSync(join(root, 'package.json'), '{"type":"module"}');
  const lines = [...FORBIDDEN, ...ALLOWED];
  const layers = ['carts', 'console', 'languages', 'tape'];
  for (const layer of [...layers, 'web']) {
    mkdirSync(join(root, 'src', layer), { recursive: true });
    writeFileSync(join(root, 'src', layer, 'sample.ts'), lines.join('\n'));
  }

  const args = [resolve('node_modules/oxlint/bin/oxlint'), '--format=unix', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  const found = [...stdout.matchAll(/^src\/(\w+)\/sample\.ts:(\d+):/gm)].map(
    ([, layer, line]) => `${layer}: ${lines[Number(line) - 1]}`,
  );
  const wanted = layers.flatMap((layer) => FORBIDDEN.map((line) => `${layer}: ${line}`));
  expect(found.toSorted()).toEqual(wanted.toSorted());
});
