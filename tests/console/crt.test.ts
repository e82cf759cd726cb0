import { describe, expect, test } from 'vitest';
import { Blink, Blue, LightGray, Red, White, Yellow } from '../../src/console/display/colours.ts';
import type { Crt } from '../../src/console/crt.ts';
import { boot } from '../../src/playback/harness.ts';
import { CO40, CO80, field, Font8x8 } from '../../src/console/display/text-window.ts';

function drawn(draw: (crt: Crt) => void) {
  return boot(function* ({ crt }) {
    crt.textMode(CO40);
    draw(crt);
  });
}

const crtAfter = (draw: (crt: Crt) => void) => drawn(draw).machine.crt;
const where = (crt: Crt) => [crt.whereX(), crt.whereY()];

test('the machine starts in 80×25, light grey on black', () => {
  const { frame } = boot(function* () {});
  expect(frame.text).toEqual(Array(25).fill(' '.repeat(80)));
  expect(frame.attr).toEqual(Array(25).fill('07'.repeat(80)));
});

describe('Write', () => {
  test('wraps at once, so WriteLn of a full row leaves a blank one', () => {
    const game = drawn((crt) => {
      crt.writeLn('x'.repeat(40));
      crt.write('y');
    });
    expect(game.rows(1, 3)).toEqual(['x'.repeat(40), '', 'y']);
  });

  test('in the last cell scrolls, and the new row takes TextAttr', () => {
    const game = drawn((crt) => {
      crt.write('gone');
      crt.gotoXY(40, 25);
      crt.textAttr = 0x1e;
      crt.write('z');
    });
    expect(game.text).toBe(`${'\n'.repeat(23)}${'z'.padStart(40)}`);
    expect(game.frame.attr?.[24]).toBe('1e'.repeat(40));
  });

  test.each([
    ['#8 moves left without erasing', 'abc\b\bX', 'aXc'],
    ['#8 stops at the edge', '\b\ba', 'a'],
    ['#10 keeps the column', 'ab\nc', 'ab\n  c'],
    ['#13 returns', 'abc\rX', 'Xbc'],
    ['#9 and #27 are glyphs', '\t\x1b\x01', '○←☺'],
    ['#0 looks like a space', 'a\0b', 'a b'],
    ['what the PC lacks is approximated', 'é cœur À 漢', 'é coeur A ?'],
  ])('%s', (_, text, shown) => {
    expect(drawn((crt) => crt.write(text)).text).toBe(shown);
  });

  test('#7 rings and shows nothing', () => {
    let rings = 0;
    const game = boot(function* ({ crt }) {
      yield* crt.delay(1);
      crt.write('a\x07b');
    });
    game.machine.events.on('bell', () => rings++);
    expect([game.advance(1).text, rings]).toEqual(['ab', 1]);
  });

  test('takes widths and decimals, and never cuts a value', () => {
    const game = drawn((crt) =>
      crt.write(field(42, 4), field(true, 5), field(1.5, 6, 2), field('wide', 1)),
    );
    expect(game.text).toBe('  42 TRUE  1.50wide');
  });
});

describe('Window', () => {
  test('homes the cursor, and its corners count from 0', () => {
    const crt = crtAfter((crt) => crt.window(3, 2, 10, 5));
    expect([where(crt), crt.windMin, crt.windMax]).toEqual([[1, 1], 0x0102, 0x0409]);
  });

  test.each([
    [0, 1, 5, 5],
    [6, 1, 5, 5],
    [1, 6, 5, 5],
    [1, 1, 41, 5],
    [1, 1, 5, 26],
  ])('(%i, %i, %i, %i) is ignored', (...edges) => {
    const crt = crtAfter((crt) => {
      crt.gotoXY(7, 8);
      crt.window(...edges);
    });
    expect([where(crt), crt.windMax]).toEqual([[7, 8], 0x1827]);
  });

  test('wraps and scrolls only itself', () => {
    const game = drawn((crt) => {
      crt.write('.....\r\n'.repeat(4));
      crt.window(2, 2, 4, 3);
      crt.write('abcdefg');
    });
    expect(game.rows(1, 4)).toEqual(['.....', '.def.', '.g  .', '.....']);
  });

  test('GotoXY is relative to it, ignored outside it, and takes bytes', () => {
    const crt = crtAfter((crt) => crt.window(11, 11, 20, 15));
    const after = (x: number, y: number) => (crt.gotoXY(x, y), where(crt));
    expect(after(10, 5)).toEqual([10, 5]);
    expect([after(11, 1), after(1, 6), after(0, 1)]).toEqual(Array(3).fill([10, 5]));
    expect(after(258, 259)).toEqual([2, 3]);
  });
});

test.each([
  ['clrScr', ['', '', ''], [1, 1], 1],
  ['clrEol', ['one', 't', 'three'], [2, 2], 2],
  ['insLine', ['one', '', 'two'], [2, 2], 2],
  ['delLine', ['one', 'three', ''], [2, 2], 25],
] as const)('%s fills with TextAttr', (routine, rows, cursor, filledRow) => {
  const game = drawn((crt) => {
    crt.write('one\r\ntwo\r\nthree');
    crt.gotoXY(2, 2);
    crt.textAttr = 0x4f;
    crt[routine]();
  });
  expect(game.rows(1, 3)).toEqual(rows);
  expect(where(game.machine.crt)).toEqual(cursor);
  expect(game.attributeAt(40, filledRow)).toBe(0x4f);
});

test('colours change only their own bits of TextAttr', () => {
  const crt = crtAfter(() => {});
  const steps: [() => void, number][] = [
    [() => crt.textColor(Yellow + Blink), 0x8e],
    [() => crt.textBackground(Blue + 8), 0x9e],
    [() => crt.lowVideo(), 0x96],
    [() => crt.textColor(Red), 0x14],
    [() => crt.highVideo(), 0x1c],
    [() => crt.textColor(White + 16), 0x9f],
    [() => crt.normVideo(), LightGray],
  ];
  expect(steps.map(([step]) => (step(), crt.textAttr))).toEqual(steps.map(([, attr]) => attr));
});

test('TextMode clears, resets the window and the colours, and sets LastMode', () => {
  const game = drawn((crt) => {
    crt.window(5, 5, 9, 9);
    crt.textAttr = 0x1e;
    crt.write('old');
    crt.textMode(CO80 + Font8x8);
  });
  const { crt } = game.machine;
  expect(game.frame.text).toEqual(Array(50).fill(' '.repeat(80)));
  expect([crt.textAttr, crt.lastMode, crt.windMin, crt.windMax]).toEqual([7, 259, 0, 0x314f]);
});

test.each([
  [['a', 'b', 'Backspace', 'é'], 'aé'],
  [['a', 'b', 'Escape', 'c'], 'c'],
  [['Backspace', 'a', 'ArrowLeft', 'F1', 'b'], 'ab'],
])('ReadLn makes %j into %j', (keys, line) => {
  const game = boot(function* ({ crt }) {
    crt.write('> ');
    crt.write(`[${yield* crt.readLn()}]`);
  });
  expect(game.press(...keys, 'Enter').text).toBe(`> ${line}\n[${line}]`);
});

test('Sound ignores 18 Hz and below, and stops with the program', () => {
  const tones: number[] = [];
  const game = boot(function* ({ crt }) {
    yield* crt.delay(1);
    for (const hertz of [440, 18, 440, 19]) crt.sound(hertz);
    crt.noSound();
    crt.sound(880);
  });
  game.machine.events.on('sound', (hertz) => tones.push(hertz));
  game.advance(1);
  expect(tones).toEqual([440, 19, 0, 880, 0]);
});

test('arguments count from 1', () => {
  const { crt } = boot(function* () {}, { args: ['/A', 'b'] }).machine;
  expect([crt.paramCount(), crt.paramStr(1), crt.paramStr(3)]).toEqual([2, '/A', '']);
});

describe('Random', () => {
  const fresh = (seed = 0) => boot(function* () {}, { seed }).machine.crt;

  test('gives Borland’s numbers from RandSeed 0, whatever the tape’s seed', () => {
    const crt = fresh(99);
    const numbers = Array.from({ length: 10 }, () => crt.random(100));
    expect(numbers).toEqual([0, 3, 86, 20, 27, 67, 31, 16, 37, 42]);
    expect(crt.generator.seed).toBe(1828254910);
  });

  test('of 0 is 0 and still steps; without a range it is a fraction', () => {
    const crt = fresh();
    expect([crt.random(0), crt.random()]).toEqual([0, 134775814 / 2 ** 32]);
  });

  test('Randomize takes the tape’s seed', () => {
    const crt = fresh(2 ** 32 - 1);
    crt.randomize();
    expect(crt.generator.seed).toBe(-1);
  });
});
