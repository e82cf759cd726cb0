import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { Run } from '../../../src/playback/run.ts';
import { readTape } from '../../../src/tape/read.ts';
import { writeTape } from '../../../src/tape/write.ts';
import { EVERYTHING, HELD_KEYS, play, tapeOf, textOf } from './hardware-programs.ts';
import { compile } from './support.ts';

const CPUS = [undefined, 'xt', '486'];

describe('ports', () => {
  test.each(CPUS)('70 retraces take a second, whichever edge is awaited first, on %s', (cpu) => {
    const [during, outside] = [
      'repeat until Port[$3DA] and 8 <> 0;',
      'while Port[$3DA] and 8 <> 0 do;',
    ];
    for (const wait of [during, during + outside, outside + during]) {
      const source = `var I, J: Integer; begin for I := 1 to 70 do begin for J := 1 to 700 do; ${wait} end end.`;
      expect(play(source, [], { cpu }).time).toBe(1000);
    }
  });

  test('the speaker plays what its timer is set to', () => {
    const { tones } = play(`uses Crt; begin
      Port[$43] := $B6; Port[$42] := Lo(2712); Port[$42] := Hi(2712); Port[$61] := Port[$61] or 3; Delay(10);
      Port[$42] := Lo(1356); Port[$42] := Hi(1356); Delay(10); Port[$61] := Port[$61] and $FC; Delay(10);
      Sound(100); Port[$61] := Port[$61] or $80; Delay(10); NoSound; Write(Port[$61] and 3) end.`);
    expect(tones).toEqual([
      [0, 440],
      [10, 880],
      [20, 0],
      [30, 100],
      [40, 0],
    ]);
  });

  test('the timer counts down', () => {
    const source = `uses Crt; var Low: Word; begin
      Delay(10); Port[$43] := 0; Low := Port[$40]; Write(Low + 256 * Word(Port[$40])) end.`;
    expect(play(source).text).toBe(String(65536 - 11931));
  });

  test('a missing card reads as ones, lets time pass, and is told of once', () => {
    const { text, notices, time } = play(
      `begin Port[$388] := 4; Write(Port[$388], ' ', PortW[$220]); repeat until Port[$22E] = 0 end.`,
      [],
      { until: 100 },
    );
    expect([text, time]).toEqual(['255 65535', 100]);
    expect(notices).toEqual([expect.stringContaining('an AdLib sound card at port 388h')]);
  });
});

describe('the keyboard', () => {
  const HELD = [
    [10, 'keydown', 'ArrowLeft'],
    [300, 'keydown', 'Control'],
    [500, 'keyup', 'ArrowLeft'],
    [700, 'keyup', 'Control'],
    [900, 'key', 'Escape'],
  ];

  test.each(CPUS)('a handler follows held keys, which the BIOS does not get, on %s', (cpu) => {
    expect(play(HELD_KEYS, HELD, { cpu }).text).toBe('keys +75 +29 -75 -29 FALSE');
  });

  test('a tape without releases taps its keys, and a slow game sees each tap', () => {
    const taps = [
      [10, 'key', 'a'],
      [410, 'key', 'Ctrl+z'],
      [900, 'key', 'Escape'],
    ];
    expect(play(HELD_KEYS, taps).text).toBe('keys +30 -30 +29 +44 -29 -44 FALSE');
  });

  test('releases do not pile up behind a press that the program has not read', () => {
    const releases = Array.from({ length: 2000 }, () => [20, 'keyup', 'ArrowLeft']);
    const rows = [[10, 'keydown', 'ArrowLeft'], ...releases, [900, 'key', 'Escape']];
    expect(play(HELD_KEYS, rows).text).toBe('keys +75 -75 FALSE');
  });

  test('a handler that calls the old one leaves ReadKey working', () => {
    const source = `uses Crt, Dos; var Old: procedure;
      procedure Handler; interrupt; begin Write(Port[$60], ' '); Old end;
      begin GetIntVec(9, @Old); SetIntVec(9, @Handler); Write(ReadKey, ' '); Write(ReadKey) end.`;
    expect(
      play(source, [
        [10, 'key', 'a'],
        [500, 'key', 'é'],
      ]).text,
    ).toBe('30 a 158 3 é');
  });

  test('the port and the shift state can be polled', () => {
    const { text, machine } = play(
      `uses Crt; var Last, Now: Word; begin
      repeat Delay(7); Now := Port[$60] + 1000 * Mem[$40:$17]; if Now <> Last then Write(Now, ' '); Last := Now until Now = 1 end.`,
      HELD,
    );
    expect([text, machine.peripherals?.wantsReleases]).toEqual(['156 75 4029 4203 157 1', true]);
    expect(play('uses Crt; begin ReadKey end.').machine.peripherals?.wantsReleases).toBe(false);
  });

  test('the BIOS shows its buffer, which a program empties by moving its head', () => {
    const source = `uses Crt, Dos; var R: Registers; begin
      Delay(50); Write(MemW[$40:$1C] - MemW[$40:$1A], ' ', MemW[$40:$1E], ' ');
      R.AH := 1; Intr($16, R); Write(R.AH, ' ');
      MemW[$40:$1A] := MemW[$40:$1C]; Write(KeyPressed, ' '); Write(ReadKey) end.`;
    const keys = [
      [1, 'key', 'a'],
      [2, 'key', 'b'],
      [99, 'key', 'c'],
    ];
    expect(play(source, keys).text).toBe(`4 ${0x1e61} 30 FALSE c`);
    expect(play(source, keys, { revision: 1 }).text).toBe('0 0 1 TRUE a');
  });

  test('a player who goes on from a tape holds none of its keys', () => {
    const run = Run.replay(compile(HELD_KEYS), tapeOf([...HELD.slice(0, 2), [450, 'end']]));
    run.moveTo(450);
    run.takeOver();
    run.moveTo(1000);
    expect(textOf(run.machine)).toBe('keys +75 +29 -29 -75');
  });
});

describe('the timer’s interrupts', () => {
  const counting = (body: string) => `uses Crt, Dos; var Ticks: Integer; X: LongInt;
    procedure Tick; interrupt; begin Inc(Ticks) end;
    begin SetIntVec($1C, @Tick); ${body} end.`;

  test.each(CPUS)('a loop can wait for a handler on %s', (cpu) => {
    for (const loop of ['repeat until Ticks = 18', 'while Ticks < 18 do Inc(X)']) {
      expect(play(counting(loop), [], { cpu }).time).toBeCloseTo(994, -1.3);
    }
  });

  test('they come during Delay and ReadKey, which last as long as ever', () => {
    const { text, time } = play(counting(`Delay(1000); Write(Ticks, ' '); ReadKey; Write(Ticks)`), [
      [3000, 'key', 'a'],
    ]);
    expect([text, time]).toEqual(['18 54', 3000]);
  });

  test('a faster timer passes some ticks on to the BIOS through a spare vector', () => {
    const source = `uses Crt, Dos; var Fast, Slow: Word; Old: Pointer; R: Registers;
      procedure Tick; interrupt; begin Inc(Slow) end;
      procedure Timer; interrupt; begin Inc(Fast); if Fast mod 128 = 0 then Intr($60, R) end;
      begin
        GetIntVec(8, Old); SetIntVec($60, Old); SetIntVec(8, @Timer); SetIntVec($1C, @Tick);
        Port[$43] := $36; Port[$40] := 0; Port[$40] := 2; Delay(1000);
        SetIntVec(8, Old); Write(Fast, ' ', Slow)
      end.`;
    expect(play(source).text).toBe('2330 18');
  });

  test('a handler can halt the program, whose exit procedure then runs', () => {
    const source = `uses Dos; var Old: Pointer;
      procedure Tick; interrupt; begin Halt end;
      procedure Done; far; begin SetIntVec($1C, Old); Write('done') end;
      begin ExitProc := @Done; GetIntVec($1C, Old); SetIntVec($1C, @Tick); repeat until False end.`;
    expect(play(source)).toMatchObject({ text: 'done', time: 55 });
  });

  test('a program can set the count of ticks', () => {
    const source =
      'var Ticks: LongInt absolute $40:$6C; begin Ticks := 0; repeat until Ticks >= 18 end.';
    expect(play(source).time).toBeCloseTo(990, -2);
  });
});

describe('a program that uses it all', () => {
  const INPUTS = Array.from({ length: 40 }, (_, index) => {
    const happenings = [
      ['keydown', 'Shift'],
      ['key', 'l'],
      ['click', index, 3],
      ['key', 'k'],
      ['keyup', 'Shift'],
      ['mouse', 5, 5, index % 2],
      ['key', 'Enter'],
    ];
    return [37 * index, ...happenings[index % happenings.length]];
  });

  test.each(CPUS)('goes on alike from a snapshot at any tick, on %s', (cpu) => {
    const [cartridge, { header, events }] = [compile(EVERYTHING), tapeOf(INPUTS, cpu)];
    const straight = new Machine(cartridge, header, events);
    straight.advance(1600);
    let machine = new Machine(cartridge, header, events);
    const stride = Math.ceil(straight.ticks / 120);
    while (machine.advance(1600, () => machine.ticks % stride !== 0) === 'busy') {
      const copy = new Machine(cartridge, header, events);
      copy.restore(machine.snapshot());
      machine = copy;
    }
    expect(straight.fault).toBeUndefined();
    expect(textOf(straight)).toMatch(/^5 \d+ -?\d+ \d+ \d \d k$/im);
    expect([textOf(machine), machine.ticks]).toEqual([textOf(straight), straight.ticks]);
  });

  test('has a tape of the second format, which reads back the same', () => {
    const tape = tapeOf(INPUTS);
    expect(writeTape(tape)).toMatch(/^\{"co40":2/);
    expect(readTape(writeTape(tape)).tape).toEqual(tape);
    expect(() => tapeOf([[0, 'mouse', 1, 1, 8]])).toThrow('[900,"mouse",12,7,1]');
    expect(() => tapeOf([], 'pentium')).toThrow('"cpu" must be "xt", "286", "386" or "486"');
  });
});
