import { defineConfig } from 'vite';
import { licences } from './licences.ts';

// The command line, with its libraries bundled in, so that the package needs nothing installed.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [licences()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/co40.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      output: { banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : '') },
    },
  },
});
