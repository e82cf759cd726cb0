import { defineConfig } from 'vite';
import cssInjectedByJs from 'vite-plugin-css-injected-by-js';
import dts from 'vite-plugin-dts';
import { licences } from './licences.ts';

// What other projects import.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/lib',
    lib: {
      entry: {
        index: 'src/index.ts',
        testing: 'src/testing.ts',
        web: 'src/web/index.ts',
        embed: 'src/web/embed/index.ts',
      },
      formats: ['es'],
    },
    minify: false,
    cssMinify: true,
    reportCompressedSize: false,
    rolldownOptions: { output: { chunkFileNames: 'chunks/[name]-[hash].js' } },
  },
  plugins: [
    // `co40/web` holds its styles and fonts, so a page needs no style sheet and a bundler no loader.
    cssInjectedByJs({ jsAssetsFilterFunction: ({ fileName }) => fileName === 'web.js' }),
    licences(),
    // One file a module: bundling would give each entry a `Machine` type of its own.
    dts({
      tsconfigPath: 'config/tsconfig.package.json',
      entryRoot: 'src',
      outDirs: 'dist/lib/types',
    }),
  ],
});
