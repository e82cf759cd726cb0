import { expect, test, vi } from 'vitest';
import { compileListing } from '../../src/languages/index.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { outgoingCopy } from '../../src/web/dialogs/outgoing.ts';

const files = [{ name: 'diary.txt', text: 'private\n' }];

test.each([
  ['begin end.', [], 0],
  ['begin Oops end.', files, 1],
])(
  'a stored tape of "%s" leaves trimmed, or else with a warning',
  async (source, sent, warnings) => {
    const cartridge = await compileListing({ name: 'T.PAS', source: 'begin end.', files });
    const tell = vi.fn<() => () => void>();
    const { header } = await outgoingCopy(blankTape(cartridge, { source }), { tell });
    expect(header.files).toEqual(sent);
    expect(tell).toHaveBeenCalledTimes(warnings);
  },
);
