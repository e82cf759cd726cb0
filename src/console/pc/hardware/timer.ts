// The timer chip. Its channel 0 raises interrupt 8, and its channel 2 drives the speaker.

import type { Console } from '../../cartridge.ts';
import type { Program } from '../../program.ts';
import type { PortDevice } from '../ports.ts';

const [CHANNEL_0, CHANNEL_2, COMMAND, SPEAKER] = [0x40, 0x42, 0x43, 0x61];

export const TIMER_PORTS = [CHANNEL_0, 0x41, CHANNEL_2, COMMAND, SPEAKER];

const COUNTS_PER_MS = 1193.182;
const FULL_COUNT = 0x10000;
const [LATCH, LOW_ONLY, HIGH_ONLY, LOW_THEN_HIGH] = [0, 1, 2, 3];
const SPEAKER_ON = 3;
/** This bit of the speaker's port flips all the time, and some delay loops count on it. */
const REFRESH_BIT = 0x10;
const HIGHEST_TONE = 20_000;
/** After a long wait, ticks beyond these are lost. */
const MAX_BACKLOG = 256;

interface Channel {
  readonly divisor: number;
  /** When it began to count from this divisor. */
  readonly since: number;
  readonly access: number;
  /** The low byte of a divisor whose high byte is still to come. */
  readonly low?: number;
  /** The bytes of a count that are still to be read. */
  readonly unread: readonly number[];
}

const AT_BOOT: Channel = { divisor: FULL_COUNT, since: 0, access: LOW_THEN_HIGH, unread: [] };

export class Timer implements PortDevice {
  state = {
    channels: [AT_BOOT, AT_BOOT, AT_BOOT] as readonly Channel[],
    /** How many ticks of channel 0 have been taken since it was set. */
    taken: 0,
    speakerBits: 0,
  };
  readonly #console: Console;

  constructor(console: Console) {
    this.#console = console;
  }

  /** The time of the first tick that has not been taken. */
  get dueAt(): number {
    const { since, divisor } = this.state.channels[0];
    return since + Math.ceil(((this.state.taken + 1) * divisor) / COUNTS_PER_MS);
  }

  /** How many ticks have come since this was last called. */
  takeTicks(): number {
    const [{ state }, [channel]] = [this, this.state.channels];
    const before = state.taken;
    state.taken = Math.max(before, Math.floor(this.#counted(channel) / channel.divisor));
    // The two roundings may disagree on a tick that falls on a whole millisecond.
    if (this.dueAt <= this.#console.clock.now) state.taken++;
    return Math.min(state.taken - before, MAX_BACKLOG);
  }

  *read(port: number): Program<number> {
    const { state } = this;
    yield* this.#console.clock.delay(0);
    if (port === SPEAKER) {
      state.speakerBits ^= REFRESH_BIT;
      return this.#speakerBits;
    }
    if (port === COMMAND) return 0xff;
    this.#latch(port - CHANNEL_0);
    const [byte, ...unread] = state.channels[port - CHANNEL_0].unread;
    this.#change(port - CHANNEL_0, { unread });
    return byte;
  }

  write(port: number, value: number): void {
    if (port === COMMAND) this.#command(value >> 6, (value >> 4) & 3);
    else if (port !== SPEAKER) this.#load(port - CHANNEL_0, value);
    else {
      const wasOn = (this.#speakerBits & SPEAKER_ON) === SPEAKER_ON;
      this.state.speakerBits = value;
      // Keyboard handlers write back what they read, which must not change a tone of Sound's.
      if ((value & SPEAKER_ON) !== SPEAKER_ON) this.#console.crt.noSound();
      else if (!wasOn) this.#play();
      else if (this.#console.crt.tone > 0) this.state.speakerBits &= ~SPEAKER_ON;
    }
  }

  /** Sound and NoSound switch the same speaker. */
  get #speakerBits(): number {
    return this.state.speakerBits | (this.#console.crt.tone > 0 ? SPEAKER_ON : 0);
  }

  #counted({ since }: Channel): number {
    return Math.floor((this.#console.clock.now - since) * COUNTS_PER_MS);
  }

  #change(index: number, changes: Partial<Channel>): void {
    const { channels } = this.state;
    this.state.channels = channels.with(index, { ...channels[index], ...changes });
  }

  #command(index: number, access: number): void {
    if (index >= this.state.channels.length) return;
    if (access === LATCH) this.#latch(index);
    else this.#change(index, { access, low: undefined, unread: [] });
  }

  #latch(index: number): void {
    const channel = this.state.channels[index];
    if (channel.unread.length > 0) return;
    const count = channel.divisor - (this.#counted(channel) % channel.divisor);
    const bytes = [count & 0xff, (count >> 8) & 0xff];
    const unread = channel.access === LOW_THEN_HIGH ? bytes : [bytes[channel.access - LOW_ONLY]];
    this.#change(index, { unread });
  }

  #load(index: number, byte: number): void {
    const { access, low } = this.state.channels[index];
    if (access === LOW_THEN_HIGH && low === undefined) return this.#change(index, { low: byte });
    const count =
      access === LOW_ONLY ? byte : (byte << 8) | (access === HIGH_ONLY ? 0 : (low ?? 0));
    const since = this.#console.clock.now;
    this.#change(index, { divisor: count || FULL_COUNT, since, low: undefined });
    if (index === 0) this.state.taken = 0;
    const isOn = (this.#speakerBits & SPEAKER_ON) === SPEAKER_ON;
    if (index === CHANNEL_2 - CHANNEL_0 && isOn) this.#play();
  }

  /** While a tone is heard, the tone itself says that the speaker is on. */
  #play(): void {
    const { crt } = this.#console;
    const hertz = Math.round((1000 * COUNTS_PER_MS) / this.state.channels[2].divisor);
    const isHeard = hertz > 18 && hertz <= HIGHEST_TONE;
    if (isHeard) crt.sound(hertz);
    else crt.noSound();
    const others = this.state.speakerBits & ~SPEAKER_ON;
    this.state.speakerBits = isHeard ? others : others | SPEAKER_ON;
  }
}
