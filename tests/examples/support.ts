import { EXAMPLES } from '../../src/catalog.ts';
import type { Cartridge } from '../../src/console/cartridge.ts';
import type { TapeEvent } from '../../src/console/input/input.ts';
import { Machine } from '../../src/console/machine.ts';
import { compileListing } from '../../src/languages/index.ts';
import { Checksums } from '../../src/tape/checksums.ts';

export async function bothOf(id: string) {
  const example = EXAMPLES.find(({ label }) => label.id === id)!;
  return { port: await example.load(), listing: await compileListing(await example.listing()) };
}

/** All that a player sees and hears: a checksum of the frames after each tick, and the tones. */
export function perceive(cartridge: Cartridge, seed: number, events: readonly TapeEvent[]) {
  const machine = new Machine(cartridge, { seed }, events);
  const checksums = new Checksums(machine, []);
  const log: string[] = [];
  machine.events.on('frame', () => log.push(`${machine.clock.now} ms: frames ${checksums.sum}`));
  machine.events.on('sound', (hertz) => {
    // BASIC's notes start and end during a wait, while the clock stands still.
    const time = Math.max(machine.clock.now, machine.tune?.changedAt ?? 0);
    log.push(`${time} ms: ${hertz} Hz`);
  });
  machine.advance((events.at(-1)?.time ?? 0) + 10_000);
  if (machine.fault) throw machine.fault;
  return log;
}
