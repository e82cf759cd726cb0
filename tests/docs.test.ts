// The manual names only files, headings and tests that exist, and the README leads to all of it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { describe, expect, test } from 'vitest';

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const REQUIREMENTS = ['tests/carts/demineur/README.md', 'tests/carts/sudoku/README.md'];
const PAGES = ['README.md', 'examples/README.md', ...MANUAL, ...REQUIREMENTS];

const read = (path: string) => readFileSync(path, 'utf8');

/** A page without its code blocks, whose files are the reader's own. */
const proseOf = (page: string) => read(page).replace(/^```.*?^```/gms, '');

const captures = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, captured]) => captured);

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  captures(proseOf(page), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page: string) {
  const prose = proseOf(page).replace(/`[^`]*`/g, '');
  return captures(prose, /(?:\]\(|src=")(?!\w+:)([^)"]+)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, anchor, file: path ? join(dirname(page), path) : page };
  });
}

describe.each(PAGES)('%s', (page) => {
  test('its links lead to files and headings that exist', () => {
    const broken = linksOf(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  test('the paths that it names exist', () => {
    const path = /`((?:src|tests|config|bench|scripts|examples|docs)\/[\w./-]*)`/g;
    expect(captures(proseOf(page), path).filter((each) => !existsSync(each))).toEqual([]);
  });
});

test('the README links to every page of the manual', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(MANUAL.filter((page) => !linked.includes(page))).toEqual([]);
});

test('the sample cartridge in the guide imports files that exist', () => {
  const imports = captures(read('docs/cartridges.md'), /from '(\.\.\/.+)'/g);
  const files = imports.map((path) => normalize(`src/carts/counter/${path}`));
  expect(files).not.toEqual([]);
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test.each(REQUIREMENTS)('%s names tests that exist', (page) => {
  const rows = [...read(page).matchAll(/\| `(\S+\.test\.ts)` \| (.+) \|$/gm)];
  const missing = rows.filter(([, file, name]) => {
    const path = file.includes('/') ? file : join(dirname(page), file);
    return !read(path).includes(`'${name}'`);
  });
  expect(rows).not.toEqual([]);
  expect(missing.map(([row]) => row)).toEqual([]);
});

test("the map of Démineur's code names files that exist", () => {
  const files = captures(read('tests/carts/demineur/README.md'), /`([\w-]+\.ts)`/g);
  expect(files).not.toEqual([]);
  expect(files.filter((file) => !existsSync(join('src/carts/demineur', file)))).toEqual([]);
});
