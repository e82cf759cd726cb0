import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { loadListing } from '../../../src/cli/files.ts';
import { compilePascal } from '../../../src/languages/pascal/index.ts';
import { expectReferenceFrames } from '../../support/reference.ts';

const dataIn = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder) : []).map((name) => ({
    name,
    base64: readFileSync(`${folder}/${name}`, 'base64'),
  }));

describe.each([false, true])('with traceLines %s', (traceLines) => {
  test.each(['UNITS', 'UNITOBJ', 'INCLUDES', 'LEVELS', 'MODE13', 'DACPORTS', 'BUFFER'])(
    '%s gives the frames of Turbo Pascal',
    async (name) => {
      const project = await loadListing(`tests/reference/pc/${name}.PAS`);
      const files = [...(project.files ?? []), ...dataIn(`tests/reference/pc/${name}.disk`)];
      expectReferenceFrames(compilePascal({ ...project, files }, { traceLines }), `pc/${name}`);
    },
  );
});
