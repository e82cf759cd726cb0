// What compiles, but may not do what was meant.

import { warnOfUnshown } from '../shared/code-pages.ts';
import type { ListingWarning, Place, Project } from '../shared/listing.ts';
import { fileAndLine } from '../shared/project-line.ts';
import { afterComments } from './finder.ts';
import { parseProject } from './modules.ts';
import { Sources } from './syntax/sources.ts';

/** Turbo Pascal reads nothing after the first `end.`, though it may be a typo for `end;`. */
function warnOfUnread(source: string, end: Place): ListingWarning[] {
  const lines = source.split('\n');
  const skipComments = (text: string): string => text.slice(afterComments(text));
  const fromEnd = lines
    .slice(end.line - 1)
    .join('\n')
    .slice(end.column - 1);
  const unread = skipComments(skipComments(fromEnd.slice('end'.length)).replace(/^\.+/, ''));
  if (unread === '' || unread.startsWith('\x1a')) return [];
  const linesAfter = (text: string): number => text.split('\n').length - 1;
  const first = lines.length - linesAfter(unread);
  const last = first + linesAfter(unread.trimEnd());
  const column = lines[first - 1].length - unread.split('\n', 1)[0].length + 1;
  const [en, fr] =
    first === last
      ? [`line ${first}`, `ligne ${first}`]
      : [`lines ${first}-${last}`, `lignes ${first}-${last}`];
  const reason = {
    en: `what follows the "end." of line ${end.line} is left out (${en})`,
    fr: `ce qui suit le « end. » de la ligne ${end.line} est écarté (${fr})`,
  };
  return [{ place: { line: first, column }, reason }];
}

/** The strings that are not plain ASCII. The lexer's own have already become bytes. */
function stringsIn(source: string): (Place & { text: string })[] {
  const code = source.replace(/'[^'\n]*'|\{[^}]*\}?|\(\*[^]*?(?:\*\)|$)/g, (found) =>
    found.startsWith("'") ? found : found.replace(/[^\n]/g, ' '),
  );
  return code
    .split('\n')
    .flatMap((written, at) =>
      [...written.matchAll(/'[^']*'/g)]
        .filter(([text]) => /\P{ASCII}/u.test(text))
        .map(({ 0: text, index }) => ({ text, line: at + 1, column: index + 1 })),
    );
}

export function pascalWarnings(project: Project): ListingWarning[] {
  const sources = new Sources(project);
  const { entry, units } = parseProject(sources);
  const ends = [entry, ...units.values()].map(({ block: { end } }) => ({
    ...fileAndLine(project, end.line),
    column: end.column,
  }));
  return [sources.entry, ...sources.read.values()].flatMap(({ file, text }) => {
    const end = ends.find((place) => place.file === file);
    const strings = stringsIn(text).filter(({ line }) => !end || line <= end.line);
    const warnings = [...warnOfUnshown(project, strings), ...(end ? warnOfUnread(text, end) : [])];
    return warnings.map(({ place, reason }) => ({
      place: file ? { file, ...place } : place,
      reason,
    }));
  });
}
