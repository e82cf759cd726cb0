// The keyboard and the screen through DOS, as assembly code reaches them with interrupt $21.

import type { Console } from '../../cartridge.ts';
import type { Program } from '../../program.ts';
import type { Registers } from '../registers.ts';

const [ECHO, WRITE, DIRECT, RAW, READ, WRITE_TEXT, STATUS, FLUSH] = [1, 2, 6, 7, 8, 9, 0x0b, 0x0c];

/** In DL, it makes the direct function read instead of write. */
const DIRECT_READ = 0xff;

const DOLLAR = 0x24;

function textAt(bytes: Uint8Array, start: number): string {
  const segment = bytes.subarray(start, start + 0x10000);
  const text = segment.subarray(0, Math.max(segment.indexOf(DOLLAR), 0));
  return Array.from(text, (byte) => String.fromCharCode(byte)).join('');
}

/** Returns false if the function is not one of these. */
export function* serveConsole(
  { crt }: Console,
  bytes: Uint8Array,
  registers: Registers,
): Program<boolean> {
  let service = registers.get('ah');
  const dl = registers.get('dl');
  if (service === FLUSH) {
    while (yield* crt.keyPressed()) yield* crt.readKey();
    service = registers.get('al');
    if (![ECHO, DIRECT, RAW, READ, 0x0a].includes(service)) return true;
  }
  if (service === WRITE || (service === DIRECT && dl !== DIRECT_READ)) {
    crt.writeBytes(String.fromCharCode(dl));
  } else if (service === WRITE_TEXT) crt.writeBytes(textAt(bytes, registers.addressIn('ds', 'dx')));
  else if (service === STATUS) registers.set({ al: (yield* crt.keyPressed()) ? 0xff : 0 });
  else if (service === DIRECT) {
    const key = (yield* crt.keyPressed()) ? yield* crt.readKey() : '';
    registers.set({ al: key.charCodeAt(0) || 0 });
    registers.setFlags(key === '');
  } else if (service === ECHO || service === RAW || service === READ) {
    const key = yield* crt.readKey();
    registers.set({ al: key.charCodeAt(0) });
    if (service === ECHO) crt.writeBytes(key);
  } else return false;
  return true;
}
