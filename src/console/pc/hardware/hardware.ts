// The devices that games touch, wired together. Each keeps all that changes in its `state`, whose
// members it replaces but never alters, so a shallow copy of each is a snapshot.

import type { Console } from '../../cartridge.ts';
import type { Input, Signal } from '../../input/input.ts';
import type { Peripherals } from '../../input/peripherals.ts';
import type { Program } from '../../program.ts';
import type { Ports } from '../ports.ts';
import type { Processor } from '../processor.ts';
import type { Registers } from '../registers.ts';
import { Interrupts } from './interrupts.ts';
import { KeyboardBios } from './keyboard-bios.ts';
import { Keyboard, KEYBOARD_PORTS } from './keyboard.ts';
import { MouseDriver } from './mouse-driver.ts';
import { Mouse } from './mouse.ts';
import { releasesAfter } from './releases.ts';
import { Retrace, STATUS_PORT } from './retrace.ts';
import { TickCount } from './tick-count.ts';
import { Timer, TIMER_PORTS } from './timer.ts';
import { biosHandlerAt, KEYBOARD, Vectors } from './vectors.ts';

export type HardwareSnapshot = readonly object[];

/** The interrupt controller. It takes a handler's "done", and masks nothing. */
const CONTROLLER_PORTS = [0x20, 0x21, 0xa0, 0xa1];

const [KEYBOARD_SERVICES, CLOCK, DOS, MOUSE] = [0x16, 0x1a, 0x21, 0x33];
const [SET_VECTOR, GET_VECTOR] = [0x25, 0x35];

export class Hardware implements Peripherals {
  readonly vectors = new Vectors();
  readonly interrupts: Interrupts;
  readonly releasesAfter = releasesAfter;
  readonly #keyboard: Keyboard;
  readonly #keyboardBios: KeyboardBios;
  readonly #mouse: Mouse;
  readonly #driver: MouseDriver;
  readonly #ticks: TickCount;
  readonly #devices: readonly { state: object }[];
  #hasDrivers = true;

  constructor(console: Console, view: DataView, ports: Ports, processor: Processor) {
    const [{ clock }, { vectors }] = [console, this];
    const keyboard = (this.#keyboard = new Keyboard(console, () => vectors.isHooked(KEYBOARD)));
    const [timer, retrace] = [new Timer(console), new Retrace(clock, processor)];
    this.#keyboardBios = new KeyboardBios(console, view, keyboard);
    this.#mouse = new Mouse(console);
    this.#driver = new MouseDriver(console, view, this.#mouse);
    this.#ticks = new TickCount(clock, view);
    this.interrupts = new Interrupts({ clock, vectors, timer, keyboard, driver: this.#driver });
    const drivers = [this.#keyboardBios, this.#driver, this.#ticks];
    this.#devices = [vectors, this.interrupts, keyboard, timer, retrace, this.#mouse, ...drivers];
    ports.attach(KEYBOARD_PORTS, keyboard);
    ports.attach(TIMER_PORTS, timer);
    ports.attach([STATUS_PORT], retrace);
    ports.attach(CONTROLLER_PORTS, { read: () => 0 });
    processor.hasHandler = () => this.interrupts.hasHandler;
    console.peripherals = this;
  }

  get wantsReleases(): boolean {
    // A key may still be down when the program takes its handler away.
    return this.#keyboard.state.isWatched || KEYBOARD in this.vectors.state;
  }

  get wantsPointer(): boolean {
    return this.#driver.state.isInUse;
  }

  /** For Pascal's first revision, whose PC had no mouse and showed no keys in memory. */
  removeDrivers(): void {
    this.#hasDrivers = false;
    this.#ticks.isSettable = false;
  }

  take(event: Input | Signal): boolean {
    if (event.kind === 'key' || event.kind === 'keyup') {
      this.#keyboard.take(event);
      return this.vectors.isHooked(KEYBOARD);
    }
    if (event.kind !== 'file' && this.wantsPointer) {
      this.#mouse.take(event);
      this.#driver.showCursor();
    }
    return false;
  }

  /** Updates a variable of the BIOS that the program is about to use. */
  *refresh(address: number): Program {
    yield* this.#ticks.refresh(address);
    if (this.#hasDrivers) yield* this.#keyboardBios.refresh(address);
  }

  /** Runs an interrupt that a program calls. Returns false if it is not one of these devices'. */
  *serve(number: number, registers: Registers): Program<boolean> {
    if (number === CLOCK) return yield* this.#ticks.serve(registers);
    if (number === DOS) return this.#serveVectors(registers);
    if (number === KEYBOARD_SERVICES) {
      return this.#hasDrivers && (yield* this.#keyboardBios.serve(registers));
    }
    if (number === MOUSE && this.#hasDrivers) {
      yield* this.#driver.serve(registers);
      return true;
    }
    // A handler may reach the one that it replaced through a spare vector.
    const moved = biosHandlerAt(this.vectors.get(number));
    if (moved === undefined || moved === number) return false;
    this.interrupts.runBiosHandler(moved);
    return true;
  }

  snapshot(): HardwareSnapshot {
    return this.#devices.map(({ state }) => ({ ...state }));
  }

  restore(states: HardwareSnapshot): void {
    for (const [index, device] of this.#devices.entries()) device.state = { ...states[index] };
    this.#driver.showCursor();
  }

  #serveVectors(registers: Registers): boolean {
    const [service, number] = [registers.get('ah'), registers.get('al')];
    const pointer = this.vectors.get(number);
    if (service === GET_VECTOR) registers.set({ es: pointer >> 16, bx: pointer });
    if (service === SET_VECTOR) {
      this.interrupts.setVector(number, (registers.get('ds') << 16) | registers.get('dx'));
    }
    return service === GET_VECTOR || service === SET_VECTOR;
  }
}
