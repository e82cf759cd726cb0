import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GRAPH_SOURCE } from '../../../../src/languages/pascal/check/graph-unit.ts';
import { draw } from './support.ts';

const EXTREMES = [0, 1, 2, 3, 7, 360, 479, 639, 640, 5000, 32_767, -32_768, -1, -300];

/** A call of each routine that is declared, with a `#` for each number. */
const CALLS = Array.from(
  GRAPH_SOURCE.matchAll(/(procedure|function) (\w+)(?:\((.*?)\))?/g),
  ([, kind, name, parameters]) => {
    const args = (parameters?.split('; ') ?? []).flatMap((group) => {
      const [names, type] = group.split(': ');
      const isVariable = /^(var|const) /.test(names);
      const plain = { string: "'Aé'", Pointer: 'P', Boolean: 'True' }[type] ?? `${type}(#)`;
      return names.split(', ').map(() => (isVariable ? `${type ?? ''}(P^)` : plain));
    });
    const call =
      args.length > 0 ? `${name}(${args.join().replace(/(?<!\w)\(P\^\)/g, 'P^')})` : name;
    return kind === 'function' ? `if ${call} = ${call} then` : call;
  },
).filter((call) => !/^(CloseGraph|RestoreCrtMode)/.test(call));

test('every routine takes any numbers, in any order', { timeout: 60_000 }, async () => {
  const calls = fc.shuffledSubarray(CALLS, { minLength: CALLS.length });
  const numbers = fc.infiniteStream(fc.noBias(fc.constantFrom(...EXTREMES)));
  await fc.assert(
    fc.asyncProperty(calls, numbers, async (order, stream) => {
      const statements = order.join(';\n').replaceAll('#', () => String(stream.next().value));
      const { notes } = await draw(`GetMem(P, 65000); ${statements}; Note(1)`);
      expect(notes).toBe('1');
    }),
    { numRuns: 6, endOnFailure: true },
  );
});

test('a huge shape covers the screen, and one that is off it draws nothing', async () => {
  const huge = await draw('FillEllipse(320, 240, 65535, 65535)');
  expect(huge.lit.length).toBe(640 * 480);
  const off = await draw(`Circle(320, 240, 30000); Line(-32768, -1, 32767, -5);
    Bar(-32768, 480, 32767, 32767); PieSlice(-9000, 0, 0, 360, 8000); FloodFill(640, 0, 1)`);
  expect(off.lit).toEqual([]);
});

test('drawing without graphics ends the program, as in Turbo Pascal', async () => {
  const { notes } = await draw('CloseGraph; Line(0, 0, 9, 9)');
  expect(notes).toBe('BGI Error: Graphics not initialized (use InitGraph)');
});

test('InitGraph says why it cannot start', async () => {
  const attempt = (driver: string, mode: number) =>
    `Driver := ${driver}; Mode := ${mode}; InitGraph(Driver, Mode, ''); Note(GraphResult)`;
  const attempts = [
    attempt('HercMono', 0),
    attempt('VGA', 3),
    attempt('99', 0),
    attempt('MCGA', 5),
  ];
  expect((await draw(attempts.join(';'))).notes).toBe('-2 -10 -4 0');
});

test('a driver of 256 colours draws in mode 13h', async () => {
  const { notes, notices } = await draw(`Driver := InstallUserDriver('Svga256', nil); Mode := 0;
    InitGraph(Driver, Mode, ''); Note(GetMaxX); PutPixel(1, 0, 200); Note(Mem[$A000:1])`);
  expect(notes).toBe('319 200');
  expect(notices).toEqual([expect.stringContaining('SVGA256')]);
});

test.each(['CGAC1', 'CGAHi'])('an image is copied in %s, within its size', async (mode) => {
  const { lit, notes } = await draw(`Driver := CGA; Mode := ${mode}; InitGraph(Driver, Mode, '');
    PutPixel(1, 0, 3); PutPixel(10, 1, 1); GetMem(P, 99); FillChar(P^, 99, 7);
    GetImage(0, 0, 10, 1, P^); ClearDevice; PutImage(20, 5, P^, CopyPut);
    Note(Mem[Seg(P^):Ofs(P^) + ImageSize(0, 0, 10, 1)])`);
  expect([lit, notes]).toEqual([['21,5', '30,6'], '7']);
});

test('a driver and a font that are linked from .OBJ files are accepted', async () => {
  const { notes } = await draw(
    'Note(Ord(RegisterBGIdriver(@EgaVga) >= 0)); Note(Ord(RegisterBGIfont(@Triplex) >= 0))',
    [],
    'procedure EgaVga; external; {$L EGAVGA.OBJ} procedure Triplex; external; {$L TRIP.OBJ}',
  );
  expect(notes).toBe('1 1');
});
