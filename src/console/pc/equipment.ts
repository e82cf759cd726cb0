// The BIOS's answers about the machine itself. A device that it lacks is reported as a PC without
// that device would report it.

import type { Clock } from '../clock/clock.ts';
import type { Program } from '../program.ts';
import type { Localized } from '../text/locale.ts';
import type { Dos } from './dos/dos.ts';
import { missingDevice } from './missing-cards.ts';
import type { Registers } from './registers.ts';

const [EQUIPMENT, MEMORY, SECTORS, SERIAL, SYSTEM, CLOCK, EXPANDED] = [
  0x11, 0x12, 0x13, 0x14, 0x15, 0x1a, 0x67,
];

export const EQUIPMENT_INTERRUPTS = [EQUIPMENT, MEMORY, SECTORS, SERIAL, SYSTEM, EXPANDED];

/** A coprocessor, a mouse, a colour screen of 80 columns and a printer. */
export const EQUIPMENT_BITS = 0x4026;
export const MEMORY_KIB = 640;

const [TIME_OUT, NO_SUCH_FUNCTION] = [0x80, 0x86];
const [JOYSTICK, WAIT, EXTENDED_MEMORY] = [0x84, 0x86, 0x88];
const BUTTONS_UP = 0xf0;
const [READ_TIME, READ_DATE, PCI] = [2, 4, 0xb1];

const ABSENT: Readonly<Record<number, Localized | undefined>> = {
  [SECTORS]: { en: 'a drive to read by sectors', fr: 'un disque à lire par secteurs' },
  [SERIAL]: { en: 'a serial port', fr: 'un port série' },
  [EXPANDED]: { en: 'expanded memory', fr: 'de la mémoire paginée' },
};

const decimalCoded = (value: number): number => parseInt(String(value), 16);

export class Equipment {
  readonly #clock: Clock;
  readonly #dos: Dos;
  readonly #tell: (words: Localized) => void;

  /** `tell` is called each time that a program looks for what is not there. */
  constructor(clock: Clock, dos: Dos, tell: (words: Localized) => void) {
    this.#clock = clock;
    this.#dos = dos;
    this.#tell = tell;
  }

  /** Returns false if the requested function is not one of these. */
  *serve(number: number, registers: Registers): Program<boolean> {
    const absent = ABSENT[number];
    if (number === EQUIPMENT) registers.set({ ax: EQUIPMENT_BITS });
    else if (number === MEMORY) registers.set({ ax: MEMORY_KIB });
    else if (number === SYSTEM) yield* this.#system(registers);
    else if (number === CLOCK) return yield* this.#realTime(registers);
    else if (absent) {
      yield* this.#miss(absent);
      registers.set({ ah: TIME_OUT });
      registers.setCarry(true);
    } else return false;
    return true;
  }

  /** It is a poll, since a program may wait for the device. */
  *#miss(device: Localized): Program {
    yield* this.#clock.delay(0);
    this.#tell(missingDevice(device));
  }

  *#system(registers: Registers): Program {
    const [service, cx, dx] = (['ah', 'cx', 'dx'] as const).map((name) => registers.get(name));
    if (service === JOYSTICK) {
      yield* this.#miss({ en: 'a joystick', fr: 'une manette de jeu' });
      registers.set(dx === 0 ? { ax: BUTTONS_UP } : { ax: 0, bx: 0, cx: 0, dx: 0 });
    } else if (service === WAIT) yield* this.#clock.delay(Math.round((cx * 0x10000 + dx) / 1000));
    else if (service === EXTENDED_MEMORY) registers.set({ ax: 0 });
    else registers.set({ ah: NO_SUCH_FUNCTION });
    registers.setCarry(![JOYSTICK, WAIT, EXTENDED_MEMORY].includes(service));
  }

  *#realTime(registers: Registers): Program<boolean> {
    const service = registers.get('ah');
    if (service === READ_TIME || service === READ_DATE) {
      const { year, month, day, hour, minute, second } = yield* this.#dos.readDate();
      const halves =
        service === READ_TIME ? [hour * 100 + minute, second * 100] : [year, month * 100 + day];
      const [cx, dx] = halves.map(decimalCoded);
      registers.set({ cx, dx });
    } else if (service !== PCI) return false;
    registers.setCarry(service === PCI);
    return true;
  }
}
