// What a terminal can report for a program that reads the hardware: every move and button of the
// mouse, and, in those that speak kitty's keyboard protocol, the releases of keys.

/** Cells count from (1, 1). `button` is a bit of the mouse's buttons, or 0 for a plain move. */
export interface PointerReport {
  readonly kind: 'pointer';
  readonly x: number;
  readonly y: number;
  readonly button: number;
  readonly isDown: boolean;
}

export interface KeyReport {
  readonly kind: 'stroke';
  /** The same for a key's press and its release, whatever the modifiers then are. */
  readonly id: string;
  readonly key: string;
  readonly action: 'press' | 'repeat' | 'release';
}

/** The reports that have been asked for. */
export interface Reporting {
  readonly pointer: boolean;
  readonly releases: boolean;
  /** The terminal has answered that it will report releases. */
  readonly hasAgreed?: boolean;
}

export const REPORT_POINTER = '\x1b[?1003h';
/** Every key as a sequence, with its kind of event and its text. Then it asks whether that worked. */
export const REPORT_RELEASES = '\x1b[>27u\x1b[?u';
export const END_POINTER = '\x1b[?1003l';
export const END_RELEASES = '\x1b[<u';

/** The answer of a terminal that will report releases, after its Escape. */
export const AGREEMENT = /^\[\?[1-9]\d*u$/;

const BUTTON_BITS = [1, 4, 2, 0];
const [RIGHT, WITH_CTRL, MOTION, WHEEL] = [2, 16, 32, 64];
const ACTIONS = ['press', 'repeat', 'release'] as const;
/** The bits of Alt and Ctrl, which make a key no text. */
const COMMAND_BITS = 6;

const KEYPAD = 57399;
const OWN_KEYS = new Map([
  ...[...'0123456789./*-+', 'Enter'].map((key, index) => [KEYPAD + index, key] as const),
  ...['Left', 'Right', 'Up', 'Down'].map((way, index) => [57417 + index, `Arrow${way}`] as const),
  [57441, 'Shift'],
  [57442, 'Control'],
  [57443, 'Alt'],
  [57447, 'RightShift'],
  [57448, 'Control'],
]);

/** As for clicks, Ctrl and the left button stand in for the right one. */
export function pointerReport([code, x, y]: readonly number[], isDown: boolean): PointerReport[] {
  if (code >= WHEEL || !(x > 0 && y > 0)) return [];
  const button = code & MOTION ? 0 : code === WITH_CTRL ? RIGHT : BUTTON_BITS[code & 3];
  return [{ kind: 'pointer', x, y, button, isDown }];
}

/** `nameOf` reads the same sequence without what kitty's protocol adds. */
export function keyReport(
  sequence: string,
  nameOf: (plain: string) => string | undefined,
): KeyReport[] | undefined {
  const parts = /^\[(\d*)(?:;(\d*)(?::([123]))?(?:;(\d+)[\d:]*)?)?([A-Z~u])$/.exec(sequence);
  if (!parts) return undefined;
  const [code, modifiers, action, text] = parts.slice(1, 5).map((part) => Number(part) || 1);
  const isText = text >= 32 && text < 0xd800 && ((modifiers - 1) & COMMAND_BITS) === 0;
  const plain = `[${code};${modifiers}${parts[5]}`;
  const key = OWN_KEYS.get(code) ?? (isText ? String.fromCharCode(text) : nameOf(plain));
  return key ? [{ kind: 'stroke', id: code + parts[5], key, action: ACTIONS[action - 1] }] : [];
}
