// The parts of the terminal player that need no terminal.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/cli/play/decode.ts';
import { FilePrompt } from '../../src/cli/play/file-prompt.ts';
import { StoreFile } from '../../src/cli/play/store-file.ts';
import { boot } from '../../src/playback/harness.ts';
import { scratchFile, scratchFolder } from '../support/cli.ts';

describe('what a terminal sends', () => {
  const named = (text: string) =>
    decode(text.replaceAll('^', '\x1b'), true).typed.map((each) =>
      Object.values(each).slice(1).join(),
    );

  test.each([
    ['aÉe\u0301\r\t\x7f\x01', ['a', 'É', 'é', 'Enter', 'Tab', 'Backspace', 'Ctrl+a']],
    ['^[A^OB^[H^[4~^[3~^[6~', ['ArrowUp', 'ArrowDown', 'Home', 'End', 'Delete', 'PageDown']],
    ['^OP^[11~^[[E^[21~^[24~', ['F1', 'F1', 'F5', 'F10', 'F12']],
    ['^[1;2D^[15;5~^[1;7P^[Z', ['Shift+ArrowLeft', 'Ctrl+F5', 'Ctrl+Alt+F1', 'Shift+Tab']],
    ['^x^^[C^', ['Alt+x', 'Alt+ArrowRight', 'Escape']],
    ['^[<0;3;4M^[<0;3;4m^[<2;5;6M^[<16;1;2M', ['3,4,left', '5,6,right', '1,2,right']],
    ['^[<64;3;4M^[<32;3;4M^[?1;2c^[I\x9b', []],
    ['^[200~1 2\r3^[201~x', ['1 2\r3', 'x']],
  ])('%j is %j', (text, names) => {
    expect(named(text)).toEqual(names);
  });

  test('means the same wherever it is cut in two', () => {
    const text = 'a\x1b[1;5C\x1bOP\x1b[[A\x1b[<0;12;7M\x1b[200~grid\x1b[201~z';
    for (let cut = 0; cut <= text.length; cut++) {
      const first = decode(text.slice(0, cut), false);
      const second = decode(first.rest + text.slice(cut), false);
      expect([...first.typed, ...second.typed]).toEqual(decode(text, true).typed);
    }
  });
});

describe('the store', () => {
  function player(folder: string) {
    const file = new StoreFile(folder, '../GAME.PAS');
    const { machine } = boot(function* () {});
    machine.store.source = file.source;
    file.follow(machine.events);
    return { file, store: machine.store, records: machine.records };
  }

  test('of two games at once keeps the keys of both, and the lower record', () => {
    const folder = scratchFolder();
    const [fast, slow] = [player(folder), player(folder)];
    fast.store.set('a', '1');
    slow.store.set('b', '2');
    expect([fast.records.begin().submit('x', 10), slow.records.begin().submit('x', 20)]).toEqual([
      true,
      true,
    ]);
    fast.file.flush();
    slow.file.flush();
    expect(['a', 'b', 'best/x'].map(player(folder).file.source)).toEqual(['1', '2', '10']);
    expect(readdirSync(folder)).toEqual(['..%2FGAME.PAS.json']);
  });

  test('that cannot be read is set aside, not lost', () => {
    const folder = scratchFolder();
    const path = join(folder, '..%2FGAME.PAS.json');
    writeFileSync(path, '{"co40":1,"entr');
    const { file } = player(folder);
    expect([file.source('a'), file.failure?.message]).toEqual([
      undefined,
      expect.stringContaining('moved'),
    ]);
    expect(readFileSync(`${path}.unreadable`, 'utf8')).toBe('{"co40":1,"entr');
  });
});

describe('the prompt', () => {
  function deskOf() {
    const heard: string[] = [];
    const prompt = new FilePrompt({
      limit: 1024,
      send: (file) =>
        file.kind === 'file' && heard.push(`${file.name}: ${Buffer.from(file.bytes).toString()}`),
      tell: ({ en }) => heard.push(en),
    });
    const press = (...keys: string[]) => keys.forEach((key) => prompt.press(key));
    return { prompt, heard, press };
  }

  test('opens a file, or says why not', () => {
    const { prompt, heard, press } = deskOf();
    for (const path of [
      scratchFile('a.txt', 'grid'),
      scratchFile('b', 'x'.repeat(1025)),
      'nowhere',
    ]) {
      prompt.askToOpen();
      press(...path, 'x', 'Backspace', 'Enter');
    }
    prompt.paste('1 2\r3 4');
    expect(heard).toEqual([
      'a.txt: grid',
      'The file is larger than 1 KiB.',
      'No such file.',
      ': 1 2\n3 4',
    ]);
  });

  test('saves only where the user says, and asks before it replaces', () => {
    const { prompt, heard, press } = deskOf();
    const path = scratchFile('grid.txt', 'old');
    prompt.askToSave('../../.profile', 'new');
    expect(prompt.prompt?.answer).toBe('profile');
    press('Ctrl+u', ...path, 'Enter');
    expect(readFileSync(path, 'utf8')).toBe('old');
    press('Enter');
    expect([readFileSync(path, 'utf8'), heard, prompt.prompt]).toEqual([
      'new',
      ['Saved.'],
      undefined,
    ]);
  });
});
