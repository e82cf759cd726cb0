// The words that close a block. Spaces and underscores between them do not count.

import { SourceError } from '../../shared/source-error.ts';
import type { Cursor } from './cursor.ts';
import type { Token } from './token.ts';
import { beginsWithVariable, endLine } from './lines.ts';

/** In each list, a phrase comes before those that begin it. */
const CLOSERS = {
  si: ['fin si', 'fin sinon', 'fin du si', 'fin de si', 'fsi'],
  pour: [
    'fin pour chaque',
    'fin pour',
    'fin du pour',
    'fin de pour',
    'fpour',
    'suivant',
    'fin faire',
    'fait',
  ],
  'tant que': [
    'fin tant que',
    'fin du tant que',
    'fin de tant que',
    'fin tq',
    'ftq',
    'ftantque',
    'fin faire',
    'fait',
  ],
  répète: ['fin repeter', 'fin repete'],
  selon: ['fin selon que', 'fin selon', 'fin cas', 'fselon'],
  fonction: ['fin fonction'],
  procédure: ['fin procedure'],
  enregistrement: ['fin enregistrement', 'fin enreg', 'fin structure', 'fin struct', 'fin type'],
  début: ['fin algorithme', 'fin algo', 'fin programme', "fin de l' algorithme"],
};

export type BlockWord = keyof typeof CLOSERS;

export const UNTIL = ["jusqu'a", 'jusqua'];

const ALL = [...Object.values(CLOSERS).flat(), 'fin'];

/** `i suivant` */
const atNext = (cursor: Cursor): boolean => cursor.peek(1).key === 'suivant' && cursor.endsAt(2);

/** Whether a block ends here, or else one of its parts. */
export function atCloser(cursor: Cursor): boolean {
  if (beginsWithVariable(cursor)) return false;
  const { key } = cursor.peek();
  if (['sinon', 'sinonsi', "jusqu'a"].includes(key)) return true;
  const isUsed = ['[', '('].includes(cursor.peek(1).key) || cursor.peek(1).key === 'recoit';
  if (key === 'jusqua' || key === 'sinon_si')
    return !cursor.atOwnRoutine && cursor.peek(1).key !== '[';
  return !isUsed && cursor.phraseAt(0, ...ALL) > 0;
}

/** Whether the line is `i suivant`, for this counter. */
export function atNextOf(cursor: Cursor, counter?: Token): boolean {
  return cursor.peek().key === counter?.key && atNext(cursor);
}

export function atCloserOf(cursor: Cursor, word: BlockWord): boolean {
  return cursor.phraseAt(0, ...CLOSERS[word]) > 0;
}

export function unclosed(cursor: Cursor, opener: Token, word: string, closer: string): SourceError {
  let en = `this "${word}" has no "${closer}"`;
  let fr = `il manque le « ${closer} » de ce « ${word} »`;
  const words: string[] = [];
  while (words.length < 3 && cursor.peek(words.length).kind === 'word')
    words.push(cursor.peek(words.length).text);
  if (words.length > 0) {
    const [found, { line }] = [words.join(' '), cursor.peek()];
    en += ` before the "${found}" of line ${line}`;
    fr += ` avant le « ${found} » de la ligne ${line}`;
  }
  return new SourceError({ en, fr }, opener);
}

/**
 * Takes a block's own closer or a bare `fin`, and returns whether it was bare. Either may repeat
 * the `name` of the routine, record or counter.
 */
export function close(cursor: Cursor, opener: Token, word: BlockWord, name?: Token): boolean {
  const isOwn =
    cursor.acceptPhrase(...CLOSERS[word]) ||
    (atNextOf(cursor, name) && cursor.accept(cursor.peek().key, 'suivant'));
  const isNamed = cursor.peek(1).key === name?.key && cursor.endsAt(2);
  if (!isOwn && !((isNamed || cursor.endsAt(1)) && cursor.accept('fin')))
    throw unclosed(cursor, opener, word, word === 'début' ? 'fin' : `fin ${word}`);
  if (name) cursor.accept(name.key);
  endLine(cursor);
  return !isOwn;
}
