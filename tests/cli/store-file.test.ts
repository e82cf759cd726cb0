import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { StoreFile } from '../../src/cli/play/store-file.ts';
import { scratchFolder } from '../support/cli.ts';

test('the last of many writes is read at once, and kept', () => {
  const folder = scratchFolder();
  const file = new StoreFile(folder, 'game');
  for (let count = 1; count <= 3000; count++) file.write('n', String(count));
  for (const time of ['30', '20', '25']) file.write('best/x', time, true);
  expect(['n', 'best/x'].map(file.source)).toEqual(['3000', '20']);
  file.flush();
  expect(['n', 'best/x'].map(new StoreFile(folder, 'game').source)).toEqual(['3000', '20']);
});

test('a game reads what another has stored since', () => {
  const folder = scratchFolder();
  const [reader, writer] = [new StoreFile(folder, 'game'), new StoreFile(folder, 'game')];
  for (const value of ['one', 'three', undefined]) {
    writer.write('saved', value);
    writer.flush();
    reader.flush();
    expect(reader.source('saved')).toBe(value);
  }
});

test('each write that fails is a new failure, and is kept with the next that does not', () => {
  const folder = join(scratchFolder(), 'blocked');
  writeFileSync(folder, '');
  const file = new StoreFile(folder, 'game');
  const failureOf = (key: string) => {
    file.write(key, '1');
    file.flush();
    return file.failure;
  };
  const first = failureOf('a');
  expect(first).toBeInstanceOf(Error);
  expect(failureOf('b')).not.toBe(first);
  rmSync(folder);
  failureOf('c');
  expect(['a', 'b', 'c'].map(new StoreFile(folder, 'game').source)).toEqual(['1', '1', '1']);
});
