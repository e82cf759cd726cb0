// The package as its users get it: made from a git repository of this working tree, and installed
// in an empty folder, where the files of docs/cartridges.md are then checked, tested and played.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { newProfile, openConsole, openTab, test as browserTest } from '../browser/support.ts';
import {
  copyCheckout,
  editFile,
  lendPackages,
  runIn,
  serveIn,
  writeGuideFiles,
} from '../support/checkout.ts';
import { co40 } from '../support/cli.ts';
import { serveFolder } from '../support/site.ts';
import { HAS_PTY } from './pty.ts';

const INSTALL_TIME = 600_000;
const COMMAND = 'node_modules/.bin/co40';
const HOST_STYLES = `
  body { font: italic 20px / 2 serif; letter-spacing: 1px; text-transform: uppercase }
  main, section, h1, p, button, select { margin: 8px; padding: 1em; border: solid; color: teal }`;

const root = mkdtempSync(join(tmpdir(), 'co40-'));
const [repository, fromPack, fromGit] = ['repository', 'from-pack', 'from-git'].map((name) =>
  join(root, name),
);

async function install(project: string, ...source: string[]) {
  mkdirSync(project);
  await runIn(project, 'npm', 'init', '--yes');
  await runIn(project, 'npm', 'pkg', 'set', 'type=module');
  await runIn(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...source);
}

beforeAll(async () => {
  copyCheckout(repository);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    runIn(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-verify', '--message', 'The working tree');
  const [, flag] = /^npm install (\S+) git\+/m.exec(readFileSync('docs/hosting.md', 'utf8'))!;
  expect(flag).toMatch(/^--allow-git=(root|all)$/);
  await install(fromGit, flag, `git+${pathToFileURL(repository).href}`);

  lendPackages(repository);
  const [{ filename }] = JSON.parse(await runIn(repository, 'npm', 'pack', '--json'));
  await install(fromPack, join(repository, filename));
  rmSync(repository, { recursive: true });
}, INSTALL_TIME);

afterAll(() => rmSync(root, { recursive: true, force: true }));

describe.each([
  ['npm pack', fromPack],
  ['a git URL', fromGit],
])('installed from %s', (_, project) => {
  test('co40 trace prints the frames that it prints here', async () => {
    const tape = resolve('tests/reference/cases/breakout-escape.tape');
    const frames = await runIn(project, COMMAND, 'trace', tape);
    expect(frames).toContain('Pointage');
    expect(frames).toBe(co40('trace', tape).stdout);
  });

  test.skipIf(!HAS_PTY)('co40 play runs a cartridge and a listing', async () => {
    const play = (words: string) =>
      runIn(
        project,
        'script',
        '-qec',
        `stty cols 80 rows 26; ${COMMAND} play ${words}`,
        '/dev/null',
      );
    writeFileSync(join(project, 'HELLO.PAS'), "begin Write(6 * 7, '_ways') end.");
    expect(await play('breakout --help')).toContain('/FULLBALLS');
    expect(await play('HELLO.PAS')).toContain('42_ways');
  });

  browserTest('co40 serve serves a console that plays', async () => {
    const address = await serveIn(project, COMMAND, 'serve', '--port', '0');
    await (await openConsole(`${address}#/play/breakout`)).see('Pointage');
  });

  test('it has the single file and the licences, and no sources', () => {
    const installed = (path: string) => join(project, 'node_modules/co40', path);
    const notices = ['cli', 'lib', 'site', 'site/embed'].map((folder) => `${folder}/LICENSES.txt`);
    const credits = [
      'CO40 authors',
      '## mitt',
      'Bellard',
      'VileR',
      'text-mode-fonts',
      'James Hurt',
    ];
    for (const path of ['co40.html', ...notices]) {
      const text = readFileSync(installed(`dist/${path}`), 'utf8');
      expect(
        credits.filter((credit) => !text.includes(credit)),
        path,
      ).toEqual([]);
    }
    expect(['LICENSE', 'src', 'tests'].map(installed).map(existsSync)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('plain Node imports it, and finds every name that has been released', async () => {
    const script = `
      const [main, testing] = [await import('co40'), await import('co40/testing')];
      const game = testing.boot(await main.loadCartridge('breakout'));
      console.log(JSON.stringify([Object.keys(main), Object.keys(testing), game.row(1)]));`;
    const output = await runIn(project, process.execPath, '--input-type=module', '--eval', script);
    const [main, testing, row] = JSON.parse(output);
    expect(main.join(' ')).toBe(
      'BREATH Black Blink Blue Brown CO40 CO80 Cyan DarkGray Font8x8 Green InputError LightBlue ' +
        'LightCyan LightGray LightGreen LightMagenta LightRed ListingError Machine Magenta Red Run ' +
        'White Yellow attribute blankTape compileListing field frameOf loadCartridge readListing ' +
        'readTape seal toggle writeTape',
    );
    expect(testing).toEqual(['MismatchError', 'assertMatchesListing', 'boot', 'cartridgeOf']);
    expect(row).toContain('Pointage');
  });
});

describe('the guide’s project', () => {
  const tool = (name: string, ...args: string[]) =>
    runIn(fromPack, resolve('node_modules/.bin', name), ...args);

  beforeAll(() => {
    writeGuideFiles(fromPack, /^[\w.]+$/);
    lendPackages(fromPack, ['vitest']);
  });

  test('passes its own tests', async () => {
    expect(await tool('vitest', 'run', '--reporter=json').then(JSON.parse)).toMatchObject({
      numPassedTests: 2,
      success: true,
    });
  });

  test.each([
    ['Node', []],
    [
      'a bundler',
      ['--module', 'preserve', '--exactOptionalPropertyTypes', '--noUncheckedIndexedAccess'],
    ],
  ])('checks, and our declarations with it, for %s', async (_, flags) => {
    // Each mistake must be seen, as it would not be if a type had become `any`.
    const mistakes = [
      "boot(function* ({ crt }) { crt.gotoXY('1', 2); });",
      "boot(function* () {}).machine.events.on('no such event', () => {});",
      "readTape('').tape.header.seed.length;",
      'mountConsole(document.body, { cartridges: [{ id: 1 }] });',
    ];
    const imports =
      "import { readTape } from 'co40'; import { boot } from 'co40/testing'; import { mountConsole } from 'co40/web';";
    writeFileSync(
      join(fromPack, 'mistakes.ts'),
      [imports, ...mistakes].join('\n// @ts-expect-error\n'),
    );
    expect(await tool('tsc', '--skipLibCheck', 'false', ...flags)).toBe('');
  });

  browserTest(
    'plays through a bundler, and leaves its page’s looks, address and keys alone',
    async () => {
      const page = '<p><button>Mine</button> <input id="mine"> <span class="xterm">text</span></p>';
      editFile(join(fromPack, 'index.html'), '<h1>', `${page}<h1>`);
      await tool('vite', 'build', '--base', './');
      const site = await serveFolder(join(fromPack, 'dist'));
      onTestFinished(() => site.close());
      const tab = await openConsole(`${site.url}#mine-too`);
      await tab.see(/Stars[^]*Breakout/);

      const styled = await tab.page.evaluate(() => {
        const looks = () =>
          [...document.querySelectorAll(':not(head, head *, #console *)')].map((element) => {
            const style = getComputedStyle(element);
            return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
          });
        const sheets = [...document.styleSheets].filter(({ ownerNode }) =>
          document.head.contains(ownerNode),
        );
        const ours = looks();
        for (const buffer of sheets) buffer.disabled = true;
        const bare = looks();
        for (const buffer of sheets) buffer.disabled = false;
        return { ours, bare, sheets: sheets.length };
      });
      expect(styled.sheets).toBe(1);
      expect(styled.ours).toEqual(styled.bare);
      const fonts = await tab.page.evaluate(() =>
        [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
      );
      expect(fonts.join()).toContain('CO40 VGA');

      const layouts = await tab.page.evaluate((textContent) => {
        const layout = () =>
          [...document.querySelectorAll('#console *')].map((element) => {
            const { width, height, color, textTransform } = getComputedStyle(element);
            return [element.className, width, height, color, textTransform].join();
          });
        const before = layout();
        document.head.prepend(Object.assign(document.createElement('style'), { textContent }));
        return { before, after: layout() };
      }, HOST_STYLES);
      expect(layouts.after).toEqual(layouts.before);

      expect(await tab.page.evaluate(() => document.activeElement!.tagName)).toBe('BODY');
      await tab.page.locator('#mine').pressSequentially('a b');
      await tab.press('ArrowDown', 'Enter');
      expect(await tab.page.locator('#mine').inputValue()).toBe('a b');
      await tab.reach('idle');

      await tab.clickCell(1, 1);
      await tab.press('Enter');
      await tab.see('Caught 0');
      await tab.button('Menu').click();
      await tab.see('Breakout');
      await tab.clickCell(...(await tab.cellOf('Sudoku')));
      await tab.see('Errors 0');
      const place = await tab.page.evaluate(() => [location.hash, history.state, document.title]);
      expect(place).toEqual(['#mine-too', null, 'My games']);
    },
  );
});

describe('the guide’s port', () => {
  const tool = (name: string, ...args: string[]) =>
    runIn(fromGit, resolve('node_modules/.bin', name), ...args);
  const command = (line: string) => runIn(fromGit, COMMAND, ...line.split(' '));
  const inProject = (name: string) => join(fromGit, 'dice', name);

  async function publish(page: string) {
    await tool('vite', 'build', page, '--base', './');
    const site = await serveFolder(join(fromGit, page, 'dist'));
    onTestFinished(() => site.close());
    return site.url;
  }

  beforeAll(() => {
    writeGuideFiles(fromGit, /^dice\//);
    lendPackages(fromGit, ['vite', 'vitest']);
  });

  test('passes its test, which catches a slip by its line, as co40 compare does', async () => {
    const original = readFileSync(inProject('dice.ts'));
    onTestFinished(() => writeFileSync(inProject('dice.ts'), original));
    expect(await tool('vitest', 'run')).toContain('1 passed');

    editFile(inProject('dice.ts'), 'roll === 6', 'roll === 6 && total < 30');
    const failure = await tool('vitest', 'run').catch(String);
    expect(failure).toMatch(/DICE\.PAS:15: the port differs[^]*> +15 \| +if Roll = 6/);
    writeFileSync(inProject('slip.tape'), /^\{"co40"[^]*?"end"\]/m.exec(failure)![0]);
    const compare = 'compare dice/slip.tape --listing dice/DICE.PAS --cartridge dice/dice.ts';
    await expect(command(compare)).rejects.toThrow(/first difference at \d+ ms, line 15/);

    writeFileSync(inProject('dice.ts'), original);
    expect(await command(compare)).toContain('no difference');
  });

  browserTest('plays on a bare screen, which downloads none of our games', async () => {
    const profile = await newProfile();
    const downloads: Promise<string>[] = [];
    profile.on('response', (response) => downloads.push(response.text()));
    const tab = await openTab(profile, await publish('dice'));
    await tab.clickCell(1, 1);
    await tab.press(' ');
    await tab.see(/Roll (\d), total \1/);
    await tab.press('q');
    await expect.poll(() => tab.page.title()).toBe('Game over');
    const downloaded = (await Promise.all(downloads)).join();
    expect(downloaded).toContain('Space rolls');
    expect(downloaded.match(/pointage|sudoku|d[eé]mineur|lights.out/gi)).toBeNull();
  });

  browserTest('runs beside its original in the console', async () => {
    mkdirSync(join(fromGit, 'both'));
    writeFileSync(
      join(fromGit, 'both/index.html'),
      `<div style="height: 95vh"></div>
      <script type="module">
        import { mountConsole } from 'co40/web';
        import { cartridge } from '../dice/dice.ts';
        import source from '../dice/DICE.PAS?raw';
        const originals = { dice: { name: 'DICE.PAS', source: source.replace(', total', ', sum') } };
        mountConsole(document.querySelector('div'), { cartridges: [cartridge], originals, play: 'dice' });
      </script>`,
    );
    const tab = await openConsole(await publish('both'));
    await tab.button('Compare').click();
    await expect.poll(() => tab.text(1)).toContain('Space rolls');
    await tab.press(' ');
    await tab.page.getByText('Differs at line 14').first().waitFor();
  });
});
