// The transport bar under the screen: transport keys, the timeline and a small display.

import type { TapeEvent } from '../../console/input/input.ts';
import { hasSecretKeys } from '../../console/switches.ts';
import { indexAfter } from '../../tape/tape.ts';
import { button, type ButtonFace, setFace } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import { keyName } from '../../console/input/key-names.ts';
import { type Playable, type Player, SPEEDS } from '../../playback/player.ts';
import type { InputRouter } from './input-router.ts';
import { Timeline } from './timeline.ts';

const FACES = {
  play: { icon: 'play', iconOnly: true, words: { en: 'Play', fr: 'Lecture' } },
  pause: { icon: 'pause', iconOnly: true, words: { en: 'Pause', fr: 'Pause' } },
  back: { icon: 'previous', iconOnly: true, words: { en: 'Previous tick', fr: 'Pas précédent' } },
  next: { icon: 'next', iconOnly: true, words: { en: 'Next tick', fr: 'Pas suivant' } },
  skip: {
    icon: 'skip',
    iconOnly: true,
    words: { en: 'Skip idle time', fr: 'Sauter les temps morts' },
  },
  takeOver: { icon: 'record', words: { en: 'Take over', fr: 'Prendre la main' } },
} satisfies Record<string, ButtonFace>;

const STATES = {
  idle: { en: 'READY', fr: 'PRÊT' },
  live: { en: 'REC', fr: 'ENR.' },
  replay: { en: 'REPLAY', fr: 'LECTURE' },
  paused: { en: 'PAUSE', fr: 'PAUSE' },
  seeking: { en: 'SEEK', fr: 'AVANCE' },
  ended: { en: 'END', fr: 'FIN' },
} satisfies Record<string, Words>;

const INPUTS_SHOWN = 4;
const INPUT_SHOWN_FOR = 1000;
/** A program may tick a thousand times a second; nobody reads that fast. */
const REFRESH = 90;

function stateOf({ run, motion, isSeeking }: Player): keyof typeof STATES {
  if (isSeeking) return 'seeking';
  if (run.isLive ? run.machine.halted : run.time >= run.end) return 'ended';
  if (motion !== 'playing') return 'paused';
  return run.isLive ? 'live' : 'replay';
}

function nameOf(event: TapeEvent): Words[] {
  if (event.kind === 'key') return [keyName(event.key)];
  if (event.kind === 'click')
    return [`${event.button === 'left' ? '•' : '○'}${event.x},${event.y}`];
  return event.kind === 'file' ? [event.name] : [];
}

/** A live game shows none, since they are the player's own, and nor does one with a secret. */
function recentInputs({ inputs, time, isLive, cartridge, machine }: Playable): Words[] {
  if (isLive || hasSecretKeys(cartridge, machine.args)) return [];
  const next = indexAfter(inputs, time);
  return inputs
    .slice(Math.max(0, next - INPUTS_SHOWN), next)
    .filter((event) => event.time > time - INPUT_SHOWN_FOR)
    .flatMap(nameOf);
}

export class TransportBar {
  readonly element: HTMLFieldSetElement;
  readonly #timeline = new Timeline(
    (time) => this.#scrub(time),
    () => this.#show(),
  );
  readonly #playPause = button(FACES.pause, () => this.#inputs?.player.toggle());
  readonly #skip = button(FACES.skip, () => this.#toggleSkip());
  readonly #takeOver = button(FACES.takeOver, () => this.#inputs?.actions.takeOver?.());
  readonly #speed = element(
    'select',
    { class: 'co40-button', 'aria-label': { en: 'Speed', fr: 'Vitesse' } },
    ...SPEEDS.map((speed) => new Option(`${{ 0.25: '¼', 0.5: '½' }[speed] ?? speed}×`, `${speed}`)),
  );
  readonly #state = box('state');
  readonly #pressed = box('pressed');
  readonly #time = box('time');
  #inputs: InputRouter | undefined;
  #shownAt = 0;
  #timer: number | undefined;

  constructor() {
    this.#speed.addEventListener('change', () =>
      this.#inputs?.player.setSpeed(Number(this.#speed.value)),
    );
    this.#takeOver.classList.add('co40-take-over');
    const back = button(FACES.back, () => this.#inputs?.player.step(-1));
    const next = button(FACES.next, () => this.#inputs?.player.step(1));
    this.element = element(
      'fieldset',
      { class: 'co40-transport', 'aria-label': { en: 'Tape deck', fr: 'Magnétophone' } },
      box('transport-keys', back, this.#playPause, next, this.#speed),
      box('readout', this.#state, this.#pressed, this.#time, this.#timeline.element),
      box('replay-keys', this.#skip, this.#takeOver),
    );
    this.attach(undefined);
  }

  /** With no router, as in the menu, the transport bar rests. */
  attach(inputs: InputRouter | undefined): void {
    this.#inputs = inputs;
    this.element.disabled = !inputs;
    inputs?.player.events.on('change', () => this.#showSoon());
    this.#show();
    this.#shownAt = -Infinity;
  }

  #scrub(time: number): void {
    const player = this.#inputs?.player;
    // Rewinding a live game stops it there, where the player may take over.
    if (player?.run.isLive) player.pause();
    player?.seek(time);
  }

  #toggleSkip(): void {
    const player = this.#inputs?.player;
    if (player) player.skipsIdle = !player.skipsIdle;
    this.#show();
  }

  #showSoon(): void {
    const wait = this.#shownAt + REFRESH - performance.now();
    if (wait <= 0 || !this.#inputs?.player.isMoving) this.#show();
    else this.#timer ??= window.setTimeout(() => this.#show(), wait);
  }

  #show(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#shownAt = performance.now();
    const player = this.#inputs?.player;
    const state = player ? stateOf(player) : 'idle';
    this.element.dataset.state = state;
    bindWords(this.#state, STATES[player?.awaitsPlayer && state === 'live' ? 'idle' : state]);
    const isRunning = player?.isSeeking || (player?.motion === 'playing' && !player.awaitsPlayer);
    setFace(this.#playPause, isRunning ? FACES.pause : FACES.play);
    this.#speed.value = String(player?.speed ?? 1);
    this.#skip.setAttribute('aria-pressed', String(player?.skipsIdle ?? false));
    // In a narrow transport bar these keys take their room from the timeline, which a finger may be holding.
    if (!this.#timeline.isDragged) {
      this.#skip.disabled = player?.run.isLive ?? true;
      this.#takeOver.disabled = this.#skip.disabled || (player?.run.machine.halted ?? true);
    }
    if (!player) return;
    const { run, motion } = player;
    const now = clockTime(run.time, motion !== 'playing');
    bindWords(this.#time, run.isLive ? now : `${now} / ${clockTime(run.end)}`);
    this.#pressed.replaceChildren(...recentInputs(run).map((name) => element('kbd', {}, name)));
    this.#timeline.show(run);
  }
}
