// The disk, the clock and the printer through DOS, as assembly code reaches them with interrupt $21.

import type { Program } from '../../program.ts';
import { linear } from '../addresses.ts';
import { MAX_DISK_BYTES } from '../disk.ts';
import type { Registers } from '../registers.ts';
import type { Video } from '../video/video.ts';
import { Call, type Services } from './call.ts';
import type { Dos } from './dos.ts';
import { attempt } from './faults.ts';
import { BOTH } from './handles.ts';
import { ROOT } from './paths.ts';
import { queryFor } from './queries.ts';
import { FOUND_NAME, LONGEST_FOUND_NAME } from './search.ts';

const [GET_DATE, GET_TIME, READ] = [0x2a, 0x2c, 0x3f];
const [DRIVE_C, DRIVE_COUNT] = [2, 26];
const SECTOR = 512;
const FAILED = 0xff;

function found({ settings }: Dos, call: Call, find: (record: number) => string): void {
  const record = linear((settings.transfer.segment << 16) | settings.transfer.offset);
  call.store(record + FOUND_NAME, `${find(record).slice(0, LONGEST_FOUND_NAME)}\0`);
}

const SERVICES: Services = {
  0x05: ({ printer }, _, r) => void printer.print(String.fromCharCode(r.get('dl'))),
  0x0d: ({ disk }) => disk.save(),
  0x0e: () => ({ al: DRIVE_COUNT }),
  0x19: () => ({ al: DRIVE_C }),
  0x1a: (dos, _, r) => dos.set({ transfer: { segment: r.get('ds'), offset: r.get('dx') } }),
  0x2b: (dos, _, r) => ({
    al: dos.setDate({ year: r.get('cx'), month: r.get('dh'), day: r.get('dl') }) ? 0 : FAILED,
  }),
  0x2d(dos, _, r) {
    const [hour, minute, second] = [r.get('ch'), r.get('cl'), r.get('dh')];
    return {
      al: dos.setDate({ hour, minute, second, millisecond: 10 * r.get('dl') }) ? 0 : FAILED,
    };
  },
  0x2e: (dos, { isSetting }) => dos.set({ verifies: isSetting }),
  0x2f: ({ settings: { transfer } }) => ({ es: transfer.segment, bx: transfer.offset }),
  0x33: (dos, { isSetting }, r) =>
    isSetting
      ? dos.set({ checksBreak: r.get('dl') !== 0 })
      : { dl: Number(dos.settings.checksBreak) },
  0x36: ({ disk }) => ({ ax: 1, bx: disk.free / SECTOR, cx: SECTOR, dx: MAX_DISK_BYTES / SECTOR }),
  0x39: ({ files }, call) => files.makeFolder(call.path()),
  0x3a: ({ files }, call) => files.removeFolder(call.path()),
  0x3b: ({ files }, call) => files.changeFolder(call.path()),
  0x3c: ({ handles }, call) => ({ ax: handles.open(call.path(), BOTH, true) }),
  0x3d: ({ handles }, call, r) => ({ ax: handles.open(call.path(), r.get('al') & 3, false) }),
  0x3e: ({ handles }, { handle }) => handles.close(handle),
  [READ]({ handles }, call, r) {
    const bytes = handles.read(call.handle, r.get('cx'));
    call.store(call.buffer, bytes);
    return { ax: bytes.length };
  },
  0x40: ({ handles }, call, r) => ({
    ax: handles.write(call.handle, call.load(call.buffer, r.get('cx'))),
  }),
  0x41: ({ files }, call) => files.erase(call.path()),
  0x42({ handles }, { handle }, r) {
    const position = handles.seek(handle, r.get('al'), (r.get('cx') << 16) | r.get('dx'));
    return { dx: position >>> 16, ax: position };
  },
  0x43: ({ files }, call, r) =>
    call.isSetting
      ? files.setAttributes(call.path(), r.get('cx'))
      : { cx: files.detailsOf(call.path()).attributes },
  0x47: ({ files }, call, r) =>
    call.store(r.addressIn('ds', 'si'), `${files.currentPath.slice(ROOT.length, 66)}\0`),
  0x4e: (dos, call, r) =>
    found(dos, call, (record) => dos.search.first(call.path(), r.get('cx'), record)),
  0x4f: (dos, call) => found(dos, call, (record) => dos.search.next(record)),
  0x54: ({ settings }) => ({ al: Number(settings.verifies) }),
  0x56: ({ files }, call, r) => files.rename(call.path(), call.path(r.addressIn('es', 'di'))),
  0x57({ files, handles }, { handle, isSetting }, r) {
    const { content } = handles.get(handle);
    if (isSetting) return files.setTime(content, (r.get('dx') << 16) | r.get('cx'));
    const time = files.timeOf(content);
    return { dx: time >>> 16, cx: time };
  },
};

/** Returns false if the function is not one of these. A failure sets the carry, with its code in AX. */
export function* serveDos(dos: Dos, memory: Video, registers: Registers): Program<boolean> {
  const number = registers.get('ah');
  if (number === GET_DATE) {
    const { year, month, day, weekday } = yield* dos.readDate();
    registers.set({ cx: year, dh: month, dl: day, al: weekday });
    return true;
  }
  if (number === GET_TIME) {
    const { hour, minute, second, millisecond } = yield* dos.readDate();
    registers.set({ ch: hour, cl: minute, dh: second, dl: millisecond / 10 });
    return true;
  }
  const service = SERVICES[number] ?? queryFor(number);
  if (!service) return false;
  if (number === READ) yield* dos.handles.awaitInput(registers.get('bx'));
  registers.setCarry(false);
  attempt(
    () => registers.set(service(dos, new Call(registers, memory), registers) ?? {}),
    (code) => {
      registers.set({ ax: code });
      registers.setCarry(true);
    },
  );
  return true;
}
