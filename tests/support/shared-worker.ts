// The unit tests' files share their workers, and the modules loaded there. This keeps one
// file from leaving anything to the next.

import { afterAll, expect, vi } from 'vitest';

// Only the hosts have modules with state, such as the page's database and language.
const usesHost = /\/tests\/web\//.test(expect.getState().testPath ?? '');

if (usesHost) vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  if (usesHost) vi.resetModules();
});
