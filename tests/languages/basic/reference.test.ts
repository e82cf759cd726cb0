import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileListing } from '../../../src/languages/index.ts';
import { readListing } from '../../../src/languages/source.ts';
import { expectReferenceFrames, referenceNames, referenceTape } from '../../support/reference.ts';

const dataIn = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder) : []).map((name) => ({
    name,
    base64: readFileSync(`${folder}/${name}`, 'base64'),
  }));

test.each(['basic', 'basic-graphics'].flatMap((folder) => referenceNames(folder)))(
  '%s gives the frames of the original',
  async (name) => {
    const { cart, dialect } = referenceTape(name).header;
    const listing = readListing(cart, readFileSync(`tests/reference/${name}.BAS`));
    expect(listing.dialect).toBe(dialect);
    const files = dataIn(`tests/reference/${name}.disk`);
    for (const debug of [false, true])
      expectReferenceFrames(await compileListing({ ...listing, files }, { debug }), name);
  },
);
