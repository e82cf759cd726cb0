// Parses types, and the headings of routines.

import { failUnsupported } from '../faults.ts';
import { parseExpression, parseRanges, parseSum } from './expressions.ts';
import type { Reader } from './reader.ts';
import type { Token } from './tokens.ts';
import type {
  Expression,
  FieldGroup,
  Fields,
  Heading,
  Parameter,
  Signature,
  Type,
} from './tree.ts';

export const ROUTINE_WORDS = new Set(['procedure', 'function', 'constructor', 'destructor']);

const METHOD_DIRECTIVES = new Set(['virtual']);

export function parseType(reader: Reader): Type {
  return reader.nested(() => {
    reader.accept('packed');
    const at = reader.token;
    if (reader.accept('^')) return { kind: 'pointer', at, target: parseTypeName(reader) };
    if (reader.accept('(')) return parseEnumeration(reader, at);
    if (reader.accept('array')) return parseDimension(reader, reader.expect('['));
    if (reader.accept('record')) return parseRecord(reader, at);
    if (reader.accept('object')) return parseObject(reader, at);
    if (reader.accept('string')) return parseString(reader, at);
    if (reader.accept('set')) return { kind: 'set', at, element: parseElement(reader) };
    if (reader.accept('file')) {
      return reader.sees('of') ? { kind: 'file', at, element: parseElement(reader) } : named(at);
    }
    if (reader.accept('procedure') ?? reader.accept('function')) {
      return { kind: 'routine', at, signature: parseSignature(reader, at) };
    }
    return parseNameOrSubrange(reader);
  });
}

export function parseHeading(reader: Reader, allowed: ReadonlySet<string>): Heading {
  const keyword = reader.take();
  const first = reader.name();
  const [owner, name] = reader.accept('.') ? [first, reader.name()] : [undefined, first];
  const signature = parseSignature(reader, keyword);
  reader.expect(';');
  const directives = new Set<string>();
  while (allowed.has(reader.token.key)) {
    const { key } = reader.take();
    directives.add(key);
    if (key === 'virtual' && !reader.sees(';')) parseExpression(reader);
    reader.expect(';');
  }
  return { keyword, owner, name, directives, ...signature };
}

function named(at: Token, name: Expression = { kind: 'name', at }): Type {
  return { kind: 'named', at, name };
}

function parseTypeName(reader: Reader): Type {
  const at = reader.accept('string') ?? reader.accept('file') ?? reader.name();
  if (!reader.accept('.')) return named(at);
  return named(at, { kind: 'field', at: reader.name(), base: { kind: 'name', at } });
}

function parseNameOrSubrange(reader: Reader): Type {
  const at = reader.token;
  if (at.kind === 'mark' && !['-', '+', 'not'].includes(at.key))
    reader.failExpected('a type', 'un type');
  const low = parseSum(reader);
  if (!reader.sees('..') && (low.kind === 'name' || low.kind === 'field')) return named(at, low);
  reader.expect('..');
  return { kind: 'subrange', at, low, high: parseSum(reader) };
}

function parseElement(reader: Reader): Type {
  reader.expect('of');
  return parseType(reader);
}

function parseEnumeration(reader: Reader, at: Token): Type {
  const names = reader.names();
  reader.expect(')');
  return { kind: 'enumeration', at, names };
}

function parseString(reader: Reader, at: Token): Type {
  if (!reader.accept('[')) return named(at);
  const capacity = parseExpression(reader);
  reader.expect(']');
  return { kind: 'string', at, capacity };
}

function parseDimension(reader: Reader, at: Token): Type {
  const index = parseType(reader);
  if (reader.accept(',')) {
    return { kind: 'array', at, index, element: reader.nested(() => parseDimension(reader, at)) };
  }
  reader.expect(']');
  return { kind: 'array', at, index, element: parseElement(reader) };
}

function parseRecord(reader: Reader, at: Token): Type {
  const fields = parseFields(reader);
  reader.expect('end');
  return { kind: 'record', at, fields };
}

function parseFieldGroup(reader: Reader): FieldGroup {
  const names = reader.names();
  reader.expect(':');
  return { names, type: parseType(reader) };
}

function parseFields(reader: Reader): Fields {
  const groups: FieldGroup[] = [];
  while (reader.seesName()) {
    groups.push(parseFieldGroup(reader));
    if (!reader.accept(';')) break;
  }
  if (!reader.accept('case')) return { groups, variants: [] };
  const tag = reader.name();
  if (reader.accept(':')) groups.push({ names: [tag], type: parseType(reader) });
  reader.expect('of');
  const variants: Fields[] = [];
  do {
    parseRanges(reader);
    reader.expect(':');
    reader.expect('(');
    variants.push(reader.nested(() => parseFields(reader)));
    reader.expect(')');
  } while (reader.accept(';') && !reader.sees('end') && !reader.sees(')'));
  return { groups, variants };
}

function parseObject(reader: Reader, at: Token): Type {
  const parent = reader.accept('(') && parseTypeName(reader);
  if (parent) reader.expect(')');
  const groups: FieldGroup[] = [];
  const methods: Heading[] = [];
  const privateKeys = new Set<string>();
  let isPrivate = false;
  while (!reader.accept('end')) {
    let names: readonly Token[] = [];
    if (reader.sees('private') || reader.sees('public'))
      isPrivate = reader.take().key === 'private';
    else if (ROUTINE_WORDS.has(reader.token.key)) {
      const method = parseHeading(reader, METHOD_DIRECTIVES);
      methods.push(method);
      names = [method.name];
    } else {
      const group = parseFieldGroup(reader);
      groups.push(group);
      names = group.names;
      if (!reader.sees('end')) reader.expect(';');
    }
    if (isPrivate) for (const { key } of names) privateKeys.add(key);
  }
  return { kind: 'object', at, parent, groups, methods, privateKeys };
}

function parseSignature(reader: Reader, keyword: Token): Signature {
  let parameters: Parameter[] = [];
  if (reader.accept('(')) {
    if (!reader.sees(')')) parameters = reader.list(() => parseParameters(reader), ';').flat();
    reader.expect(')');
  }
  const hasResult = keyword.key === 'function' && reader.accept(':');
  return { parameters, result: hasResult ? parseTypeName(reader) : undefined };
}

function parseParameters(reader: Reader): Parameter[] {
  const mode = reader.accept('var') ? 'var' : reader.accept('const') ? 'const' : 'value';
  const names = reader.names();
  if (mode !== 'value' && !reader.sees(':')) {
    return names.map((name) => ({ name, mode, isOpenArray: false }));
  }
  reader.expect(':');
  const isOpenArray = reader.accept('array') !== undefined;
  if (isOpenArray) reader.expect('of');
  if (reader.sees('const')) failUnsupported(reader.token, '"array of const"');
  const type = parseTypeName(reader);
  return names.map((name) => ({ name, mode, type, isOpenArray }));
}
