import { expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { compilePascal } from '../../../src/languages/pascal/index.ts';
import { pascalWarnings } from '../../../src/languages/pascal/warnings.ts';
import { fileAndLine } from '../../../src/languages/shared/project-line.ts';
import { boot } from '../../../src/playback/harness.ts';

type Files = Record<string, string>;

const project = (source: string, files: Files = {}) => ({
  name: 'MAIN.PAS',
  source,
  files: Object.entries(files).map(([name, text]) => ({ name, text })),
});
const output = (source: string, files?: Files) => boot(compilePascal(project(source, files))).text;
const unit = (name: string, exported = '', rest = '') =>
  `unit ${name}; interface ${exported}\nimplementation ${rest} end.`;
const saying = (name: string, text: string, exported = '') =>
  unit(name, exported, `begin Write('${text}')`);

test('a unit is found in any letter case, and by the first eight letters of its name', () => {
  const files = { 'lib/Tools.pas': saying('TOOLS', 'a'), 'LONGNAME.PAS': saying('LongNamed', 'b') };
  expect(output('uses tools, LongNamed; begin end.', files)).toBe('ab');
});

test('the nearest file wins, unless the path or the heading tells another', () => {
  const files = {
    'a/b/U.PAS': saying('U', 'far'),
    'z/U.PAS': unit('U', '', 'begin {$I part}'),
    'U.PAS': 'program U; begin end.',
    'PART.PAS': "Write('top')",
    'z/PART.PAS': "Write('beside')",
    'a/b/PART.PAS': "Write('named')",
  };
  const source = 'uses U; begin {$I Part.pas}; {$I C:\\TP\\B\\PART.PAS a comment} end.';
  expect(output(source, files)).toBe('besidetopnamed');
});

test("a file replaces Strings, but neither Crt nor a unit that it isn't", () => {
  const source = 'uses Crt, Strings; begin Write(WhereY) end.';
  const files = { 'CRT.PAS': saying('Crt', 'crt'), 'STRINGS.PAS': saying('Strings', 'own') };
  expect(output(source, files)).toBe('own1');
  expect(output(source, { 'STRINGS.PAS': 'begin end.' })).toBe('1');
});

test('each unit starts with the default switches and symbols', () => {
  const files = {
    'U.PAS': unit('U', '{$DEFINE B}', '{$IFDEF A} ? {$ENDIF} {$IFOPT R+} ? {$ENDIF}'),
  };
  expect(output('{$DEFINE A} {$R+} uses U; begin {$IFNDEF B} Write(1) {$ENDIF} end.', files)).toBe(
    '1',
  );
});

test('an implementation may use the unit whose interface led to it', () => {
  const files = {
    'A.PAS': unit('A', 'uses B; const N = M + 1;', "begin Write('a')"),
    'B.PAS': unit('B', 'const M = 1;', "uses A; begin Write('b', N)"),
  };
  expect(output('uses A; begin end.', files)).toBe('b2a');
});

test('an initialisation part has labels, and Exit leaves only it', () => {
  const files = {
    'U.PAS': unit('U', '', 'label 1; begin goto 1; Write(0); 1: Write(1); Exit; Write(0)'),
  };
  expect(output('uses U; begin Write(2) end.', files)).toBe('12');
});

test('overlays change nothing', () => {
  const source = `uses Overlay, U; {$O U} begin OvrInit('A.OVR'); OvrSetBuf(OvrGetBuf + 9);
    Write(OvrResult = ovrOk) end.`;
  expect(output(source, { 'U.PAS': `{$O+,F+} ${unit('U')}` })).toBe('TRUE');
});

const PRIVATE = unit('U', 'type T = object private N: Byte end;');
const BOMB = Object.fromEntries(
  Array.from({ length: 14 }, (_, n) => [
    `${n}.PAS`,
    n < 13 ? `{$I ${n + 1}}`.repeat(9) : ' '.repeat(9999),
  ]),
);

test.each<[string, Files, string | RegExp]>([
  ['uses U; begin end.', {}, 'MAIN.PAS:1:6: the unit "U" is missing: "U.PAS" is not among'],
  [
    'uses U; begin end.',
    { 'u.tpu': '' },
    'MAIN.PAS:1:6: CO40 does not support compiled units ("u.tpu")',
  ],
  ['uses U; begin end.', { 'U.PAS': 'begin end.' }, 'MAIN.PAS:1:6: "U.PAS" is not a unit'],
  ['uses U; begin end.', { 'U.PAS': unit('U', '', 'begin X') }, 'U.PAS:2:22: unknown name "X"'],
  ['uses U; begin end.', { 'U.PAS': unit('U', 'procedure P;') }, 'U.PAS:1:29: "P" is announced'],
  [
    'uses U; begin end.',
    { 'U.PAS': unit('U', '', 'begin RunError(7)') },
    'U.PAS:2:1: runtime error 7',
  ],
  ['uses U; begin N := 1 end.', { 'U.PAS': unit('U', '', 'var N: Byte;') }, 'unknown name "N"'],
  ['uses U; var V: T; begin V.N := 1 end.', { 'U.PAS': PRIVATE }, 'no field or method "N"'],
  [
    'uses A; begin end.',
    { 'A.PAS': unit('A', 'uses B;'), 'B.PAS': unit('B', 'uses A;') },
    'A.PAS:1:24: the interface of "B" ends up using itself',
  ],
  [unit('Main'), {}, 'MAIN.PAS:1:6: "Main" is a unit, and cannot run alone'],
  ['{$I X.INC}', {}, 'MAIN.PAS:1:1: the include file "X.INC" is not among'],
  ['begin {$I X.INC} end.', { 'in/X.INC': '\n\n  ?' }, 'in/X.INC:3:3: unexpected character'],
  ['begin {$I X.INC}\n? end.', { 'X.INC': '\n\n\n' }, 'MAIN.PAS:2:1: unexpected character'],
  ['{$I X}', { 'X.PAS': '{$I X}' }, 'X.PAS:1:1: include files nest deeper than the limit of 15'],
  ['{$I 0}', BOMB, 'the included text is larger than the limit of 8 MiB'],
])('%s is refused at its place (%#)', (source, files, message) => {
  expect(() => output(source, files)).toThrow(message);
});

test('the compiler tells which files it read, and the line that runs names its file', () => {
  const files = { 'NO.PAS': '', 'U.PAS': unit('U', '', 'begin {$I W.INC}'), 'W.INC': '\nReadLn' };
  const [whole, read] = [project('uses U; begin end.', files), [] as string[]];
  const cartridge = compilePascal(whole, { traceLines: true, onRead: (file) => read.push(file) });
  const machine = new Machine(cartridge);
  machine.advance(0);
  expect(read).toEqual(['U.PAS', 'W.INC']);
  expect(fileAndLine(whole, machine.listing.line)).toEqual({ file: 'W.INC', line: 2 });
});

test('a warning names its file', () => {
  const warnings = pascalWarnings(project('uses U; begin end.', { 'U.PAS': `${unit('U')}\nmore` }));
  expect(warnings.map(({ place }) => place)).toEqual([{ file: 'U.PAS', line: 3, column: 1 }]);
});
