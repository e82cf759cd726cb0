// The PC speaker: one square wave.

import mitt, { type Emitter } from 'mitt';
import { preference, setPreference } from '../storage/preferences.ts';

const VOLUME = 0.05;
/** Tones are played this late, in seconds, so that those made in one step keep their rhythm. */
const LATENCY = 0.04;
const HIGHEST = 20_000;
const BELL = { hertz: 800, ms: 120 };

interface Change {
  readonly tone: number;
  /** A `performance.now()` time. */
  readonly ms: number;
}

export class Speaker {
  readonly events: Emitter<{ mute: boolean }> = mitt();
  isMuted = preference('muted') === 'true';
  #audio: { context: AudioContext; wave: OscillatorNode; gate: GainNode } | undefined;
  #tone = 0;
  #planned: Change[] = [];
  #hasForeseen = false;

  toggleMute(): void {
    this.play(0);
    this.foresee([]);
    this.isMuted = !this.isMuted;
    setPreference('muted', this.isMuted);
    this.events.emit('mute', this.isMuted);
  }

  /** Sounds a tone, or silence for 0, from a `performance.now()` time on. */
  play(hertz: number, at = performance.now()): void {
    const tone = this.isMuted || hertz > HIGHEST ? 0 : hertz;
    if (tone !== this.#tone) this.#plan((this.#tone = tone), at);
    else if (tone > 0 && this.#audio) wake(this.#audio.context);
  }

  /** Plans what should follow this step's tones, in case the page is busy then. None cancels it. */
  foresee(changes: readonly (readonly [hertz: number, at: number])[]): void {
    if (this.isMuted || changes.length === 0) {
      if (this.#hasForeseen) this.#plan(this.#tone, performance.now());
      this.#hasForeseen = false;
    } else if (this.#planned.length > 0) {
      for (const [hertz, at] of changes) this.#plan(hertz > HIGHEST ? 0 : hertz, at);
      this.#hasForeseen = true;
    }
  }

  ring(): void {
    if (this.isMuted) return;
    const now = performance.now();
    this.#plan(BELL.hertz, now);
    this.#plan(this.#tone, now + BELL.ms);
  }

  dispose(): void {
    this.#planned = [];
    void this.#audio?.context.close();
  }

  /**
   * A program can change the tone millions of times a second, and each change is costly for the
   * browser. So changes are batched until the end of the step, and only the last in each
   * millisecond is kept.
   */
  #plan(tone: number, at: number): void {
    const planned = this.#planned;
    const ms = Math.floor(at);
    if (planned.length === 0) queueMicrotask(() => this.#schedule());
    while (planned.length > 0 && planned[planned.length - 1].ms >= ms) planned.pop();
    planned.push({ tone, ms });
  }

  #schedule(): void {
    const planned = this.#planned.splice(0);
    if (planned.length === 0) return;
    const { context, wave, gate } = (this.#audio ??= switchOn());
    wake(context);
    const [now, start] = [performance.now(), context.currentTime];
    const timeOf = ({ ms }: Change): number => start + Math.max(0, LATENCY + (ms - now) / 1000);
    // Of the changes that are overdue, only the last can be heard.
    const lastOverdue = planned.findLastIndex((change) => timeOf(change) === start);
    const changes = planned.slice(Math.max(lastOverdue, 0));
    // Cancel the changes that these replace. While audio is suspended, that is all of them.
    const from = context.state === 'running' ? timeOf(changes[0]) : 0;
    wave.frequency.cancelScheduledValues(from);
    gate.gain.cancelScheduledValues(from);
    for (const change of changes) {
      if (change.tone > 0) wave.frequency.setValueAtTime(change.tone, timeOf(change));
      gate.gain.setValueAtTime(change.tone > 0 ? VOLUME : 0, timeOf(change));
    }
  }
}

/** Browsers suspend audio until the player has pressed something, and during a phone call. */
function wake(context: AudioContext): void {
  if (context.state !== 'suspended' && context.state !== 'interrupted') return;
  // It is refused while the call lasts, and the next tone asks again.
  context.resume().catch(() => {});
}

function switchOn(): { context: AudioContext; wave: OscillatorNode; gate: GainNode } {
  const context = new AudioContext();
  const wave = new OscillatorNode(context, { type: 'square' });
  const gate = new GainNode(context, { gain: 0 });
  wave.connect(gate).connect(context.destination);
  wave.start();
  return { context, wave, gate };
}
