// Turbo Pascal's tokens, as the editor colours them.

import type { StreamParser } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { RESERVED } from './syntax/tokens.ts';

export const pascalHighlighting: StreamParser<unknown> = simpleMode({
  start: [
    { regex: /\{\$[^}]*\}/, token: 'meta' },
    { regex: /\{/, token: 'comment', next: 'braces' },
    { regex: /\(\*/, token: 'comment', next: 'stars' },
    { regex: /'[^']*'?|#\$?[\da-f]+/i, token: 'string' },
    { regex: /\$[\da-f]+|\d+(?:\.\d+)?(?:e[-+]?\d+)?/i, token: 'number' },
    { regex: new RegExp(`(?:${[...RESERVED].join('|')})\\b`, 'i'), token: 'keyword' },
    { regex: /\w+/ },
  ],
  braces: [
    { regex: /.*?\}/, token: 'comment', next: 'start' },
    { regex: /.+/, token: 'comment' },
  ],
  stars: [
    { regex: /.*?\*\)/, token: 'comment', next: 'start' },
    { regex: /.+/, token: 'comment' },
  ],
});
