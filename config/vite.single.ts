import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { licences } from './licences.ts';

const ICON = `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`;

const inlineIcon: Plugin = {
  name: 'co40-inline-icon',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace('/icon.svg', ICON).replace(/\s*<link rel="apple-touch-icon".*/, ''),
  },
};

/** The minifier writes `'\0'` as the character itself, which an HTML parser turns into U+FFFD. */
const escapeZeros: Plugin = {
  name: 'co40-escape-zeros',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replaceAll('\0', String.raw`\x00`);
    }
  },
};

// The whole console in one HTML file, which runs from a disk.
export default defineConfig({
  mode: 'single-file',
  publicDir: false,
  logLevel: 'warn',
  build: { outDir: 'dist', emptyOutDir: false, modulePreload: false, reportCompressedSize: false },
  plugins: [
    inlineIcon,
    escapeZeros,
    licences({ inPage: true }),
    viteSingleFile({ outputFileName: 'co40.html' }),
  ],
});
