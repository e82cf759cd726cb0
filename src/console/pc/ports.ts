// The bus of input and output ports. Each device attaches to its own, and keeps its own state.

import type { Console } from '../cartridge.ts';
import { Answer, type Asking, type Program } from '../program.ts';
import { missingCard } from './missing-cards.ts';

export interface PortDevice {
  /**
   * Gives a byte, or a program that polls or waits and then gives it. That program must be
   * restartable: it may be dropped at its wait and asked for again, so it changes nothing before.
   */
  read?(port: number): number | Asking<number>;
  write?(port: number, value: number): void;
}

/** What the bus reads when nothing drives it. */
const FLOATING = 0xff;

const ANSWERS = Array.from({ length: 256 }, (_, byte) => new Answer(byte));

export class Ports {
  /** Whether the player has been told that a card is missing. */
  hasNoticed = false;
  readonly #console: Console;
  readonly #devices = new Map<number, PortDevice>();
  readonly #watchers = new Map<number, () => void>();

  constructor(console: Console) {
    this.#console = console;
  }

  attach(ports: readonly number[], device: PortDevice): void {
    for (const port of ports) this.#devices.set(port, device);
  }

  /** Tells a second device of each read of a port, as the VGA's attribute controller needs. */
  watch(port: number, onRead: () => void): void {
    this.#watchers.set(port, onRead);
  }

  read(port: number): Asking<number> {
    this.#watchers.get(port)?.();
    const device = this.#devices.get(port);
    if (!device) return this.#readNothing(port);
    const value = device.read?.(port) ?? FLOATING;
    return typeof value === 'number' ? ANSWERS[value & 0xff] : value;
  }

  write(port: number, value: number): void {
    const device = this.#devices.get(port);
    if (device) device.write?.(port, value & 0xff);
    else this.#notice(port);
  }

  /** A word is two neighbouring ports. Only the first may wait, or a restart would read it twice. */
  *readWord(port: number): Program<number> {
    const low = yield* this.read(port);
    const next = (port + 1) & 0xffff;
    const high = this.#devices.has(next) ? this.read(next)[Symbol.iterator]().next() : undefined;
    return low | ((high?.done ? high.value : FLOATING) << 8);
  }

  writeWord(port: number, value: number): void {
    this.write(port, value);
    this.write((port + 1) & 0xffff, value >> 8);
  }

  /** This is a poll, so that time passes for a program that waits for the card to answer. */
  *#readNothing(port: number): Program<number> {
    this.#notice(port);
    yield* this.#console.clock.delay(0);
    return FLOATING;
  }

  #notice(port: number): void {
    if (!this.hasNoticed) this.#console.host.notice(missingCard(port));
    this.hasNoticed = true;
  }
}
