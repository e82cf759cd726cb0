import { expect, test } from 'vitest';
import { debug, typed } from './support.ts';

const SOURCE = `TYPE Spot: X AS INTEGER: END TYPE
DIM SHARED Grid(1 TO 2, 1) AS Spot
INPUT Name$
N = Twice(4)
PRINT N
FUNCTION Twice (K)
  Grid(2, 1).X = K
  Twice = K * 2
END FUNCTION`;

test('QBasic is stepped both ways, through a wait and a call', async () => {
  const tool = await debug({ name: 'T.BAS', dialect: 'qbasic', source: SOURCE }, typed('Al\n'));
  const lines = Array.from({ length: 7 }, () => tool.forward('into'));
  expect(lines).toEqual([2, 3, 4, 7, 8, 9, 5]);
  expect(tool.values()).toMatchObject({ Name$: '"Al"', N: '8' });
  expect([tool.back('into'), tool.back('into')]).toEqual([9, 8]);
  expect([tool.frame().name, tool.frame(0).site.line]).toEqual(['Twice', 4]);
  expect(tool.values()).toEqual({
    K: '4',
    Twice: '0',
    'Grid()': '(((X: 0), (X: 0)), ((X: 0), (X: 4)))',
  });
  expect(tool.watch('grid(2, 1).x / 8 + LEN(STR$(k))')).toBe('2.5');
  for (const text of ['RND', 'INKEY$', 'Twice(1)', 'Unknown', 'Grid(9, 9)', 'K +'])
    expect(() => tool.watch(text), text).toThrow(/\(error \d+\)/);
  expect(tool.lastChange('Grid(2, 1).X')).toBe(7);
});

test('GW-BASIC is stepped statement by statement, into a GOSUB and back', async () => {
  const source = '10 FOR I=1 TO 2:GOSUB 30\n20 NEXT:END\n30 A(I)=I*I:RETURN';
  const tool = await debug({ name: 'T.BAS', dialect: 'gwbasic', source });
  expect(Array.from({ length: 8 }, () => tool.forward('into'))).toEqual([1, 1, 3, 3, 2, 1, 3, 3]);
  expect([tool.watch('A(2)'), tool.back('into'), tool.watch('A(2)')]).toEqual(['4', 3, '0']);
});
