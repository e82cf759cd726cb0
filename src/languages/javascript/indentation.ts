// How deep each line of JavaScript is: one level for each line that has left a bracket open.

import type { Indenter } from '../shared/language.ts';

const TOKEN =
  /\n|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?|\/\*[^]*?(?:\*\/|$)|\/\/.*|\w+|\S/g;

export const scriptDepths: Indenter = (source) => {
  const depths: (number | undefined)[] = [];
  /** For each open bracket, the depth of its line. */
  const open: number[] = [];
  let [line, depth] = [0, 0];
  for (const [token] of `${source}\n`.matchAll(TOKEN)) {
    const closes = /^[)\]}]$/.test(token);
    if (depths.length === line)
      depths.push((depth = Math.max(0, (open.at(-1) ?? -1) + Number(!closes))));
    if (token === '\n') line++;
    else if (closes) depth = open.pop() ?? 0;
    else if (/^[([{]$/.test(token)) open.push(depth);
    else for (const _ of token.matchAll(/\n/g)) depths[++line] = undefined;
  }
  return depths.slice(0, source.split('\n').length);
};
