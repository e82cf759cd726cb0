// BASIC's tokens, as the editor colours them.

import type { StreamParser } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { KEYWORDS } from './syntax/keywords.ts';
import type { Dialect } from './values/types.ts';

export function highlightingFor(dialect: Dialect): StreamParser<unknown> {
  const keywords = [...KEYWORDS[dialect]].join('|').replaceAll('$', '\\$');
  return simpleMode({
    start: [
      { regex: /'.*|REM\b.*/i, token: 'comment' },
      { regex: /"[^"]*"?/, token: 'string' },
      { regex: /(DATA)\b((?:"[^"]*"?|[^":])*)/i, token: ['keyword', 'string'] },
      { regex: /&H[\dA-F]+|&O?[0-7]+|(?:\d+\.?\d*|\.\d+)(?:[ED][-+]?\d+)?/i, token: 'number' },
      { regex: new RegExp(`(?:${keywords})(?![\\w.$])`, 'i'), token: 'keyword' },
      { regex: /[A-Z][\w.]*[$%&!#]?/i },
    ],
  });
}
