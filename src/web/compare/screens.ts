// The two screens. A click on either goes to the game, or picks a cell to ask which line drew it.

import mitt, { type Emitter } from 'mitt';
import { differingPixels } from '../../compare/bitmap-difference.ts';
import { cellsToMark } from '../../compare/cells.ts';
import { type Both, OTHER, SIDES } from '../../compare/side.ts';
import { clamp } from '../../console/clamp.ts';
import type { Picture } from '../../render/picture.ts';
import { pictureOf } from '../../render/view.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import type { MonitorClick } from '../screen/monitor.ts';
import type { Services } from '../services.ts';
import type { CompareSession } from './compare-session.ts';
import { ScreenPane } from './screen-pane.ts';

/** From (0, 0); `index` counts row after row. */
export interface PickedCell {
  readonly column: number;
  readonly row: number;
  readonly index: number;
}

const STEPS = new Map(
  Object.entries({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }),
);

export class Screens {
  readonly events: Emitter<{ pick: undefined }> = mitt();
  readonly panes: Both<ScreenPane> = {
    original: new ScreenPane('original', { en: 'Original', fr: 'Original' }),
    port: new ScreenPane('port', { en: 'Port', fr: 'Portage' }),
  };
  /** While it is pressed, clicks and arrow keys pick a cell instead of playing. */
  readonly inspect = button({ icon: 'pixels', words: { en: 'Inspect', fr: 'Inspecter' } }, () =>
    this.#setInspecting(this.#cellPicker.hidden === true),
  );
  pick: PickedCell | undefined;
  readonly #services: Services;
  /** Takes the left screen's place when no original runs. */
  readonly #placeholder = box('stand-in');
  readonly #cellPicker = element('div', {
    class: 'co40-inspector',
    role: 'application',
    tabindex: 0,
    hidden: '',
    'aria-label': {
      en: 'The arrows pick a cell of the original; Escape goes back to the game.',
      fr: 'Les flèches choisissent une case de l’original ; Échap revient au jeu.',
    },
  });
  #session: CompareSession | undefined;
  #pickedAtTick = 0;

  constructor(services: Services) {
    const { original, port } = this.panes;
    this.#services = services;
    original.bezel.append(this.#placeholder, this.#cellPicker);
    port.bezel.prepend(services.keyboard.field);
    // The page gives the focus back to the game after any click, and the cell picker must keep it.
    for (const part of [this.inspect, original.bezel, port.bezel])
      part.addEventListener('click', (event) => this.#cellPicker.hidden || event.stopPropagation());
    this.#cellPicker.addEventListener('keydown', (event) => this.#onPickerKey(event));
    for (const { monitor } of [original, port]) {
      monitor.events.on('click', (click) => this.#click(click));
      monitor.events.on('loadFailed', (error) => services.notices.fail(error));
    }
  }

  attach(session: CompareSession, placeholder: HTMLElement): void {
    const isCompared = session.comparison !== undefined;
    this.#session = session;
    this.#placeholder.replaceChildren(...(isCompared ? [] : [placeholder]));
    this.#placeholder.hidden = isCompared;
    this.panes.original.monitor.element.hidden = !isCompared;
    this.inspect.hidden = !isCompared;
    this.#stopInspecting();
  }

  show({ comparison, player, run, inputs: { marker } }: CompareSession): void {
    if (player.isMoving) this.#stopInspecting();
    if (run.machine.ticks !== this.#pickedAtTick) this.pick = undefined;
    this.panes.port.monitor.show(comparison?.lockstep.sides.port.machine ?? run.machine, {
      marker,
    });
    if (!comparison) return this.panes.port.mark(pictureOf(run.machine), [], undefined);
    const { sides, difference } = comparison.lockstep;
    this.panes.original.monitor.show(sides.original.machine);
    for (const name of SIDES) {
      const { machine } = sides[name];
      const [other, picture] = [sides[OTHER[name]].machine, pictureOf(machine)];
      const pixels = difference && differingPixels(machine.display, other.display);
      this.panes[name].mark(
        picture,
        difference ? cellsToMark(machine, other) : [],
        this.pick?.index,
      );
      if (pixels) this.panes[name].markPixels(picture, machine.display, pixels);
    }
  }

  dispose(): void {
    for (const name of SIDES) this.panes[name].monitor.dispose();
  }

  get #picture(): Picture | undefined {
    const original = this.#session?.comparison?.lockstep.sides.original;
    return original && pictureOf(original.machine);
  }

  #click({ x, y, button, cell }: MonitorClick): void {
    if (!this.#session) return;
    const { comparison, run, inputs } = this.#session;
    // No port takes a click in text mode, nor one of the right button.
    const isPlay =
      run.isLive &&
      run.machine.display.kind === 'canvas' &&
      button === 'left' &&
      this.#cellPicker.hidden;
    if (!comparison || !cell || isPlay) inputs.click(x, y, button);
    else this.#pickAt(cell.column, cell.row);
  }

  #pickAt(x: number, y: number): void {
    this.#session?.player.pause();
    const picture = this.#picture;
    if (!picture || !this.#session) return;
    const [column, row] = [clamp(x, 0, picture.columns - 1), clamp(y, 0, picture.rows - 1)];
    this.pick = { column, row, index: row * picture.columns + column };
    this.#pickedAtTick = this.#session.run.machine.ticks;
    this.events.emit('pick');
  }

  #onPickerKey(event: KeyboardEvent): void {
    const [across, down] = STEPS.get(event.key) ?? [0, 0];
    const { column, row } = this.pick ?? { column: 0, row: 0 };
    if (event.key === 'Escape') this.#setInspecting(false);
    else if (event.altKey || !STEPS.has(event.key)) return;
    else this.#pickAt(column + across, row + down);
    event.preventDefault();
  }

  #setInspecting(isOn: boolean): void {
    if (isOn) {
      this.#pickAt(this.pick?.column ?? 0, this.pick?.row ?? 0);
      this.#cellPicker.hidden = false;
      this.inspect.setAttribute('aria-pressed', 'true');
      this.#cellPicker.focus();
    } else {
      this.#stopInspecting();
      this.#services.keyboard.focus();
      this.events.emit('pick');
    }
  }

  #stopInspecting(): void {
    if (document.activeElement === this.#cellPicker) this.#services.keyboard.focus();
    this.pick = undefined;
    this.#cellPicker.hidden = true;
    this.inspect.setAttribute('aria-pressed', 'false');
  }
}
