// Interrupt $33, the mouse driver. Until a program calls it, the mouse is neither followed nor recorded.

import type { Console } from '../../cartridge.ts';
import type { MouseCursor } from '../../input/peripherals.ts';
import type { Program } from '../../program.ts';
import { linear } from '../addresses.ts';
import type { Register, Registers } from '../registers.ts';
import { coordinateAlong, type Pair } from './mouse-screen.ts';
import { type Mouse, NO_TALLIES } from './mouse.ts';
import type { HandlerCall } from './vectors.ts';

type Shape = Omit<MouseCursor, 'x' | 'y'>;

const ARROW_ROWS = [
  'XX',
  'X.X',
  'X..X',
  'X...X',
  'X....X',
  'X.....X',
  'X......X',
  'X.......X',
  'X........X',
  'X.....XXXXX',
  'X..X..X',
  'X.X X..X',
  'XX  X..X',
  '     X..X',
  '     X..X',
  '      XX',
];

const maskOf = (marks: string): number[] =>
  ARROW_ROWS.map((row) =>
    [...row.padEnd(16)].reduce((bits, mark) => 2 * bits + Number(marks.includes(mark)), 0),
  );

const ARROW: Shape = { hotSpot: [0, 0], and: maskOf(' '), xor: maskOf('.') };
const BLOCK: Shape = { hotSpot: [0, 0], and: [0x77ff], xor: [0x7700] };

const AT_RESET = { arrow: ARROW, block: BLOCK, handler: 0, wanted: 0 };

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

  get cursor(): MouseCursor | undefined {
    const { axes, hidings } = this.#mouse.state;
    const isText = this.#console.display.kind === 'text';
    if (hidings > 0 || isText !== (axes[0].origin === 1)) return undefined;
    const [x, y] = this.#mouse.destination.map((at, index) => coordinateAlong(axes[index], at));
    return { x, y, ...(isText ? this.state.block : this.state.arrow) };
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
    else if (service === 9) state.arrow = this.#shapeAt(linear(pointer), [signed(bx), signed(cx)]);
    else if (service === 0x0a) state.block = bx ? BLOCK : { ...BLOCK, and: [cx], xor: [dx] };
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

  #shapeAt(address: number, hotSpot: Pair): Shape {
    const rows = (start: number): number[] =>
      Array.from({ length: 16 }, (_, row) => this.#view.getUint16(start + 2 * row, true));
    return { hotSpot, and: rows(address), xor: rows(address + 32) };
  }
}
