import { expect, test } from 'vitest';
import { boot } from '../../../src/playback/harness.ts';
import { UNITS } from '../../../src/languages/pascal/check/units.ts';
import { compilePascal } from '../../../src/languages/pascal/index.ts';
import { Pc } from '../../../src/console/pc/pc.ts';
import { createRuntime } from '../../../src/languages/pascal/runtime/library.ts';
import { readListing } from '../../../src/languages/source.ts';
import { compile, machineFor, output, start } from './support.ts';

test('two runs of one cartridge share nothing', () => {
  const cartridge = compile(`uses Crt; const N: Byte = 0;
    begin repeat Inc(N); Write(N, ReadKey) until False end.`);
  const [first, second] = [boot(cartridge), boot(cartridge)];
  first.type('ab');
  expect([second.type('c').text, first.type('d').text]).toEqual(['1c', '1a2b3d']);
});

test('a program without Crt reads, writes and has tab stops', () => {
  const game = start(
    "var N: Word; begin Write('n?'#9); ReadLn(N); Write(N * 2, ParamStr(1)) end.",
    {
      args: ['é'],
    },
  );
  expect(game.type('21').press('Enter').text).toBe('n?      21\n42é');
});

test('held keys repeat at once only in a game that polls between delays', () => {
  const heldKeys = (body: string) => compile(`uses Crt; begin ${body} end.`).heldKeys;
  expect(heldKeys('repeat Delay(9) until KeyPressed')).toBe('action');
  expect(heldKeys('repeat Delay(9) until KeyPressed; ReadLn')).toBeUndefined();
  expect(heldKeys('ReadKey')).toBeUndefined();
});

test('Sound plays until NoSound', () => {
  const game = start('uses Crt; begin Sound(440); Delay(10); NoSound; Delay(10) end.');
  expect([game.machine.crt.tone, game.advance(10).machine.crt.tone]).toEqual([440, 0]);
});

test.each(['Ticks', 'MemL[$40:$6C]', 'Timer^'])(
  'the BIOS timer moves while %s is watched',
  (ticks) => {
    const game = start(`var Ticks: LongInt absolute $40:$6C; Start: LongInt; Timer: ^LongInt;
    procedure Pause; begin Start := ${ticks}; repeat until ${ticks} >= Start + 18 end;
    begin Timer := Ptr($40, $6C); Pause end.`);
    expect(game.advance(900).machine.halted).toBe(false);
    expect(game.advance(100).machine.halted).toBe(true);
  },
);

test('the BIOS writes cells, scrolls and reads keys', () => {
  const game = start(`uses Dos; var R: Registers; begin
    WriteLn('top'); R.AX := $092A; R.BL := $1E; R.CX := 3; Intr($10, R);
    R.AX := $0601; R.BH := 7; R.CX := 0; R.DX := $184F; Intr($10, R);
    R.AH := 0; Intr($16, R); Write(R.AH) end.`);
  expect(game.press('ArrowUp').text).toBe('***\n72');
  expect(game.attributeAt(3, 1)).toBe(0x1e);
});

const KEEPER = `var F: Text; Best: Word; begin
  Assign(F, 'c:\\best.txt'); {$I-} Reset(F); {$I+}
  if IOResult = 0 then ReadLn(F, Best);
  Rewrite(F); WriteLn(F, Best + 1, ' é'#0#255); Write(Best) end.`;

test('a file is kept in the store, even if it is never closed', () => {
  const saved = start(KEEPER).machine.store.get('file:BEST.TXT') ?? '';
  expect(saved).toBe('1 é\0\u00a0\r\n');
  expect(start(KEEPER, { store: { 'file:BEST.TXT': saved } }).text).toBe('1');
});

test('untyped files, renaming and the directory', () => {
  const source = `uses Dos; var F: file; S: string; Count: Word; Found: SearchRec;
    procedure Make(Name: string); begin Assign(F, Name); Rewrite(F, 1); BlockWrite(F, Name[1], Length(Name)); Close(F) end;
    begin
      Make('a.dat'); Make('b.txt'); Make('old'); Rename(F, 'cc.dat');
      Reset(F, 1); BlockRead(F, S[1], 99, Count); Close(F); S[0] := Chr(Count); WriteLn(S);
      FindFirst('*.dat', AnyFile, Found);
      while DosError = 0 do begin
        WriteLn(Found.Name, Found.Size:2); Assign(F, Found.Name); Erase(F); FindNext(Found)
      end;
      Write(FSearch('a.dat', ''), FSearch('b.txt', ''))
    end.`;
  expect(output(source)).toBe('old\nA.DAT 5\nCC.DAT 3\nb.txt');
});

test('every routine that a unit declares is in the library', () => {
  const headings = UNITS.filter(({ prefix }) => !prefix).flatMap(({ source }) => [
    ...source.matchAll(/(?:procedure|function) (\w)(\w+)(?!.*idle;)/g),
  ]);
  const library = createLibraryNames();
  expect(headings.length).toBeGreaterThan(60);
  for (const [, first, rest] of headings) expect(library).toContain(first.toLowerCase() + rest);
});

function createLibraryNames() {
  const machine = machineFor('begin end.');
  const outline = { objects: [], usesCrt: true };
  return Object.keys(createRuntime(machine, new Pc(machine), 'A.PAS', outline).library);
}

test('every byte of a CP437 string reaches the screen as itself', () => {
  const bytes = Array.from({ length: 128 }, (_, index) => 128 + index);
  const file = Buffer.concat([
    Buffer.from("begin\r\nWrite('"),
    Buffer.from(bytes),
    Buffer.from("')\r\nend.\x1a?"),
  ]);
  const { screen } = boot(compilePascal(readListing('A.PAS', file))).machine;
  expect(Array.from(screen.cells.subarray(0, 128), (cell) => cell & 255)).toEqual(bytes);
});

test('a listing from a web page may have a BOM, no-break spaces and text after its end', () => {
  expect(output("\ufeffbegin\n\u00a0\u00a0Write(Ord('\u00a0'), 'œ')\nend. That's all")).toBe(
    '32oe',
  );
});

test('with traceLines, each Write and each wait has its own line', () => {
  const machine = machineFor(
    `uses Crt; var I: Byte;
    function Next: Byte; begin
      Inc(I); Next := I end;
    begin
      Write(Next, 'a');
      while (Next < 3) and (ReadKey = 'x') do
        WriteLn;
    end.`,
    { traceLines: true },
  );
  const seen: unknown[] = [];
  machine.crt.writeBytes = (bytes) => seen.push([machine.listing.line, bytes]);
  machine.advance(0);
  expect([...seen, machine.listing.line]).toEqual([[5, '1a'], 6]);
});

test('a wait at the bottom of a deep recursion gets its key', () => {
  const game = start(`uses Crt;
    function Down(N: Word): Word; begin if N = 0 then Down := Ord(ReadKey) else Down := Down(N - 1) + 1 end;
    begin Write(Down(4000)) end.`);
  expect(game.press('A').text).toBe('4065');
});

test('the date is that of the tape, and packs as in DOS', () => {
  const source = `uses Dos; var T: DateTime; Weekday: Word; L: LongInt; D: DirStr; N: NameStr; E: ExtStr;
    begin GetDate(T.Year, T.Month, T.Day, Weekday); T.Sec := 59; PackTime(T, L); UnpackTime(L, T);
      FSplit(ParamStr(0), D, N, E); Write(T.Year, T.Month:2, T.Day:3, Weekday:2, T.Sec:3, D:4, N:5, E:5) end.`;
  expect(start(source, { date: '2024-02-29' }).text).toBe('2024 2 29 4 58 C:\\ TEST .EXE');
});
