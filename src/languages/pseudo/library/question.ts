// `demande`, in three steps, so that the one that waits can be run again. Between them the stack
// holds the question, the type of its answer and the width of the hidden canvas.

import type { Localized } from '../../../console/text/locale.ts';
import type { Program } from '../../../console/program.ts';
import type { Evaluator } from '../runtime/evaluator.ts';
import { formatValue, type ScalarType, type Value } from '../values.ts';
import { numberIn } from './numbers.ts';

type Operands = [question: string, wanted: ScalarType, width: number];

interface Form {
  readonly read: (answer: string) => Value | undefined;
  readonly reminder: Localized;
}

const YES = /^\s*(?:o|oui|v|vrai|y|yes)\s*$/i;
const NO = /^\s*(?:n|non|f|faux|no)\s*$/i;

const FORMS: Partial<Record<ScalarType, Form>> = {
  any: { read: (answer) => numberIn(answer) ?? answer, reminder: { en: '', fr: '' } },
  integer: {
    read: (answer) => [numberIn(answer)].find(Number.isSafeInteger),
    reminder: { en: 'Type a whole number.', fr: 'Tapez un nombre entier.' },
  },
  number: { read: numberIn, reminder: { en: 'Type a number.', fr: 'Tapez un nombre.' } },
  boolean: {
    read: (answer) => (YES.test(answer) ? true : NO.test(answer) ? false : undefined),
    reminder: { en: 'Type yes or no.', fr: 'Tapez oui ou non.' },
  },
};

/** The text screen takes the canvas's place until there is an answer of the right type. */
export function beginQuestion(evaluator: Evaluator): void {
  const { crt, canvas } = evaluator.console;
  const [question, wanted] = evaluator.popMany(2);
  evaluator.pushMany([formatValue(question).trimEnd(), wanted, canvas.width]);
  canvas.width = 0;
  crt.cursorOn();
}

export function writeQuestion(evaluator: Evaluator): void {
  const operands = evaluator.popMany(3) as Operands;
  evaluator.console.crt.write(operands[0], ' ');
  evaluator.pushMany(operands);
}

/** Returns whether the answer is valid. If so, it replaces the operands on the stack. */
export function* readAnswer(evaluator: Evaluator): Program<boolean> {
  const { crt, canvas, language } = evaluator.console;
  const [question, wanted, width] = evaluator.popMany(3) as Operands;
  const form = FORMS[wanted];
  const line = yield* crt.readLn();
  const answer = form ? form.read(line) : line;
  if (answer === undefined) {
    crt.writeLn(form?.reminder[language] ?? '');
    evaluator.pushMany([question, wanted, width]);
    return false;
  }
  crt.cursorOff();
  canvas.width = width;
  evaluator.push(answer);
  return true;
}
