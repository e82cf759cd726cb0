// What a gamepad's buttons and axes mean, whether or not the browser knows its layout.

export type PadState = Pick<Gamepad, 'mapping' | 'axes'> & {
  readonly buttons: readonly Pick<GamepadButton, 'pressed'>[];
};

const [UP, DOWN, LEFT, RIGHT] = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

/** By their places in the standard layout. */
const BUTTONS = new Map<number, string>([
  [0, 'Enter'],
  [1, 'Escape'],
  [2, ' '],
  [3, 'f'],
  [8, 'menu'],
  [9, 'pause'],
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
]);
const TILT = 0.5;
/** How far from one of its few positions a D-pad may read. */
const NOISE = 0.05;

/** On Windows and macOS the D-pad is this axis: from -1 to 1 clockwise, and beyond 1 at rest. */
const HAT_AXIS = 9;
const HAT = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];
/** On Linux it is the last two axes, after those of the sticks. */
const STICK_AXES = 4;

function tilted(x = 0, y = 0): string[] {
  return [
    ...(Math.abs(x) > TILT ? [x < 0 ? LEFT : RIGHT] : []),
    ...(Math.abs(y) > TILT ? [y < 0 ? UP : DOWN] : []),
  ];
}

function hatKeys(value: number): string[] {
  return HAT.find((_, step) => Math.abs(value + 1 - (2 * step) / 7) < NOISE) ?? [];
}

/** Reads one pad, and learns as it goes which of its axes are the D-pad. */
export class PadReader {
  /** A trigger rests at -1 and slides. A D-pad rests at 0 and jumps. */
  readonly #axes = new Map<number, 'centred' | 'slides'>();

  keysDown({ mapping, buttons, axes }: PadState): string[] {
    const pressed = [...BUTTONS].filter(([index]) => buttons[index]?.pressed).map(([, key]) => key);
    const keys = [...pressed, ...tilted(axes[0], axes[1])];
    if (mapping === 'standard') return keys;
    // Button 8 may be anything here, a trigger or a stick's click, so it must not leave the game.
    return [...keys.filter((key) => key !== 'menu'), ...this.#dPadKeys(axes)];
  }

  #dPadKeys(axes: readonly number[]): string[] {
    if (axes.length === HAT_AXIS + 1) return hatKeys(axes[HAT_AXIS]);
    const x = axes.length - 2;
    if (x < STICK_AXES) return [];
    return tilted(this.#asDPad(x, axes[x]), this.#asDPad(x + 1, axes[x + 1]));
  }

  #asDPad(axis: number, value: number): number {
    if (Math.abs(value - Math.round(value)) > NOISE) this.#axes.set(axis, 'slides');
    else if (Math.abs(value) < NOISE && !this.#axes.has(axis)) this.#axes.set(axis, 'centred');
    return this.#axes.get(axis) === 'centred' ? value : 0;
  }
}
