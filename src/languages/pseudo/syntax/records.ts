// The types that a listing defines: records, and names for other types.

import { SourceError } from '../../shared/source-error.ts';
import { atCloser, close } from './closers.ts';
import type { Cursor } from './cursor.ts';
import { parseDeclared } from './declarations.ts';
import type { Token } from './token.ts';
import { endLine } from './lines.ts';
import type { Declared, TypeNode } from './tree.ts';
import { checkedParts, isType, parseType, partsOf } from './types.ts';

const RECORD = ['enregistrement', 'structure', 'struct'];

function parseRecord(cursor: Cursor, name: Token): TypeNode {
  cursor.accept(':');
  endLine(cursor);
  if (cursor.endsAt(1) && cursor.accept('debut')) endLine(cursor);
  const fields: Declared[] = [];
  let parts = 1;
  while (cursor.peek().kind !== 'end' && !atCloser(cursor)) {
    for (const field of parseDeclared(cursor)) {
      const { text, key } = field.name;
      if (field.value || fields.some((other) => other.name.key === key)) {
        throw new SourceError(
          {
            en: `give the field "${text}" once, with its type and no value`,
            fr: `donnez le champ « ${text} » une seule fois, avec son type et sans valeur`,
          },
          field.name,
        );
      }
      parts = checkedParts(parts + partsOf(field.type), cursor);
      fields.push(field);
    }
    endLine(cursor);
  }
  close(cursor, name, 'enregistrement', name);
  return { kind: 'record', name: name.text, fields, parts };
}

/** Takes `Structure Point`, `Point = Enregistrement` or, under `Types`, `Ligne = tableau…`. */
export function acceptTypeDefinition(cursor: Cursor, isUnderTypes: boolean): boolean {
  const isRecordAt = (ahead: number): boolean => RECORD.includes(cursor.peek(ahead).key);
  const isKeywordFirst =
    isRecordAt(0) &&
    cursor.peek(1).kind === 'word' &&
    (cursor.endsAt(2) || cursor.peek(2).key === ':');
  const link = ['=', ':'].includes(cursor.peek(1).key)
    ? 1
    : cursor.phraseAt(1, 'est une', 'est un');
  if (
    !isKeywordFirst &&
    !(isUnderTypes && (isRecordAt(link + 1) || (link > 0 && isType(cursor, link + 1))))
  )
    return false;
  if (isKeywordFirst) cursor.next();
  const name = cursor.name();
  if (!isKeywordFirst) cursor.skip(link);
  const isRecord = isKeywordFirst || cursor.acceptPhrase(...RECORD);
  cursor.types.set(name.key, isRecord ? parseRecord(cursor, name) : parseType(cursor));
  if (!isRecord) endLine(cursor);
  return true;
}
