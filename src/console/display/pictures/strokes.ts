// The hanged man in true pixels, in a frame of 416 by 346 whose corner is at (32, 27).

import type { Stroke } from '../image.ts';
import { PAINTS } from './paints.ts';

const OUTLINE = [PAINTS.ink, 2.5] as const;

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const flat = (path: string, fill: string): Stroke => ({ path, fill });
const outlined = (path: string, fill: string): Stroke => ({ path, fill, line: OUTLINE });
const inked = (path: string): Stroke => ({ path, line: OUTLINE });

/** A thick line with an outline, such as a limb or a rope. */
const cord = (path: string, colour: string, width: number): Stroke[] => [
  { path, line: [PAINTS.ink, width + 4] },
  { path, line: [colour, width] },
];

const cloud = (x: number, y: number): Stroke =>
  flat(`M${x} ${y}a11 11 0 0 1 4-21a17 17 0 0 1 32-4a13 13 0 0 1 14 25z`, PAINTS.white);

const LANDSCAPE = [
  flat('M32 27h416v346h-416z', PAINTS.sky),
  flat('M32 238h416v135h-416z', PAINTS.haze),
  flat(disc(406, 66, 24), PAINTS.sun),
  cloud(46, 140),
  cloud(168, 196),
  cloud(380, 176),
  flat('M32 296q60-8 120 16q60-16 130 4q90-4 166-36v93h-416z', PAINTS.farHill),
  flat('M32 336q90-22 200-6t216 12v31h-416z', PAINTS.grass),
  flat('M32 364q104-8 208-2t208-2v13h-416z', PAINTS.darkGrass),
];

const POST = [
  outlined('M102 284l-32 40h14l18-22zM124 284l32 40h-14l-18-22z', PAINTS.darkWood),
  outlined('M102 46h22v278h-22z', PAINTS.wood),
  { path: 'M110 120v50M117 190v40M109 250v40', line: [PAINTS.darkWood, 2] } as const,
  outlined('M60 322h106v16h-106z', PAINTS.wood),
];

const BEAM = [
  outlined('M124 112l48-48h18l-66 66z', PAINTS.darkWood),
  outlined('M84 46h248v20h-248z', PAINTS.wood),
  { path: 'M140 54h50M210 59h56', line: [PAINTS.darkWood, 2] } as const,
  inked(disc(113, 56, 1.5)),
  ...cord('M296 46v62', PAINTS.rope, 5),
  ...cord('M296 120c-22 22-16 42 0 42s22-20 0-42', PAINTS.rope, 4),
  ...cord('M291 106h10M291 112h10M291 118h10', PAINTS.rope, 3),
];

const HEAD = [
  ...cord('M283 169q13 9 26 0', PAINTS.rope, 5),
  outlined(disc(264, 138, 6) + disc(328, 138, 6), PAINTS.skin),
  outlined(disc(296, 135, 32), PAINTS.skin),
  outlined('M264 132c-4-44 68-44 64 0q-8-6-12-16q-14 8-38 2q-4 10-14 14z', PAINTS.hair),
];

const BODY = [
  ...cord('M274 184q-14 18-16 46M318 184q14 18 16 46', PAINTS.skin, 9),
  ...cord('M276 183l-10 17M316 183l10 17', PAINTS.stripe, 13),
  flat('M274 176h44l3 66h-50z', PAINTS.white),
  flat('M274 182h44v8h-44zM273 198h46v8h-46zM272 214h48v8h-48zM271 230h50v8h-50z', PAINTS.stripe),
  inked('M274 176h44l3 66h-50z'),
];

const LEGS = [
  flat('M258 344a38 6 0 1 0 76 0a38 6 0 1 0-76 0', PAINTS.darkGrass),
  outlined('M271 242h50l-2 54h-18l-5-36l-5 36h-18z', PAINTS.trousers),
  outlined(
    'M273 296h18v10q-14 8-28 4q0-10 10-14zM319 296h-18v10q14 8 28 4q0-10-10-14z',
    PAINTS.ink,
  ),
];

const STAGES: readonly (readonly Stroke[])[] = [LANDSCAPE, POST, BEAM, HEAD, BODY, LEGS];

const FACES = [
  [],
  [],
  [],
  [outlined(disc(284, 136, 2) + disc(308, 136, 2), PAINTS.ink), inked('M288 153h16')],
  [
    outlined(disc(284, 135, 7) + disc(308, 135, 7), PAINTS.white),
    outlined(disc(284, 137, 1) + disc(308, 137, 1) + disc(296, 154, 4), PAINTS.ink),
  ],
  [inked('M279 131l10 10m0-10l-10 10M303 131l10 10m0-10l-10 10M285 155q5-6 11-1t11-1')],
];

export function strokesAt(stage: number): Stroke[] {
  return [...STAGES.slice(0, stage + 1).flat(), ...FACES[stage]];
}
