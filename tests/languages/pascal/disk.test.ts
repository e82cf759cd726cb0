import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fromBytes } from '../../../src/console/text/cp437.ts';
import { FileContent } from '../../../src/console/pc/file-content.ts';
import { output, start } from './support.ts';

/** Runs a program, and counts the bytes of files that were turned into text. */
function runCounting(source: string) {
  const spy = vi.spyOn(FileContent.prototype, 'text');
  onTestFinished(() => spy.mockRestore());
  const { text, machine } = start(source);
  const converted = spy.mock.results.reduce((sum, { value }) => sum + value.length, 0);
  return { text, store: machine.store, converted };
}

test('APPEND.PAS pays for each line, and not for the file so far', () => {
  const { text, store, converted } = runCounting(readFileSync('tests/faults/APPEND.PAS', 'latin1'));
  const lines = Array.from({ length: 5000 }, (_, index) => `line number ${index + 1}\r\n`);
  expect(text).toBe('finished');
  expect(store.get('file:LOG.TXT')).toBe(lines.join(''));
  expect(converted).toBeLessThan(5000 * 512);
});

test.each([
  ['Seek and Write', 'Seek(f, i * 37); Write(f, n)'],
  ['BlockWrite', 'Seek(f, i * 37); BlockWrite(f, n, 1)'],
  ['Truncate', 'Seek(f, FileSize(f) - 1); Truncate(f)'],
])('%s in a large file pays for what it changes', (name, change) => {
  const isTyped = name !== 'BlockWrite';
  const size = isTyped ? '' : ', 4';
  const { text, converted } = runCounting(`
    var f: file ${isTyped ? 'of LongInt' : ''}; i, n: LongInt;
    begin
      Assign(f, 'BIG'); Rewrite(f${size}); Seek(f, 50000); Truncate(f); Close(f);
      for i := 1 to 1000 do begin Reset(f${size}); ${change}; Close(f) end;
      Write('done')
    end.`);
  expect(text).toBe('done');
  expect(converted).toBeLessThan(200_000 + 1000 * 1024);
});

test('a file’s entry follows any writes and cuts', () => {
  const step = fc.record({
    at: fc.oneof(fc.nat(3000), fc.constantFrom(0, 511, 512, 513, 1024)),
    bytes: fc.option(fc.uint8Array({ maxLength: 700, size: 'max' }), { freq: 3 }),
    isSaved: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const content = new FileContent();
      let model = '';
      for (const { at, bytes, isSaved } of steps) {
        const head = model.slice(0, at).padEnd(at, '\0');
        if (bytes) content.putBytes(at, bytes);
        else content.resize(at);
        model = bytes
          ? head + String.fromCharCode(...bytes) + model.slice(at + bytes.length)
          : head;
        if (isSaved) expect(content.entry()).toBe(fromBytes(model));
      }
      expect(content.entry()).toBe(fromBytes(model));
    }),
  );
});

test('DiskFree follows files that grow, shrink, and are renamed, replaced or erased', () => {
  expect(
    output(`uses Dos; var f, g: file; b: array[1..100] of Byte;
      procedure Show; begin Write(DiskSize(0) - DiskFree(0), ' ') end;
      begin
        Assign(f, 'A'); Rewrite(f, 1); BlockWrite(f, b, 100); Show;
        Seek(f, 40); Truncate(f); Close(f); Show;
        Rename(f, 'B'); Show;
        Reset(f, 1); Seek(f, 40); BlockWrite(f, b, 10); Show;
        Assign(g, 'B'); Rewrite(g, 1); BlockWrite(g, b, 7); Show;
        BlockWrite(f, b, 100); Close(f); Close(g); Show;
        Erase(g); Show
      end.`),
  ).toBe('100 40 40 50 7 7 0');
});

test('a file that is renamed while open is saved under its new name only', () => {
  const { store } = start(`var f, g: Text;
    begin
      Assign(f, 'A'); Rewrite(f); Write(f, 'one');
      Assign(g, 'A'); Rename(g, 'B'); Write(f, ' two')
    end.`).machine;
  expect([store.get('file:A'), store.get('file:B')]).toEqual([undefined, 'one two']);
});
