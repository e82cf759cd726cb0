// Borland's run-time errors, and the other ways in which a program stops short.

import type { Localized } from '../../../console/text/locale.ts';

export const ERRORS = {
  fileNotFound: 2,
  pathNotFound: 3,
  tooManyFiles: 4,
  accessDenied: 5,
  readPastEnd: 100,
  diskFull: 101,
  notAssigned: 102,
  notOpen: 103,
  notForInput: 104,
  notForOutput: 105,
  badNumber: 106,
  noPrinter: 159,
  divisionByZero: 200,
  range: 201,
  stackOverflow: 202,
  heapOverflow: 203,
  badPointer: 204,
  realOverflow: 205,
  badRealOperation: 207,
  notConstructed: 210,
  abstract: 211,
  badRegistration: 212,
  collectionIndex: 213,
  collectionFull: 214,
  overflow: 215,
  badCall: 216,
} as const;

const DESCRIPTIONS: Readonly<Record<keyof typeof ERRORS, readonly [string, string]>> = {
  fileNotFound: ['file not found', 'fichier introuvable'],
  pathNotFound: ['path not found', 'chemin introuvable'],
  tooManyFiles: ['too many open files', 'trop de fichiers ouverts'],
  accessDenied: ['file access denied', 'accès au fichier refusé'],
  readPastEnd: ['read past the end of the file', 'lecture après la fin du fichier'],
  diskFull: ['the disk is full', 'le disque est plein'],
  notAssigned: ['file not assigned', 'fichier sans Assign'],
  notOpen: ['file not open', 'fichier non ouvert'],
  notForInput: ['file not open for input', 'fichier non ouvert en lecture'],
  notForOutput: ['file not open for output', 'fichier non ouvert en écriture'],
  badNumber: ['invalid numeric format', 'nombre mal écrit'],
  noPrinter: ['there is no printer', "il n'y a pas d'imprimante"],
  divisionByZero: ['division by zero', 'division par zéro'],
  range: ['range check error', 'valeur hors limites'],
  stackOverflow: ['stack overflow', 'débordement de la pile'],
  heapOverflow: ['heap overflow', 'débordement du tas'],
  badPointer: ['invalid pointer operation', 'opération invalide sur un pointeur'],
  realOverflow: ['floating point overflow', 'nombre réel trop grand'],
  badRealOperation: ['invalid floating point operation', 'opération invalide sur un réel'],
  notConstructed: ['object not initialized', 'objet non initialisé'],
  abstract: ['call of an abstract method', "appel d'une méthode abstraite"],
  badRegistration: ['stream registration error', 'type mal enregistré pour les flux'],
  collectionIndex: ['index outside the collection', 'indice hors de la collection'],
  collectionFull: ['the collection is full', 'la collection est pleine'],
  overflow: ['arithmetic overflow', 'dépassement arithmétique'],
  badCall: ['call through an invalid pointer', 'appel par un pointeur invalide'],
};

/** Thrown to end the program, as Halt does. */
export class ProgramHalt extends Error {
  readonly code: number;

  constructor(code: number) {
    super();
    this.code = code;
  }
}

/** The program asked, while running, for a service that CO40 does not have. */
export class UnsupportedCall extends Error {
  readonly line: number;
  readonly reason: Localized;

  constructor(line: number, reason: Localized) {
    super(reason.en);
    this.line = line;
    this.reason = reason;
  }
}

export class RunError extends ProgramHalt {
  readonly line: number;

  constructor(code: number, line: number) {
    super(code);
    this.line = line;
  }

  get reason(): Localized {
    const names = Object.keys(ERRORS) as (keyof typeof ERRORS)[];
    const name = names.find((key) => ERRORS[key] === this.code);
    const [en, fr] = name
      ? DESCRIPTIONS[name]
      : ['raised by the program', 'levée par le programme'];
    return {
      en: `runtime error ${this.code}: ${en}`,
      fr: `erreur d'exécution ${this.code} : ${fr}`,
    };
  }
}

export function raise(code: number, line: number): never {
  throw new RunError(code, line);
}

export function halt(code: number): never {
  throw new ProgramHalt(code);
}
