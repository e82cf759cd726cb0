import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { expectReferenceFrames } from '../../support/reference.ts';
import { compile, faultOf, machineFor, output, start } from './support.ts';

test.each(['ASMCALC', 'ASMARGS', 'ASMVIDEO'])('%s gives the frames of Turbo Pascal', (name) => {
  const source = readFileSync(`tests/reference/pc/${name}.PAS`, 'latin1');
  for (const traceLines of [false, true])
    expectReferenceFrames(compile(source, { traceLines }), `pc/${name}`);
});

const VARIABLES = `var W, V: Word; L: LongInt; S: string; Bytes: array[0..7] of Byte;`;

/** AX after some code. */
const ax = (code: string, declarations = '') =>
  Number(output(`${VARIABLES} ${declarations} begin asm ${code}\nmov W, ax end; Write(W) end.`));

test.each([
  ['mov ax, 17o + 101b + 1Fh + $10 + 9d', 76],
  ['mov ax, "a" shl 8 or (not 0 and 7 mod 4)', 0x6103],
  ["mov ax, 'ab'; add al, high 1234h; sub al, ''''", 0x614d],
  ['mov ax, type Bytes + type Word', 10],
  ['mov L.Word[2], 7; mov ax, word(L + 2)', 7],
  ['mov ax, seg W; mov bx, ds; sub ax, bx', 0],
  ['mov al, 19h; add al, 28h; daa; cbw', 0x47],
  ['mov al, 42h; sub al, 19h; das; cbw', 0x23],
  ['mov ax, 8; add al, 7; aaa', 0x105],
  ['mov al, 59; aam', 0x509],
  ['mov ax, 0509h; aad', 59],
  ['mov ax, 1; pusha; xor ax, ax; popa', 1],
  ['mov bx, sp; push bx; mov ax, sp; pop bx; sub bx, ax; xchg ax, bx', 2],
  ['push bp; push 9; mov bp, sp; mov ax, [bp]; add sp, 2; pop bp', 9],
  ['enter 4, 0; mov word ptr [bp - 2], 6; mov ax, [bp - 2]; leave', 6],
  ['stc; lahf; clc; sahf; mov ax, 0; adc ax, ax', 1],
  ['mov ax, [SegB800]', 0xb800],
  ['mov es, Seg0040; mov ax, es:[4Ah]', 80],
  ['mov ax, 40h; mov es, ax; mov di, 4Ah; mov ax, es:[di]', 80],
  ['mov word ptr RandSeed + 2, 5; mov ax, word ptr RandSeed + 2', 5],
  ['mov bx, 2; jmp word ptr cs:[@t + bx]; @t: dw @a, offset @b; @a: hlt; @b: mov ax, 3', 3],
  ['jmp @go; @s: db "hi", 0; @e: db 0; @go: mov ax, @e - @s', 3],
  ['mov bx, offset @f; call bx; jmp @z; @f: mov ax, 4; retn; @z:', 4],
  ['push 6; call @f; jmp @z; @f: mov bx, sp; mov ax, ss:[bx + 2]; retn 2; @z:', 6],
  ['mov ax, 1 { a comment\n} inc ax', 2],
  ['db $B8, 5, 0, $40', 6],
  ['lea bx, @b; jmp bx; hlt; @b: mov ax, 3', 3],
  ['xor ax, ax; cmp Test8086, 2; sete al', 1],
  ['mov es, Seg0040; mov ax, es:[63h]; add al, es:[85h]', 0x3e4],
  ['mov ax, 4300h; int 2Fh', 0x4300],
  [
    'push bp; push 9; mov bp, sp; jmp @b; @a: pop bp; jmp @z; @b: mov ax, [bp]; pop bx; jmp @a; @z:',
    9,
  ],
  ['end; inline($B8/7/0/$EB/1); inline($40); asm', 7],
])('%s', (code, expected) => expect(ax(code)).toBe(expected));

describe('after db $66', () => {
  const long = (code: string) =>
    Number(output(`${VARIABLES} begin L := 100000; asm ${code} end; Write(L) end.`));
  const [load, save] = ['db $66; mov ax, word ptr L;', '; db $66; mov word ptr L, ax'];

  test.each([
    ['db $66; shl word ptr L, 4', 1_600_000],
    ['db $66; add word ptr L, -1', 99_999],
    [`db $66; mov ax, 5678h; dw 1234h ${save}`, 0x12345678],
    [`db $66, $B8; dd -7 ${save}`, -7],
    [`${load} db $66; imul ax; db $66, $0F, $AC, $D0, 16 ${save}`, 152_587],
    [
      `${load} db $66; neg ax; db $66; cwd; db $66; mov bx, 7; dw 0; db $66; idiv bx ${save}`,
      -14_285,
    ],
    [`mov bl, -2; db $66, $0F, $BE, $C3 ${save}`, -2],
    ['db $66; push word ptr L; pop ax; pop dx; mov word ptr L, dx', 0x10001],
    [`${load} push ds; pop es; lea di, L; db $66; inc ax; mov cx, 1; db $F3, $66, $AB`, 100_001],
  ])('%s', (code, expected) => expect(long(code)).toBe(expected));
});

test.each([
  ['a move onto itself repeats', 'lea si, S + 1; lea di, S + 3; mov cx, 4; rep movsb', 'ababab'],
  ['a move down', 'lea si, S + 3; lea di, S + 1; mov cx, 2; rep movsw', 'cdefef'],
  ['a move backwards', 'std; lea si, S + 3; lea di, S + 5; mov cx, 2; rep movsw', 'ababcd'],
  ['a fill with words', "mov ax, 'yx'; lea di, S + 2; mov cx, 2; rep stosw; stosb", 'axyxyx'],
  ['a count of zero', 'lea di, S; xor cx, cx; rep stosb', 'abcdef'],
  [
    'an override',
    'push ds; mov ds, W; lea si, S + 6; mov di, si; dec di; seges movsb; pop ds',
    'abcdff',
  ],
])('string instructions: %s', (_, code, expected) => {
  const body = `S := 'abcdef'; asm push ds; pop es; ${code} end; Write(S)`;
  expect(output(`${VARIABLES} begin ${body} end.`)).toBe(expected);
});

test('[bp+n] is where Turbo Pascal has it', () => {
  const source = `
    function Near(A: Word; B: Byte): Word; assembler; asm mov ax, [bp + 6]; sub al, [bp + 4] end;
    function Far(var A: Word): Word; far; assembler; asm les bx, [bp + 6]; mov ax, es:[bx] end;
    function Own(A: Word): Word; assembler; asm push bp; mov bp, sp; mov ax, [bp + 6]; pop bp end;
    function Local: Word; var A: Word; begin A := 4; asm mov ax, [bp - 4]; mov [bp - 2], ax end end;
    function Early(A: Word): Word; assembler; asm mov ax, A; leave; ret 2; inc ax end;
    const N: Word = 8;
    begin Write(Near(9, 2), Far(N), Own(3), Local, Early(5)) end.`;
  expect(output(source)).toBe('78345');
});

test('code calls Pascal, the standard units and procedural variables', () => {
  const source = `uses Crt; var S, T: string; P: procedure(N: Word); L: LongInt; R: Real;
    function Twice(A: string): string; begin Twice := A + A end;
    function Sum(var A: LongInt; B: LongInt): LongInt; begin Sum := A + B end;
    function Same(A: Real): Real; assembler;
    asm mov ax, word ptr A; mov bx, word ptr A + 2; mov dx, word ptr A + 4 end;
    procedure Show(N: Word); far; begin Write(N) end;
    begin S := 'ab'; P := Show; L := 1;
      asm
        push 3; push 1; call GotoXY; push 7; call P
        push ds; push offset T; push ds; push offset S; call Twice; add sp, 4
        push ds; push offset L; push 1; push 2; call Sum; mov word ptr L, ax; mov word ptr L + 2, dx
      end;
      Write(T, L, Same(1.5):4:1) end.`;
  expect(output(source)).toBe('  7abab65539 1.5');
});

test('a method reaches its fields, and routines share the registers', () => {
  const source = `type T = object A, B: Word; function Get: Word; end;
    procedure Double; assembler; asm add ax, ax end;
    function T.Get: Word; assembler; asm les di, Self; mov ax, es:[di + B]; add ax, es:[di].A; call Double end;
    const O: T = (A: 1; B: 20); begin Write(O.Get) end.`;
  expect(output(source)).toBe('42');
});

test('a routine of data is read and written through CS', () => {
  const table = 'const K = 3; procedure Table; assembler; asm dw K, K * 2 end;';
  expect(ax('inc word ptr cs:[Table + 2]; mov si, offset Table; mov ax, cs:[si + 2]', table)).toBe(
    7,
  );
});

test('inline statements and routines', () => {
  const source = `var G: Word;
    function Max(A, B: Integer): Integer; inline($58/$5B/$3B/$C3/$7F/$01/$93);
    function Product(A, B: Integer): LongInt; inline($5A/$58/$F7/$EA);
    procedure Save; inline($9C/$FA); procedure Restore; inline($9D);
    function Next(N: Word): Word; begin inline($8B/$86/N/$03/$06/G/$05/>1/$89/$46/<Next) end;
    begin G := 10; Save; Write(Max(-3, 2), Max(4, 1), ' ', Product(-300, 300), ' ', Next(5)); Restore end.`;
  expect(output(source)).toBe('24 -90000 16');
});

test.each([
  '@a: jmp @a',
  '@a: mov cx, 65535; rep lodsb; jmp @a',
  '@a: mov es, SegB000; xor di, di; mov cx, 30000; rep stosb; jmp @a',
  '@a: push offset @a; retn; call @a',
])('"%s" leaves the host alive, and the clock still', (code) => {
  const machine = machineFor(`begin asm ${code} end end.`);
  expect([machine.step(0), machine.step(0), machine.ticks]).toEqual(['busy', 'busy', 0]);
});

test('an inline routine may make a frame for its arguments', () => {
  const less =
    'function Less(A, B: Word): Word; inline($55/$89/$E5/$8B/$46/4/$2B/$46/2/$5D/$5B/$5B);';
  expect(output(`${less} begin Write(Less(9, 2)) end.`)).toBe('7');
});

test('DOS reads keys, writes text and ends the program', () => {
  const run = start(`label Key, Start; begin asm
      jmp Start; Key: db 0
      Start: mov ax, 0C08h; int 21h; mov Key, al
      mov ah, 0Bh; int 21h; add al, Key; mov dl, al; mov ah, 2; int 21h
      lea dx, @bye; mov ah, 9; int 21h; mov ax, 4C00h; int 21h
      @bye: db 'bye$'
    end; Write('never') end.`);
  run.press('k');
  expect(run.text).toBe('kbye');
});

test('assembly code reaches the planes of the video card', () => {
  const planes = `mov ax, 0Dh; int 10h; mov dx, 3C4h; mov ax, 0202h; out dx, ax
    mov es, SegA000; xor di, di; mov ax, 80FFh; stosb; mov cx, 2; rep stosw; mov cx, 2; rep stosb`;
  const pixel = (x: number) =>
    ax(
      `${planes}\nmov ah, 0Dh; xor bx, bx; mov cx, ${x}; xor dx, dx; int 10h; cbw; push ax; mov ax, 3; int 10h; pop ax`,
    );
  expect([0, 16, 17, 55, 56].map(pixel)).toEqual([2, 2, 0, 2, 0]);
});

test('a loop of jumps pays only for itself', () => {
  const machine = machineFor(
    'var F: Text; begin if ParamCount > 0 then Close(F); asm mov cx, 9000; @a: loop @a end end.',
  );
  machine.step(0);
  expect(machine.halted).toBe(true);
});

test("a pointer's offset is a variable", () => {
  expect(output("var P: PChar; begin P := 'ab'; Inc(Word(P)); Write(P^) end.")).toBe('b');
});

test('a wait keeps the registers and the stack', () => {
  const run = start(`var C: Char; begin
    asm mov bx, 1; push bx; xor ah, ah; int 16h; pop dx; add al, dl; add al, bl; mov C, al end; Write(C) end.`);
  run.press('a');
  expect(run.text).toBe('c');
});

test('a wait for the retrace takes a seventieth of a second', () => {
  const machine = machineFor(`begin asm mov cx, 70; mov dx, 3DAh
    @1: in al, dx; test al, 8; jnz @1
    @2: in al, dx; test al, 8; jz @2; loop @1 end end.`);
  machine.advance(5000);
  expect([machine.halted, Math.round(machine.clock.now / 50)]).toEqual([true, 20]);
});

test('an XT runs about 315 instructions a millisecond', () => {
  const source = 'begin asm mov cx, 31500; @a: inc ax; inc bx; inc dx; loop @a end end.';
  const machine = new Machine(compile(source), { cpu: 'xt' });
  machine.advance(5000);
  expect(machine.clock.now).toBeGreaterThan(380);
  expect(machine.clock.now).toBeLessThan(520);
});

test('an interrupt handler has its own registers', () => {
  const machine = machineFor(`uses Dos; var N, W: Word; Text: array[0..1] of Char absolute $B800:0;
    procedure Tick; interrupt; begin asm mov bx, offset N; inc word ptr [bx] end end;
    begin SetIntVec($1C, @Tick);
      asm push ds; mov bx, 0; mov ds, bx; @a: hlt; cmp N, 2; jb @a; pop ds; mov W, bx end;
      if W <> 0 then RunError(1) end.`);
  machine.advance(500);
  expect([machine.halted, machine.fault]).toEqual([true, undefined]);
});

test.each([
  ['nop\n  fld W', '2:3: CO40 does not support the instruction "fld"'],
  ['mvo ax, 1', 'unknown instruction "mvo"'],
  ['mov eax, 1', 'the register "eax"'],
  ['mov al, bx', '"mov" cannot take these operands'],
  ['mov W, V', '"mov" cannot take these operands'],
  ['inc [bx]', 'expected "byte ptr" or "word ptr"'],
  ['mov ax, [cx]', 'expected BX or BP, SI or DI'],
  ['mov ax, Nothing', 'unknown name "Nothing"'],
  ['mov ax bx', 'expected "," or the end of the line'],
  ['jmp @nowhere', 'no label "@nowhere"'],
  ['@a: nop; @a:', '"@a" is declared twice'],
  ['@a: mov byte ptr [@a + 1], 0', 'code that reads or changes code'],
  ['mov ss, ax', 'changing SS'],
  ['mov ax, [bp + 2]', '[bp+2] here'],
  ['int 19h', 'interrupt $19'],
  ['db $0F, $A2', 'the machine code $FA2'],
  ['db $B8, 1', 'in the middle of an instruction'],
  ['db $EB, 9', 'jumps out of its own bytes'],
  ['db $66; mov ax, 1', '"dw" and the high word'],
  [`mov ax, ${'('.repeat(300)}`, 'nested deeper than the limit'],
  [`mov ax, ${'1+'.repeat(9000)}1`, 'nested deeper than the limit'],
  ['nop\n  pop ax', '2:3: CO40 does not support taking from the stack'],
  ['mov ax, 5; jmp ax', 'a jump to an address that is not one of the labels'],
  ['mov ax, 999; mov bl, 2; div bl', 'runtime error 200'],
  ['@a: call @a', 'runtime error 202'],
])('a fault is named (%#)', (code, message) => {
  expect(faultOf(`${VARIABLES} begin asm ${code} end end.`)).toContain(message);
});

test('a recursion cannot hide by moving SP', () => {
  expect(faultOf('procedure P; begin asm mov sp, 0 end; P end; begin P end.')).toContain(
    'taking from the stack',
  );
});
