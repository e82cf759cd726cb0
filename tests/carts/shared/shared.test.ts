import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, type Dialog, tell } from '../../../src/carts/shared/dialog.ts';
import { digitOf, plainKey } from '../../../src/carts/shared/keys.ts';
import { Stopwatch } from '../../../src/carts/shared/stopwatch.ts';
import { duration, spokenDuration } from '../../../src/carts/shared/text.ts';
import { boot, cartridgeOf } from '../../../src/playback/harness.ts';
import { CO40 } from '../../../src/console/display/text-window.ts';
import { wrap } from '../../../src/console/text/wrap.ts';
import { clickOn } from './pointing.ts';

const FRUIT: Dialog<string> = {
  title: 'Fruit',
  text: 'Pick one.',
  choices: [
    { key: '1', name: 'Apple', detail: 'red', value: 'apple' },
    { key: 'P', name: 'Pear', value: 'pear' },
  ],
};

/** Writes the answer, and then the kind of the next input. */
function open<Value>(dialog: Dialog<Value>) {
  const cartridge = cartridgeOf(
    function* (console) {
      console.crt.textMode(CO40);
      console.screen.put(1, 13, 'behind'.padEnd(20, '.'), 7);
      console.screen.put(1, 1, String(yield* choose(console, dialog)), 7);
      console.screen.put(1, 2, (yield* console.input.next()).kind, 7);
    },
    { takesEverything: true },
  );
  return boot(cartridge);
}

test('wrapping keeps every letter, and no line is too long', () => {
  expect(wrap('one two three\n\nabcdefghij', 7)).toEqual([
    'one two',
    'three',
    '',
    'abcdefg',
    'hij',
  ]);
  fc.assert(
    fc.property(fc.string({ size: 'large' }), fc.integer({ min: 1, max: 40 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.every((line) => line.length <= width)).toBe(true);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
  );
});

test('durations show whole seconds', () => {
  expect([0, 187_999, 3_787_000].map(duration)).toEqual(['00:00', '03:07', '1:03:07']);
  expect(spokenDuration(61_000, 'en')).toBe('1 minute 1 second');
  expect(spokenDuration(12_000, 'fr')).toBe('12 secondes');
});

test('digits come from an AZERTY top row, with or without Shift or Caps Lock', () => {
  expect([...'à&é"\'(-è_ç'].map(digitOf)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(['Shift+4', 'É', '§', '!'].map(digitOf)).toEqual([4, 2, 6, 8]);
  expect(['a', 'F1', 'Ctrl+1'].map(digitOf)).toEqual([undefined, undefined, undefined]);
  expect(['Shift+N', 'Ctrl+Z', 'Shift+Home'].map(plainKey)).toEqual(['n', 'Ctrl+z', 'Shift+Home']);
});

test('a stopwatch wakes on its own whole seconds, and only while it runs', () => {
  const wakes: number[] = [];
  const game = boot(function* (console) {
    const watch = new Stopwatch(console, 200);
    for (let running = false; ; running = !running) {
      if (running) watch.start();
      else watch.stop();
      yield* watch.nextInput(() => wakes.push(watch.elapsed));
    }
  });
  game.advance(5300).press('a').advance(2000).press('a').advance(9000);
  expect(wakes).toEqual([1000, 2000]);
  expect(game.machine.dueAt).toBe(Infinity);
});

test('a dialog marks its selection with more than colour, and speaks it', () => {
  const game = open(FRUIT).press('ArrowDown');
  expect(game.text).toContain('►P Pear      ◄');
  expect(game.announced).toEqual(['Fruit. Pick one. Apple, red', 'Pear']);
});

test('a choice is picked by Enter, by its key or by a click, and the screen comes back', () => {
  expect(open(FRUIT).press('ArrowUp', 'Enter').row(1)).toBe('pear');
  expect(open(FRUIT).press('&').row(1)).toBe('apple');
  const game = clickOn(open(FRUIT), 'Pear');
  expect(game.text.split(/\n+/)).toEqual(['pear', 'behind..............']);
  expect(game.attributeAt(1, 13)).toBe(7);
});

test('Escape, a click outside or a file closes a dialog, and the file is kept', () => {
  expect(open(FRUIT).press('Escape').row(1)).toBe('undefined');
  expect(open(FRUIT).click(1, 25).row(1)).toBe('undefined');
  expect(clickOn(open(FRUIT), '[x]').row(1)).toBe('undefined');
  expect(open(FRUIT).open('grid.txt', '').rows(1, 2)).toEqual(['undefined', 'file']);
});

test('a long list turns its pages by key or by click', () => {
  const choices = Array.from({ length: 45 }, (_, value) => ({ name: `Grid ${value}`, value }));
  const game = open({ title: 'Grids', choices });
  expect(clickOn(clickOn(game, '▼▼'), '▼▼').text).not.toContain('▼▼');
  expect(clickOn(game.press('PageUp'), 'Grid 27').row(1)).toBe('27');
});

test('a message closes on a click anywhere', () => {
  const game = boot((console) => tell(console, 'Note', 'Some words.'));
  expect(clickOn(game, 'words').machine.halted).toBe(true);
});
