/// <reference types="vitest/config" />
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { licences } from './config/licences.ts';
import { test } from './config/vitest.ts';
import { originalsFolder, originalsMiddleware } from './src/cli/originals.ts';

const icon = (name: string, size: number, purpose = 'any') => ({
  src: `icon-${name}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

// The site, which installs as an app. The other builds and the tests are set up in config/.
export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  build: {
    outDir: 'dist/site',
    // The list of every chunk's imports would add to the first download.
    modulePreload: false,
    // iconv-tiny builds each code page with these classes. We use four, and the others weigh 25 kB.
    rolldownOptions: { treeshake: { manualPureFunctions: ['SBCS', 'DBCS'] } },
  },
  server: { host: '127.0.0.1', port: 4040 },
  test,
  plugins: [
    {
      name: 'co40-originals',
      configureServer({ middlewares }) {
        middlewares.use(originalsMiddleware(originalsFolder()));
      },
    },
    licences({ others: { Workbox: 'node_modules/workbox-precaching/LICENSE' } }),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/web/worker',
      filename: 'sw.ts',
      // src/web/offline.ts chooses the moment.
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*'],
        globIgnores: ['*.webmanifest'],
        rollupFormat: 'iife',
      },
      manifest: {
        name: 'CO40',
        short_name: 'CO40',
        display: 'standalone',
        categories: ['games', 'education'],
        theme_color: '#d9d2bd',
        background_color: '#17161a',
        icons: [icon('192', 192), icon('512', 512), icon('maskable', 512, 'maskable')],
      },
    }),
  ],
});
