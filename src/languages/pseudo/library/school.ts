// The functions that textbooks and AlgoBox take for granted.

import { cos, exp, ln, pow, sin } from '../../../console/pc/maths.ts';
import { mismatch, roundOff } from '../values.ts';
import { type Builtins, func } from './builtin.ts';
import { NUMBERS, ofOne, ofTwo } from './numbers.ts';
import { SEQUENCES } from './sequences.ts';

const LAST_CODE = 0xffff;
const STEPS = 1_000_000_000;

const power = ofTwo((a, b) => roundOff(pow(a, b)));
const fraction = func([], (_, { console }) => console.crt.random(STEPS) / STEPS);

const SYNONYMS = [
  [NUMBERS.racine, 'sqrt racine_carree racinecarree racinecarre'],
  [NUMBERS.arrondi_inferieur, 'floor ent partie_entiere'],
  [NUMBERS.arrondi, 'round arrondir'],
  [NUMBERS.hasard, 'alea aleatoire alea_entre_bornes algobox_alea_ent'],
  [NUMBERS.nombre, 'valeur'],
  [SEQUENCES.longueur, 'taille long len'],
  [SEQUENCES.majuscules, 'majuscule majus'],
  [SEQUENCES.minuscules, 'minuscule'],
  [power, 'pow puissance'],
  [fraction, 'random'],
] as const;

export const SCHOOL: Builtins = {
  ...Object.fromEntries(
    SYNONYMS.flatMap(([builtin, names]) => names.split(' ').map((name) => [name, builtin])),
  ),
  carre: ofOne((x) => x * x),
  tronc: ofOne(Math.trunc),
  sin: ofOne(sin),
  cos: ofOne(cos),
  tan: ofOne((x) => sin(x) / cos(x)),
  exp: ofOne(exp),
  ln: ofOne(ln),
  ord: func(['text'], ([text]) => {
    if (text.length === 1) return text.charCodeAt(0);
    throw mismatch('ord', { en: 'one character', fr: 'un seul caractère' }, text);
  }),
  chr: func(['whole'], ([code]) => {
    if (code >= 32 && code <= LAST_CODE) return String.fromCharCode(code);
    throw mismatch(
      'chr',
      { en: `a code from 32 to ${LAST_CODE}`, fr: `un code de 32 à ${LAST_CODE}` },
      code,
    );
  }),
};
