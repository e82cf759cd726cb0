// Parses a program or a unit, and its declarations, by recursive descent.

import { fail } from '../faults.ts';
import { parseCodeBlock, refuseMachineCode, seesMachineCode } from './assembler.ts';
import { parseExpression } from './expressions.ts';
import { Reader } from './reader.ts';
import { type SourceFile, Sources } from './sources.ts';
import { parseLabel, parseSequence } from './statements.ts';
import type { Token } from './tokens.ts';
import type { Block, Declaration, Module, TypeDefinition } from './tree.ts';
import { parseHeading, parseType, ROUTINE_WORDS } from './types.ts';

const DIRECTIVES = new Set(['far', 'near', 'forward', 'assembler', 'interrupt']);

/** What a heading in one of our own units may say of its routine; see check/units.ts. */
const LIBRARY_DIRECTIVES = new Set(['located', 'idle']);

type Use = (name: Token) => void;

/**
 * `use` is called as each used unit is named, so a missing unit is reported before the errors that
 * it causes.
 */
export function parseModule(sources: Sources, file: SourceFile, use: Use): Module {
  const reader = new Reader(sources, file);
  const module = reader.accept('unit') ? parseUnit(reader, use) : parseProgram(reader, use);
  if (!reader.sees('.') && !reader.sees('..')) reader.failExpected('"."');
  return module;
}

function parseUses(reader: Reader, use: Use): Token[] {
  if (!reader.accept('uses')) return [];
  const units = reader.names();
  units.forEach(use);
  reader.expect(';');
  return units;
}

function parseUnit(reader: Reader, use: Use): Module {
  const name = reader.name();
  reader.expect(';');
  reader.expect('interface');
  const exported = {
    units: parseUses(reader, use),
    declarations: parseDeclarations(reader, () => parseAnnouncement(reader)),
  };
  reader.expect('implementation');
  const units = parseUses(reader, use);
  const declarations = parseDeclarations(reader, () => parseRoutine(reader));
  const body: Block['body'] = reader.sees('end')
    ? { kind: 'compound', at: reader.token, body: [] }
    : parseSequence(reader, reader.expect('begin'), 'end');
  return { name, exported, units, block: { declarations, body, end: reader.take() } };
}

/** A routine in a unit's interface. */
function parseAnnouncement(reader: Reader): Declaration {
  const heading = parseHeading(reader, DIRECTIVES);
  if (reader.sees('external')) refuseMachineCode(reader.token);
  const block = reader.sees('inline') ? parseCodeBlock(reader) : undefined;
  if (block) reader.expect(';');
  const directives = new Set([...heading.directives, 'far']);
  return { kind: 'routine', at: heading.name, heading: { ...heading, directives }, block };
}

function parseProgram(reader: Reader, use: Use): Module {
  const name = reader.accept('program') && reader.name();
  if (name) {
    if (reader.accept('(')) {
      reader.names();
      reader.expect(')');
    }
    reader.expect(';');
  }
  return { name, units: parseUses(reader, use), block: parseBlock(reader) };
}

/** The declarations of one of our own units, whose routines have no bodies. */
export function parseInterface(source: string): Declaration[] {
  const reader = new Reader(new Sources({ name: '', source }));
  const declarations = parseDeclarations(reader, () => {
    const heading = parseHeading(reader, LIBRARY_DIRECTIVES);
    return { kind: 'routine', at: heading.name, heading };
  });
  if (reader.token.kind !== 'eof') reader.failExpected('a declaration', 'une déclaration');
  return declarations;
}

function parseBlock(reader: Reader): Block {
  const declarations = parseDeclarations(reader, () => reader.nested(() => parseRoutine(reader)));
  if (seesMachineCode(reader)) return parseCodeBlock(reader, declarations);
  const body = parseSequence(reader, reader.expect('begin'), 'end');
  return { declarations, body, end: reader.take() };
}

function parseDeclarations(reader: Reader, routine: () => Declaration): Declaration[] {
  const sections: Declaration[][] = [];
  for (;;) {
    const at = reader.token;
    if (ROUTINE_WORDS.has(at.key)) sections.push([routine()]);
    else if (reader.accept('const')) sections.push(parseSection(reader, parseConstant));
    else if (reader.accept('var')) sections.push(parseSection(reader, parseVariables));
    else if (reader.accept('type')) {
      sections.push([{ kind: 'types', at, definitions: parseSection(reader, parseDefinition) }]);
    } else if (reader.accept('label')) {
      sections.push(reader.list(() => ({ kind: 'label', at: parseLabel(reader) })));
      reader.expect(';');
    } else return sections.flat();
  }
}

function parseSection<Item>(reader: Reader, parse: (reader: Reader) => Item): Item[] {
  const items: Item[] = [];
  do {
    items.push(parse(reader));
    reader.expect(';');
  } while (reader.seesName());
  return items;
}

function parseConstant(reader: Reader): Declaration {
  const at = reader.name();
  const type = reader.accept(':') && parseType(reader);
  reader.expect('=');
  return { kind: 'constant', at, type, value: parseExpression(reader) };
}

function parseDefinition(reader: Reader): TypeDefinition {
  const name = reader.name();
  reader.expect('=');
  return { name, type: parseType(reader) };
}

function parseVariables(reader: Reader): Declaration {
  const names = reader.names();
  reader.expect(':');
  const type = parseType(reader);
  if (reader.sees('=')) {
    fail(
      reader.token,
      'in Turbo Pascal, a variable with a first value is declared under "const"',
      'en Turbo Pascal, une variable initialisée se déclare sous "const"',
    );
  }
  const absolute = reader.accept('absolute') && {
    low: parseExpression(reader),
    high: reader.accept(':') && parseExpression(reader),
  };
  return { kind: 'variables', at: names[0], names, type, absolute };
}

function parseRoutine(reader: Reader): Declaration {
  const heading = parseHeading(reader, DIRECTIVES);
  const routine = { kind: 'routine', at: heading.name, heading } as const;
  if (heading.directives.has('forward')) return routine;
  if (reader.sees('external')) {
    // A plain procedure may name a BGI driver or font, which is linked but never called.
    if (heading.parameters.length > 0 || heading.result) refuseMachineCode(reader.token);
    reader.take();
    reader.expect(';');
    return { ...routine, isExternal: true };
  }
  const block = parseBlock(reader);
  reader.expect(';');
  return { ...routine, block };
}
