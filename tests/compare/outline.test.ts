import { expect, test } from 'vitest';
import {
  outlineOfListing,
  outlineOfPort,
  type Part,
  partAt,
  routinesIn,
  counterpartOf,
} from '../../src/compare/outline.ts';

const spans = (parts: Part[]) =>
  parts.map(({ kind, name, first, last }) => `${name || kind} ${first}-${last}`);

test('Pascal’s routines are found through nesting, records, strings and comments', () => {
  const source = `program P;
    type R = record case B: Boolean of True: (X: Byte) end;
         F = procedure (X: Byte);
    procedure Later; forward;
    { procedure Not; begin }
    PROCEDURE Outer;
      function Inner: Char; begin Inner := 'a' end;
    Begin case 1 of 1: Write('end') end
    End;
    procedure Later; assembler; asm
    end;

    begin
    end.`;
  const parts = outlineOfListing(source, 'pascal');
  expect(spans(parts)).toEqual([
    'declarations 1-5',
    'Outer 6-9',
    'Inner 7-7',
    'Later 10-11',
    'main 13-14',
  ]);
  expect([7, 8, 12].map((line) => partAt(parts, line)?.name)).toEqual([
    'Inner',
    'Outer',
    undefined,
  ]);
});

test('the blank lines that an article leaves belong to no part', () => {
  const source = '\n\nx vaut 1\nprocédure fêter()\nfin procédure\nappelle fêter()\n\n';
  expect(spans(outlineOfListing(source, 'pseudo'))).toEqual([
    'declarations 3-3',
    'fêter 4-5',
    'main 6-6',
  ]);
});

test('a port’s function holds the declarations, the routines and the main program', () => {
  const source = `import x from 'x';
export function* game({ crt }: Console): Program {
  let x = '}';
  function* feter(): Program<{ x: number }> {
  }

  yield* feter();
}
function helper(): void {}`;
  const parts = outlineOfPort(source);
  expect(spans(parts)).toEqual(['declarations 2-3', 'feter 4-5', 'main 7-8', 'helper 9-9']);
  expect(counterpartOf({ kind: 'routine', name: 'Fêter', first: 1, last: 1 }, parts)).toBe(
    parts[1],
  );
});

test('JavaScript’s handlers and TypeScript’s methods are routines', () => {
  const script =
    'window.onload = function() {\n}\nclass A {\n  get size(): number {\n    if (a) {\n    }\n  }\n}';
  expect(spans(routinesIn(script, 'javascript'))).toEqual(['onload 1-2', 'size 4-7']);
});

test.for(['pascal', 'pseudo', 'javascript'] as const)('half-typed %s has no routine', (dialect) => {
  expect(outlineOfListing('', dialect)).toEqual([]);
  expect(routinesIn("end; end }) procedure P; function f( { '", dialect)).toEqual([]);
});
