import { expect, test } from 'vitest';
import { finish } from '../../src/playback/debugger/replay.ts';
import { TraceTable } from '../../src/playback/debugger/trace-table.ts';
import { debug } from './support.ts';

test('a whole array and one of its items can be traced', async () => {
  const source = 'DIM T(1 TO 2)\nT(2) = 5\nT(1) = 3\nPRINT T(1)';
  const { tool, forward, now } = await debug({ name: 'T.BAS', dialect: 'qbasic', source });
  forward('continue');
  const { rows } = finish(new TraceTable(tool.history, ['T()', 'T(2)']).rowsAt(now()));
  expect(rows.slice(-2).map(({ site, values }) => [site?.line, ...values])).toEqual([
    [2, '(0, 5)', '5'],
    [3, '(3, 5)', '5'],
  ]);
});
