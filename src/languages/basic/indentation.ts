// How deep each line of a QBasic listing is. A line with a number or a label stays as it is.

import type { Indenter } from '../shared/language.ts';

/** What each statement adds to the depth of its own line, and to that of the lines below. */
const RULES: readonly (readonly [RegExp, own: number, below: number])[] = [
  [/^END +SELECT\b/, -2, -2],
  [/^SELECT\b/, 0, 2],
  [/^(?:CASE|ELSE|ELSEIF)\b/, -1, 0],
  [/^(?:END *IF|END +(?:SUB|FUNCTION|TYPE|DEF)|NEXT|WEND|LOOP)\b/, -1, -1],
  [/^(?:FOR|WHILE|DO|SUB|FUNCTION|TYPE)\b|^DEF +FN[^=]*$/, 0, 1],
];

export const qbasicDepths: Indenter = (source) => {
  let depth = 0;
  return source.split('\n').map((line) => {
    const code = line
      .toUpperCase()
      .replace(/"[^"]*"?/g, '""')
      .replace(/'.*|\bREM\b.*/, '')
      .trim();
    const statements = code
      .replace(/^\d+/, '')
      .split(':')
      .map((each) => each.trim());
    const own = depth + (RULES.find(([pattern]) => pattern.test(statements[0]))?.[1] ?? 0);
    for (const statement of statements) {
      if (/^IF\b/.test(statement)) {
        depth += Number(/\bTHEN$/.test(code));
        break;
      }
      const change = RULES.find(([pattern]) => pattern.test(statement))?.[2] ?? 0;
      const times = statement.startsWith('NEXT') ? statement.split(',').length : 1;
      depth = Math.max(depth + change * times, 0);
    }
    return /^(?:\d|[\w.]+:$)/.test(code) ? undefined : Math.max(own, 0);
  });
};
