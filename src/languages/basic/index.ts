// GW-BASIC and QBasic, from a listing to a cartridge:
//
//   syntax/   text to lines of statements
//   check/    those to a flat list of typed instructions
//   emit/     the instructions to JavaScript
//   library/  the built-in statements and functions, in tables
//   runtime/  the memory and the devices that they work on
//   values/   types, numbers, arithmetic and errors

import type { Label } from '../../console/label.ts';
import { Pc } from '../../console/pc/pc.ts';
import { processOf } from '../../console/process.ts';
import { warnOfUnshown } from '../shared/code-pages.ts';
import type { Compiler, ListingWarning, Project } from '../shared/listing.ts';
import { initialFilesOf } from '../shared/project-disk.ts';
import type { Checked } from './check/checker.ts';
import { BasicCompiler } from './compile.ts';
import { BasicInspector } from './inspector.ts';
import { ASK } from './library/input.ts';
import { BasicProcess } from './process.ts';
import { Basic } from './runtime/basic.ts';
import type { Dialect } from './values/types.ts';

const NAMES = { gwbasic: 'GW-BASIC', qbasic: 'QBasic' };
const MAX_WARNINGS = 100;

function labelFor({ name }: Project, dialect: Dialect, { code }: Checked): Label {
  const called = new Set(code.flatMap((each) => (each.op === 'call' ? each.builtin : [])));
  const isAction = !called.has(ASK) && [...called].some((builtin) => builtin.name === 'INKEY$');
  return {
    id: name,
    title: { en: name, fr: name },
    summary: { en: `A ${NAMES[dialect]} program.`, fr: `Un programme ${NAMES[dialect]}.` },
    origin: { en: 'Compiled from its listing', fr: 'Compilé depuis son listing' },
    switches: [],
    controls: [],
    wholeKeyboard: true,
    ...(isAction ? { heldKeys: 'action' } : {}),
  };
}

export function compilerFor(dialect: Dialect): Compiler {
  return (project, options = {}) => {
    const compiler = new BasicCompiler(project, dialect, options);
    const program = compiler.compile(compiler.entry);
    const steps = program.code.flatMap((each) =>
      each.op === 'statement' && !each.isSilent ? each : [],
    );
    return {
      ...labelFor(project, dialect, program),
      ...(options.debug && { sites: steps.map(({ statement }) => statement.site) }),
      revision: 1,
      run(console) {
        const basic = new Basic(
          console,
          new Pc(console, initialFilesOf(project)),
          dialect,
          compiler,
          program,
        );
        if (options.debug) console.probe?.attach(new BasicInspector(basic));
        return processOf(new BasicProcess(basic, project));
      },
    };
  };
}

export function linterFor(dialect: Dialect): (project: Project) => ListingWarning[] {
  return (project) => {
    const compiler = new BasicCompiler(project, dialect);
    const { warnings } = compiler.check(compiler.entry).context;
    const texts = compiler.entry.map(({ text, place }) => ({
      ...place,
      text: text.match(/"[^"]*"?/g)?.join('') ?? '',
    }));
    const byLine = warnings.toSorted((a, b) => a.place.line - b.place.line).slice(0, MAX_WARNINGS);
    return [...byLine, ...warnOfUnshown(project, texts)];
  };
}
