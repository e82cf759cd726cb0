// The library's routines for arrays and texts.

import { type Evaluator, outOfMemory } from '../runtime/evaluator.ts';
import { MAX_CELLS } from '../limits.ts';
import { position, setCell } from '../runtime/items.ts';
import { copyOf, firstIndex, needResizable, structureOf } from '../runtime/structures.ts';
import { equal, need, type Value } from '../values.ts';
import { func, procedure, type Builtins } from './builtin.ts';

function indexIn(sequence: string | Value[], wanted: Value, { spend }: Evaluator): number {
  spend(sequence.length);
  if (typeof sequence === 'string') return sequence.indexOf(need('text', wanted, 'position'));
  // A step cannot yield, so all its comparisons share one limit.
  let compared = 0;
  const count = (work: number): void => {
    spend(work);
    if ((compared += work) > MAX_CELLS) throw outOfMemory();
  };
  return sequence.findIndex((item) => equal(item, wanted, count));
}

export const SEQUENCES: Builtins = {
  longueur: func(['sequence'], ([sequence]) => sequence.length),
  position: func(['sequence', 'any'], ([all, one], evaluator) => {
    const at = indexIn(all, one, evaluator);
    return at < 0 ? at : at + firstIndex(all);
  }),
  contient: func(['sequence', 'any'], ([all, one], evaluator) => indexIn(all, one, evaluator) >= 0),
  extrait: func(['sequence', 'whole', 'whole'], ([sequence, start, count], evaluator) => {
    const from = position(start, sequence.length + 1, firstIndex(sequence));
    const part = sequence.slice(from, from + Math.max(0, count));
    if (typeof part !== 'string') return evaluator.newArray(part);
    // A slice would keep the whole of its text alive, uncounted. Joining makes a copy.
    return evaluator.newText(part.split('').join(''));
  }),
  copie: func(['array'], ([items], evaluator) =>
    structureOf(items) ? copyOf(items, 'copie', evaluator) : evaluator.newArray([...items]),
  ),
  inserer: procedure(['array', 'whole', 'any'], ([items, index, item], evaluator) => {
    evaluator.allocate(1);
    const type = needResizable(items, 'insérer');
    const at = position(index, items.length + 1, firstIndex(items));
    evaluator.spend(items.length - at);
    items.splice(at, 0, item);
    setCell({ items, at, type }, item, 'insérer', evaluator);
  }),
  supprimer: procedure(['array', 'whole'], ([items, index], { spend }) => {
    needResizable(items, 'supprimer');
    const at = position(index, items.length, firstIndex(items));
    spend(items.length - at);
    items.splice(at, 1);
  }),
  melanger: procedure(['array'], ([items], { console, spend }) => {
    spend(items.length);
    console.crt.generator.shuffle(items);
  }),
  texte: func(['text'], ([text], evaluator) => evaluator.newText(text)),
  majuscules: func(['text'], ([text], evaluator) => evaluator.newText(text.toUpperCase())),
  minuscules: func(['text'], ([text], evaluator) => evaluator.newText(text.toLowerCase())),
};
