import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'vitest';
import { compileListing } from '../../../../src/languages/index.ts';
import { readListing } from '../../../../src/languages/source.ts';
import { expectReferenceFrames, referenceNames } from '../../../support/reference.ts';

test.each(referenceNames('graph'))('%s gives the frames of Turbo Pascal', async (name) => {
  const path = `tests/reference/${name}.PAS`;
  const listing = readListing(basename(path), readFileSync(path));
  expectReferenceFrames(await compileListing(listing), name);
});
