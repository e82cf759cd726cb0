import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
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

/** Lints these files with the project's rules. Gives `path: line's text` for each complaint. */
function lint(files: Record<string, string[]>, rule = '') {
  const root = scratchFolder();
  for (const file of ['.oxlintrc.json', 'config/lint-rules.js', 'config/layers.js'])
    cpSync(file, join(root, file));
  writeFileSync(join(root, 'package.json'), '{"type":"module"}');
  for (const [path, lines] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'src', path)), { recursive: true });
    writeFileSync(join(root, 'src', path), lines.join('\n'));
  }
  const args = [resolve('node_modules/oxlint/bin/oxlint'), '--format=unix', 'src'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  return [...stdout.matchAll(/^src\/(\S+?):(\d+):.*/gm)]
    .filter(([complaint]) => complaint.includes(rule))
    .map(([, path, line]) => `${path}: ${files[path][Number(line) - 1]}`)
    .toSorted();
}

const everyLine = (files: Record<string, string[]>) =>
  Object.entries(files)
    .flatMap(([path, lines]) => lines.map((line) => `${path}: ${line}`))
    .toSorted();

test('the linter forbids the engine’s own maths wherever a run is computed', () => {
  const pure = ['carts', 'console', 'languages', 'tape'];
  const samples = (layers: string[], lines: string[]) =>
    Object.fromEntries(layers.map((layer) => [`${layer}/sample.ts`, lines]));
  const found = lint(samples([...pure, 'web'], [...FORBIDDEN, ...ALLOWED]));
  expect(found).toEqual(everyLine(samples(pure, FORBIDDEN)));
});

test('the linter allows an import between layers only along the arrows of the architecture page', () => {
  const diagram = /```mermaid\n([^`]+)/.exec(readFileSync('docs/architecture.md', 'utf8'))![1];
  const nodes = [...diagram.matchAll(/^ +(\w+)\["([\w.-]+):/gm)];
  const arrows = [...diagram.matchAll(/^ +(.+) --> (.+)$/gm)].map(([, from, to]) => ({
    from: from.split(' & '),
    to: to.split(' & '),
  }));
  const leadsTo = (start: string, goal: string): boolean =>
    start === goal ||
    arrows.some(({ from, to }) => from.includes(start) && to.some((next) => leadsTo(next, goal)));
  const fileOf = (name: string) => (name.endsWith('.ts') ? name : `${name}/sample.ts`);
  const importsWhere = (isWanted: (from: string, to: string) => boolean) =>
    Object.fromEntries(
      nodes.map(([, from, name]) => [
        fileOf(name),
        nodes
          .filter(([, to]) => isWanted(from, to))
          .map(([, , other]) => `import '${name.endsWith('.ts') ? '.' : '..'}/${fileOf(other)}';`),
      ]),
    );

  const layers = readdirSync('src', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(nodes.map(([, , name]) => name)).toEqual(
    expect.arrayContaining(layers.map(({ name }) => name)),
  );
  const everyImport = importsWhere((from, to) => from !== to);
  expect(lint(everyImport, 'co40(layers)')).toEqual(
    everyLine(importsWhere((from, to) => !leadsTo(from, to))),
  );
});

test('the linter holds the arrows inside a layer, for every way of importing', () => {
  const forbidden = {
    'console/text/a.ts': [
      "import { a } from '../input/keys.ts';",
      "import type { B } from '../input/keys.ts';",
      "export { c } from '../input/keys.ts';",
      "export * from '../input/keys.ts';",
      "await import('../input/keys.ts');",
      "export type D = import('../input/keys.ts').D;",
    ],
    'carts/pendu/a.ts': ["import '../sudoku/words.ts';"],
    'carts/shared/a.ts': ["import '../sudoku/words.ts';"],
    'languages/basic/a.ts': ["import '../pascal/runtime/heap.ts';"],
    'languages/pascal/runtime/a.ts': ["import '../typed/tree.ts';"],
    'web/shell/a.ts': ["import '../game/game.ts';"],
    'unlisted/a.ts': ["import '../console/crt.ts';"],
  };
  const allowed = {
    'console/input/b.ts': ["import '../text/cp437.ts';", "import '../program.ts';"],
    'carts/pendu/b.ts': ["import '../shared/keys.ts';"],
    'languages/basic/b.ts': ["import '../shared/listing.ts';", "import '../../console/pc/pc.ts';"],
    'web/game/b.ts': ["import '../storage/saves.ts';"],
  };
  expect(lint({ ...forbidden, ...allowed }, 'co40(layers)')).toEqual(everyLine(forbidden));
});

test('the linter forbids a cycle of imports, even one of types', () => {
  const files = {
    'tape/a.ts': ["import type { B } from './b.ts'; export type A = B[];"],
    'tape/b.ts': ["import type { A } from './a.ts'; export type B = A[];"],
  };
  expect(lint(files, 'no-cycle')).toEqual(everyLine(files));
});
