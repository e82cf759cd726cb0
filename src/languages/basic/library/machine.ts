// The PC's memory and ports.

import { ADDRESS_MASK } from '../../../console/pc/addresses.ts';
import { upperCase } from '../../../console/pc/ascii.ts';
import type { Program } from '../../../console/program.ts';
import type { Basic } from '../runtime/basic.ts';
import { withExtension } from '../runtime/files.ts';
import { DATA_SEGMENT } from '../runtime/memory.ts';
import { OpenFile } from '../runtime/open-file.ts';
import { fail, failUnsupported, within } from '../values/errors.ts';
import { PRIMITIVES, type Scalar, STRING, type Type } from '../values/types.ts';
import { type Builtin, func, GWBASIC, ignore, pure, QBASIC, statement } from './builtin.ts';

const SEGMENT_SIZE = 0x10000;
const BSAVE_MARK = '\xfd';
const BSAVE_HEADER = 7;
/** Where SADD and VARPTR leave a copy of a string, below the first variable. */
const SCRATCH = { offset: 0x800, size: 0x800 };
const FILE_BLOCKS = { offset: 0x180, count: 5, header: 188, record: 128 };

const linear = (segment: number, offset: number): number => (segment * 16 + offset) & ADDRESS_MASK;
const signed = (word: number): number => (word << 16) >> 16;
const wordText = (word: number): string => String.fromCharCode(word & 0xff, (word >> 8) & 0xff);

function* peek({ pc, state }: Basic, offset: number): Program<number> {
  const address = linear(state.segment, offset);
  yield* pc.bios.refresh(address);
  return pc.video.peek(address);
}

function* poke({ pc, state, dialect }: Basic, offset: number, byte: number): Program {
  const address = linear(state.segment, offset);
  yield* pc.bios.refresh(address);
  pc.video.poke(address, dialect === 'gwbasic' ? within(byte, 0, 255) : byte & 0xff);
}

/** Each turn is also a poll, so that time passes whichever port it reads. */
function* wait({ pc, console, state }: Basic, port: number, mask: number, flips = 0): Program {
  for (;;) {
    if (!state.isWaitResting && (((yield* pc.ports.read(port)) ^ flips) & mask) !== 0) return;
    state.isWaitResting = true;
    yield* console.clock.delay(0);
    state.isWaitResting = false;
  }
}

function bsave(basic: Basic, path: string, offset: number, length: number): void {
  const { pc, state, files } = basic;
  let bytes = BSAVE_MARK + [state.segment, offset, length].map(wordText).join('');
  for (let at = 0; at < length; at++)
    bytes += String.fromCharCode(pc.video.peek(linear(state.segment, offset + at)));
  new OpenFile(pc.disk, files.create(binaryName(basic, path)), 'OUTPUT').writeBytes(`${bytes}\x1a`);
  pc.disk.save();
  basic.spend(20_000 + 4 * length);
}

function bload(basic: Basic, path: string, target?: number): void {
  const { pc, state, files } = basic;
  const content = files.existing(binaryName(basic, path));
  if (content.text(0, 1) !== BSAVE_MARK || content.length < BSAVE_HEADER) fail('badFileMode');
  const { bytes } = content;
  const [segment, offset, stated] = [1, 3, 5].map((at) => bytes[at] | (bytes[at + 1] << 8));
  const start = target === undefined ? linear(segment, offset) : linear(state.segment, target);
  const length = Math.min(stated, content.length - BSAVE_HEADER);
  for (let at = 0; at < length; at++)
    pc.video.poke((start + at) & ADDRESS_MASK, bytes[BSAVE_HEADER + at]);
  basic.spend(20_000 + 4 * length);
}

function binaryName({ dialect }: Basic, path: string): string {
  return withExtension(dialect === 'gwbasic' || path.includes('.') ? path : `${path}.`, 'BAS');
}

function segmentOf({ memory, dialect }: Basic, address: number, type: Type): number {
  const isNear =
    type === STRING || dialect === 'gwbasic' || address < DATA_SEGMENT * 16 + SEGMENT_SIZE;
  if (isNear) return DATA_SEGMENT;
  const start = memory.byteSpace.startOf(address);
  return (address - ((address - start) % SEGMENT_SIZE)) >> 4;
}

function copyOfString({ memory }: Basic, text: string): number {
  memory.setText(linear(DATA_SEGMENT, SCRATCH.offset), text.slice(0, SCRATCH.size));
  return SCRATCH.offset;
}

/** A string's is that of a descriptor: its length, then the offset of a copy. */
function offsetOf(basic: Basic, address: number, type: Type): number {
  if (type !== STRING) return signed(address - 16 * segmentOf(basic, address, type));
  const text = basic.memory.strings[address];
  const length = wordText(text.length).slice(0, basic.dialect === 'gwbasic' ? 1 : 2);
  const descriptor = length + wordText(copyOfString(basic, text));
  const offset = SCRATCH.offset - descriptor.length;
  basic.memory.setText(linear(DATA_SEGMENT, offset), descriptor);
  return offset;
}

/** GW-BASIC's description of a file, open or not, ends with a copy of its record. */
function fileBlock({ files, memory }: Basic, number: number): number {
  const { offset, count, header, record } = FILE_BLOCKS;
  if (number < 1) fail('badFileNumber', `#${number}`);
  const start = offset + ((number - 1) % count) * (header + record);
  if (files.isOpen(number))
    memory.setText(linear(DATA_SEGMENT, start + header), files.get(number).record.slice(0, record));
  return start;
}

function free({ memory, dialect }: Basic, which: Scalar): number {
  if (dialect === 'qbasic' && which === -1) return memory.byteSpace.free;
  const used = dialect === 'gwbasic' ? memory.byteSpace.top - DATA_SEGMENT * 16 : 0;
  return Math.max(60_000 - used, 4000);
}

const DIGITS = ['', ...Array(10).keys()];

export const MACHINE: readonly Builtin[] = [
  statement('DEF SEG [= word]', ({ state }, segment = DATA_SEGMENT) => (state.segment = segment)),
  func('PEEK(word): integer', peek),
  statement('POKE word, integer', poke),
  func('INP(word): integer', function* ({ pc }, port: number) {
    return yield* pc.ports.read(port);
  }),
  statement('OUT word, integer', ({ pc }, port: number, byte: number) =>
    pc.ports.write(port, byte),
  ),
  statement('WAIT word, integer, integer?', wait),
  statement('BSAVE string, word, word', bsave),
  statement('BLOAD string, word?', bload),
  func('VARPTR(variable): integer', offsetOf),
  func('VARPTR(file): integer', fileBlock, GWBASIC),
  func(
    'VARSEG(variable): integer',
    (basic, address: number, type: Type) => signed(segmentOf(basic, address, type)),
    QBASIC,
  ),
  func('SADD(string): integer', copyOfString, QBASIC),
  // Three bytes, for PLAY and DRAW: the address's top four bits above the type's rank, then its rest.
  func(
    'VARPTR$(variable): string',
    (_, address: number, type: Type) =>
      String.fromCharCode(((address >> 16) << 4) | ([...PRIMITIVES.values()].indexOf(type) + 1)) +
      wordText(address),
  ),
  ...pure([
    func('FRE(any): long', free),
    func('SETMEM(long): long', ({ memory }) => memory.byteSpace.free, QBASIC),
    func(
      'COMMAND$: string',
      ({ console }) => upperCase(console.screen.codePage.toBytes(console.args.join(' '))),
      QBASIC,
    ),
    // There is no joystick, and no light pen.
    func('STICK(integer): integer', () => 0),
    func('STRIG(integer): integer', () => 0),
    func('PEN(integer): integer', () => 0),
  ]),
  statement('MOTOR integer?', ignore, GWBASIC),
  statement('LCOPY integer?', ignore, GWBASIC),
  ...DIGITS.flatMap((digit) => [
    statement(`DEF USR${digit} = word`, ignore, GWBASIC),
    func(
      `USR${digit}(any): single`,
      () => failUnsupported('machine code (USR)', 'le code machine (USR)'),
      GWBASIC,
    ),
  ]),
];
