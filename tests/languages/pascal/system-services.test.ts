// What programs from hobbyists' archives ask of the system, beyond the screen and their files.

import { describe, expect, test } from 'vitest';
import { play } from './hardware-programs.ts';
import { faultOf, output, start } from './support.ts';

const withRegisters = (body: string, more = '') =>
  `uses Crt, Dos; var R: Registers; ${more} begin ${body} end.`;

describe('segments', () => {
  test('a global goes with DSeg, a local with SSeg, and a routine with CSeg', () => {
    const source = `var Pad: string; G: Word;
      procedure P(var V: Word); far; var L: Word;
      begin L := 7; Write(MemW[DSeg:Ofs(G)], MemW[DSeg:Ofs(V)], MemW[SSeg:Ofs(L)], Ofs(L) >= SPtr) end;
      begin G := 5; P(G); Write(Ptr(CSeg, Ofs(P)) = @P, Ptr(Seg(G), Ofs(G)) = @G) end.`;
    expect(output(source)).toBe('557TRUETRUETRUE');
  });

  test('a part goes with the segment of its whole, wherever that is', () => {
    const source = `type T = array[1..99] of Byte; var G: T; P: ^T; I: Integer;
      procedure Show(var A: T); begin Write(Mem[Seg(A):Ofs(A[I])]) end;
      begin I := 40; New(P); G[I] := 1; P^[I] := 2; Show(G); Show(P^);
        Write(Mem[Seg(G):Ofs(G[I])], Mem[Seg(P^):Ofs(P^[I])], ' ');
        P := Ptr($A000, 500); Write(Seg(P^) = $A000, Ofs(P^[3])) end.`;
    expect(output(source)).toBe('1212 TRUE502');
  });

  test('the prefix holds the command line', () => {
    const source = `begin Write('[', string(Ptr(PrefixSeg, $80)^), ']') end.`;
    expect(start(source, { args: ['/A', 'b'] }).text).toBe('[ /A b]');
  });

  test('the heap has ends, and can be released from its origin', () => {
    const source = `var P: Pointer; begin GetMem(P, 32); Write(Seg(HeapPtr^) - Seg(HeapOrg^));
      Release(HeapOrg); Write(MemAvail = 16 * LongInt(Seg(HeapEnd^) - Seg(HeapOrg^))) end.`;
    expect(output(source)).toBe('2TRUE');
  });

  test('a smaller type cast on a variable is its low part', () => {
    expect(output('var W: Word; begin W := $1FF; Inc(Byte(W)); Write(W) end.')).toBe('256');
  });
});

describe('interrupts', () => {
  test.each([
    ['Intr($11, R); Write(R.AX and $30)', '32'],
    ['Intr($12, R); Write(R.AX)', '640'],
    ['R.AH := $88; Intr($15, R); Write(R.AX, Odd(R.Flags))', '0FALSE'],
    ['R.AH := $C0; Intr($15, R); Write(R.AH, Odd(R.Flags))', '134TRUE'],
    ['R.AH := 4; Intr($1A, R); Write(R.CX = $1993, R.DX = $0101)', 'TRUETRUE'],
    ['Delay(11000); R.AH := 2; Intr($1A, R); Write(R.CX = $1200, R.DH = $11)', 'TRUETRUE'],
    [`R.AL := Ord('x'); Intr($29, R)`, 'x'],
    ['R.AX := $DC01; MsDos(R); Write(R.AL)', '0'],
    ['R.AH := $62; MsDos(R); Write(R.BX = PrefixSeg)', 'TRUE'],
  ])('%s', (body, text) => {
    expect(play(withRegisters(body)).text).toBe(text);
  });

  test('the BIOS waits for microseconds', () => {
    const source = withRegisters('R.AH := $86; R.CX := 7; R.DX := $A120; Intr($15, R)');
    expect(play(source).time).toBe(500);
  });

  test('a missing joystick has no button down, lets time pass, and is told of once', () => {
    const source = withRegisters('repeat R.AH := $84; R.DX := 0; Intr($15, R) until R.AL <> $F0');
    const { time, notices } = play(source, [], { until: 20 });
    expect([time, notices]).toEqual([20, [expect.stringContaining('a joystick')]]);
  });

  test('DOS lends memory, takes it back once, and tells how much it has', () => {
    const ask = (size: string) => `R.AH := $48; R.BX := ${size}; MsDos(R); Write(Odd(R.Flags));`;
    const free = `R.AH := $49; MsDos(R); Write(Odd(R.Flags));`;
    const body = `Was := MemAvail; ${ask('$FFFF')} ${ask('R.BX')} R.ES := R.AX; Write(MemAvail);
      ${free} ${free} Write(MemAvail = Was)`;
    expect(output(withRegisters(body, 'Was: LongInt;'))).toBe('TRUEFALSE0FALSETRUETRUE');
  });
});

describe('handlers', () => {
  const TICKER = `var Ticks: Word;
    procedure Tick; interrupt; begin Inc(Ticks); Mem[$B800:0] := 64 + Ticks end;`;

  test('a resident program goes on handling its interrupts', () => {
    const source = `uses Dos; ${TICKER} begin SetIntVec($1C, @Tick); Keep(0); Write('no') end.`;
    const { text, notices } = play(source, [[100, 'key', 'a']], { until: 200 });
    expect([text, notices]).toEqual(['C', [expect.stringContaining('resident')]]);
  });

  test('an asm loop that waits for one is a poll', () => {
    const loop = 'asm @w: mov ax, Ticks; sub ax, 3; jb @w end';
    const source = `uses Dos; ${TICKER} begin SetIntVec($1C, @Tick); ${loop} end.`;
    const { text, time } = play(source);
    expect([text, time]).toEqual(['C', 165]);
  });

  test('the mouse calls a plain far procedure', () => {
    const body = `R.AX := 12; R.CX := 2; R.ES := Seg(Heard); R.DX := Ofs(Heard); Intr($33, R);
      Delay(500); Write(X)`;
    const source = withRegisters(
      body,
      'X: Word; procedure Heard; far; begin asm mov X, cx end end;',
    );
    expect(play(source, [[100, 'mouse', 11, 5, 1]]).text).toBe('80');
  });
});

describe('what is not supported', () => {
  const ROUTINES = `procedure Reboot; label 1; begin goto 1; asm int 19h end; 1: end;
    procedure Crash; begin Reboot end;`;

  test('is no obstacle in a routine that the program cannot reach', () => {
    expect(output(`${ROUTINES} begin Write('fine') end.`)).toBe('fine');
  });

  test.each([
    'begin if False then Crash end.',
    'const P: Pointer = @Crash; begin end.',
    'begin asm call Crash end end.',
    'type T = object procedure M; end; procedure T.M; begin Crash end; begin end.',
  ])('is refused if it can: %s', (rest) => {
    expect(faultOf(`${ROUTINES} ${rest}`)).toMatch(/^1:\d+: CO40 does not support interrupt \$19/);
  });
});
