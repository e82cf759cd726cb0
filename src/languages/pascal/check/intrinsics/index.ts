// What the units hold that could not be declared in Pascal.

import type { Settings } from '../../runtime/crt.ts';
import { constant } from '../../typed/build.ts';
import { BOOLEAN, BYTE, LONGINT, type Type, WORD } from '../../typed/types.ts';
import type { Intrinsic, Meaning } from '../scope.ts';
import { FILES } from './files.ts';
import { INTERRUPTS } from './interrupts.ts';
import { JUMPS } from './jumps.ts';
import { NUMBERS } from './numbers.ts';
import { ORDINALS } from './ordinals.ts';
import { POINTERS } from './pointers.ts';
import { READ_WRITE } from './read-write.ts';
import { SEGMENTS } from './segments.ts';
import { STRINGS } from './strings.ts';

type Meanings = Readonly<Record<string, Meaning>>;

function routines(checks: Readonly<Record<string, Intrinsic>>): Meanings {
  return Object.fromEntries(
    Object.entries(checks).map(([name, check]) => [name, { kind: 'intrinsic', check }]),
  );
}

function setting(name: keyof Settings, type: Type): Meaning {
  return { kind: 'value', value: { kind: 'setting', type, operands: [], calls: false, name } };
}

export const INTRINSICS: Readonly<Record<string, Meanings | undefined>> = {
  System: {
    ...routines({ ...ORDINALS, ...NUMBERS, ...STRINGS, ...POINTERS, ...SEGMENTS }),
    ...routines({ ...READ_WRITE, ...FILES, ...JUMPS }),
    False: { kind: 'value', value: constant(0, BOOLEAN) },
    True: { kind: 'value', value: constant(1, BOOLEAN) },
    Mem: { kind: 'memory', type: BYTE },
    MemW: { kind: 'memory', type: WORD },
    MemL: { kind: 'memory', type: LONGINT },
    Port: { kind: 'ports', type: BYTE },
    PortW: { kind: 'ports', type: WORD },
    RandSeed: setting('randSeed', LONGINT),
  },
  Crt: {
    TextAttr: setting('textAttr', BYTE),
    LastMode: setting('lastMode', WORD),
    WindMin: setting('windMin', WORD),
    WindMax: setting('windMax', WORD),
  },
  Dos: routines(INTERRUPTS),
};
