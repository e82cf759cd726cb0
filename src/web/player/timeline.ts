// The tape as a slider, with a mark wherever there was input.

import { indexAfter } from '../../tape/tape.ts';
import { box, element } from '../page/dom.ts';
import { clockTime } from '../../console/text/clock-time.ts';
import type { Playable } from '../../playback/player.ts';

const MARK_COLOUR = '#55ffff';
/** Each mark stands for one of this many equal slices of the tape. */
const SLICES = 400;
const JUMPS = new Map(Object.entries({ ArrowLeft: -1000, ArrowRight: 1000 }));

export class Timeline {
  readonly element: HTMLElement;
  isDragged = false;
  readonly #marks = element('canvas', { width: SLICES, height: 1, 'aria-hidden': 'true' });
  readonly #slider = element('input', {
    type: 'range',
    'aria-label': { en: 'Timeline', fr: 'Ligne de temps' },
  });
  #drawn = '';

  constructor(seek: (time: number) => void, dropped: () => void) {
    const slider = this.#slider;
    this.element = box('timeline', this.#marks, slider);
    slider.addEventListener('input', () => seek(slider.valueAsNumber));
    slider.addEventListener('pointerdown', () => (this.isDragged = true));
    for (const type of ['pointerup', 'pointercancel', 'change']) {
      slider.addEventListener(type, () => {
        this.isDragged = false;
        dropped();
      });
    }
    // The slider's own step is a millisecond.
    slider.addEventListener('keydown', (event) => {
      const jump = JUMPS.get(event.key);
      if (jump === undefined || event.altKey) return;
      event.preventDefault();
      seek(slider.valueAsNumber + jump);
    });
  }

  show(run: Playable): void {
    const { time, end, inputs } = run;
    const slider = this.#slider;
    slider.max = String(Math.max(end, 1));
    if (!this.isDragged) slider.value = end === 0 ? slider.max : String(time);
    slider.setAttribute('aria-valuetext', `${clockTime(time)} / ${clockTime(end)}`);
    const state = `${inputs.length} ${end}`;
    if (state !== this.#drawn) this.#drawMarks(run);
    this.#drawn = state;
  }

  #drawMarks({ inputs, end }: Playable): void {
    const context = this.#marks.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, SLICES, 1);
    context.fillStyle = MARK_COLOUR;
    for (let slice = 0, passed = 0; slice < SLICES && passed < inputs.length; slice++) {
      const next = indexAfter(inputs, ((slice + 1) * end) / SLICES);
      if (next > passed) context.fillRect(slice, 0, 1, 1);
      passed = next;
    }
  }
}
