import { expect, test } from 'vitest';
import { cartridgeFor } from '../../src/catalog.ts';
import { trimmerOf, withNeededFiles } from '../../src/folders/used-files.ts';
import { writtenFiles } from '../../src/folders/written-files.ts';
import { compileListing } from '../../src/languages/index.ts';
import { boot } from '../../src/playback/harness.ts';
import { Run } from '../../src/playback/run.ts';
import { readTape } from '../../src/tape/read.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { writeTape } from '../../src/tape/write.ts';

const files = [
  { name: 'data/One.lvl', text: 'one\n' },
  { name: 'data/two.lvl', text: 'second\n' },
  { name: 'HIGHSCOR.DAT', text: 'best\n' },
  { name: 'secret/diary.txt', text: 'private\n' },
];

const program = (statements: string) => `{$I-} uses Crt, Dos, Printer;
  var T: Text; S: string; R: SearchRec; W, X: Word; L: LongInt; D: DateTime; Regs: Registers;
  procedure Code; begin W := IOResult; Write(W, ' ') end;
  procedure Show(Path: string);
  begin
    Assign(T, Path); Reset(T);
    if InOutRes <> 0 then Code else begin ReadLn(T, S); Close(T); Write(S, ' ') end
  end;
  procedure Make(Path: string); begin Assign(T, Path); Rewrite(T); Write(T, 'new'); Close(T); Code end;
  procedure Dir(Path: string; Attr: Word);
  begin
    FindFirst(Path, Attr, R);
    while DosError = 0 do begin Write(R.Name, ':', R.Size, ' '); FindNext(R) end;
    Write(DosError, ' ')
  end;
  begin ${statements} end.`;

const compile = (statements: string, revision?: number) =>
  compileListing({ name: 'T.PAS', source: program(statements), files }, { revision });

test.each([
  [
    "Show('data\\one.lvl'); Show('A:\\JEUX\\DATA\\TWO.LVL'); Show('one.lvl'); Show('..\\x/one.lvl'); Show('highscores.data')",
    'one second one one best',
  ],
  [
    "Show('none'); Show('NO\\NONE'); Make('NO\\X'); Make('C:\\TP\\X'); Show('x'); Make('DATA')",
    '2 3 3 0 new 5',
  ],
  [
    "MkDir('B'); Show('B\\ONE.LVL'); Make('B\\ONE.LVL'); Show('B\\ONE.LVL'); Show('ONE.LVL')",
    '2 0 new one',
  ],
  [
    "MkDir('a'); ChDir('a'); MkDir('b'); ChDir('B'); GetDir(0, S); Write(S, ' ', FExpand('..\\c.d'))",
    'C:\\A\\B C:\\A\\C.D',
  ],
  [
    "MkDir('A'); MkDir('A'); Code; ChDir('Z'); Code; RmDir('DATA'); Code; ChDir('A'); RmDir('\\A'); Code; ChDir('..'); RmDir('A'); Code; RmDir('A'); Code",
    '5 3 5 16 0 3',
  ],
  [
    "Dir('*.*', AnyFile); Dir('*.*', 0); Dir('Z\\*.*', 0)",
    'DATA:0 HIGHSCOR.DAT:6 SECRET:0 18 HIGHSCOR.DAT:6 18 3',
  ],
  ["Dir('data\\*.*', Directory); Dir('*.*', VolumeID)", '.:0 ..:0 ONE.LVL:5 TWO.LVL:8 18 18'],
  [
    "FindFirst('DATA\\*.*', 0, R); while DosError = 0 do begin Assign(T, 'DATA\\' + R.Name); Erase(T); FindNext(R) end; RmDir('DATA'); Code; Dir('D*', AnyFile)",
    '0 18',
  ],
  [
    "Make('X'); SetFAttr(T, ReadOnly + Hidden); GetFAttr(T, X); Write(X, ' '); Erase(T); Code; Append(T); Code; Make('X'); Dir('X', 0); Dir('X', Hidden)",
    '0 3 5 5 5 18 X:3 18',
  ],
  [
    "Assign(T, 'DATA'); GetFAttr(T, X); Write(X); Assign(T, 'Z'); GetFAttr(T, X); Write(' ', DosError)",
    '16 2',
  ],
  [
    "SetDate(1999, 12, 31); SetTime(23, 59, 59, 0); Delay(2000); Make('X'); Rename(T, 'DATA\\Y'); Reset(T); GetFTime(T, L); UnpackTime(L, D); Write(D.Year, ' '); SetFTime(T, 99); Close(T); FindFirst('DATA\\Y', 0, R); Write(R.Time); GetFTime(T, L); Write(' ', DosError)",
    '0 2000 99 6',
  ],
  [
    "Write(FSearch('two.lvl', 'SECRET;DATA'), '|', FSearch('Z', 'DATA'), '|', GetEnv('comspec'))",
    'DATA\\two.lvl||C:\\COMMAND.COM',
  ],
  [
    "Assign(T, 'AB'); Write(TextRec(T).Mode = fmClosed, TextRec(T).Name[1]); Make('NUL'); Show('NUL.X')",
    'TRUEB0 2',
  ],
  [
    `S := 'two.lvl'#0;
    asm
      mov ax, $3D00; mov dx, offset S + 1; int $21; jc @out
      mov bx, ax; mov ax, $4200; xor cx, cx; mov dx, 2; int $21
      mov ah, $3F; mov cx, 4; mov dx, offset S + 1; int $21; mov byte ptr S, al
      mov ah, $3E; int $21
      mov ah, $3E; int $21; jnc @out; mov X, ax
    @out:
    end;
    Write(S, X)`,
    'cond6',
  ],
  [
    "S := 'OUT'#0; with Regs do begin AH := $3C; CX := 0; DS := Seg(S); DX := Ofs(S) + 1; MsDos(Regs); BX := AX; AH := $40; CX := 2; MsDos(Regs); AH := $3E; MsDos(Regs); Write(Flags and FCarry, ' ') end; Show('OUT')",
    '0 OU',
  ],
])('%s', async (statements, expected) => {
  const game = boot(await compile(statements));
  game.machine.advance(5000);
  expect(game.text).toBe(expected);
});

test('the first revision keeps its one folder, and has no printer or environment', async () => {
  const statements =
    "Make('C:\\TP\\X'); Make('LPT1'); Make('NUL'); Dir('*.*', AnyFile); Write(EnvCount)";
  expect(boot(await compile(statements, 1)).text).toBe('3 159 0 HIGHSCOR.DAT:6 NUL:3 18 0');
});

test('what is printed is a file that can be downloaded, as are those of a folder', async () => {
  const { store } = boot(
    await compile("WriteLn(Lst, 'a'); Make('PRN'); Make('DATA\\X'); ReadKey"),
  ).machine;
  const written = writtenFiles((key) => store.get(key));
  expect(written.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()])).toEqual([
    ['PRINTER.TXT', 'a\r\nnew'],
    ['DATA/X', 'new'],
  ]);
});

test('BASIC shares the folders', async () => {
  const source = `10 MKDIR "S": CHDIR "S": OPEN "A" FOR OUTPUT AS 1: PRINT #1, "x": CLOSE: CHDIR ".."
20 OPEN "S\\A" FOR INPUT AS 1: INPUT #1, A$: OPEN "B:ONE.LVL" FOR INPUT AS 2: INPUT #2, B$
30 CLOSE: KILL "S\\*.*": RMDIR "S": PRINT A$; B$`;
  expect(
    boot(await compileListing({ name: 'T.BAS', dialect: 'gwbasic', source, files })).text,
  ).toBe('xone');
});

test.each([
  ['changed', 'other', 'othmore'],
  ['erased', undefined, 'newmore'],
])('an open file that is %s from outside still takes writes', async (_, outside, expected) => {
  const game = boot(
    await compile(
      "Assign(T, 'X'); Rewrite(T); Write(T, 'new'); Flush(T); ReadKey; S := FSearch('X', ''); Write(T, 'more'); Close(T)",
    ),
  );
  game.machine.store.replace('file:X', outside);
  game.press('a');
  expect(game.machine.store.get('file:X')).toBe(expected);
});

test('a tape has the files that were read, and the names of those that were listed', async () => {
  const statements =
    "Show('ONE.LVL'); ReadKey; Make('X'); Dir('DATA\\*.*', 0); ReadKey; Show('HIGHSCOR.DAT')";
  const cartridge = await compile(statements);
  const run = Run.live(cartridge, blankTape(cartridge, { source: program(statements) }));
  run.moveTo(100);
  run.send({ kind: 'key', key: 'a' });
  run.moveTo(200);
  const text = writeTape((await trimmerOf(run))()!);
  const { tape } = readTape(text);
  expect(tape.header).toMatchObject({
    files: [files[0], { name: 'data/two.lvl', base64: '', size: 8 }],
    omitted: 3,
  });
  expect(text).not.toMatch(/diary|second|best/i);

  run.moveTo(50);
  expect(writeTape((await trimmerOf(run))()!)).toBe(text);
  const replay = Run.replay(await cartridgeFor(tape.header), tape);
  replay.moveTo(tape.end);
  expect(replay.drift).toBeUndefined();
});

test.each([
  ["Show('TWO.LVL')", undefined, ['data/two.lvl']],
  ["Show('TWO.LVL'); Oops", undefined, ['data/two.lvl']],
  ['ReadLn(S); Show(S)', [files[2]], ['HIGHSCOR.DAT']],
])('a program that does %s leaves without its other files', async (statements, read, names) => {
  const { header } = blankTape(await compile(''), { source: program(statements) });
  const sent = await withNeededFiles(header, read && { ...header, files: read });
  expect([sent.files?.map(({ name }) => name), sent.omitted]).toEqual([names, 3]);
});

test('interrupt $17 prints on the sheet of Lst, and finds the printer ready', async () => {
  const statements = `Write(Lst, 'a'); Regs.AX := Ord('b'); Regs.DX := 0; Intr($17, Regs); Write(Regs.AH, ' ');
    asm mov ax, 'c'; xor dx, dx; int 17h; mov ax, 0200h + 'x'; int 17h end;
    Write(Lst, 'd'); Show('PRINTER.TXT')`;
  expect(boot(await compile(statements)).text).toBe('144 abcd');
});

test('a rewind restores the folder, the handles, the date and the printer', async () => {
  const statements = `S := 'TWO.LVL'#0; MkDir('A'); ChDir('A'); SetDate(2001, 2, 3); FindFirst('\\DATA\\*.*', 0, R);
    with Regs do begin ChDir('\\DATA'); AX := $3D00; DS := Seg(S); DX := Ofs(S) + 1; MsDos(Regs); BX := AX end;
    for L := 1 to 9000 do begin Delay(1); if L mod 1000 = 0 then Write(Lst, L div 1000) end;
    Regs.AH := $3F; Regs.CX := 3; MsDos(Regs); Write(S, FExpand('')); FindNext(R);
    GetDate(X, W, W, W); Write(R.Name, X); Show('\\PRINTER.TXT'); ReadKey`;
  const cartridge = await compile(statements);
  const run = Run.live(cartridge, blankTape(cartridge, { source: program(statements) }));
  run.moveTo(10_000);
  const shown = run.machine.display.copy();
  run.moveTo(7000);
  run.moveTo(10_000);
  expect(run.snapshots.bytes).toBeGreaterThan(0);
  expect(run.machine.display.copy()).toEqual(shown);
});
