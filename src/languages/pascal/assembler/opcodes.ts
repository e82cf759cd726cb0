// What each byte of machine code means, in Intel's notation. An operand is a register, a number, or
// a letter and a width. The letters are E (register or memory), M (memory), G (register), S (segment
// register), I (immediate), O (direct address) and J (relative target). The widths are b (byte),
// s (signed byte), w (word), v (word, or double word after $66) and d (double word).

import { ADJUSTMENTS, SHIFTS } from '../runtime/x86/arithmetic.ts';
import {
  BYTE_REGISTERS,
  CONDITIONS,
  SEGMENT_REGISTERS,
  WIDE,
  WORD_REGISTERS,
} from './instruction.ts';

const ARITHMETIC = ['add', 'or', 'adc', 'sbb', 'and', 'sub', 'xor', 'cmp'];

/** An opcode with several forms chooses by the middle bits of the next byte. $0F nn is $Fnn. */
const table = new Map<number, readonly string[]>();

export const OPCODES: ReadonlyMap<number, readonly string[]> = table;

const each = (names: readonly string[], pattern: string): string[] =>
  names.map((name) => pattern.replace('*', name));

function run(first: number, forms: string | readonly string[], step = 1): void {
  const list = typeof forms === 'string' ? forms.split(',') : forms;
  for (const [index, form] of list.entries()) table.set(first + index * step, [form]);
}

function groups(first: number, names: readonly string[], operands: readonly string[]): void {
  for (const [index, codes] of operands.entries())
    table.set(first + index, each(names, `* ${codes}`));
}

for (const [index, codes] of ['Eb Gb', 'Ev Gv', 'Gb Eb', 'Gv Ev', 'al Ib', 'ax Iv'].entries()) {
  run(index, each(ARITHMETIC, `* ${codes}`), 8);
}
run(0x06, each(SEGMENT_REGISTERS.slice(0, 4), 'push *'), 8);
run(0x07, 'pop es,,pop ss,pop ds', 8);
run(0x26, each(SEGMENT_REGISTERS.slice(0, 4), 'seg*'), 8);
run(0x27, ADJUSTMENTS, 8);
run(
  0x40,
  ['inc *', 'dec *', 'push *', 'pop *'].flatMap((form) => each(WORD_REGISTERS, form)),
);
run(0x60, `pusha,popa,,,segfs,seggs,${WIDE},,push Iv,imul Gv Ev Iv,push Is,imul Gv Ev Is`);
run(0x6c, 'insb,insw,outsb,outsw');
run(0x70, each(CONDITIONS, 'j* Jb'));
groups(0x80, ARITHMETIC, ['Eb Ib', 'Ev Iv', 'Eb Ib', 'Ev Is']);
run(0x84, 'test Eb Gb,test Ev Gv,xchg Eb Gb,xchg Ev Gv,mov Eb Gb,mov Ev Gv,mov Gb Eb,mov Gv Ev');
run(0x8c, 'mov Ew Sw,lea Gv Mv,mov Sw Ew,pop Ev');
run(0x90, each(WORD_REGISTERS, 'xchg ax *'));
run(0x98, 'cbw,cwd,,wait,pushf,popf,sahf,lahf,mov al Ob,mov ax Ov,mov Ob al,mov Ov ax');
run(0xa4, 'movsb,movsw,cmpsb,cmpsw,test al Ib,test ax Iv,stosb,stosw,lodsb,lodsw,scasb,scasw');
run(0xb0, [...each(BYTE_REGISTERS, 'mov * Ib'), ...each(WORD_REGISTERS, 'mov * Iv')]);
groups(0xc0, SHIFTS, ['Eb Ib', 'Ev Ib']);
run(0xc2, 'retn Iw,retn,les Gv Md,lds Gv Md,mov Eb Ib,mov Ev Iv,enter Iw Ib,leave');
run(0xca, 'retf Iw,retf,int 3,int Ib,into,iret');
groups(0xd0, SHIFTS, ['Eb 1', 'Ev 1', 'Eb cl', 'Ev cl']);
run(0xd4, 'aam Ib,aad Ib,,xlat');
run(0xe0, 'loopne Jb,loope Jb,loop Jb,jcxz Jb,in al Ib,in ax Ib,out Ib al,out Ib ax');
run(0xe8, 'call Jw,jmp Jw,,jmp Jb,in al dx,in ax dx,out dx al,out dx ax,lock,,repne,rep,hlt,cmc');
for (const [index, width] of ['b', 'v'].entries()) {
  const others = each(['not', 'neg', 'mul', 'imul', 'div', 'idiv'], `* E${width}`);
  table.set(0xf6 + index, [`test E${width} I${width}`, '', ...others]);
}
run(0xf8, 'clc,stc,cli,sti,cld,std');
table.set(0xfe, ['inc Eb', 'dec Eb']);
table.set(0xff, ['inc Ev', 'dec Ev', 'call Ew', 'call Md', 'jmp Ew', 'jmp Md', 'push Ev']);

// What programs borrow from the 386.
run(0xf80, [...each(CONDITIONS, 'j* Jw'), ...each(CONDITIONS, 'set* Eb')]);
run(0xfa0, 'push fs,pop fs,,,shld Ev Gv Ib,shld Ev Gv cl,,,push gs,pop gs');
run(0xfac, 'shrd Ev Gv Ib,shrd Ev Gv cl,,imul Gv Ev');
run(0xfb4, 'lfs Gv Md,lgs Gv Md,movzx Gv Eb,movzx Gv Ew,,,,,,,movsx Gv Eb,movsx Gv Ew');
