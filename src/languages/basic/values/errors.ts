// Microsoft's errors. A fault that the compiler finds is one too, raised when its line is reached.

import { type Localized, printable } from '../../../console/text/locale.ts';
import type { Dialect } from './types.ts';

/** Number, Microsoft's words, and their meaning in French. */
const ERRORS = {
  nextWithoutFor: [1, 'NEXT without FOR', 'NEXT sans FOR'],
  syntax: [2, 'Syntax error', 'erreur de syntaxe'],
  returnWithoutGosub: [3, 'RETURN without GOSUB', 'RETURN sans GOSUB'],
  outOfData: [4, 'Out of DATA', 'plus de DATA à lire'],
  illegalCall: [5, 'Illegal function call', 'appel de fonction incorrect'],
  overflow: [6, 'Overflow', 'dépassement de capacité'],
  outOfMemory: [7, 'Out of memory', 'mémoire insuffisante'],
  undefinedLine: [8, 'Undefined line number', 'ligne ou étiquette inconnue'],
  subscript: [9, 'Subscript out of range', 'indice hors limites'],
  duplicate: [10, 'Duplicate Definition', 'définition en double'],
  divisionByZero: [11, 'Division by zero', 'division par zéro'],
  illegalDirect: [12, 'Illegal direct', 'interdit en mode direct'],
  typeMismatch: [13, 'Type mismatch', 'types incompatibles'],
  outOfStringSpace: [14, 'Out of string space', 'plus de place pour les chaînes'],
  stringTooLong: [15, 'String too long', 'chaîne trop longue'],
  tooComplex: [16, 'String formula too complex', 'expression trop complexe'],
  cannotContinue: [17, "Can't continue", 'impossible de continuer'],
  undefinedFunction: [18, 'Undefined user function', 'fonction non définie'],
  noResume: [19, 'No RESUME', 'il manque RESUME'],
  resumeWithoutError: [20, 'RESUME without error', 'RESUME sans erreur'],
  missingOperand: [22, 'Missing operand', 'opérande manquant'],
  lineTooLong: [23, 'Line buffer overflow', 'ligne de plus de 255 caractères'],
  deviceTimeout: [24, 'Device Timeout', 'le périphérique ne répond pas'],
  deviceFault: [25, 'Device Fault', 'panne de périphérique'],
  forWithoutNext: [26, 'FOR without NEXT', 'FOR sans NEXT'],
  outOfPaper: [27, 'Out of paper', 'plus de papier'],
  outOfStack: [28, 'Out of stack space', 'pile pleine'],
  whileWithoutWend: [29, 'WHILE without WEND', 'WHILE sans WEND'],
  wendWithoutWhile: [30, 'WEND without WHILE', 'WEND sans WHILE'],
  duplicateLabel: [33, 'Duplicate label', 'étiquette en double'],
  undefinedSub: [35, 'Subprogram not defined', 'sous-programme non défini'],
  argumentCount: [37, 'Argument-count mismatch', 'mauvais nombre d’arguments'],
  undefinedArray: [38, 'Array not defined', 'tableau non défini'],
  variableRequired: [40, 'Variable required', 'il faut une variable'],
  fieldOverflow: [50, 'FIELD overflow', 'FIELD dépasse l’enregistrement'],
  badFileNumber: [52, 'Bad file number', 'mauvais numéro de fichier'],
  fileNotFound: [53, 'File not found', 'fichier introuvable'],
  badFileMode: [54, 'Bad file mode', 'mauvais mode de fichier'],
  fileAlreadyOpen: [55, 'File already open', 'fichier déjà ouvert'],
  deviceError: [57, 'Device I/O error', 'erreur d’entrée-sortie'],
  fileExists: [58, 'File already exists', 'le fichier existe déjà'],
  badRecordLength: [59, 'Bad record length', 'mauvaise longueur d’enregistrement'],
  diskFull: [61, 'Disk full', 'disque plein'],
  inputPastEnd: [62, 'Input past end', 'lecture après la fin du fichier'],
  badRecordNumber: [63, 'Bad record number', 'mauvais numéro d’enregistrement'],
  badFileName: [64, 'Bad file name', 'mauvais nom de fichier'],
  directInFile: [66, 'Direct statement in file', 'le fichier a une ligne sans numéro valable'],
  tooManyFiles: [67, 'Too many files', 'trop de fichiers'],
  deviceUnavailable: [68, 'Device Unavailable', 'périphérique indisponible'],
  permissionDenied: [70, 'Permission Denied', 'accès refusé'],
  diskNotReady: [71, 'Disk not Ready', 'disque non prêt'],
  unavailable: [73, 'Advanced Feature', 'fonction indisponible'],
  pathAccess: [75, 'Path/File Access Error', 'accès au chemin impossible'],
  pathNotFound: [76, 'Path not found', 'chemin introuvable'],
} as const;

const QBASIC_WORDS: Readonly<Record<number, string>> = {
  8: 'Label not defined',
  10: 'Duplicate definition',
  18: 'Function not defined',
  52: 'Bad file name or number',
  62: 'Input past end of file',
  68: 'Device unavailable',
  73: 'Advanced feature unavailable',
  75: 'Path/File access error',
};

const LONGEST_QUOTE = 40;

export type ErrorName = keyof typeof ERRORS;

export class BasicError extends Error {
  readonly code: number;
  /** What Microsoft's words leave out. */
  readonly detail: Localized | undefined;

  constructor(error: ErrorName | number, detail?: Localized) {
    super(String(error));
    this.code = typeof error === 'number' ? error : ERRORS[error][0];
    this.detail = detail;
  }

  /** It is a limit of CO40's, which a handler must not hide. */
  get isOurs(): boolean {
    return this.code === ERRORS.unavailable[0] && this.detail !== undefined;
  }

  words(dialect: Dialect): Localized {
    const known = Object.values(ERRORS).find(([code]) => code === this.code);
    const [, en, fr] = known ?? [0, 'Unprintable error', 'erreur sans nom'];
    return { en: (dialect === 'qbasic' && QBASIC_WORDS[this.code]) || en, fr };
  }

  /** The whole message. `line` is BASIC's own line number. */
  reason(dialect: Dialect, line?: number): Localized {
    const { en, fr } = this.words(dialect);
    const words = line === undefined ? en : `${en} in ${line}`;
    const { code, detail } = this;
    return {
      en: `${words} (error ${code})${detail ? `: ${detail.en}` : ''}`,
      fr: `${words} (erreur ${code}, ${fr})${detail ? ` : ${detail.fr}` : ''}`,
    };
  }
}

export function fail(error: ErrorName, en?: string, fr = en): never {
  throw new BasicError(error, en && fr ? { en, fr } : undefined);
}

export function failUnsupported(en: string, fr = en): never {
  fail('unavailable', `CO40 does not support ${en}`, `CO40 ne prend pas en charge ${fr}`);
}

/** Returns the value, or raises `Illegal function call`. */
export function within(value: number, lowest: number, highest: number): number {
  if (value >= lowest && value <= highest) return value;
  const [en, fr] = [`from ${lowest} to ${highest}`, `entre ${lowest} et ${highest}`];
  fail('illegalCall', `${value} is not ${en}`, `${value} n’est pas ${fr}`);
}

/** A user's text, made safe and short for a message. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
