import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTape } from '../../src/tape/read.ts';
import { co40, scratchFile, scratchFolder } from '../support/cli.ts';
import { HAS_PTY, inTerminal } from './pty.ts';

const CTRL_C = '\x03';
const DEMO = resolve('tests/samples/breakout.tape');

const pascal = (body: string) =>
  scratchFile('GAME.PAS', `uses Crt; var n: Integer; f: Text; begin ${body} end.`);

function recording(folder: string) {
  const path = join(folder, 'game.tape');
  expect(co40('verify', path)).toMatchObject({ status: 0, stderr: '' });
  return readTape(readFileSync(path)).tape;
}

if (!HAS_PTY) console.warn('Skipped the tests of co40 play: they need util-linux’s script.');

describe.skipIf(!HAS_PTY)('co40 play', () => {
  test('plays Breakout with its switches until a lone Escape, and records it', async () => {
    const game = inTerminal(['play', 'breakout', '/FULLBALLS', '--record', 'game.tape']);
    await game.shows(/Balles : 30000[^]*Move the paddle/);
    game.send('\x1b');
    expect(await game.status()).toBe(0);
    expect(game.terminal.text).toContain('Balles : 30000');
    expect(recording(game.folder)).toMatchObject({
      header: { args: ['/FULLBALLS'], lang: 'en' },
      events: [{ key: 'Escape' }],
    });
  });

  test.each(['/?', '--help', '-h'])('leaves the help of %s, in any window', async (flag) => {
    const game = inTerminal(['play', 'breakout', flag], { rows: 24 });
    expect(await game.status()).toBe(0);
    expect(game.terminal.text).toMatch(/^BREAKOUT : Cette commande[^]*restantes$/);
  });

  test('gives a listing its arguments, accents and extended keys', async () => {
    const listing = pascal("Write(ParamStr(1), '>'); repeat Write(Ord(ReadKey), ' ') until False");
    const game = inTerminal(['play', listing, '-x', '--record', 'game.tape']);
    await game.shows('-x>');
    game.send('é\x1b[A\x1bOP\x1b[1;5C\x1bq\r');
    await game.shows('-x>130 0 72 0 59 0 116 0 16 13');
    game.send(CTRL_C);
    expect(await game.status()).toBe(0);
    expect(recording(game.folder).header.source).toContain('ReadKey');
  });

  test('takes clicks on cells, in the locale’s language', async () => {
    const env = { LANG: 'fr_FR.UTF-8' };
    const game = inTerminal(['play', 'demineur', '--record', 'game.tape'], { env });
    await game.shows('Débutant');
    game.click(12, 7, 2);
    game.click(60, 7);
    game.send(CTRL_C);
    expect(await game.status()).toBe(0);
    expect(recording(game.folder).events).toMatchObject([{ x: 12, y: 7, button: 'right' }]);
  });

  test('on a canvas records the pixels of a click, by mouse or by the marker', async () => {
    const game = inTerminal(['play', 'lights-out', '--record', 'game.tape']);
    await game.shows('Nouvelle grille');
    game.send('\x1b[C');
    await game.shows(/►.*◄/);
    game.send('\r');
    game.click(20, 13);
    game.send(CTRL_C);
    expect(await game.status()).toBe(0);
    const { events } = recording(game.folder);
    expect(events.map((event) => event.kind === 'click' && event.y > 110)).toEqual([true, true]);
  });

  test('tells too small a window its size, and goes on when it has grown', async () => {
    const game = inTerminal(['play', 'breakout'], { columns: 80, rows: 24 });
    await game.shows('it is 80x24, and the game needs 40x25');
    game.resize(40, 25);
    await game.shows(/^Pointage : [1-9]/);
    game.send(CTRL_C);
    expect(await game.status()).toBe(0);
  });

  test.each([
    ['truecolor', '48;2;170;85;0'],
    ['', '48;5;130'],
  ])('with COLORTERM=%s, brown is %s', async (COLORTERM, brown) => {
    const game = inTerminal(['play', 'breakout'], { env: { COLORTERM } });
    await expect.poll(game.output).toContain(brown);
    expect(game.output().includes(';2;')).toBe(COLORTERM !== '');
  });

  test('keeps a listing’s files from one game to the next', async () => {
    const listing = pascal(`Assign(f, 'N'); {$I-} Reset(f); if IOResult = 0 then Read(f, n);
      Rewrite(f); Write(f, n + 1); Close(f); Write('game ', n + 1)`);
    const folder = scratchFolder();
    for (const shown of ['game 1', 'game 2']) {
      const game = inTerminal(['play', listing], { folder });
      expect([await game.status(), game.terminal.text]).toEqual([0, shown]);
    }
  });

  test('plays on when nothing can be stored, and says so', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'co40'), 'not a folder');
    const game = inTerminal(['play', pascal("Assign(f, 'N'); Rewrite(f); Close(f); Write('on')")], {
      folder,
    });
    expect([await game.status(), game.terminal.text]).toEqual([
      0,
      expect.stringMatching(/^on\nSaves are not kept/),
    ]);
  });

  test('opens a file that is dropped on the window', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'my grids'));
    writeFileSync(join(folder, 'my grids/one.txt'), '123'.padEnd(81, '.'));
    const game = inTerminal(['play', 'sudoku', '--record', 'game.tape'], { folder });
    await game.shows('Leave');
    game.send(`\x1b[200~'${folder}/my grids/one.txt' \x1b[201~${CTRL_C}`);
    expect(await game.status()).toBe(0);
    expect(recording(folder).events).toMatchObject([{ kind: 'file', name: 'one.txt' }]);
  });

  test('watches a tape, which can be paused, skipped through and taken over', async () => {
    const game = inTerminal(['play', DEMO, '--record', 'game.tape']);
    await game.shows('/ 0:38');
    game.send(' \x1b[C\x1b[C');
    await game.shows(/■ 0:1\d/);
    game.send('\r');
    await game.shows('Move the paddle');
    game.send(CTRL_C);
    expect(await game.status()).toBe(0);
    expect(recording(game.folder).events.at(-1)?.kind).toBe('assist');
  });

  test('keeps the recording when its window is closed', async () => {
    const game = inTerminal(['play', 'breakout', '--record', 'game.tape']);
    await game.shows('Pointage');
    game.close();
    await expect.poll(() => readdirSync(game.folder)).toContain('game.tape');
    expect(recording(game.folder).header.cart).toBe('breakout');
  });

  describe('gives the terminal back', () => {
    test.each([
      ['SIGTERM', 143],
      ['SIGINT', 130],
      ['SIGHUP', 129],
    ] as const)('on %s, and keeps the recording', async (signal, status) => {
      const game = inTerminal(['play', 'breakout', '--record', 'game.tape']);
      await game.shows('Pointage');
      game.signal(signal);
      expect(await game.status()).toBe(status);
      expect(recording(game.folder).header.cart).toBe('breakout');
    });

    test('on a run-time error', async () => {
      const game = inTerminal(['play', pascal("WriteLn('so far'); n := 1 div n")]);
      expect([await game.status(), game.terminal.text]).toEqual([
        1,
        expect.stringMatching(/^so far[^]*200/),
      ]);
    });

    test('on Ctrl+C in an endless loop', async () => {
      const game = inTerminal([
        'play',
        pascal("Write('busy'); while True do;"),
        '--timeout',
        '999',
      ]);
      await game.shows('busy');
      game.send(CTRL_C);
      expect(await game.status()).toBe(0);
    });

    test('at the time-out', async () => {
      const game = inTerminal([
        'play',
        pascal('while True do;'),
        '--cpu',
        'unlimited',
        '--timeout',
        '0.2',
      ]);
      expect([await game.status(), game.terminal.text]).toEqual([
        1,
        expect.stringContaining('time-out'),
      ]);
    });
  });
});

test.skipIf(!HAS_PTY)('long work shows its progress on a terminal, and then wipes it', async () => {
  const tape = scratchFile('day.tape', '{"co40":1,"cart":"GAME.PAS"}\n[9000,"end"]');
  const listing = pascal('Delay(4500); while True do;');
  const work = inTerminal(['seal', tape, '--listing', listing, '--timeout', '1', '-o', 'out.tape']);
  expect(await work.status()).toBe(1);
  expect(work.output()).toContain('sealing ██████████░░░░░░░░░░ 50%');
  expect(work.terminal.text).toMatch(/^time-out at 4500 ms/);
});
