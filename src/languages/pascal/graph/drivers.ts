// The BGI drivers, as a VGA runs them. None needs its file.

export interface Mode {
  readonly name: string;
  readonly bios: number;
  /** A pixel's width, if its height is 10000. */
  readonly aspect: number;
  /** In the four-colour modes, which of the CGA's two palettes, and whether it is bright. */
  readonly cga?: { readonly palette: 0 | 1; readonly isBright: boolean };
}

export interface Driver {
  readonly name: string;
  /** By number. One that a VGA cannot show is undefined. */
  readonly modes: readonly (Mode | undefined)[];
  readonly firstMode?: number;
}

export const [DETECT, CURRENT_DRIVER, VGA, VGA_HI, FIRST_USER_DRIVER] = [0, -128, 9, 2, 11];

const CGA_MODES: readonly Mode[] = [
  ...([0, 1, 0, 1] as const).map((palette, number) => ({
    name: `320 x 200 CGA C${number}  `,
    bios: 4,
    aspect: 8333,
    cga: { palette, isBright: number < 2 },
  })),
  { name: '640 x 200 CGA     ', bios: 6, aspect: 4167 },
];
const LOW: Mode = { name: '640 x 200 EGA', bios: 0x0e, aspect: 4500 };
const MEDIUM: Mode = { name: '640 x 350 EGA', bios: 0x10, aspect: 7750 };
const HIGH: Mode = { name: '640 x 480 VGA', bios: 0x12, aspect: 10_000 };
const EGA_MONO: Mode = { name: '640 x 350 EGA MONO', bios: 0x0f, aspect: 7750 };
const MCGA_HIGH: Mode = { name: '640 x 480 MCGA', bios: 0x11, aspect: 10_000 };
const MODE_13H: Mode = { name: '320 x 200 VGA', bios: 0x13, aspect: 8333 };

export const DRIVERS: ReadonlyMap<number, Driver> = new Map([
  [1, { name: 'CGA', modes: CGA_MODES }],
  [2, { name: 'CGA', modes: [...CGA_MODES, MCGA_HIGH] }],
  [3, { name: 'EGAVGA', modes: [LOW, MEDIUM] }],
  [4, { name: 'EGAVGA', modes: [LOW, MEDIUM] }],
  [5, { name: 'EGAVGA', modes: [undefined, undefined, undefined, EGA_MONO], firstMode: 3 }],
  [6, { name: 'IBM8514', modes: [undefined, undefined] }],
  [7, { name: 'HERC', modes: [undefined] }],
  [8, { name: 'ATT', modes: [...CGA_MODES, undefined] }],
  [VGA, { name: 'EGAVGA', modes: [LOW, MEDIUM, HIGH] }],
  [10, { name: 'PC3270', modes: [undefined] }],
]);

/** The 256-colour drivers all start with the VGA's own mode. Any other mode becomes VGAHi. */
export function userDriver(name: string): Driver {
  return { name, modes: [name.includes('256') ? MODE_13H : HIGH, ...Array<Mode>(6).fill(HIGH)] };
}
