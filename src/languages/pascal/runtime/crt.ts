// The Crt unit, and what System takes from the same part of the machine.

import { toBytes } from '../../../console/text/cp437.ts';
import type { Crt } from '../../../console/crt.ts';
import type { Program } from '../../../console/program.ts';

/** Pascal variables that are really the machine's. */
export interface Settings {
  textAttr: number;
  lastMode: number;
  windMin: number;
  windMax: number;
  randSeed: number;
}

/** The machine's methods that a program calls as they are. */
const DIRECT = [
  'textMode',
  'window',
  'gotoXY',
  'whereX',
  'whereY',
  'textColor',
  'textBackground',
  'highVideo',
  'lowVideo',
  'normVideo',
  'clrScr',
  'clrEol',
  'insLine',
  'delLine',
  'delay',
  'keyPressed',
  'sound',
  'noSound',
  'randomize',
  'random',
  'paramCount',
] as const;

type Direct = Pick<Crt, (typeof DIRECT)[number]>;

export interface CrtRoutines extends Direct {
  readonly settings: Settings;
  readKey(): Program<number>;
  paramStr(index: number): string;
}

/** A view that gives emitted code these five values, and nothing else of their owners. */
function settingsOf(crt: Crt): Settings {
  const expose = <Owner>(owner: Owner, key: keyof Owner): PropertyDescriptor => ({
    get: () => owner[key],
    set: (value: Owner[keyof Owner]) => (owner[key] = value),
  });
  return Object.create(null, {
    textAttr: expose(crt, 'textAttr'),
    lastMode: expose(crt, 'lastMode'),
    windMin: expose(crt, 'windMin'),
    windMax: expose(crt, 'windMax'),
    randSeed: expose(crt.generator, 'seed'),
  }) as Settings;
}

export function crtRoutines(crt: Crt, programPath: string): CrtRoutines {
  return {
    ...(Object.fromEntries(DIRECT.map((name) => [name, crt[name].bind(crt)])) as Direct),
    settings: settingsOf(crt),
    *readKey(): Program<number> {
      return (yield* crt.readKey()).charCodeAt(0);
    },
    paramStr: (index: number) =>
      toBytes(index === 0 ? programPath : crt.paramStr(index)).slice(0, 255),
  };
}
