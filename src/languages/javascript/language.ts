import type { Language } from '../shared/language.ts';
import { javascript as finder } from './finder.ts';
import { scriptRoutines } from './outline.ts';

export const javascript: Language = {
  id: 'javascript',
  name: 'JavaScript',
  inProse: { en: 'JavaScript', fr: 'JavaScript' },
  extensions: ['js'],
  finder,
  quote: '"',
  template: 'window.onload = function () {\n  alert("Hello!");\n};\n',
  revision: 1,
  outline: scriptRoutines,
  comment: { line: '//' },
  indentation: async () => (await import('./indentation.ts')).scriptDepths,
  reference: async () => (await import('./reference.ts')).SCRIPT_REFERENCE,
  highlighting: async () => (await import('@codemirror/legacy-modes/mode/javascript')).javascript,
  compiler: async () => (await import('./index.ts')).loadCompiler(),
};
