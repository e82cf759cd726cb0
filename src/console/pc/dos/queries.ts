// The questions that programs put to DOS about itself and its drives, through interrupt $21.

import type { Service, Services } from './call.ts';
import { refuse } from './faults.ts';

const LAST_FUNCTION = 0x6c;

/** As DOS gives them for the United States: the date's order, the currency and the separators. */
const COUNTRY = '\0\0$\0\0\0\0,\0.\0-\0:\0\0\x02\0\0\0\0\0,\0'.padEnd(32, '\0');

const [DESCRIBE, IS_FIXED, IS_REMOTE] = [0, 8, 9];
const [CONSOLE_BITS, DEVICE_BITS, ON_DRIVE_C] = [0x80d3, 0x80c0, 2];
/** The current one, and C. */
const DRIVES = new Set([0, 3]);
const LONGEST_TRUE_NAME = 127;

/** A byte of the BIOS's that is always 0, to say that DOS is not busy. */
const IN_DOS = { es: 0x40, bx: 0xff };

const deviceControl: Service = ({ handles }, { handle }, r) => {
  const request = r.get('al');
  if (request === DESCRIBE) {
    const { device } = handles.get(handle);
    if (!device) return { dx: ON_DRIVE_C };
    return { dx: device === 'console' ? CONSOLE_BITS : DEVICE_BITS };
  }
  if (request !== IS_FIXED && request !== IS_REMOTE) refuse('badFunction');
  if (!DRIVES.has(r.get('bl'))) refuse('badDrive');
  return request === IS_FIXED ? { ax: 1 } : { dx: 0 };
};

const QUERIES: Services = {
  0x34: () => IN_DOS,
  0x38(_, call) {
    call.store(call.buffer, COUNTRY);
    return { ax: 1, bx: 1 };
  },
  0x44: deviceControl,
  0x60({ files }, call, r) {
    const path = files.fullPath(call.path(r.addressIn('ds', 'si')));
    call.store(r.addressIn('es', 'di'), `${path.slice(0, LONGEST_TRUE_NAME)}\0`);
  },
  0x68: ({ disk }) => disk.save(),
  // The drive has no serial number.
  0x69: () => refuse('accessDenied'),
};

/** How DOS 6 answers the functions that came after it, such as those of networks and of Windows. */
const later: Service = (_dos, _call, r) => {
  r.setCarry(true);
  return { al: 0 };
};

export function queryFor(number: number): Service | undefined {
  return number > LAST_FUNCTION ? later : QUERIES[number];
}
