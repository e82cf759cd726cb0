import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cartridgeFor } from '../../../src/catalog.ts';
import { Machine } from '../../../src/console/machine.ts';
import { compileListing } from '../../../src/languages/index.ts';
import { Run } from '../../../src/playback/run.ts';
import { readTape } from '../../../src/tape/read.ts';
import { EVERYTHING, play } from './hardware-programs.ts';

const EMPTY_LOOP = 'var I, J: Integer; begin for I := 1 to 100 do for J := 1 to 10000 do end.';

const FALLING = `uses Crt; var Y: Integer; W: LongInt;
begin
  for Y := 1 to 20 do begin
    for W := 1 to 300000 do;
    if KeyPressed then begin Write('caught at ', Y); Halt end
  end;
  Write('missed')
end.`;

test.each([
  ['xt', 106_000],
  ['486', 8_400_000],
])('an empty for loop turns as fast as Turbo Pascal’s on a %s', (cpu, turnsPerSecond) => {
  expect(1e9 / play(EMPTY_LOOP, [], { cpu }).time / turnsPerSecond).toBeCloseTo(1, 1);
});

test('without a cpu, work takes no time', () => {
  expect(play(FALLING)).toMatchObject({ text: 'missed', time: 0 });
});

test('a game paced by an empty loop leaves time to press a key', () => {
  expect(play(FALLING, [], { cpu: '386' }).time).toBeCloseTo(9000, -2);
  expect(play(FALLING, [[4000, 'key', ' ']], { cpu: '386' }).text).toBe('caught at 9');
});

test.each([
  ['a goto', 'label 1; begin 1: goto 1 end.'],
  [
    'a recursion',
    'function F(N: Integer): Integer; begin F := 1; if N > 0 then F := F(N - 1) + F(N - 1) end; begin Write(F(40)) end.',
  ],
  ['a repeat', 'begin repeat until False end.'],
])('%s that never waits lets time pass in short delays', (_, source) => {
  const { machine, time } = play(source, [], { cpu: '286', until: 400 });
  expect([time, machine.ticks]).toEqual([400, 101]);
});

test('writing and moving cost by their length, and a Real more than an Integer', () => {
  const timeOf = (statement: string) =>
    play(
      `uses Crt; var I, N: Integer; R: Real; A: array[1..999] of Byte; begin for I := 1 to 1000 do ${statement} end.`,
      [],
      { cpu: 'xt' },
    ).time;
  expect(timeOf(`Write('${'x'.repeat(40)}')`)).toBeGreaterThan(10 * timeOf(`Write('x')`));
  expect(timeOf('FillChar(A, 999, 0)')).toBeGreaterThan(10 * timeOf('FillChar(A, 9, 0)'));
  expect(timeOf('R := R * 2')).toBeGreaterThan(5 * timeOf('N := N * 2'));
});

test('a new game starts on a 386, where a large bar takes longer than a small one', async () => {
  const timeOf = async (side: number) => {
    const source = `uses Graph; var D, M, I: Integer;
      begin D := Detect; InitGraph(D, M, ''); for I := 1 to 100 do Bar(1, 1, ${side}, ${side}) end.`;
    const cartridge = await compileListing({ name: 'BARS.PAS', source });
    const machine = new Machine(cartridge, { cpu: cartridge.cpu });
    machine.advance(60_000);
    return machine.clock.now;
  };
  expect(await timeOf(10)).toBeLessThan(10);
  expect(await timeOf(400)).toBeCloseTo(350, -2);
});

test.each([{ traceLines: true }, { debug: true }])(
  'time passes alike when built with %o',
  (options) => {
    const [plain, other] = [{}, options].map((each) =>
      play(EVERYTHING, [], { cpu: 'xt', until: 900, ...each }),
    );
    expect([other.text, other.machine.ticks]).toEqual([plain.text, plain.machine.ticks]);
  },
);

test('the sample tape still verifies, so no count of instructions has changed', async () => {
  const { tape } = readTape(readFileSync('tests/samples/pascal-2.tape'));
  const run = Run.replay(await cartridgeFor(tape.header), tape);
  run.moveTo(run.end);
  expect([tape.checks.length, run.drift]).toEqual([2, undefined]);
});
