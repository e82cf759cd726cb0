import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/console/text/locale.ts';
import { dataFile } from '../../src/folders/contents.ts';
import { type Folder, withinLimits } from '../../src/folders/folder.ts';
import { Survey } from '../../src/folders/programs.ts';
import { neighboursOf, withData, withSources } from '../../src/folders/project.ts';
import { folderInZip } from '../../src/folders/zip.ts';
import { checkProject } from '../../src/languages/project-limits.ts';
import { readListing } from '../../src/languages/source.ts';
import { MAZE, zipOf } from './support.ts';

const pathsIn = ({ files }: Folder) => files.map(({ path }) => path);
const reasonsIn = ({ leftOut }: Folder) => leftOut.map(({ reason }) => reason.en).join('\n');

/** Changes a word of the first file's line in a zip's directory. */
function patched(zip: Uint8Array, offset: number, value: number) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt16LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
}

async function programsOf(folder: Folder) {
  const survey = new Survey(folder);
  while (!survey.isOver) await survey.step();
  return survey.programs;
}

test('a zip loses its top folder and its clutter, and DOS’s names are read', () => {
  const zip = Buffer.from(
    zipOf({ 'JEU\\MENU.PAS': 'a', 'JEU\\DONN_ES\\A.DAT': 'b', 'JEU/.DS_Store': '' }),
  );
  const folder = folderInZip(
    Buffer.from(zip.toString('latin1').replaceAll('N_E', 'N\x90E'), 'latin1'),
  );
  expect(pathsIn(folder)).toEqual(['DONNÉES/A.DAT', 'MENU.PAS']);
  expect(folder.files.map((file) => file.read()[0])).toEqual([98, 97]);
});

test('a program that is searched for is examined first, and keeps its place', async () => {
  const empty = 'begin end.';
  const survey = new Survey(
    folderInZip(zipOf({ 'A.PAS': empty, 'B.PAS': empty, 'TETRIS.PAS': empty })),
  );
  const paths = () => survey.programs.map(({ path }) => path);
  await survey.step(' tet');
  expect(paths()).toEqual(['TETRIS.PAS']);
  while (!survey.isOver) await survey.step(' tet');
  expect(paths()).toEqual(['A.PAS', 'B.PAS', 'TETRIS.PAS']);
});

test('a self-extracting zip is read', () => {
  const folder = folderInZip(Buffer.concat([Buffer.from('MZ program'), zipOf({ A: 'abc' })]));
  expect([...folder.files[0].read()]).toEqual([97, 98, 99]);
});

test('what would escape, or pass a limit, is left out by name', () => {
  const deep = `${'d/'.repeat(9)}X`;
  const folder = folderInZip(
    zipOf({
      '../UP': '',
      '/etc/x': '',
      'C:\\Y': '',
      y: '',
      [deep]: '',
      BIG: new Uint8Array(2 ** 20 + 1),
    }),
  );
  expect(pathsIn(folder)).toEqual(['etc/x', 'Y']);
  expect(reasonsIn(folder)).toMatch(
    /UP" is not a path.*\n.*BIG" is larger.*\n.*8 folders\n.*"y" is there twice/,
  );
});

test.each([
  [10, 1, 'Shrink'],
  [10, 6, 'Implode'],
  [8, 1, 'encrypted'],
])(
  'a file with %i set to %i is refused as %s, and the others are read',
  async (offset, value, cause) => {
    expect(() => folderInZip(patched(zipOf({ A: 'a' }), offset, value))).toThrow(cause);
    const folder = folderInZip(
      patched(zipOf({ 'A.PAS': 'a', 'B.PAS': 'begin end.' }), offset, value),
    );
    expect(await programsOf(folder)).toMatchObject([
      { path: 'A.PAS', fault: { message: expect.stringContaining(cause) } },
      { path: 'B.PAS' },
    ]);
  },
);

test('a file that is damaged, or larger than it says, is not misread', () => {
  const zip = zipOf({ A: new Uint8Array(60_000) });
  for (const bytes of [patched(zip, 16, 7), patched(zip, 24, 10)])
    expect(() => folderInZip(bytes).files[0].read()).toThrow('"A" is damaged');
  expect(() => folderInZip(zip.subarray(0, -5))).toThrow('cut short');
});

test('count and size are checked before anything is read', () => {
  const entries = (count: number, size: number) =>
    Array.from({ length: count }, (_, index) => ({ path: `F${index}`, size }));
  expect(() => withinLimits(entries(10_001, 1))).toThrow('10,000');
  expect(() => withinLimits(entries(129, 2 ** 20))).toThrow('128 MiB');
});

test('programs are listed with their faults, and their parts are not', async () => {
  const programs = await programsOf(
    folderInZip(
      zipOf({
        ...MAZE,
        'BAD.PAS': 'program Bad;\nuses Gone;\nbegin end.',
        'BODY.PAS': 'procedure P; begin end;',
        'HELLO.BAS': '10 PRINT "HI"\r\n',
        'MAIN.PAS': 'program Main; {$I body.pas} begin P end.',
        'README.TXT': 'Run MAIN to begin.',
      }),
    ),
  );
  expect(programs.map(({ path, fault }) => `${path} ${fault?.message ?? 'ok'}`)).toEqual([
    expect.stringMatching(/^BAD.PAS .*2:6: the unit "Gone" is missing/),
    'HELLO.BAS ok',
    'MAIN.PAS ok',
    'Maze/src/maze.pas ok',
  ]);
});

test('a program takes its sources, the data beside it, and what it names elsewhere', async () => {
  const { files } = folderInZip(
    zipOf({ ...MAZE, 'Maze/src/other.pas': 'begin end.', 'Maze/far.dat': '' }),
  );
  const entry = files.find(({ path }) => path === 'src/maze.pas')!;
  const around = neighboursOf(files, entry.path);
  const { project } = withData(
    await withSources(readListing('maze.pas', entry.read()), () => around),
    around,
  );
  expect(project.files?.map(({ name }) => name)).toEqual([
    'units/Walls.PAS',
    'data/level1.dat',
    'data/Level2.dat',
    'diary.txt',
  ]);
});

test.each([
  ['A.TXT', Buffer.from('\ufeffété\n'), { text: 'été\n' }],
  ['A.TXT', Buffer.from('\x82t\x82', 'latin1'), { base64: 'gnSC' }],
  ['A.DAT', Buffer.from('é'), { base64: 'w6k=' }],
  ['A.DAT', Buffer.from('a\n'), { base64: 'YQo=' }],
  ['A.DAT', Buffer.from('a\r\n'), { text: 'a\n' }],
])('%s with the bytes %o becomes %o', (name, bytes, content) => {
  expect(dataFile(name, bytes)).toEqual({ name, ...content });
});

test('a damaged zip gives its true files or a message', () => {
  const zip = zipOf(MAZE);
  const contents = Object.values(MAZE);
  const damage = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 6 });
  fc.assert(
    fc.property(damage, (changes) => {
      const bytes = zip.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      let texts: string[] = [];
      try {
        texts = folderInZip(bytes).files.map((file) => Buffer.from(file.read()).toString());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      expect(contents).toEqual(expect.arrayContaining(texts));
    }),
    { numRuns: 1000 },
  );
});

test('any names give valid projects', async () => {
  const part = fc.constantFrom(
    ...'a A u.pas U.PAS p.pas .. . / \\ / C: * é e\u0301 \0 __proto__ .git'.split(' '),
    ' ',
  );
  const text = fc.constantFrom(
    "uses U; begin Write('a') end.",
    'unit U; interface implementation end.',
    '{$I a}',
    '',
  );
  const file = fc.tuple(fc.array(part, { maxLength: 5 }), text).map(([parts, content]) => ({
    path: parts.join(''),
    size: content.length,
    read: () => Buffer.from(content),
  }));
  await fc.assert(
    fc.asyncProperty(fc.array(file, { maxLength: 8 }), async (entries) => {
      const folder = withinLimits(entries);
      for (const { path, file: entry } of await programsOf(folder)) {
        if (!entry) continue;
        const around = neighboursOf(folder.files, path);
        const listing = readListing(path.split('/').at(-1)!, entry.read());
        const { project } = withData(await withSources(listing, () => around), around, {
          takesAll: true,
        });
        expect(() => checkProject(project)).not.toThrow();
      }
    }),
    { numRuns: 300 },
  );
});
