import type { Language } from '../shared/language.ts';
import { pascal as finder, unitNameIn } from './finder.ts';
import { pascalRoutines } from './outline.ts';

const TEMPLATE = `program Hello;
uses Crt;
begin
  WriteLn('Hello!');
end.
`;

export const pascal: Language = {
  id: 'pascal',
  name: 'Turbo Pascal',
  inProse: { en: 'Turbo Pascal', fr: 'Turbo Pascal' },
  extensions: ['PAS'],
  finder,
  quote: "'",
  template: TEMPLATE,
  revision: 2,
  cpu: '386',
  programName: (source) =>
    (/^\s*program\s+(\w{1,30})/im.exec(source)?.[1] ?? 'noname').toUpperCase(),
  isLibrary: (source) => unitNameIn(source) !== undefined,
  outline: pascalRoutines,
  highlighting: async () => (await import('./highlighting.ts')).pascalHighlighting,
  comment: { block: { open: '(*', close: '*)' } },
  indentation: async () => (await import('./indentation.ts')).pascalDepths,
  reference: async () => (await import('./reference/index.ts')).PASCAL_REFERENCE,
  compiler: async () => (await import('./index.ts')).compilePascal,
  linter: async () => (await import('./warnings.ts')).pascalWarnings,
};
