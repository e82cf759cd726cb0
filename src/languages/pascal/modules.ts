// Parses a project's entry, and every unit of its own that this leads to.

import type { ProjectFile } from '../../console/storage/project-file.ts';
import { UNITS } from './check/units.ts';
import { fail, failUnsupported, quote } from './faults.ts';
import { unitNameIn } from './finder.ts';
import { OBJECTS_SOURCE } from './objects/index.ts';
import { parseModule } from './syntax/parser.ts';
import type { SourceFile, Sources } from './syntax/sources.ts';
import type { Token } from './syntax/tokens.ts';
import type { Module, ParsedProject } from './syntax/tree.ts';

/** Turbo Pascal takes these from its own library before it looks for a file. */
const RESIDENT = new Set(['system', 'crt', 'dos', 'printer', 'overlay']);

/** Borland's units, which a program does not bring with it. */
const BORLAND = new Set(
  `graph3 turbo3 windos wincrt winapi wintypes winprocs drivers views menus
  dialogs app memory msgbox stddlg editors histlist validate textview colorsel outline`.split(
    /\s+/,
  ),
);

const OBJECTS = 'objects';

const DOS_NAME_LENGTH = 8;

function fileOfUnit(sources: Sources, name: Token): ProjectFile | undefined {
  const { key, text } = name;
  if (RESIDENT.has(key)) return undefined;
  const named = (extension: string): ProjectFile[] =>
    [key, key.slice(0, DOS_NAME_LENGTH)].flatMap((stem) => sources.named(stem + extension, name));
  const files = named('.PAS');
  const declaresIt = (file: ProjectFile): boolean => unitNameIn(sources.textOf(file)) === key;
  if (UNITS.some((unit) => unit.name.toLowerCase() === key)) {
    return files.find((file) => !file.name.includes('/') && declaresIt(file));
  }
  if (files.length > 0) return files.find(declaresIt) ?? files[0];
  if (key === OBJECTS) return undefined;
  const shown = quote(text);
  if (BORLAND.has(key)) failUnsupported(name, `the unit ${shown}`, `l'unité ${shown}`);
  const source = quote(`${text.toUpperCase()}.PAS`);
  const [compiled] = named('.TPU');
  if (compiled) {
    failUnsupported(
      name,
      `compiled units (${quote(compiled.name)}): it needs ${source}`,
      `les unités compilées (${quote(compiled.name)}) : il lui faut ${source}`,
    );
  }
  return fail(
    name,
    `the unit ${shown} is missing: ${source} is not among the program's files`,
    `il manque l'unité ${shown} : ${source} n'est pas parmi les fichiers du programme`,
  );
}

export function parseProject(sources: Sources): ParsedProject {
  const units = new Map<string, Module>();
  const entryName = unitNameIn(sources.entry.text);
  const met = new Set([entryName]);
  const parse = (source: SourceFile): Module => parseModule(sources, source, use);

  function use(name: Token): void {
    if (met.has(name.key)) return;
    met.add(name.key);
    const file = fileOfUnit(sources, name);
    if (!file && name.key === OBJECTS) {
      units.set(OBJECTS, parse({ text: OBJECTS_SOURCE, firstLine: name.line, standsAt: name }));
    }
    if (!file) return;
    const unit = parse(sources.open(file));
    const shown = quote(file.name);
    if (!unit.exported) fail(name, `${shown} is not a unit`, `${shown} n'est pas une unité`);
    units.set(name.key, unit);
  }

  const entry = parse(sources.entry);
  if (entry.exported && entry.name) units.set(entry.name.key, entry);
  return { entry, units };
}
