// Interrupt $33, the mouse driver. Until a program calls it, the mouse is neither followed nor recorded.

import type { Console } from '../../cartridge.ts';
import type { MouseCursor, MouseShape } from '../../display/mouse-cursor.ts';
import type { Program } from '../../program.ts';
import { linear } from '../addresses.ts';
import type { Register, Registers } from '../registers.ts';
import { type Pair, placeAlong } from './mouse-screen.ts';
import { type Mouse, NO_TALLIES } from './mouse.ts';
import type { HandlerCall } from './vectors.ts';

type Looks = Pick<MouseCursor, 'shape' | 'textMasks'>;

const AT_RESET = { looks: {} as Looks, handler: 0, wanted: 0 };

/** A Microsoft driver 8.00, for a PS/2 mouse. */
const VERSION = { bx: 0x0800, cx: 0x0400 };
const MIDDLING_SPEED = 50;

export class MouseDriver {
  state = { isInUse: false, ...AT_RESET };
  readonly #console: Console;
  readonly #view: DataView;
  readonly #mouse: Mouse;

  constructor(console: Console, view: DataView, mouse: Mouse) {
    this.#console = console;
    this.#view = view;
    this.#mouse = mouse;
  }

  /** The cursor goes at once to where the player points, even if the program is behind. */
  showCursor(): void {
    const { axes, hidings } = this.#mouse.state;
    const along = (index: 0 | 1): number => placeAlong(axes[index], this.#mouse.destination[index]);
    this.#console.screen.mouseCursor =
      hidings > 0 ? undefined : { x: along(0), y: along(1), ...this.state.looks };
  }

  /** When the program's handler may next have something to hear. */
  get dueAt(): number {
    const { wanted } = this.state;
    if (wanted === 0) return Infinity;
    return this.#mouse.state.happenings & wanted ? 0 : this.#mouse.dueAt;
  }

  /** The call that tells the program's handler what has happened, if it asked to know. */
  takeCall(): HandlerCall | undefined {
    if (this.state.wanted === 0) return undefined;
    this.#mouse.look();
    const { state } = this.#mouse;
    const ax = state.happenings & this.state.wanted;
    const [[cx, dx], [si, di]] = [this.#position, state.mickeys];
    state.happenings = 0;
    if (ax === 0) return undefined;
    return { pointer: this.state.handler, registers: { ax, bx: state.buttons, cx, dx, si, di } };
  }

  /** As a real driver does, it leaves the registers alone for a function that it lacks. */
  *serve(registers: Registers): Program {
    yield* this.#console.clock.delay(0);
    const service = registers.get('ax');
    if (!this.state.isInUse || service === 0 || service === 0x21) {
      this.state = { isInUse: true, ...AT_RESET };
      this.#mouse.reset();
    }
    this.#mouse.look();
    this.#change(service, registers);
    registers.set(this.#answer(service, registers.get('bx')));
    this.showCursor();
  }

  /** In text, a position is that of a cell's corner. */
  get #position(): Pair {
    const { at, axes } = this.#mouse.state;
    const snapped = (index: 0 | 1): number =>
      at[index] - (axes[index].origin === 1 ? at[index] % axes[index].unit : 0);
    return [snapped(0), snapped(1)];
  }

  #change(service: number, registers: Registers): void {
    const [{ state }, mouse] = [this, this.#mouse];
    const [bx, cx, dx] = (['bx', 'cx', 'dx'] as const).map((name) => registers.get(name));
    const signed = (word: number): number => (word << 16) >> 16;
    const pointer = (registers.get('es') << 16) | dx;
    if (service === 1) mouse.state.hidings = Math.max(mouse.state.hidings - 1, 0);
    else if (service === 2) mouse.state.hidings++;
    else if (service === 4) mouse.moveTo([signed(cx), signed(dx)]);
    else if (service === 7) mouse.limit(0, [signed(cx), signed(dx)]);
    else if (service === 8) mouse.limit(1, [signed(cx), signed(dx)]);
    else if (service === 9)
      state.looks = {
        ...state.looks,
        shape: this.#shapeAt(linear(pointer), signed(bx), signed(cx)),
      };
    else if (service === 0x0a)
      state.looks = { ...state.looks, textMasks: bx ? undefined : [cx, dx] };
    else if (service === 0x0c || service === 0x14) {
      const { wanted, handler } = state;
      if (service === 0x14) registers.set({ cx: wanted, dx: handler, es: handler >> 16 });
      Object.assign(state, { handler: pointer, wanted: pointer === 0 ? 0 : cx });
      mouse.state.happenings = 0;
    }
  }

  #answer(service: number, bx: number): Partial<Record<Register, number>> {
    const { state } = this.#mouse;
    if (service === 0 || service === 0x21) return { ax: 0xffff, bx: 3 };
    if (service === 3) return { bx: state.buttons, cx: this.#position[0], dx: this.#position[1] };
    if (service === 5 || service === 6) {
      const index = 2 * Math.min(bx, 2) + service - 5;
      const { count, at } = state.tallies[index];
      state.tallies = state.tallies.with(index, { ...NO_TALLIES[index], at });
      return { ax: state.buttons, bx: count, cx: at[0], dx: at[1] };
    }
    if (service === 0x0b) {
      const [cx, dx] = state.mickeys;
      state.mickeys = [0, 0];
      return { cx, dx };
    }
    if (service === 0x1b) return { bx: MIDDLING_SPEED, cx: MIDDLING_SPEED, dx: MIDDLING_SPEED };
    if (service === 0x26) return { bx: 0, cx: state.axes[0].most, dx: state.axes[1].most };
    return service === 0x24 ? VERSION : {};
  }

  #shapeAt(address: number, hotX: number, hotY: number): MouseShape {
    const masks = Array.from({ length: 32 }, (_, row) =>
      this.#view.getUint16(address + 2 * row, true),
    );
    return { hotX, hotY, masks };
  }
}
