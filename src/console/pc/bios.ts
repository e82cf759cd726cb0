// The BIOS and DOS services that text-mode programs call, and the BIOS's own variables.

import type { Console } from '../cartridge.ts';
import type { Program } from '../program.ts';
import type { Localized } from '../text/locale.ts';
import { BIOS_DATA, isWithin } from './addresses.ts';
import { serveConsole } from './dos/console.ts';
import type { Dos } from './dos/dos.ts';
import { serveDos } from './dos/services.ts';
import { Equipment, EQUIPMENT_BITS, EQUIPMENT_INTERRUPTS, MEMORY_KIB } from './equipment.ts';
import type { Hardware } from './hardware/hardware.ts';
import type { Ram } from './ram.ts';
import type { Registers } from './registers.ts';
import { VideoBios } from './video/video-bios.ts';
import type { Video } from './video/video.ts';

/** DOS 6.22. */
export const DOS_VERSION = 0x1606;

const [VIDEO, KEYBOARD, PRINTER, TIMER, DOS, MOUSE] = [0x10, 0x16, 0x17, 0x1a, 0x21, 0x33];

/** Programs call these to find resident programs, or to give them time. None is there to answer. */
const RESIDENTS = [0x28, 0x2a, 0x2f, 0x5c];

const FAST_WRITE = 0x29;

export const INTERRUPT_NUMBERS: ReadonlySet<number> = new Set([
  VIDEO,
  KEYBOARD,
  PRINTER,
  TIMER,
  DOS,
  MOUSE,
  FAST_WRITE,
  ...RESIDENTS,
  ...EQUIPMENT_INTERRUPTS,
]);

/** The printer is selected, and not busy. */
const PRINTER_READY = 0x90;

const CRT_CONTROLLER = 0x3d4;

const BIOS = {
  equipment: 0x410,
  memory: 0x413,
  mode: 0x449,
  columns: 0x44a,
  cursor: 0x450,
  shape: 0x460,
  controller: 0x463,
  lastRow: 0x484,
  glyphHeight: 0x485,
};

/** The scan codes of the control keys; other characters come with none. */
const SCAN_CODES: Readonly<Record<number, number>> = { 8: 14, 9: 15, 13: 28, 27: 1, 32: 57 };

const NO_MOUSE = {
  en: 'This program looks for a mouse driver, and finds none.',
  fr: "Ce programme cherche un pilote de souris, et n'en trouve pas.",
};

export interface BiosSnapshot {
  readonly cursorShape: number;
  readonly usesPages: boolean;
  readonly hasNoticedDevice: boolean;
}

export class Bios {
  readonly #console: Console;
  readonly #view: DataView;
  readonly #bytes: Uint8Array;
  readonly #video: VideoBios;
  readonly #glyphHeight: () => number;
  readonly #hardware: Hardware;
  readonly #dos: Dos;
  readonly #memory: Video;
  readonly #equipment: Equipment;
  #hasNoticedDevice = false;

  constructor(console: Console, ram: Ram, video: Video, hardware: Hardware, dos: Dos) {
    this.#dos = dos;
    this.#memory = video;
    this.#console = console;
    this.#view = ram.view;
    this.#bytes = ram.bytes;
    this.#glyphHeight = () => video.mode?.glyphHeight ?? (console.screen.rows > 25 ? 8 : 16);
    this.#hardware = hardware;
    this.#equipment = new Equipment(console.clock, dos, (words) => this.#tellOnce(words));
    this.#video = new VideoBios(console, ram, video);
  }

  /** Updates the BIOS variables in segment $40, if the program is about to read one. */
  *refresh(address: number): Program {
    if (!isWithin(BIOS_DATA, address)) return;
    const [{ screen }, view] = [this.#console, this.#view];
    yield* this.#hardware.refresh(address);
    view.setUint16(BIOS.equipment, EQUIPMENT_BITS, true);
    view.setUint16(BIOS.memory, MEMORY_KIB, true);
    view.setUint8(BIOS.mode, this.#video.modeNumber);
    view.setUint16(BIOS.columns, screen.columns, true);
    view.setUint16(BIOS.cursor, (screen.cursorY << 8) | screen.cursorX, true);
    view.setUint16(BIOS.shape, this.#video.shape, true);
    view.setUint16(BIOS.controller, CRT_CONTROLLER, true);
    view.setUint8(BIOS.lastRow, screen.rows - 1);
    view.setUint8(BIOS.glyphHeight, this.#glyphHeight());
  }

  /** Runs an interrupt. Returns false if the requested function is not implemented. */
  *serve(number: number, registers: Registers): Program<boolean> {
    if (number === VIDEO) return this.#video.serve(registers);
    if (yield* this.#hardware.serve(number, registers)) return true;
    if (number === KEYBOARD) return yield* this.#keyboard(registers);
    if (number === DOS) return yield* this.#serveDos(registers);
    if (number === PRINTER) return this.#printer(registers);
    if (RESIDENTS.includes(number)) return true;
    if (number === FAST_WRITE)
      this.#console.crt.writeBytes(String.fromCharCode(registers.get('al')));
    // With no driver, a PC leaves the registers as they are, which is how programs find out.
    else if (number === MOUSE) this.#tellOnce(NO_MOUSE);
    else return yield* this.#equipment.serve(number, registers);
    return true;
  }

  snapshot(): BiosSnapshot {
    const { shape, usesPages } = this.#video;
    return { cursorShape: shape, usesPages, hasNoticedDevice: this.#hasNoticedDevice };
  }

  restore({ cursorShape, usesPages, hasNoticedDevice }: BiosSnapshot): void {
    this.#video.shape = cursorShape;
    this.#video.usesPages = usesPages;
    this.#hasNoticedDevice = hasNoticedDevice;
  }

  /** The keyboard of Pascal's first revision. */
  *#keyboard(registers: Registers): Program<boolean> {
    const { crt } = this.#console;
    const service = registers.get('ah') & ~0x10;
    if (service === 0) {
      const al = (yield* crt.readKey()).charCodeAt(0);
      const ah = al === 0 ? (yield* crt.readKey()).charCodeAt(0) : (SCAN_CODES[al] ?? 0);
      registers.set({ al, ah });
    } else if (service === 1) registers.setFlags(!(yield* crt.keyPressed()));
    else if (service === 2) registers.set({ al: 0 });
    return service <= 2;
  }

  *#serveDos(registers: Registers): Program<boolean> {
    if (registers.get('ah') === 0x30) {
      registers.set({ ax: DOS_VERSION });
      return true;
    }
    if (yield* serveDos(this.#dos, this.#memory, registers)) return true;
    return yield* serveConsole(this.#console, this.#bytes, registers);
  }

  #printer(registers: Registers): boolean {
    if (registers.get('ah') === 0)
      this.#dos.printer.print(String.fromCharCode(registers.get('al')));
    registers.set({ ah: PRINTER_READY });
    return true;
  }

  #tellOnce(words: Localized): void {
    if (!this.#hasNoticedDevice) this.#console.host.notice(words);
    this.#hasNoticedDevice = true;
  }
}
