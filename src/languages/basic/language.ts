import type { Language } from '../shared/language.ts';
import { gwbasicFinder, qbasicFinder } from './finder.ts';
import { basicRoutines } from './outline.ts';
import { unpack } from './saved/unpack.ts';
import type { Dialect } from './values/types.ts';

function dialect(id: Dialect, name: string): Omit<Language, 'finder' | 'template'> {
  return {
    id,
    name,
    inProse: { en: name, fr: name },
    extensions: ['BAS'],
    quote: '"',
    revision: 1,
    outline: basicRoutines,
    highlighting: async () => (await import('./highlighting.ts')).highlightingFor(id),
    reference: async () => (await import('./reference/index.ts')).referenceFor(id),
    compiler: async () => (await import('./index.ts')).compilerFor(id),
    linter: async () => (await import('./index.ts')).linterFor(id),
  };
}

export const gwbasic: Language = {
  ...dialect('gwbasic', 'GW-BASIC'),
  finder: gwbasicFinder,
  cpu: 'xt',
  unpack,
  template: '10 PRINT "Hello!"\n',
};

export const qbasic: Language = {
  ...dialect('qbasic', 'QBasic'),
  extensions: ['BAS', 'BI'],
  finder: qbasicFinder,
  cpu: '386',
  template: 'CLS\nPRINT "Hello!"\n',
  comment: { line: "'" },
  indentation: async () => (await import('./indentation.ts')).qbasicDepths,
};
