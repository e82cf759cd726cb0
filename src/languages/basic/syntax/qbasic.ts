// A QBasic program: lines that may be continued, and the metacommands in their remarks.

import { MAX_SOURCE_BYTES } from '../../shared/listing.ts';
import { BasicError, quote } from '../values/errors.ts';
import type { SourceLine } from '../runtime/program.ts';
import { parseLine } from './line.ts';
import type { Form, Line } from './tree.ts';

/** The lines of a file that $INCLUDE names. */
export type Includer = (name: string) => readonly SourceLine[] | undefined;

const MAX_INCLUDE_DEPTH = 5;

/** `_` at the end of a line joins the next to it, unless it is in a string, a remark or DATA. */
function isContinued(text: string): boolean {
  return (
    /(?:^|[^\w])_\s*$/.test(text) && !/["']|\b(?:REM|DATA)\b/i.test(text.replace(/"[^"]*"/g, ''))
  );
}

function joined(sources: readonly SourceLine[]): SourceLine[] {
  const lines: SourceLine[] = [];
  let [head, start]: [string, SourceLine | undefined] = ['', undefined];
  for (const [index, source] of sources.entries()) {
    start ??= source;
    if (isContinued(source.text) && index < sources.length - 1) {
      head += `${source.text.trimEnd().slice(0, -1)} `;
      continue;
    }
    lines.push({ text: head + source.text, place: start.place });
    [head, start] = ['', undefined];
  }
  return lines;
}

function failedInclude(name: string, exists: boolean): Form {
  const file = quote(name);
  const error = exists
    ? new BasicError('outOfMemory', {
        en: `${file} passes the limit of ${MAX_INCLUDE_DEPTH} levels and 1 MiB for $INCLUDE`,
        fr: `${file} dépasse la limite de ${MAX_INCLUDE_DEPTH} niveaux et 1 Mio pour $INCLUDE`,
      })
    : new BasicError('fileNotFound', {
        en: `$INCLUDE needs ${file}; open it together with the program`,
        fr: `$INCLUDE demande ${file} ; ouvrez-le avec le programme`,
      });
  return { kind: 'fault', error };
}

export function parseQBasic(entry: readonly SourceLine[], include: Includer): Line[] {
  const lines: Line[] = [];
  let room = MAX_SOURCE_BYTES;
  function read(sources: readonly SourceLine[], depth: number): void {
    for (const source of joined(sources)) {
      const line = parseLine(source, 'qbasic');
      const { place } = line;
      const add = (form: Form): unknown => lines.push({ place, statements: [{ ...form, place }] });
      lines.push(line);
      const storage = /^\s*\$(DYNAMIC|STATIC)\b/i.exec(line.remark)?.[1];
      if (storage) add({ kind: 'dynamic', isOn: storage.toUpperCase() === 'DYNAMIC' });
      const name = /^\s*\$INCLUDE\s*:\s*'([^']+)'/i.exec(line.remark)?.[1];
      if (name === undefined) continue;
      const included = room < 0 ? [] : include(name);
      room -= included?.reduce((sum, { text }) => sum + text.length + 1, 0) ?? 0;
      if (included && depth < MAX_INCLUDE_DEPTH && room >= 0) read(included, depth + 1);
      else add(failedInclude(name, included !== undefined));
    }
  }
  read(entry, 0);
  return lines;
}
