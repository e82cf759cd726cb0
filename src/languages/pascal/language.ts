import type { Language } from '../shared/language.ts';
import { pascal as finder } from './finder.ts';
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
  revision: 1,
  programName: (source) =>
    (/^\s*program\s+(\w{1,30})/im.exec(source)?.[1] ?? 'noname').toUpperCase(),
  outline: pascalRoutines,
  highlighting: async () => (await import('@codemirror/legacy-modes/mode/pascal')).pascal,
  compiler: async () => (await import('./index.ts')).compilePascal,
  linter: async () => (await import('./warnings.ts')).pascalWarnings,
};
