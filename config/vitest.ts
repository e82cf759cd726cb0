import type { TestUserConfig } from 'vitest/config';

export const test: TestUserConfig = {
  globalSetup: ['tests/support/outside-files.ts'],
  projects: [
    {
      test: {
        name: 'unit',
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/browser/**', 'tests/cli/**'],
        setupFiles: ['tests/support/seed.ts', 'tests/support/shared-worker.ts'],
        isolate: false,
        maxWorkers: '100%',
        testTimeout: 60_000,
      },
    },
    {
      test: {
        name: 'built',
        // After the unit tests, which would leave a browser no core.
        sequence: { groupOrder: 1 },
        include: ['tests/{browser,cli}/**/*.test.ts'],
        globalSetup: ['tests/support/build.ts'],
        testTimeout: 120_000,
        hookTimeout: 120_000,
        expect: { poll: { timeout: 15_000, interval: 25 } },
      },
    },
  ],
};
