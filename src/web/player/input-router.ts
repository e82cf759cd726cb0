// Decides what each key and click means at this moment,
// whichever device it came from, and passes on what the machine has to say and to sound.

import type { Marker } from '../../render/canvas/marker.ts';
import type { Button } from '../../console/input/input.ts';
import { isModifier } from '../../console/input/keys.ts';
import type { Machine } from '../../console/machine.ts';
import type { LocaleSetting } from '../page/locale.ts';
import type { Notices } from '../page/notices.ts';
import { graphics } from '../screen/load-graphics.ts';
import type { Player } from '../../playback/player.ts';
import { steerReplay } from '../../playback/replay-keys.ts';
import { screenIdAt } from './screen-change.ts';
import type { Speaker } from './speaker.ts';

export interface InputActions {
  /** Go live from this point of a replay. */
  takeOver?(): void;
  /** A key or a click came after the program's end. */
  leave?(): void;
}

interface Outputs {
  readonly notices: Notices;
  readonly locale: LocaleSetting;
  readonly speaker: Speaker;
}

/** Keys meant for a game's last moments must not sweep its last screen away. */
const LAST_SCREEN_KEPT = 400;

export class InputRouter {
  readonly player: Player;
  readonly actions: InputActions;
  readonly lifetime = new AbortController();
  /** The host reports the pointer itself, so a program that uses the mouse needs no clicks. */
  followsMouse = false;
  /** The keys that went down for a live run, whose releases it may want. */
  readonly #down = new Set<string>();
  readonly #notices: Notices;
  readonly #locale: LocaleSetting;
  readonly #speaker: Speaker;
  #marker: Marker | undefined;
  #haltedAt = 0;
  /** The last key went down while the program was waiting for it, so it repeats as in typing. */
  #isTyping = false;
  /** Until then, a key that repeats is still held down from the screen before. */
  #hasHadKey = false;
  #lastClick: { x: number; y: number; screenId: string; wasPaused: boolean } | undefined;

  constructor(player: Player, { notices, locale, speaker }: Outputs, actions: InputActions = {}) {
    this.player = player;
    this.actions = actions;
    this.#notices = notices;
    this.#locale = locale;
    this.#speaker = speaker;
    this.#listenTo(player.run.machine);
    player.run.events.on('boot', (machine) => this.#listenTo(machine));
    player.events.on('change', () => {
      // A program may end without its NoSound.
      const { halted, crt, tune } = player.run.machine;
      const isHeard = player.isMoving && !halted;
      speaker.play(isHeard ? crt.tone : 0);
      const upcoming = isHeard && tune ? tune.upcoming : [];
      speaker.foresee(upcoming.map(([hertz, time]) => [hertz, player.wallTimeOf(time)]));
    });
  }

  /** What aims clicks on a canvas, for a player with no mouse. */
  get marker(): Marker | undefined {
    return (this.#marker ??= graphics && new graphics.Marker());
  }

  /** What the last click was aimed at has given way to something else. */
  get hasScreenChanged(): boolean {
    if (!this.#lastClick) return false;
    const { x, y, screenId, wasPaused } = this.#lastClick;
    return wasPaused || screenIdAt(this.player.run.machine, x, y) !== screenId;
  }

  press(key: string, isRepeat = false): void {
    const { run, held } = this.player;
    const { machine, cartridge } = run;
    const isHeld = machine.peripherals?.wantsReleases;
    if (run.isLive) this.#down.add(key);
    if (isModifier(key)) {
      if (run.isLive && !isRepeat) this.player.send({ kind: 'key', key, isHeld });
      return;
    }
    this.#hasHadKey ||= !isRepeat;
    if (!this.#hasHadKey) return;
    if (!run.isLive) return this.#steerReplay(key, isRepeat);
    if (isRepeat && !this.#repeats()) return;
    if (!isRepeat) this.#isTyping = machine.wait?.kind === 'input';
    if (!isRepeat && cartridge.heldKeys === 'action') held.hold(key);
    if (this.#wakes()) return;
    if (!this.marker || isHeld) return this.player.send({ kind: 'key', key, isHeld });
    const gesture = this.marker.gestureFor(machine, key);
    if (gesture?.kind === 'key') return this.player.send(gesture);
    if (!gesture) this.player.events.emit('change');
    else if (!isRepeat) this.player.send(gesture);
    const described = this.marker.describe(machine, this.#locale.current);
    if (described) this.#notices.announce(described);
  }

  release(key: string): void {
    const { held, run } = this.player;
    held.release(key);
    if (this.#down.delete(key) && run.isLive && run.machine.peripherals?.wantsReleases) {
      this.player.send({ kind: 'keyup', key });
    }
  }

  click(x: number, y: number, button: Button): void {
    const { run, motion } = this.player;
    this.#lastClick = undefined;
    if (!run.isLive) return this.player.toggle();
    this.#lastClick = {
      x,
      y,
      screenId: screenIdAt(run.machine, x, y),
      wasPaused: motion === 'paused',
    };
    this.marker?.hide();
    const isReported = this.followsMouse && run.machine.peripherals?.wantsPointer;
    if (!this.#wakes() && !isReported) this.player.send({ kind: 'click', x, y, button });
  }

  dispose(): void {
    this.lifetime.abort();
    this.#down.clear();
    this.player.dispose();
    this.#speaker.play(0);
    this.#speaker.foresee([]);
  }

  /** Whether the device's own repeat of a held key counts. */
  #repeats(): boolean {
    const { motion, run } = this.player;
    const { heldKeys = 'typing' } = run.cartridge;
    const { halted, alertMessage, wait } = run.machine;
    if (halted || alertMessage !== undefined || motion === 'paused') return false;
    return (
      heldKeys === 'typing' || (heldKeys === 'action' && this.#isTyping && wait?.kind === 'input')
    );
  }

  /** As on a PC, any key ends a pause and goes no further. After the end, it leaves. */
  #wakes(): boolean {
    const { player } = this;
    if (player.run.machine.halted) {
      if (performance.now() - this.#haltedAt > LAST_SCREEN_KEPT) this.actions.leave?.();
      return true;
    }
    if (player.motion !== 'paused') return false;
    player.play();
    return true;
  }

  #steerReplay(key: string, isRepeat: boolean): void {
    const { player, actions } = this;
    if (steerReplay(player, key, isRepeat)) return;
    if (key === 'ArrowUp') player.step(-1);
    else if (key === 'ArrowDown') player.step(1);
    else if (key === 'Home') player.seek(0);
    else if (key === 'End') player.seek(player.run.end);
    else if (isRepeat) return;
    else if (key === 'Enter') actions.takeOver?.();
    else if (key === 'Escape') actions.leave?.();
  }

  #listenTo(machine: Machine): void {
    const { events, clock } = machine;
    const { player } = this;
    events.on('halt', () => (this.#haltedAt = performance.now()));
    events.on('announce', (words) => {
      if (player.run.isLive || player.isMoving) this.#notices.announce(words);
    });
    events.on('sound', (hertz) => {
      const time = Math.max(clock.now, machine.tune?.changedAt ?? 0);
      if (player.isMoving) this.#speaker.play(hertz, player.wallTimeOf(time));
    });
    events.on('bell', () => {
      if (player.isMoving) this.#speaker.ring();
    });
  }
}
