// The hanged man for the cells: 26 columns by 36 half rows, each stage laid over the one before.

import type { Detail } from '../image.ts';
import { PAINTS } from './paints.ts';

/** A column, a half row, and the dots to put there. A space leaves what is beneath. */
type Patch = readonly [x: number, y: number, rows: readonly string[]];

export const PALETTE: Readonly<Record<string, string>> = {
  '.': PAINTS.sky,
  ',': PAINTS.haze,
  '*': PAINTS.sun,
  c: PAINTS.white,
  f: PAINTS.farHill,
  g: PAINTS.grass,
  G: PAINTS.darkGrass,
  w: PAINTS.wood,
  W: PAINTS.darkWood,
  r: PAINTS.rope,
  s: PAINTS.skin,
  h: PAINTS.hair,
  b: PAINTS.stripe,
  p: PAINTS.trousers,
  k: PAINTS.ink,
};

const repeat = (row: string, times: number): string[] => Array.from({ length: times }, () => row);

const LANDSCAPE: readonly Patch[] = [
  [0, 0, [...repeat('.'.repeat(26), 22), ...repeat(','.repeat(26), 14)]],
  [22, 1, [' * ', '***', '***', '***', ' * ']],
  [0, 9, [' cc', 'cccc']],
  [8, 14, ['  c', ' ccc', 'ccccc']],
  [22, 12, ['  cc', ' ccc', 'cccc']],
  [
    0,
    27,
    [
      '                       fff',
      'fff                  fffff',
      'ffffff     ff      fffffff',
      'ffffffffffffffffffffffffff',
      'ffgggggggggfffffffffffffff',
      'gggggggggggggggggggggggfff',
      'gggggggggggggggggggggggggg',
      'gggggggggggggggggggggggggg',
      'GGGGGGGGGGGGGGGGGGGGGGGGGG',
    ],
  ],
];

const POST: readonly Patch[] = [
  [4, 2, repeat('wW', 28)],
  [2, 28, [' w  W ', 'ww  WW', 'wwwwwW', 'WWWWWW']],
];

const BEAM: readonly Patch[] = [
  [3, 2, ['wwwwwwwwwwwwwrww', 'WWWWWWWWWWWWWrWW']],
  [6, 4, ['  WW', ' WW', ' W', 'WW', 'W']],
  [16, 4, repeat('r', 5)],
  [15, 9, ['rrr', 'r r', 'r r', 'r r', ' r']],
];

const HEAD: readonly Patch[] = [
  [14, 7, [' hhh', 'hhhhh', 'hsssh', 'sssss', 'sssss', 'sssss', 'sssss', ' sss', ' rrr']],
];

const BODY: readonly Patch[] = [
  [13, 16, [' bbbbb', 'ccccccc', 'b bbb b', 'c ccc c', 'b bbb b', 's ccc s', '  bbb']],
];

const LEGS: readonly Patch[] = [
  [14, 23, [' ppp', ' ppp', ' p p', ' p p', ' p p', 'kk kk']],
  [14, 33, ['GGGGG']],
];

const STAGES = [LANDSCAPE, POST, BEAM, HEAD, BODY, LEGS];

const face = (eye: string, mouth: string): Detail[] => [
  [15, 5, `${eye} ${eye}`, PAINTS.ink],
  [16, 6, mouth, PAINTS.ink],
];

const FACES = [[], [], [], face('•', '─'), face('°', 'o'), face('x', '~')];

export function detailsAt(stage: number): Detail[] {
  return FACES[stage];
}

export function dotsAt(stage: number): string[] {
  const sheet: string[][] = [];
  for (const [x, y, rows] of STAGES.slice(0, stage + 1).flat()) {
    for (const [down, row] of rows.entries()) {
      const line = (sheet[y + down] ??= []);
      for (const [across, dot] of [...row].entries()) if (dot !== ' ') line[x + across] = dot;
    }
  }
  return sheet.map((line) => line.join(''));
}
