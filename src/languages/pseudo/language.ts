import type { Language } from '../shared/language.ts';
import { pseudo as finder } from './finder.ts';
import { pseudoRoutines } from './outline.ts';

export const pseudo: Language = {
  id: 'pseudo',
  name: 'Pseudo-code',
  inProse: { en: 'French pseudo-code', fr: 'pseudo-code' },
  extensions: ['pseudo'],
  finder,
  quote: '"',
  template: 'affiche "Bonjour !"\n',
  revision: 2,
  outline: pseudoRoutines,
  highlighting: async () => (await import('./highlighting.ts')).pseudoHighlighting,
  comment: { line: '//' },
  indentation: async () => (await import('./indentation.ts')).pseudoDepths,
  reference: async () => (await import('./reference/index.ts')).PSEUDO_REFERENCE,
  compiler: async () => (await import('./index.ts')).compilePseudo,
  linter: async () => (await import('./warnings.ts')).pseudoWarnings,
};
