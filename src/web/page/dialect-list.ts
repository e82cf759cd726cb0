// The list that shows a listing's dialect, and chooses another.

import { dialectsOf } from '../../languages/registry.ts';
import type { Language } from '../../languages/shared/language.ts';
import { element } from './dom.ts';

const NAME = { en: 'Dialect', fr: 'Dialecte' };
const HINT = {
  en: 'The dialect that the program is read in. The choice is remembered for it.',
  fr: 'Le dialecte dans lequel le programme est lu. Il garde ce choix.',
};

/** A language that has only one needs no list. */
export function dialectList(
  language: Language,
  choose: (id: string) => unknown,
): HTMLSelectElement | undefined {
  const options = dialectsOf(language).map(({ id, name }) =>
    element('option', { value: id }, name),
  );
  if (options.length < 2) return undefined;
  const list = element('select', { 'aria-label': NAME, title: HINT }, ...options);
  list.value = language.id;
  list.addEventListener('change', () => void choose(list.value));
  return list;
}
