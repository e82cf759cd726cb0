// The player's side of a live run: what is typed, clicked and pasted becomes its inputs.

import { Marker } from '../../render/canvas/marker.ts';
import type { Gesture } from '../../console/input/input.ts';
import type { Localized } from '../../console/text/locale.ts';
import type { Picture } from '../../render/picture.ts';
import { pictureOf, pointAt } from '../../render/view.ts';
import type { Pointing } from '../../playback/pointing.ts';
import type { Run } from '../../playback/run.ts';
import { withLatinLetter } from './cyrillic.ts';
import { keysOf, type Typed } from './decode.ts';
import { FilePrompt } from './file-prompt.ts';
import type { KeyReport, PointerReport } from './reports.ts';

/** A terminal never says that a key came up, but no finger repeats one this fast (in ms). */
const AUTO_REPEAT = 60;

export class InputRouter {
  readonly filePrompt: FilePrompt;
  readonly #run: Run;
  readonly #send: (gesture: Gesture) => void;
  readonly #marker = new Marker();
  readonly #pointing: Pointing;
  /** The name that each key had when it went down. */
  readonly #down = new Map<string, string>();
  #buttons = 0;
  #lastRead = { key: '', at: 0 };

  constructor(
    run: Run,
    pointing: Pointing,
    send: (gesture: Gesture) => void,
    tell: (words: Localized) => void,
  ) {
    this.#run = run;
    this.#pointing = pointing;
    this.#send = send;
    this.filePrompt = new FilePrompt({ limit: run.cartridge.files?.maxBytes ?? 0, send, tell });
  }

  /** The machine's picture, with the marker if it shows. */
  get picture(): Picture {
    const { machine } = this.#run;
    return this.#marker.overlay(machine, pictureOf(machine));
  }

  /** Takes all that the terminal sent at one go. */
  take(typed: readonly Typed[]): void {
    if (this.#isUnwantedRepeat(typed)) return;
    for (const each of typed) this.#takeOne(each);
  }

  #takeOne(typed: Typed): void {
    const { filePrompt } = this;
    if (typed.kind === 'paste') {
      if (filePrompt.prompt || this.#run.cartridge.files) filePrompt.paste(typed.text);
      else for (const key of keysOf(typed.text)) this.#takeOne(key);
    } else if (filePrompt.prompt) {
      if (typed.kind === 'key') filePrompt.press(typed.key);
    } else if (typed.kind === 'key') {
      const key = withLatinLetter(typed.key, this.#run.cartridge);
      const gesture = this.#marker.gestureFor(this.#run.machine, key);
      if (gesture) this.#send(gesture);
    } else if (typed.kind === 'stroke') this.#takeStroke(typed);
    else if (typed.kind === 'pointer') this.#takePointer(typed);
    else if (typed.kind === 'click') {
      const { columns, rows } = this.picture;
      if (typed.x > columns || typed.y > rows) return;
      this.#marker.hide();
      this.#send({ ...typed, ...pointAt(this.#run.machine, typed.x - 1, typed.y - 1) });
    }
  }

  #takeStroke({ id, key, action }: KeyReport): void {
    const name = this.#down.get(id) ?? key;
    if (action === 'release') this.#down.delete(id);
    else this.#down.set(id, name);
    this.#send(
      action === 'release'
        ? { kind: 'keyup', key: name }
        : { kind: 'key', key: name, isHeld: true },
    );
  }

  /** Any release ends every press, since Ctrl may have come up before the button that it changed. */
  #takePointer({ x, y, button, isDown }: PointerReport): void {
    const { columns, rows } = this.picture;
    if (!isDown) this.#buttons = 0;
    else if (x <= columns && y <= rows) this.#buttons |= button;
    const at = pointAt(this.#run.machine, Math.min(x, columns) - 1, Math.min(y, rows) - 1);
    this.#pointing.report({ ...at, buttons: this.#buttons });
  }

  #isUnwantedRepeat(typed: readonly Typed[]): boolean {
    const key = typed.length === 1 && typed[0].kind === 'key' ? typed[0].key : '';
    const before = this.#lastRead;
    this.#lastRead = { key, at: performance.now() };
    const repeats = key === before.key && this.#lastRead.at - before.at < AUTO_REPEAT;
    return repeats && key.length === 1 && this.#run.cartridge.heldKeys === 'once';
  }
}
