import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cartridgeFor } from '../../../src/catalog.ts';
import { Machine, type Setup } from '../../../src/console/machine.ts';
import { cartridge } from '../../../src/languages/basic/prompt/index.ts';
import { boot, type Harness } from '../../../src/playback/harness.ts';
import { Run } from '../../../src/playback/run.ts';
import { frameOf } from '../../../src/render/frame.ts';
import { readTape } from '../../../src/tape/read.ts';
import { blankTape } from '../../../src/tape/tape.ts';

const start = (setup: Partial<Setup> = {}) =>
  boot(cartridge, { cpu: 'xt', lang: 'en', ...setup })
    .advance(500)
    .press('Ctrl+Home');

function enter(game: Harness, ...lines: string[]) {
  for (const line of lines) game.type(line).press('Enter').advance(500);
  return game;
}

const shown = (game: Harness) => game.rows(1, 24).join('|').replace(/\|+$/, '');

/** What a command prints on a cleared screen. */
const answer = (game: Harness, line: string) =>
  shown(enter(game.press('Ctrl+Home'), line)).slice(line.length + 1);

const sourceOf = (game: Harness) => cartridge.programOf!(game.machine).source;

test.each<[string[], string, string]>([
  [[], '? 6*7', ' 42|Ok'],
  [[], 'for i=1 to 3:print i;:next', ' 1  2  3|Ok'],
  [['a=5:dim b$(20):b$(15)="é"', 'cls'], 'print a;b$(15)', ' 5 é|Ok'],
  [['a=5', '10 rem'], 'print a', ' 0|Ok'],
  [['defint a', 'a=1.6'], 'print a', ' 2|Ok'],
  [['20 ?a$;"x":rem Mine', "10 data a,b 'c"], 'list', `10 DATA a,b 'c|20 PRINT A$;"x":REM Mine|Ok`],
  [['10 a', '20 b', '30 c', '20'], 'list 15-', '30 C|Ok'],
  [['10 a', '30 c', '20 b'], 'x=1:list .', '20 B|Ok'],
  [['10 a', '20 b', '30 c', 'delete -20'], 'list', '30 C|Ok'],
  [['10 a', 'new'], 'list', 'Ok'],
  [['10 print 1', '20 print 2'], 'run 20', ' 2|Ok'],
  [['10 print a:return', 'a=3'], 'gosub 10:print "back"', ' 3|back|Ok'],
  [['10 def fnd(x)=2*x', 'run'], 'print fnd(4)', ' 8|Ok'],
  [['10 def fnd=1', '20 def fnd=2', 'run'], 'print fnd', ' 2|Ok'],
  [['10 data 1,2', 'read a'], 'read a:print a', ' 2|Ok'],
  [['10 for i=1 to 2', '20 next', 'tron'], 'run', '[10][20][20]|Ok'],
  [[], 'x=sqr(-1)', 'Illegal function call|Ok'],
  [['10 x=sqr(-1)'], 'run', 'Illegal function call in 10|Ok'],
  [['10 x=sqr(-1)', 'run'], 'print err;erl', ' 5  10|Ok'],
  [['10 cls:pront', 'run'], 'cont', "Can't continue|Ok"],
  [[], '70000 end', 'Syntax error|Ok'],
  [[], '10', 'Undefined line number|Ok'],
  [[], 'def fna=1', 'Illegal direct|Ok'],
  [[], 'load "none', 'File not found|Ok'],
  [['open "o",1,"q.bas":print#1,"PRINT 1":close'], 'load "q', 'Direct statement in file|Ok'],
  [['open "o",1,"t"', 'print#1,7', 'close', 'open "i",1,"t"'], 'input#1,a:print a', ' 7|Ok'],
  [
    [
      'open "r",1,"r",4',
      'field 1,4 as f$',
      'b$="x"',
      'lset f$="ab"',
      'put 1,1',
      'lset f$="z"',
      'get 1,1',
    ],
    'print f$',
    'ab|Ok',
  ],
  [['10 print 1', 'save "a', 'new', '20 print 2', 'merge "a'], 'run', ' 1| 2|Ok'],
  [['10 print 1', 'save "a",a', '10 run "a"', 'run'], 'list', '10 PRINT 1|Ok'],
])('after %j, %s', (before, line, expected) => {
  expect(answer(enter(start(), ...before), line)).toBe(expected);
});

test('what was saved is there in a later session', () => {
  const store: Record<string, string> = {};
  const game = start();
  game.machine.events.on('store', ({ key, value }) => (store[key] = value!));
  enter(game, '10 print "été"', 'save "summer"');
  expect(answer(start({ store }), 'files')).toContain('SUMMER  .BAS');
  expect(answer(start({ store }), 'load "summer",r')).toBe('été|Ok');
});

test('RENUM changes every number that names a line, and no other', () => {
  const game = enter(
    start(),
    '1 on error goto 0:on x goto 3,2:print 2',
    '2 if erl=1 then 3 else goto1',
    '3 restore 2:gosub 9:resume 0:rem goto 1',
  );
  expect(answer(game, 'renum 100,,5')).toBe('Undefined line 9 in 110|Ok');
  expect(sourceOf(game)).toBe(
    '100 ON ERROR GOTO 0:ON X GOTO 110,105:PRINT 2\n105 IF ERL=100 THEN 110 ELSE GOTO100\n110 RESTORE 105:GOSUB 9:RESUME 0:REM goto 1\n',
  );
  expect(answer(game, 'renum 50,110')).toBe('Illegal function call|Ok');
});

test('AUTO numbers the lines, marks those that exist, and ends at Ctrl+C', () => {
  const game = enter(start(), '20 old', 'auto', 'a', '', 'c').press('Ctrl+c');
  expect(shown(game)).toBe('20 old|auto|10 a|20*|30 c|40|Ok');
  expect(sourceOf(game)).toBe('10 A\n20 OLD\n30 C\n');
});

test('SYSTEM leaves', () => {
  expect(enter(start(), 'system').machine.halted).toBe(true);
});

describe('Ctrl+Break and CONT', () => {
  test('STOP keeps the loops, the calls and what was changed meanwhile', () => {
    const game = enter(start(), '10 for i=1 to 2:gosub 30:next:end', '30 stop:print i;a:return');
    expect(answer(game, 'run')).toBe('Break in 30|Ok');
    enter(game, 'z=1:a=7', 'oops');
    expect(answer(game, 'cont')).toBe(' 1  7|Break in 30|Ok');
    expect(answer(game, 'cont')).toBe(' 2  7|Ok');
    expect(answer(enter(game, 'run', '40 rem'), 'cont')).toBe("Can't continue|Ok");
  });

  test.each(['xt', undefined] as const)('it stops an endless loop on the machine %s', (cpu) => {
    const game = enter(start({ cpu }), '10 n#=n#+1:goto 10');
    game.type('run').press('Enter').advance(15).press('Ctrl+c').advance(20);
    expect(shown(game)).toMatch(/run\|Break in 10\|Ok$/);
    enter(game, 'm#=n#').type('cont').press('Enter').advance(15).press('Ctrl+Break').advance(20);
    expect(answer(game, 'print n#>m#;m#>0')).toBe('-1 -1|Ok');
  });

  test.each([
    'input a',
    'a$=input$(3)',
    'sound 440,999:sound 440,1',
    'wait 96,0',
    'if inkey$="" then 10',
  ])('it stops %s at once', (statement) => {
    const game = enter(start(), `10 ${statement}`, 'run').press('Ctrl+c').advance(10);
    expect([shown(game).slice(-15), game.machine.crt.tone]).toEqual(['|Break in 10|Ok', 0]);
  });

  test('CONT asks the question again, with the traps that were set', () => {
    const game = enter(
      start(),
      '10 on error goto 30',
      '20 input a:error a',
      '30 print err:end',
      'run',
    );
    game.type('12').press('Ctrl+c');
    expect(answer(game, 'error 5')).toBe('Illegal function call|Ok');
    expect(shown(enter(game.press('Ctrl+Home'), 'cont', '9'))).toBe('cont|? 9| 9|Ok');
  });
});

describe('the screen', () => {
  test('a line is changed where it stands, and entered again', () => {
    const game = enter(start(), '10 print "ac"', 'list').click(12, 3);
    game.press('Insert', 'b', 'Enter', 'ArrowUp', '2', 'End', 'Backspace', 'Backspace', 'Enter');
    expect(sourceOf(game)).toBe('10 PRINT "abc"\n20 PRINT "ab\n');
  });

  test.each([0, 30])('a long line is one, even if it wraps on a space (%i rows down)', (rows) => {
    const line = `10 PRINT "${'x'.repeat(28)}    ${'y'.repeat(50)}"`;
    const game = enter(start({ args: ['/40'] }), ...Array<string>(rows).fill(''), line, 'list');
    game.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', '2', 'Enter');
    expect(sourceOf(game)).toBe(`${line}\n2${line.slice(1)}\n`);
  });

  test('a line that grows pushes the others down', () => {
    const game = enter(start({ args: ['/40'] }), '10 a', '20 b').press('Home', 'End');
    enter(game, 'c'.repeat(40)).press('Enter');
    expect(sourceOf(game)).toBe(`10 A${'C'.repeat(40)}\n20 B\n`);
    expect(game.row(3)).toBe('20 b');
  });

  test('a syntax error offers its line, with the cursor at the fault', () => {
    const game = enter(start(), '10 a=1:print a)');
    expect(answer(game, 'run')).toBe('Syntax error in 10|Ok|10 A=1:PRINT A)');
    expect(answer(enter(game, '*3'), 'run')).toBe(' 3|Ok');
  });

  test('it is read back from pixels too', () => {
    expect(sourceOf(enter(start(), 'screen 1', '10 print "Dots"'))).toBe('10 PRINT "Dots"\n');
  });

  test('function keys and Alt type words, and a line of 256 characters is refused', () => {
    const game = start().press('1', '0', 'Alt+p', '7', 'Enter', 'F2').advance(500);
    expect(shown(game)).toBe('10PRINT 7|RUN| 7|Ok');
    expect(shown(enter(game, `20 ${'a'.repeat(253)}`))).toMatch(/Line buffer overflow\|Ok$/);
  });
});

test('pasted text loses no key while its commands run, and says what it cannot type', () => {
  const game = enter(start(), 'print "something in the way of the listing"').press('Home');
  const prompt = cartridge.promptOf!(game.machine)!;
  const text =
    '5 REM\r\nCLS\r\n10\tINPUT A$\r\n20 PRINT “<”;A$;">"\r\nRUN\r\nlonger than the buffer of keys\r\n';
  expect(prompt.refusal(text)).toBeUndefined();
  game.press(...prompt.keysFor!(text)).advance(2000);
  expect(shown(game)).toMatch(/\|<longer than the buffer of keys>\|Ok$/);
  expect(sourceOf(game)).toMatch(/^5 REM\n10 INPUT/);
  expect(prompt.refusal('10 A\n20 PRINT "日"')).toBe('line 2 has "日", which the PC cannot show');
});

test.each(['xt', '486', undefined] as const)(
  'a program that is typed at power-on is all kept, on %s',
  (cpu) => {
    const source = Array.from(
      { length: 60 },
      (_, at) => `${at + 1} PRINT "é░${'x'.repeat(3 * at)}"\n`,
    ).join('');
    const run = Run.live(cartridge, blankTape(cartridge, { cpu }));
    run.moveTo(0);
    for (const key of cartridge.promptOf!(run.machine)!.keysFor!(source))
      run.send({ kind: 'key', key });
    run.moveTo(5000);
    expect(cartridge.programOf!(run.machine).source).toBe(source);
  },
);

test('a recorded session still replays', async () => {
  const { tape } = readTape(readFileSync('tests/languages/basic/prompt.tape'));
  const run = Run.replay(await cartridgeFor(tape.header), tape);
  run.moveTo(run.end);
  expect([run.drift, run.machine.fault, tape.checks.length > 0]).toEqual([
    undefined,
    undefined,
    true,
  ]);
  expect(frameOf(run.machine).text.join('\n')).toContain('Break in 110');
});

const LINES = `10 for i=1 to 9:gosub 40:next|20 input a$:print a$;:goto 10|30 stop|40 print i;:return
  40 sound 200,5:x=x+1:return|5 on key(1) gosub 40:key(1) on|25 def fna=val(input$(1)):?fna|run|cont
  gosub 30|return|next|list|renum|save "a|load "a|new|auto|edit 10|tron|screen 1|screen 0|width 40
  view print 3 to 4|locate 25,9|on timer(1) gosub 40:timer on|for j=1 to 2:gosub 30:next|chain "a`;
const KEYS =
  'Ctrl+c Ctrl+c Enter ArrowUp ArrowLeft End Insert Delete Backspace Escape Tab F1'.split(' ');

test('any session goes on alike from a snapshot', () => {
  const typing = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .constantFrom(...LINES.split(/\||\n +/))
        .map((line) => ['Escape', ...line, 'Enter']),
    },
    { weight: 1, arbitrary: fc.constantFrom(...KEYS).map((key) => [key]) },
  );
  const steps = fc.array(fc.tuple(typing, fc.nat(300)), { minLength: 30, maxLength: 40 });
  fc.assert(
    fc.property(fc.noBias(steps), fc.noBias(fc.nat(29)), (all, cut) => {
      const game = start();
      const play = (part: typeof all) =>
        part.map(([keys, pause]) => game.press(...keys).advance(pause));
      play(all.slice(0, cut));
      const copy = new Machine(cartridge, { cpu: 'xt', lang: 'en' }, game.events);
      copy.restore(game.machine.snapshot());
      play(all.slice(cut));
      copy.advance(game.time);
      expect([frameOf(copy), copy.ticks]).toEqual([game.frame, game.machine.ticks]);
    }),
    { numRuns: 20, endOnFailure: true },
  );
});
