// Which folder may import which. docs/architecture.md draws the first table, and the linter's rule
// `co40/layers` holds them all.

/**
 * For each folder that is divided, its parts and the siblings that each may import. A part may also
 * import whatever those siblings may. `*` stands for any subfolder that is not listed. Files that
 * are not listed belong to the whole folder: they may import any part, and any part may import them.
 */
export const LAYERS = {
  src: {
    web: ['folders', 'cartridge-sources.ts'],
    cli: ['folders', 'cartridge-sources.ts'],
    folders: ['catalog.ts', 'playback'],
    'index.ts': ['load-cartridge.ts', 'playback'],
    'testing.ts': ['compare'],
    'load-cartridge.ts': ['catalog.ts'],
    'catalog.ts': ['carts', 'tape-cartridge.ts'],
    'tape-cartridge.ts': ['languages', 'tape'],
    'cartridge-sources.ts': ['compare'],
    compare: ['languages', 'playback'],
    playback: ['render'],
    render: ['tape'],
    tape: ['console'],
    carts: ['console'],
    languages: ['console'],
    console: [],
  },
  'src/console': {
    pc: ['clock', 'display', 'input', 'storage'],
    display: ['text'],
    input: ['text'],
  },
  'src/carts': { '*': ['shared'] },
  'src/carts/sudoku': { view: ['rules'], rules: ['logic'], files: ['logic'] },
  'src/languages': { '*': ['shared'] },
  'src/languages/pascal': {
    debug: ['check', 'emit'],
    assembler: ['check'],
    check: ['typed'],
    emit: ['typed'],
    timing: ['typed'],
    graph: ['runtime'],
    objects: [],
    typed: ['syntax', 'runtime'],
  },
  'src/languages/basic': {
    prompt: ['emit'],
    emit: ['check'],
    check: ['syntax'],
    syntax: ['library'],
    library: ['runtime'],
    runtime: ['values'],
    saved: ['values'],
    reference: ['values'],
  },
  'src/languages/pseudo': {
    debug: ['translate'],
    translate: ['syntax', 'library'],
    library: ['runtime'],
  },
  'src/cli': { commands: ['play'] },
  'src/web': {
    embed: ['game', 'styles'],
    game: ['shell'],
    menu: ['shell'],
    compare: ['code', 'input'],
    editor: ['code', 'game'],
    code: ['page'],
    shell: ['dialogs'],
    folders: ['dialogs'],
    dialogs: ['input'],
    input: ['player'],
    player: ['screen'],
    screen: ['page'],
    page: ['storage'],
  },
};

/** The parts of a table that `part` may import, directly or through others. */
function reachable(table, part, found = new Set()) {
  for (const next of table[part] ?? table['*'] ?? []) {
    if (!found.has(next)) reachable(table, next, found.add(next));
  }
  return found;
}

/** Why one file may not import another, if it may not. Both paths start at the project's root. */
export function forbiddenImport(importer, imported) {
  const [from, to] = [importer.split('/'), imported.split('/')];
  const fork = from.findIndex((name, index) => name !== to[index]);
  const folder = from.slice(0, fork).join('/');
  const table = LAYERS[folder];
  if (!table) return undefined;
  const isPart = (path) => fork < path.length - 1 || path[fork] in table;
  if (!isPart(from) || !isPart(to) || reachable(table, from[fork]).has(to[fork])) return undefined;
  return `${folder}/${from[fork]} may not import ${folder}/${to[fork]}: see config/layers.js.`;
}
