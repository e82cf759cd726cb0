import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { authorAt, cellsToMark } from '../../src/compare/cells.ts';
import { Lockstep } from '../../src/compare/lockstep.ts';
import { sideBySide } from '../../src/compare/side-by-side.ts';
import type { Console } from '../../src/console/cartridge.ts';
import { cartridgeOf } from '../../src/playback/harness.ts';
import type { Program } from '../../src/console/program.ts';
import { framesOf } from '../support/reference.ts';
import { compared, key, pascal, pseudo, tapeOf, wordsOf } from './support.ts';

const between = async (original: string[], port: string[], tape = tapeOf([], 1000)) =>
  compared(await pascal(...original), await pascal(...port), tape);

describe('what trace would not show is no difference', () => {
  test.for([
    ['a Write in two parts', ["Write('a');", "Write('b');"], ["Write('ab');"]],
    ['a cell that is drawn over', ["Write('x', #8, 'a');"], ["Write('a');"]],
    ['character 0 for a space', ['Write(#0);'], ["Write(' ');"]],
    [
      'a Delay in two parts',
      ['Delay(50);', 'Delay(150);', 'Write(1);'],
      ['Delay(200);', 'Write(1);'],
    ],
    ['the cursor and the speaker', ['GotoXY(5, 5);', 'Sound(440);'], []],
  ] as [string, string[], string[]][])('%s', async ([, original, port]) => {
    expect((await between(original, port)).difference).toBeUndefined();
  });
});

describe('a difference in drawing', () => {
  test('is placed at the first call that shows, not at a harmless one before it', async () => {
    const lockstep = await between(
      ['Delay(10);', "Write('a ');", 'GotoXY(1, 2);', "Write('b');", "Write('c');"],
      ['Delay(10);', "Write('a   ');", 'GotoXY(1, 2);', "Write('x');", "Write('y');"],
    );
    expect(lockstep.difference).toMatchObject({ kind: 'drawing', time: 10, line: 5 });
    expect(lockstep.agreed).toBe(1);
    expect(wordsOf(lockstep)).toBe(
      "The original writes 'b' at (1, 2), LightGray on Black. The port writes 'x' at (1, 2), LightGray on Black.",
    );
    const { original, port } = lockstep.sides;
    expect(cellsToMark(original.machine, port.machine)).toEqual([80, 81]);
  });

  test('is placed at a call that writes too little', async () => {
    const start = ["Write('xx');", 'Delay(10);', 'GotoXY(1, 1);'];
    const lockstep = await between(
      [...start, "Write(' ');", 'Delay(10);'],
      [...start, "Write('  ');", 'Delay(10);'],
    );
    expect(lockstep.difference).toMatchObject({ time: 10, line: 5 });
    expect(wordsOf(lockstep)).toMatch(/writes 1 space .* writes 2 spaces/);
  });

  test('is placed where a call is missing', async () => {
    const rest = ['GotoXY(1, 3);', "Write('c');", 'Delay(10);'];
    const lockstep = await between(
      ["Write('a');", ...rest],
      ["Write('a');", "Write('b');", ...rest],
    );
    expect(lockstep.difference?.line).toBe(4);
    expect(wordsOf(lockstep)).toContain("The original makes no such call. The port writes 'b'");
  });

  test.for([
    ['TextColor(Red);', 'That colour was set at line 2.'],
    ['TextBackground(Blue);', 'That background was set at line 2.'],
    ['GotoXY(4, 4);', 'The cursor was last placed at line 2.'],
  ])('names a %s of an earlier tick', async ([setting, words]) => {
    const rest = ['Delay(10);', 'Delay(10);', "Write('a');", 'Delay(10);'];
    const lockstep = await between([setting, ...rest], rest);
    expect(lockstep.difference).toMatchObject({ time: 20, line: 5 });
    expect(wordsOf(lockstep)).toContain(words);
  });

  test('is found in a change of mode, and in video memory', async () => {
    const mode = await between(['TextMode(CO40);', 'Delay(10);'], ['Delay(10);']);
    expect(mode.difference).toMatchObject({ kind: 'drawing', line: 2 });
    const poke = await between(['Mem[$B800:0] := 65;', 'Delay(10);'], ['Delay(10);']);
    expect(poke.difference).toMatchObject({ kind: 'drawing', line: 3 });
    expect(wordsOf(poke)).toContain('video memory');
    expect(authorAt(poke.sides.original, 0)).toBeUndefined();
  });

  test('is placed at a canvas call, even one that the cells cannot show', async () => {
    const drawing = (shadow: string) =>
      pseudo(
        't est une toile',
        'dimension(t, 400, 400)',
        `rectangle_arrondi(t, 102, 104, 100, 100, 8, ${shadow})`,
        'rectangle_arrondi(t, 100, 100, 100, 100, 8, #FF0000)',
        'x, y sont des nombres',
        'cliquer t dans x, y',
      );
    const lockstep = compared(await drawing('#000000'), await drawing('#000001'));
    expect(lockstep.difference).toMatchObject({ kind: 'drawing', line: 3 });
    expect(wordsOf(lockstep)).toContain('draws rect(102, 104, 100, 100, 8, #000000)');
    const { original, port } = lockstep.sides;
    const marked = cellsToMark(original.machine, port.machine);
    expect(new Set(marked.map((cell) => authorAt(original, cell)?.line))).toEqual(new Set([4]));
  });
});

describe('a difference in waiting', () => {
  const blink = (wait: string) => ["Write('a');", wait, 'Delay(5);', "Write('b');", 'ReadKey;'];

  test.for([
    ['Delay(100);', 105, 'The original waits 100 ms. The port waits 200 ms. The original is'],
    ['Delay(300);', 205, 'The original waits 300 ms. The port waits 200 ms. The port is'],
    ['ReadKey;', 205, 'The original waits for the player. The port waits 200 ms.'],
  ] as const)('is placed at %s, when it first shows', async ([wait, time, words]) => {
    const lockstep = await between(blink(wait), blink('Delay(200);'));
    expect(lockstep.difference).toMatchObject({ kind: 'timing', time, line: 3 });
    expect(wordsOf(lockstep)).toContain(words);
  });

  test('is found when one side ends alone', async () => {
    const lockstep = await between(
      ['Delay(10);', 'Halt;'],
      ['Delay(10);', 'Write(1);', 'ReadKey;'],
    );
    expect(lockstep.difference).toMatchObject({ kind: 'end', side: 'original', time: 10, line: 3 });
    expect(wordsOf(await between(['ReadKey;'], []))).toBe(
      'The port has ended. The original goes on.',
    );
  });

  test('is found when the original fails', async () => {
    const lockstep = await between(['Delay(10);', 'Write(1 div I);'], ['Delay(10);', 'ReadKey;']);
    expect(lockstep.difference).toMatchObject({ kind: 'fault', time: 10, line: 3 });
    expect(wordsOf(lockstep)).toMatch(/^The original fails: .*zero/i);
  });

  test('an original that never waits hands control back, and can be given up', async () => {
    const cartridges = {
      original: await pascal("repeat Write('a') until False;"),
      port: await pascal(),
    };
    const lockstep = new Lockstep(cartridges, tapeOf([], 0).header, []);
    let steps = 0;
    expect(lockstep.advance(0, () => ++steps < 3)).toBe(false);
    lockstep.giveUp();
    expect(lockstep.difference).toMatchObject({ kind: 'endless', line: 2 });
  });
});

test('a cell keeps its line when the screen scrolls or is erased', async () => {
  const lines = [
    'ClrScr;',
    'GotoXY(1, 25);',
    "WriteLn('a');",
    "Write('bcd');",
    'GotoXY(3, 25);',
    'ClrEol;',
  ];
  const { original } = (await between(lines, lines)).sides;
  const cells = [0, 23 * 80, 24 * 80, 24 * 80 + 2];
  expect(cells.map((cell) => authorAt(original, cell)?.line)).toEqual([2, 4, 5, 7]);
});

test('a label’s cells are credited to its own line, and not to the shape around it', async () => {
  const drawing = await pseudo(
    't est une toile',
    'dimension(t, 400, 250)',
    'rectangle(t, 100, 50, 200, 150, rouge)',
    'label_centré(t, 200, 125, "OUI", blanc)',
    'x, y sont des nombres',
    'cliquer t dans x, y',
  );
  const { original } = compared(drawing, drawing).sides;
  const lines = Array.from({ length: 40 * 25 }, (_, cell) => authorAt(original, cell)?.line);
  expect(lines.join(' ')).toContain('3 4 4 4 3');
});

test('the picture marks cells, and stacks screens that do not fit side by side', async () => {
  const { sides } = await between(
    ['TextMode(CO40);', "Write('abc');"],
    ['TextMode(CO40);', "Write('axc');"],
  );
  const [, row, carets] = sideBySide(sides, { inColour: false }).split('\n');
  expect(row).toMatch(/^│abc {37}│ │axc {37}│$/);
  expect(carets).toMatch(/^> \^ {38}< > \^ {38}<$/);
  expect(sideBySide(sides, { inColour: false, width: 80 }).split('\n')).toHaveLength(2 * 28);
  expect(sideBySide(sides, { inColour: true })).toContain('38;2;170;170;170');
});

test('two programs part exactly when and where their traces do', () => {
  const STEPS: ((console: Console) => Program | void)[] = [
    ({ crt }) => crt.write('a'),
    ({ crt }) => crt.write(' '),
    ({ crt }) => crt.gotoXY(1, 1),
    ({ crt }) => crt.textColor(4),
    ({ crt }) => crt.clrScr(),
    ({ crt }) => crt.delay(10),
    ({ crt }) => crt.delay(20),
    function* ({ crt }) {
      yield* crt.readKey();
    },
  ];
  const programOf = (steps: number[]) =>
    cartridgeOf(function* (console) {
      for (const step of steps) yield* STEPS[step](console) ?? [];
      yield* console.input.click();
    });
  const step = fc.nat(STEPS.length - 1);
  const stamps = fc.array(fc.constantFrom(0, 10, 20, 25, 40), { maxLength: 6 });
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 14 }),
      fc.nat(14),
      fc.nat(1),
      fc.array(step, { maxLength: 2 }),
      stamps,
      (steps, at, cut, added, times) => {
        const tape = tapeOf(
          times.sort((a, b) => a - b).map((time) => key(time, 'k')),
          500,
        );
        const [original, port] = [programOf(steps.toSpliced(at, cut, ...added)), programOf(steps)];
        const [ours, theirs] = [framesOf(original, tape), framesOf(port, tape)];
        const first = [...ours, undefined].findIndex(
          (frame, index) => JSON.stringify(frame) !== JSON.stringify(theirs[index]),
        );
        const time =
          first < 0
            ? undefined
            : Math.min(ours[first]?.t ?? Infinity, theirs[first]?.t ?? Infinity);
        expect(compared(original, port, tape).difference?.time).toBe(time);
      },
    ),
    { numRuns: 300 },
  );
});
