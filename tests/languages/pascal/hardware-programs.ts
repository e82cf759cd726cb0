// Small programs that touch the PC's hardware, and a way to play typed tapes to them.

import { Machine } from '../../../src/console/machine.ts';
import type { CompileOptions } from '../../../src/languages/shared/listing.ts';
import { frameOf } from '../../../src/render/frame.ts';
import { readTape } from '../../../src/tape/read.ts';
import { compile } from './support.ts';

export const tapeOf = (rows: readonly unknown[], cpu?: string) =>
  readTape(
    [{ co40: 2, cart: 'TEST.PAS', cpu }, ...rows].map((row) => JSON.stringify(row)).join('\n'),
  ).tape;

export const textOf = (machine: Machine) =>
  frameOf(machine)
    .text.map((row) => row.trimEnd())
    .join('\n')
    .trimEnd();

interface Options extends CompileOptions {
  cpu?: string;
  until?: number;
}

export function play(
  source: string,
  rows: readonly unknown[] = [],
  { cpu, until = 60_000, ...options }: Options = {},
) {
  const { header, events } = tapeOf(rows, cpu);
  const machine = new Machine(compile(source, options), header, events);
  const [notices, tones]: [string[], number[][]] = [[], []];
  machine.events.on('notice', ({ en }) => notices.push(en));
  machine.events.on('sound', (hertz) => tones.push([machine.clock.now, hertz]));
  machine.advance(until);
  if (machine.fault) throw machine.fault;
  return { machine, notices, tones, text: textOf(machine), time: machine.clock.now };
}

export const withMouse = (body: string) => `uses Crt, Dos;
var R: Registers; Last: string; S, T: string;
procedure Mouse(AX, BX, CX, DX: Word);
begin R.AX := AX; R.BX := BX; R.CX := CX; R.DX := DX; Intr($33, R) end;
begin Mouse(0, 0, 0, 0); ${body} end.`;

/** Writes each state of the mouse that it finds, looking every 200 ms. */
export const MOUSE_WATCHER = withMouse(`Mouse(1, 0, 0, 0);
repeat
  Mouse(3, 0, 0, 0); Str(R.CX, S); Str(R.DX, T); S := S + ',' + T; Str(R.BX, T); S := S + ':' + T;
  if S <> Last then Write(S, ' ');
  Last := S; Delay(200)
until KeyPressed`);

/** Writes each change of the keys that its own handler finds held, looking every 200 ms. */
export const HELD_KEYS = `uses Crt, Dos;
var Down, Shown: array[0..127] of Boolean; Old: Pointer; I: Integer;
procedure Handler; interrupt;
var Code: Byte;
begin
  Code := Port[$60]; Down[Code and 127] := Code < 128;
  Code := Port[$61]; Port[$61] := Code or $80; Port[$61] := Code; Port[$20] := $20
end;
begin
  GetIntVec(9, Old); SetIntVec(9, @Handler); Write('keys ');
  repeat
    Delay(200);
    for I := 2 to 127 do if Down[I] <> Shown[I] then begin
      if Down[I] then Write('+', I, ' ') else Write('-', I, ' ');
      Shown[I] := Down[I]
    end
  until Down[1];
  SetIntVec(9, Old); Write(KeyPressed)
end.`;

/** A fast timer, a keyboard handler and the mouse, with every kind of wait. */
export const EVERYTHING = `uses Crt, Dos;
var Fast, Slow, Codes: LongInt; Old8, Old9: procedure; R: Registers; I: Integer; S: string;
procedure OnTimer; interrupt;
var J: Integer;
begin for J := 1 to 50 do; Inc(Fast); if Fast mod 4 = 0 then Old8 end;
procedure OnTick; interrupt;
begin Inc(Slow); MemW[$B800:158] := $0700 + Slow and 255 end;
procedure OnKey; interrupt;
begin Codes := Codes * 3 + Port[$60]; Old9 end;
function Deep(N: Integer): Integer;
begin if N = 0 then begin Delay(30); Deep := 0 end else Deep := Deep(N - 1) + 1 end;
begin
  GetIntVec(8, @Old8); GetIntVec(9, @Old9);
  SetIntVec(8, @OnTimer); SetIntVec($1C, @OnTick); SetIntVec(9, @OnKey);
  Port[$43] := $36; Port[$40] := 0; Port[$40] := $40;
  R.AX := 1; Intr($33, R);
  repeat
    I := Slow; repeat until Slow <> I;
    repeat until Port[$3DA] and 8 <> 0;
    R.AX := 3; Intr($33, R);
    if MemW[$40:$1A] <> MemW[$40:$1C] then if ReadKey = 'l' then ReadLn(S);
    WriteLn(Deep(5), ' ', Fast, ' ', Codes, ' ', R.CX, ' ', R.BX, ' ', Mem[$40:$17], ' ', S)
  until False
end.`;
