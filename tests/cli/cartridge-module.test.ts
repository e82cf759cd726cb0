// --cartridge, with modules that import the library: another copy of the code than the command's.

import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runIn } from '../support/checkout.ts';
import { CLI, co40, scratchFile } from '../support/cli.ts';
import { HAS_PTY } from './pty.ts';

const IMPORT = `import * as co40 from '${pathToFileURL(resolve('dist/lib/index.js')).href}';`;
const LISTING = "uses Crt;\nbegin\n  Write('Key ');\n  Write(ReadKey)\nend.";
const PORT = `${IMPORT}
  const revision = (revision, words) => ({
    id: 'snake', revision, title: { en: 'Mine', fr: 'Le mien' }, switches: [], controls: [],
    *run({ crt, args }) {
      yield co40.BREATH;
      crt.write(words, ...args);
      if (args.length === 0) crt.write(yield* crt.readKey());
    },
  });
  export const cartridge = { ...revision(2, 'New '), earlier: [revision(1, 'Key ')] };`;

const tapeOf = (header: object) =>
  scratchFile('a.tape', `${JSON.stringify({ co40: 1, ...header })}\n[50,"key","x"]\n`);

test('each command runs the revision that the tape needs, even under the id of one of ours', () => {
  const [tape, option] = [tapeOf({ cart: 'snake' }), ['--cartridge', scratchFile('m.mjs', PORT)]];
  expect(co40('trace', tape, ...option).stdout).toContain('Key x');
  expect(co40('seal', tape, '-o', tape, ...option).status).toBe(0);
  expect(co40('verify', tape, ...option).stdout).toContain(': ok');
  expect(co40('export', tape, '-o', `${tape}.cast`, ...option).status).toBe(0);
  expect(readFileSync(`${tape}.cast`, 'utf8')).toContain('Key');
  const listing = ['--listing', scratchFile('A.PAS', LISTING)];
  expect(co40('compare', tape, ...option, ...listing).stdout).toContain('no difference');
  expect(co40('compare', tape, ...option).stderr).toContain('give the original of snake');
});

test('compare takes a recording of the listing, whatever its processor', () => {
  const tape = tapeOf({ co40: 2, cart: 'A.PAS', source: LISTING, cpu: 'xt' });
  const module = scratchFile('m.mjs', PORT);
  expect(co40('compare', tape, '--cartridge', module).stderr).toContain('at 0 ms, line 3');
  writeFileSync(module, PORT.replace('New', 'Key'));
  expect(co40('compare', tape, '--cartridge', module).stdout).toContain('no difference');
});

test('a picture that the library draws equals one that the command draws', () => {
  const source = 'begin asm mov ax, 13h; int 10h end; Mem[$A000:999] := 4; ReadLn end.';
  const module = `${IMPORT}
    const listing = co40.readListing('A.PAS', ${JSON.stringify(source)});
    export default { ...(await co40.compileListing(listing)), revision: 1 };`;
  const files = [
    '--cartridge',
    scratchFile('m.mjs', module),
    '--listing',
    scratchFile('A.PAS', source),
  ];
  expect(co40('compare', tapeOf({ cart: 'A.PAS' }), ...files).stdout).toContain('no difference');
});

test.skipIf(!HAS_PTY)('play runs it, with its switches', async () => {
  const module = scratchFile('m.mjs', PORT);
  const line = `stty cols 80 rows 26; ${process.execPath} ${CLI} play --cartridge ${module} /LOUD`;
  expect(await runIn('.', 'script', '-qec', line, '/dev/null')).toContain('/LOUD');
});

test.each([
  ['export const game = 1;', {}, 'm.mjs: the module exports no "cartridge"'],
  ['export default { id: "a" };', {}, 'm.mjs: a cartridge needs'],
  ['throw new Error("oops");', {}, 'm.mjs: the module does not load: oops'],
  [PORT, { cart: 'other' }, 'a.tape: line 1: the tape is of "other", but the cartridge is "snake"'],
  [PORT, { revision: 3 }, 'the tape needs revision 3 of "snake"'],
])('bad input %#', (module, header, message) => {
  const tape = tapeOf({ cart: 'snake', ...header });
  const { status, stderr } = co40('trace', tape, '--cartridge', scratchFile('m.mjs', module));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('without the option, an unknown cartridge leads to it', () => {
  expect(co40('verify', tapeOf({ cart: 'mine' })).stderr).toContain('with --cartridge');
});
