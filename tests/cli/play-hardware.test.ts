import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTape } from '../../src/tape/read.ts';
import { HELD_KEYS, MOUSE_WATCHER } from '../languages/pascal/hardware-programs.ts';
import { co40, scratchFile } from '../support/cli.ts';
import { HAS_PTY, inTerminal } from './pty.ts';

function recording(folder: string) {
  const path = join(folder, 'game.tape');
  expect(co40('verify', path)).toMatchObject({ status: 0, stderr: '' });
  return readTape(readFileSync(path)).tape;
}

describe.skipIf(!HAS_PTY)('co40 play, for a program that touches the hardware', () => {
  test('follows the mouse, and remembers the machine', async () => {
    const args = ['play', scratchFile('MOUSE.PAS', MOUSE_WATCHER), '--record', 'game.tape'];
    const game = inTerminal([...args, '--cpu', '486']);
    await game.shows('320,96:0');
    expect(game.terminal.modes.mouseTrackingMode).toBe('any');
    game.send('\x1b[<35;3;2M');
    await game.shows('16,8:0');
    game.click(5, 5, 2);
    await game.shows('32,32:2 32,32:0');
    game.send('q');
    expect(await game.status()).toBe(0);
    expect(recording(game.folder).events.map(({ kind }) => kind)).toEqual([
      'mouse',
      'mouse',
      'mouse',
      'key',
    ]);

    const again = inTerminal(args, { folder: game.folder });
    await again.shows('320,96:0');
    again.send('q');
    expect(await again.status()).toBe(0);
    expect(recording(game.folder).header.cpu).toBe('486');
  });

  test('taps keys, and holds them once the terminal agrees to report releases', async () => {
    const game = inTerminal(['play', scratchFile('KEYS.PAS', HELD_KEYS), '--record', 'game.tape']);
    await game.shows('keys');
    game.send('a');
    await game.shows('keys +30 -30');
    game.send('\x1b[?27u');
    game.send(' ');
    await game.shows('+57 -57');
    game.send('\x1b[57442;5u\x1b[1;5D');
    await game.shows('+29 +75');
    game.send('\x1b[57442;1:3u\x1b[1;1:3D');
    await game.shows('-29 -75');
    game.send('\x1b[99;5u');
    expect(await game.status()).toBe(0);
    expect(game.output()).toContain('\x1b[<u');
    expect(recording(game.folder).header.cpu).toBe('386');
  });
});
