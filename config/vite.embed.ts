import { defineConfig } from 'vite';
import { licences } from './licences.ts';

// The script that other people's pages load from the site. It shares no file with the console, so
// it neither splits the console's first download nor brings any of its games.
export default defineConfig({
  base: './',
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/site/embed',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // QuickJS, which only a JavaScript listing loads.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: { co40: 'src/web/embed/index.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js' },
      treeshake: { manualPureFunctions: ['SBCS', 'DBCS'] },
    },
  },
  plugins: [licences()],
});
