// What is played: the levels, the limits of a field, and the switches that choose one.

import { type Localized, printable } from '../../console/text/locale.ts';
import { cellCount, type FieldSpec, sameSpec, type Size } from './field.ts';

export interface Settings {
  readonly spec: FieldSpec;
  /** Mines fall at random, even if the player must then guess. */
  readonly classic: boolean;
  /** The assignment's first stage: the mines show, and nothing protects the first dig. */
  readonly practice: boolean;
}

export const LONGEST_SIDE = 99;

export const LEVELS: readonly { readonly name: Localized; readonly spec: FieldSpec }[] = [
  { name: { en: 'Beginner', fr: 'Débutant' }, spec: { rows: 9, columns: 9, mines: 10 } },
  { name: { en: 'Intermediate', fr: 'Confirmé' }, spec: { rows: 16, columns: 16, mines: 40 } },
  { name: { en: 'Expert', fr: 'Expert' }, spec: { rows: 16, columns: 30, mines: 99 } },
];

export const BEGINNER = LEVELS[0].spec;

export const PRACTICE_SPEC: FieldSpec = { rows: 5, columns: 5, mines: 3 };

export const levelOf = (spec: FieldSpec): number =>
  LEVELS.findIndex((level) => sameSpec(level.spec, spec));

export const sizeText = ({ rows, columns }: Size): string => `${rows}x${columns}`;

/** The name of a best time. Stored records depend on it. */
export function recordName(spec: FieldSpec, classic: boolean): string {
  return `${sizeText(spec)}-${spec.mines}${classic ? '-classic' : ''}`;
}

export function switchesFor(spec: FieldSpec): string {
  return `/SIZE=${sizeText(spec)} /MINES=${spec.mines}`;
}

function sizeFault(size: Size): Localized | undefined {
  const fits = (side: number): boolean => side >= 1 && side <= LONGEST_SIDE;
  if (fits(size.rows) && fits(size.columns) && cellCount(size) > 1) return undefined;
  return {
    en: `A field has 1 to ${LONGEST_SIDE} rows, 1 to ${LONGEST_SIDE} columns, and two cells at least.`,
    fr: `Un champ a de 1 à ${LONGEST_SIDE} lignes, de 1 à ${LONGEST_SIDE} colonnes, et deux cases au moins.`,
  };
}

/** Why a field cannot be played, if it cannot. */
export function specProblem(spec: FieldSpec): Localized | undefined {
  const [size, most] = [sizeText(spec), cellCount(spec) - 1];
  const fault = sizeFault(spec);
  if (fault || (spec.mines >= 1 && spec.mines <= most)) return fault;
  return {
    en: `A ${size} field takes 1 to ${most} mines: one cell must stay free to dig.`,
    fr: `Un champ de ${size} prend de 1 à ${most} mines\u00a0: il faut une case libre à creuser.`,
  };
}

/** A level's own count, or else about one cell in six. */
function usualMines(size: Size): number {
  const level = LEVELS.find(({ spec }) => sizeText(spec) === sizeText(size));
  return level?.spec.mines ?? Math.max(1, Math.round(cellCount(size) * 0.16));
}

const BAD_SIZE: Localized = {
  en: 'Give rows, then columns, as in /SIZE=16x30.',
  fr: 'Donnez les lignes, puis les colonnes, comme dans /SIZE=16x30.',
};
const BAD_MINES: Localized = {
  en: 'Give a whole number, as in /MINES=40.',
  fr: 'Donnez un nombre entier, comme dans /MINES=40.',
};
const UNKNOWN: Localized = {
  en: 'The switches are /SIZE=LxC, /MINES=n, /CLASSIC and /PRACTICE.',
  fr: 'Les options sont /SIZE=LxC, /MINES=n, /CLASSIC et /PRACTICE.',
};
const FIXED_PRACTICE: Localized = {
  en: '/PRACTICE is always 5x5 with 3 mines.',
  fr: '/PRACTICE se joue toujours en 5x5 avec 3 mines.',
};

export interface RejectedSwitch {
  /** The argument, cut to fit a line. */
  readonly argument: string;
  readonly reason: Localized;
}

export interface Switches {
  /** Absent if the switches name no field. */
  readonly spec?: FieldSpec;
  readonly classic: boolean;
  readonly practice: boolean;
  /** The switches that were left out. */
  readonly refusals: readonly RejectedSwitch[];
}

export function readSwitches(args: readonly string[]): Switches {
  const refusals: RejectedSwitch[] = [];
  const refuse = (argument: string, reason: Localized): void => {
    refusals.push({ argument: printable(argument.slice(0, 30)).replaceAll('\n', ' '), reason });
  };
  const has = (name: string): boolean => args.some((word) => word.toUpperCase() === name);
  const practice = has('/PRACTICE');
  let size: Size | undefined;
  let mines: { readonly count: number; readonly argument: string } | undefined;

  for (const argument of args) {
    if (/^\/(CLASSIC|PRACTICE)$/i.test(argument)) continue;
    const [, rows, columns] = /^\/SIZE=(\d+)[x×](\d+)$/i.exec(argument) ?? [];
    const [, count] = /^\/MINES=(\d+)$/i.exec(argument) ?? [];
    if (!/^\/(SIZE|MINES)\b/i.test(argument)) refuse(argument, UNKNOWN);
    else if (practice) refuse(argument, FIXED_PRACTICE);
    else if (count) mines = { count: Number(count), argument };
    else if (!rows) refuse(argument, /^\/SIZE/i.test(argument) ? BAD_SIZE : BAD_MINES);
    else {
      const asked = { rows: Number(rows), columns: Number(columns) };
      const fault = sizeFault(asked);
      if (fault) refuse(argument, fault);
      else size = asked;
    }
  }

  let spec = size && { ...size, mines: usualMines(size) };
  if (mines) {
    const asked = { ...(size ?? BEGINNER), mines: mines.count };
    const fault = specProblem(asked);
    if (fault) refuse(mines.argument, fault);
    else spec = asked;
  }
  return { spec, classic: has('/CLASSIC'), practice, refusals };
}
