// A tape is written in format 2 only if a console that reads format 1 would misread it.

import { expect, test } from 'vitest';
import { packTape, unpackTape } from '../../src/tape/link.ts';
import { readTape } from '../../src/tape/read.ts';
import { writeTape } from '../../src/tape/write.ts';

test.each([
  [1, {}, [5, 'key', 'a']],
  [1, {}, [5, 'click', 1, 1, 'right']],
  [1, {}, [5, 'file', 'a.csv', 'AA==']],
  [1, { revision: 2, looks: 2, date: '2001-02-03T04:05:06' }, [5, 'assist']],
  [1, { project: 'k3x', omitted: 2, files: [] }, [5, 'end']],
  [2, { cpu: 'xt' }, [5, 'end']],
  [2, { dialect: 'qbasic' }, [5, 'end']],
  [2, { encoding: 'cp850' }, [5, 'end']],
  [2, { files: [{ name: 'A.TXT', text: '' }] }, [5, 'end']],
  [2, {}, [5, 'keydown', 'a']],
  [2, {}, [5, 'keyup', 'a']],
  [2, {}, [5, 'mouse', 1, 1, 0]],
  [2, {}, [5, 'store', 'saved', null]],
])('format %i is for %j with %j, and a link loses none of it', (format, fields, row) => {
  const header = { co40: 2, cart: 'A.PAS', source: 'begin end.', ...fields };
  const { tape } = readTape(`${JSON.stringify(header)}\n${JSON.stringify(row)}`);
  const written = writeTape(tape);
  expect(JSON.parse(written.split('\n')[0]).co40).toBe(format);
  expect(writeTape(unpackTape(packTape(tape)))).toBe(written);
});
